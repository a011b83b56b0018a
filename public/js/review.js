// The study board: steps by arrow key and by the graph, keeps the move in view, and offers the share sheet.
import { find, send } from "./page.js";

/** @type {Record<string, string>} */
const STEPS = { ArrowLeft: "back", ArrowRight: "forward" };

/** @param {string} step a word, or the number of a move */
function go(step) {
  const form = find("#steps form");
  if (form instanceof HTMLFormElement) send(form, null, { go: step });
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || !(key in STEPS)) return;
  if (target instanceof Element && target.closest("#board table, input, select, textarea")) return;
  event.preventDefault();
  // A key held down must not run ahead of the board.
  if (!(event.repeat && find("#steps .pending"))) go(STEPS[key]);
});

document.addEventListener("click", ({ target, clientX }) => {
  if (!(target instanceof Element && target.closest("#graph, #analysis [name=go]"))) return;
  if ((find("#board")?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
  const graph = target.closest("#graph");
  if (!graph) return;
  const { left, width } = graph.getBoundingClientRect();
  const moves = Number(graph.getAttribute("data-moves"));
  go(String(Math.round((Math.min(Math.max(clientX - left, 0), width) / width) * moves)));
});

if ("share" in navigator) {
  document.documentElement.classList.add("can-share");
  document.addEventListener("click", ({ target }) => {
    // It is rejected when the sheet is closed with no choice.
    if (target === find("#share")) navigator.share?.({ url: find("input#link")?.value }).catch(() => {});
  });
}

/** Keeps the current move in view in each list. */
function follow() {
  for (const move of document.querySelectorAll("#history :is(.current, .fork)")) {
    const list = move.closest(".scroller, #tried");
    if (!list) continue;
    const outer = list.getBoundingClientRect();
    const { top, bottom } = move.getBoundingClientRect();
    if (top < outer.top || bottom > outer.bottom) list.scrollTop += (top + bottom - outer.top - outer.bottom) / 2;
  }
}

document.addEventListener("hex:patched", follow);
follow();

// Left to itself, autofocus would scroll the summary to the middle, and the board away.
// It acts just before a frame's callbacks, and complains if the focus is taken first.
const summary = find("#summary[autofocus]");
if (summary) {
  requestAnimationFrame(() => {
    summary.focus({ preventScroll: true });
    scrollTo(0, 0);
    summary.scrollIntoView({ block: "nearest" });
  });
}

addEventListener("popstate", () => location.reload());
