// Sends forms with fetch, and patches the page in place. See docs/script.md.

const AUTOMATIC = "button[data-automatic]";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Find} */
export const find = (selector) => document.querySelector(selector);
/** @type {Emit} */
export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
export const { lang } = document.documentElement;
export const headers = { "HX-Request": "true", "Page-Lang": lang };
export const shown = () => find("#board")?.dataset.shown ?? "";
const state = () => shown() + location.href;
/** @param {number} ms */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** The last revision announced. */
export let heard = Number(find("#board")?.dataset.revision ?? 0);
/** @type {Set<Element>} */
export const waiting = new Set();
let queue = Promise.resolve();
let held = "";
let retry = 0;
let stopAsking = () => {};
/** @type {Button} */
let pressed = null;

/** @param {() => void} task */
export const later = (task) => (queue = queue.then(task).catch(console.error));

/** @type {Say} */
export const say = (text, sound) => {
  const status = find("#status");
  // The same text twice would be silent.
  if (status) status.textContent = status.textContent === text ? text + "\u00a0" : text;
  if (sound) emit("hex:sound", sound);
};

/** @param {HTMLElement} fresh */
function announce(fresh) {
  const news = Number(fresh.dataset.news);
  if (news <= heard) return;
  heard = news || heard;
  const text = held + fresh.textContent;
  // With no pause, the reply would cut this text off.
  held = calm.matches && find(AUTOMATIC) && !retry ? text + " " : "";
  if (held) return;
  find("#status")?.setAttribute("class", fresh.className);
  say(text, fresh.dataset.sound);
}

/** @param {Node} node */
const keyOf = (node) => node.nodeName + (node instanceof Element && (node.id || node.getAttribute("data-key")));

/** @param {Node} old @param {Node} fresh */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.id === "status" || fresh.hasAttribute("data-same")) return;
  for (const name of [...old.getAttributeNames(), ...fresh.getAttributeNames()]) {
    const value = fresh.getAttribute(name);
    if (["role", "tabindex", "open"].includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    const at = spare.findIndex((node) => keyOf(node) === keyOf(child));
    if (at < 0 || (at && child instanceof Text)) {
      old.insertBefore(child, spare[0] ?? null);
      continue;
    }
    for (const node of spare.splice(0, at)) node.remove();
    morph(spare.splice(0, 1)[0], child);
  }
  for (const node of spare) node.remove();
}

/** @param {Element} parent @param {string} html */
function parse(parent, html) {
  const holder = /** @type {Element} */ (parent.cloneNode());
  holder.innerHTML = html;
  const target = holder.querySelector("[autofocus]");
  target?.removeAttribute("autofocus");
  target?.setAttribute("data-focus", "");
  return holder;
}

/** Returns false if the page is left behind. @param {string} text */
export function patch(text) {
  const [before, after, html, ...edits] = text[0] === "<" ? ["", "", text] : text.split("\t");
  const fits = shown().startsWith(before);
  const fragments = parse(document.body, html);
  const status = /** @type {HTMLElement} */ (fragments.querySelector("#status"));
  const focused = document.activeElement;
  for (const fresh of fits ? [...fragments.children] : []) {
    const old = document.getElementById(fresh.id);
    if (old) morph(old, fresh);
  }
  while (fits && edits.length) {
    const [selector, name, value] = edits.splice(0, 3);
    for (const old of document.querySelectorAll(selector)) {
      if (name === "-") old.remove();
      else if (name === "+") old.insertAdjacentHTML("beforeend", value);
      else if (name) old.setAttribute(name, value);
      else morph(old, parse(old.parentElement ?? old, value).children[0]);
    }
  }
  if (fits && after) find("#board")?.setAttribute("data-shown", after);
  emit("hex:patched");
  const target = find("[data-focus]");
  target?.removeAttribute("data-focus");
  if (target && target !== focused) {
    target.focus();
    const old = find("#status");
    if (old && status && target.closest("#board")) {
      old.className = status.className;
      old.innerHTML = `<span aria-hidden=true>${status.innerHTML}</span>`; // its label is read
      return true;
    }
  } else if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
    // A key meant for a button that was taken away must not play a stone.
    find(waiting.size ? "#board [tabindex='0']" : "#board")?.focus();
  }
  if (!fits && shown() !== after) return false;
  if (status) announce(status);
  return true;
}

/** Sends a form once earlier ones are answered. @type {Send} */
export const send = (form, button, extra = {}) => {
  if (button && waiting.has(button)) return;
  waiting.add(button ?? form);
  if (form.method === "get" || button?.matches("[value=undo], [value=new]")) stopAsking();
  later(() => exchange(form, button, extra));
};

/** @type {Exchange} */
const exchange = async (form, button, extra = {}) => {
  const sender = button ?? form;
  const automatic = sender.matches(AUTOMATIC);
  // Unless it starts a search, a form is sent again until one copy is answered.
  const length = automatic || sender.matches("[value=hint], [value=best]") ? 1 : find("[data-stream]") ? 9 : 3;
  const copies = Array.from({ length }, () => new AbortController());
  const abort = () => copies.forEach((copy) => copy.abort());
  const before = state();
  let stopped = false;
  if (automatic) stopAsking = () => ((stopped = true), abort());
  sleep(20000).then(abort);
  sender.classList.add("pending");
  try {
    if (!sender.isConnected) return;
    const { method, action } = form;
    const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
    const body = method === "post" ? fields : null;
    if (button?.name) fields.set(button.name, button.value);
    for (const name in extra) fields.set(name, extra[name]);
    body?.set("shown", shown());
    emit("hex:sending", fields);
    const pause = sleep(automatic && !calm.matches ? 400 : 0);
    const [response, text] = await Promise.any(
      copies.map(async ({ signal }, i) => {
        if (i) await sleep(2000 * i - 500);
        copies[i - 4]?.abort(); // a site gets six connections
        const response = await fetch(body ? action : `${action}?${fields}`, { method, body, signal, headers });
        const text = await response.text();
        if (!response.ok && !text.includes('id="status"')) throw response; // a proxy's page
        return /** @type {const} */ ([response, text]);
      }),
    );
    abort();
    await pause;
    const address = response.headers.get("HX-Redirect");
    if (address) return location.assign(address);
    if (automatic && response.status >= 429 && putOff()) return;
    if (!response.ok) retype(form, extra);
    if (!body) history.replaceState(null, "", response.url);
    emit("hex:answered", response);
    patch(text);
    if (state() !== before) retry = 0;
  } catch {
    if (automatic && (stopped || putOff())) return;
    held = "";
    say(document.body.dataset.offline ?? "", "error");
    if (form.method === "get") form.reset();
    return retype(form, extra);
  } finally {
    waiting.delete(sender);
    sender.classList.remove("pending");
  }
  if (!retry) await pressAutomatic();
};

/** Returns whether the automatic button had failed before. */
function putOff() {
  const again = retry;
  clearTimeout(retry);
  retry = setTimeout(() => later(pressAutomatic), 2000 * (1 + Math.random()));
  return again;
}

/** @param {Element} form @param {Fields} extra */
function retype(form, { text }) {
  const box = find("input#text");
  if (!text || box?.form !== form || box.value) return;
  box.value = text;
  box.select();
}

function pressAutomatic() {
  const button = find(AUTOMATIC);
  if (!button?.form) return;
  waiting.add(button);
  return exchange(button.form, button);
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const box = find("input#text");
  if (!form.matches("[data-patch]")) return;
  event.preventDefault();
  if (box?.form !== form) return send(form, pressed);
  // With no button, a fast typist's lines are all kept.
  send(form, null, { text: box.value });
  box.value = "";
});

document.addEventListener("click", (event) => {
  pressed = /** @type {Element} */ (event.target).closest("button");
  // A double click would undo twice.
  if (event.detail > 1 && pressed?.matches("[name=do], .primary")) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.form?.matches("[data-patch]")) send(target.form, null);
});

addEventListener("pageshow", (event) => event.persisted && location.reload());
document.documentElement.classList.add("script");
later(pressAutomatic);
