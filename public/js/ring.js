// Sounds and notifies for online games, for those who ask for either. See docs/alerts.md.

// A room that is open in another tab rings for itself. This is its time to say so: longer if it is known to be open.
const PAUSE = 400;
const LONG_PAUSE = 5000;
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("hex") : null;
const Notice = "Notification" in window ? Notification : null;
/** The last revision that each such room announced, until its tab is left. */
const heard = new Map();
/** @type {Notification | null} */
let last;

/** @param {string} text @param {string} address @param {string} tag the same for the same news */
function notify(text, address, tag) {
  if (!document.body.matches("[data-notify]") || document.hasFocus()) return;
  if (Notice?.permission !== "granted") return;
  last?.close();
  last = new Notice(text, { tag, icon: new URL("icon-192.png", import.meta.url).href });
  last.onclick = () => {
    focus();
    if (address) location.assign(address);
  };
}

tabs?.addEventListener("message", ({ data }) => heard.set(data.path, data.heard));

document.addEventListener("hex:alert", ({ detail: link }) => {
  setTimeout(() => {
    if (heard.get(link.pathname) >= Number(link.dataset.news)) return;
    document.dispatchEvent(new CustomEvent("hex:sound", { detail: link.dataset.sound }));
    notify(link.text, link.href, link.pathname + link.dataset.news);
  }, heard.get(link.pathname) ? LONG_PAUSE : PAUSE);
});

// A room's page tells of its own game.
const revision = () => document.querySelector(".online #board")?.getAttribute("data-revision");
const status = () => document.querySelector("#status")?.textContent ?? "";
document.addEventListener("hex:news", () => {
  const [revised, said] = [revision(), status()];
  setTimeout(() => revision() !== revised && status() !== said && notify(status(), "", location.pathname + revision()));
});

addEventListener("focus", () => last?.close());
