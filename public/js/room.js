// Counts clocks down. Only the server decides a timeout.
import { say } from "./page.js";

const DAY = 86400000;
const WARNED = `warned ${location.pathname}`;
const deadlines = new WeakMap();

/** @param {number} n */
const twoDigits = (n) => String(n).padStart(2, "0");

/** @param {number} seconds */
function face(seconds) {
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${start}:${twoDigits(seconds % 60)}`;
}

function tick() {
  for (const clock of document.querySelectorAll("span")) {
    const { left: given, warnAt, warning } = clock.dataset;
    if (given === undefined) continue;
    if (given) deadlines.set(clock, Date.now() + Number(given));
    clock.dataset.left = ""; // until the server gives it afresh
    const left = Math.max(0, deadlines.get(clock) - Date.now());
    const text = face(Math.ceil(left / 1000));
    if (left < DAY - 1000 && clock.textContent !== text) clock.textContent = text;
    const low = left < Number(warnAt);
    clock.classList.toggle("low", low);
    if (low && warning && !sessionStorage.getItem(WARNED) && !document.body.matches(".offline")) {
      sessionStorage.setItem(WARNED, "1");
      say(warning, "error");
    }
  }
}

setInterval(tick, 200);
tick();
