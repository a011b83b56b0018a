// Keeps a page in step with the server's event stream, through any outage.
import { emit, find, heard, lang, later, patch, say, shown } from "./page.js";

const RETRY = 1000;
// Most tries give up soon, so as to catch up soon. Some give a slow line its time.
const CONNECT = [4000, 4000, 4000, 12000];
const LEAVING = 500; // Chromium breaks the stream just before pagehide
// The server must see a visit, and the next within five seconds, to show a player as connected.
const LINGER = 400;
const POLL = 3500;
const REFRESH = 1800000; // for clocks that show days and hours
// HTTP/1.1 allows six connections to a site, so only the tabs used last hold one open.
const STREAMING_TABS = 4;

const notice = find("[data-stream]");
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("hex") : null;
const self = Math.random();
/** The tabs that were used after this one. @type {Set<number>} */
const newer = new Set();
const polls = () => newer.size >= STREAMING_TABS;

/** @type {EventSource | undefined} */
let source;
let timer = 0;
let tries = 0;
/** A page that comes back is loaded again, and needs no stream until then. */
let left = false;
/** What the status said before the connection was lost. */
let standing = "";

/** @param {string} problem a sentence, or nothing when all is well */
function report(problem) {
  if (!notice || notice.textContent === problem) return;
  const back = notice.dataset.back ?? "";
  if (!notice.textContent) standing = find("#status")?.textContent?.replace(back, "").trim() ?? "";
  notice.textContent = problem;
  notice.hidden = !problem;
  document.body.classList.toggle("offline", Boolean(problem));
  say(problem || `${back} ${find("#board")?.dataset.standing ?? standing}`);
}

/** @param {() => void} next @param {number} delay */
function schedule(next, delay) {
  clearTimeout(timer);
  timer = setTimeout(next, delay);
}

/** @param {number} delay */
function reopen(delay) {
  source?.close();
  schedule(open, delay);
}

// Idle connections may have died with the stream, and each would cost a try. An abort closes the one in use.
function dropIdle() {
  const probe = new AbortController();
  for (let i = 0; i < 5; i++) fetch("/healthz", { signal: probe.signal, cache: "no-store" }).catch(() => {});
  setTimeout(() => probe.abort(), RETRY);
}

function lose() {
  if (tries < 2) dropIdle();
  report(notice?.dataset.lost ?? "");
  reopen(Math.random() * RETRY + RETRY / 2);
}

/** @param {string} text */
function show(text) {
  report("");
  const link = document.activeElement?.getAttribute("href");
  emit("hex:news");
  if (!patch(text)) open(); // which says what the page shows
  tabs?.postMessage({ path: location.pathname, heard }); // for ring.js
  // A row that moves in a list is made anew. The line of alerts has the same links.
  if (document.activeElement !== document.body) return;
  [...document.links].find((a) => a.closest("main") && a.getAttribute("href") === link)?.focus();
}

function open() {
  source?.close();
  if (!notice || left) return;
  const address = `${notice.dataset.stream}&page-lang=${lang}&revision=${heard}&shown=${shown()}`;
  const stream = (source = new EventSource(address));
  let silence = 35000; // until a ping says otherwise
  /** @param {string} name @param {(data: string) => void} handle */
  const on = (name, handle) =>
    stream.addEventListener(name, ({ data }) => {
      tries = 0;
      handle(data);
      if (polls()) schedule(() => reopen(POLL), LINGER);
      else schedule(lose, silence);
    });
  // The answer to a form is made for the page that sent it, so it goes first.
  on("patch", (text) => later(() => (stream === source ? show(text) : undefined)));
  on("away", report);
  on("go", (next) => location.assign(next));
  on("ping", (limit) => (silence = Number(limit) || silence));
  stream.onerror = () => {
    stream.close();
    if (!left) schedule(lose, LEAVING);
  };
  schedule(lose, CONNECT[tries++ % CONNECT.length]);
}

function claim() {
  if (polls() || source?.readyState !== EventSource.OPEN) open();
  newer.clear();
  tabs?.postMessage({ tab: self, open: true });
}

tabs?.addEventListener("message", ({ data }) => {
  if (data.open) newer.add(data.tab);
  else newer.delete(data.tab);
  if (polls() && source?.readyState === EventSource.OPEN) reopen(POLL);
});

// Leaving breaks the stream too, which is no news.
addEventListener("pagehide", () => {
  left = true;
  source?.close();
  clearTimeout(timer);
  tabs?.postMessage({ tab: self, open: false, path: location.pathname });
});
// A phone that slept has a stream that only looks open.
document.addEventListener("visibilitychange", () => document.hidden || open());
// An answer shows that the line is back. Said any later, that would replace the answer's own news.
document.addEventListener("hex:answered", ({ detail }) => {
  if (!detail.ok || !notice?.textContent) return;
  report("");
  later(open);
});
addEventListener("focus", claim);
addEventListener("online", open);
addEventListener("offline", lose);
setInterval(open, REFRESH);
claim();
