// Tells of online games on any page. See docs/alerts.md.

const box = /** @type {HTMLElement} */ (document.querySelector("#alerts"));
const list = box.children[0];
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("alerts") : null;
const voice = document.createElement("span");
const status = document.querySelector("#status");
const told = new Set();
/** @type {EventSource | null} */
let source;
let timer = 0;
let led = 0;
let flag = "";

function title() {
  const own = document.title.replace(flag, "");
  const news = list.querySelector("[data-news]");
  flag = news ? `● ${news.textContent} · `.replace(/\s+/g, " ") : ""; // as a title reads back
  document.title = flag + own;
}

/** @param {string} [html] */
function show(html) {
  if (html) list.innerHTML = html;
  const spoken = [];
  for (const link of list.querySelectorAll("a")) {
    const key = link.pathname + link.dataset.news;
    if (link.pathname === location.pathname && link.matches(".game")) link.remove();
    else if (link.dataset.news && !told.has(key) && told.add(key) && html) {
      spoken.push(link.dataset.spoken);
      voice.lang = link.lang;
      if (source) document.dispatchEvent(new CustomEvent("hex:alert", { detail: link }));
    }
  }
  if (spoken.length) {
    box.hidden = false;
    voice.textContent = " " + spoken.join(" ");
    status?.append(voice);
  }
  title();
}

/** @param {number} ms */
function wait(ms) {
  clearTimeout(timer);
  timer = setTimeout(lead, ms * (1 + Math.random()));
}

function stop() {
  source?.close();
  source = null;
}

function lead() {
  stop();
  if (!tabs) return;
  led = Date.now();
  source = new EventSource(`${box.dataset.events}&page-lang=${document.documentElement.lang}`);
  /** @param {string} [html] */
  const share = (html) => (tabs.postMessage({ led, html }), wait(20000));
  source.addEventListener("patch", ({ data }) => (share(data), show(data)));
  source.addEventListener("ping", () => share());
  source.onerror = () => wait(2000);
  share();
}

tabs?.addEventListener("message", ({ data }) => {
  if (source && data.led < led) return;
  stop();
  wait(data.led ? 25000 : 200);
  show(data.html);
});

addEventListener("pagehide", () => (source && tabs?.postMessage({}), stop()));
addEventListener("online", lead);
for (const name of ["pageshow", "focus", "visibilitychange"]) addEventListener(name, () => document.hidden || lead());
document.addEventListener("hex:patched", title);
voice.className = "visually-hidden";
voice.setAttribute("aria-atomic", "true");
if (!status) {
  voice.setAttribute("role", "status");
  box.after(voice);
}
show();
wait(16000);
