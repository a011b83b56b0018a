// Sends forms with fetch, and patches the answer into the page by id.
// Elements change in place, or the focus would be lost and screen readers would repeat.

const REPLY_PAUSE = 400;
const RETRY = 2000;
const AUTOMATIC = "[data-automatic]";
const SCRIPT_OWNED = ["role", "tabindex", "open"];
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {string} name @param {unknown} [detail] */
export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

export const revision = () => Number(find("#board")?.dataset.revision ?? 0);

const state = () => revision() + location.href;

let heard = revision();
let held = "";
/** The state in which the automatic button last failed. */
let refused = "";
let retry = 0;
/** The automatic button's request. @type {AbortController | null} */
let asking = null;
let queue = Promise.resolve();
/** The buttons and forms whose answers are awaited. @type {Set<Element>} */
export const waiting = new Set();

/** @param {string} text @param {string} [sound] */
export function say(text, sound) {
  const status = find("#status");
  if (!status) return;
  // The same text twice would be silent, so it varies invisibly.
  status.textContent = status.textContent === text ? text + "\u00a0" : text;
  if (sound) emit("hex:sound", sound);
}

/** @param {HTMLElement} fresh the server's status */
function announce(fresh) {
  const news = Number(fresh.dataset.news);
  if (news <= heard) return;
  heard = news || heard;
  const text = held + fresh.textContent;
  // With no pause before the reply, it would wipe out this sentence unheard.
  held = calm.matches && find(AUTOMATIC) && refused !== state() ? text + " " : "";
  if (held) return;
  find("#status")?.setAttribute("class", fresh.className);
  say(text, fresh.dataset.sound);
}

/** @param {Node | null} node */
const keyOf = (node) => (node instanceof Element && (node.id || node.getAttribute("data-key"))) || "";

/** @param {Node} old @param {Node} fresh */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.id === "status" || fresh.hasAttribute("data-same")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (SCRIPT_OWNED.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const spare = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    const at = spare.findIndex((node) => node.nodeName === child.nodeName && keyOf(node) === keyOf(child));
    // Text must not skip elements to find its match.
    if (at < 0 || (at && child instanceof Text)) {
      old.insertBefore(child, spare[0] ?? null);
      continue;
    }
    for (const skipped of spare.splice(0, at)) skipped.remove();
    morph(/** @type {Node} */ (spare.shift()), child);
  }
  for (const node of spare) node.remove();
}

/** @param {string} html */
export function patch(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const { content } = template;
  emit("hex:patching", content);
  const status = content.getElementById("status");
  const board = content.getElementById("board");
  // Browsers only heed autofocus while a page loads, and complain of it later.
  const wanted = content.querySelector("[autofocus]");
  wanted?.removeAttribute("autofocus");
  wanted?.setAttribute("data-focus", "");
  const focused = document.activeElement;
  // A room's stream can overtake the answer to our own post.
  if (!(find("[data-stream]") && Number(board?.dataset.revision) < revision())) {
    for (const fresh of [...content.children]) {
      const old = document.getElementById(fresh.id);
      if (old) morph(old, fresh);
    }
  }
  emit("hex:patched");
  const target = wanted && find("[data-focus]");
  if (target && target !== focused) {
    target.focus();
    if (target.closest("#board")) return; // its label says it all
  } else if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
    // If somebody else took the button away, a key meant for it must not play a stone.
    find(waiting.size ? "#board [tabindex='0']" : "#board")?.focus();
  }
  if (status) announce(status);
}

/**
 * Sends a form once earlier ones are answered, so that it carries the latest revision.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @param {Record<string, string>} [extra] fields to add
 */
export function send(form, button, extra = {}) {
  const sender = button ?? form;
  // A second press carries the same cookie as the first, so the server could not tell.
  if (waiting.has(sender) && button) return;
  waiting.add(sender);
  if (form.method === "get" || button?.matches("[value=undo], [value=new]")) asking?.abort(AUTOMATIC);
  queue = queue.then(() => attempt(form, button, extra, 0));
}

/** @type {typeof exchange} */
async function attempt(form, button, extra, pause) {
  const sender = button ?? form;
  sender.classList.add("pending");
  try {
    if (sender.isConnected) await exchange(form, button, extra, pause);
  } catch (reason) {
    if (reason === AUTOMATIC || putOff(button)) return;
    held = "";
    say(document.body.dataset.offline ?? "", "error");
    if (form.method === "get") form.reset();
    return retype(form, extra);
  } finally {
    waiting.delete(sender);
    sender.classList.remove("pending");
  }
  await pressAutomatic();
}

/** Presses an automatic button again later. @param {Element | null} button @returns {boolean} whether it failed before */
function putOff(button) {
  if (!button?.matches(AUTOMATIC)) return false;
  const again = refused === state();
  refused = state();
  clearTimeout(retry);
  retry = setTimeout(() => {
    retry = 0;
    queue = queue.then(pressAutomatic);
  }, RETRY * (1 + Math.random()));
  return again;
}

/** Gives back a line that failed. @param {HTMLFormElement} form @param {Record<string, string>} extra */
function retype(form, { text }) {
  const box = form.querySelector("#text");
  if (!(box instanceof HTMLInputElement) || box.value) return;
  box.value = text;
  box.select();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @param {Record<string, string>} extra
 * @param {number} pause the least time before the answer shows
 */
async function exchange(form, button, extra, pause) {
  const fields = new URLSearchParams();
  for (const [name, value] of [...new FormData(form, button), ...Object.entries(extra)]) fields.set(name, String(value));
  emit("hex:sending", fields);
  const isPost = form.method === "post";
  const control = new AbortController();
  AbortSignal.timeout(20000).onabort = () => control.abort();
  if (button?.matches(AUTOMATIC)) asking = control;
  const [response] = await Promise.all([
    fetch(isPost ? form.action : `${form.action}?${fields}`, {
      method: form.method,
      body: isPost ? fields : null,
      headers: { "HX-Request": "true" },
      signal: control.signal,
    }).finally(() => (asking = null)),
    new Promise((resolve) => setTimeout(resolve, pause)),
  ]);
  const elsewhere = response.headers.get("HX-Redirect");
  if (elsewhere) return location.assign(elsewhere);
  const html = await response.text();
  if (!response.ok && !html.includes('id="status"')) throw new Error(response.statusText); // a proxy's page
  if (response.status >= 429 && putOff(button)) return;
  if (response.headers.has("HX-Push-Url")) history.pushState(null, "");
  const address = isPost ? response.headers.get("HX-Replace-Url") : response.url;
  if (address) history.replaceState(null, "", address);
  if (!response.ok) retype(form, extra);
  patch(html);
}

async function pressAutomatic() {
  const button = find(AUTOMATIC);
  if (!(button instanceof HTMLButtonElement && button.form) || (retry && refused === state())) return;
  waiting.add(button);
  await attempt(button.form, button, {}, calm.matches ? 0 : REPLY_PAUSE);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && "patch" in form.dataset)) return;
  event.preventDefault();
  // The typing box sends no button, so that a fast typist's lines are all kept.
  const box = form.querySelector("#text");
  if (!(box instanceof HTMLInputElement)) return send(form, event.submitter);
  send(form, null, { text: box.value });
  box.value = "";
});

// The second half of a double click would undo twice, or make two rooms.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target instanceof Element && event.target.matches("[name=do], .primary")) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.form?.matches("[data-patch]")) send(target.form, null);
});

document.documentElement.classList.add("script");
queue = pressAutomatic();
