// Steps through a review by arrow key and by the graph, and keeps the move list in view.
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
  if (target instanceof Element && target.closest("#board table, input, select")) return;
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
  const moves = document.querySelectorAll("#moves li").length;
  go(String(Math.round((Math.min(Math.max(clientX - left, 0), width) / width) * moves)));
});

function follow() {
  const list = find("#history .scroller");
  const move = find("#moves .current");
  if (!list || !move) return;
  const outer = list.getBoundingClientRect();
  const { top, bottom } = move.getBoundingClientRect();
  if (top < outer.top || bottom > outer.bottom) list.scrollTop += (top + bottom - outer.top - outer.bottom) / 2;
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
