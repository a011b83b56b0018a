// The board's keys and taps.
import { emit, find, later, send, waiting } from "./page.js";

const SMALL_CELL = 32;

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [-1, 1],
  PageDown: [1, -1],
};

const section = /** @type {HTMLElement} */ (find("#board"));
const table = /** @type {HTMLTableElement} */ (find("#board table"));
const box = /** @type {HTMLInputElement} */ (find("#text"));

/** The board's one tab stop. @type {HTMLButtonElement | null | undefined} */
let current;
/** @type {Element | undefined} */
let followed;
let touched = false;

/** @param {number} row @param {number} column */
const cellAt = (row, column) => table.rows[row]?.cells[column]?.querySelector("button");

/** @param {EventTarget | null} target */
const asCell = (target) => (target instanceof HTMLButtonElement && target.name === "cell" ? target : null);

function rove() {
  const middle = table.rows.length >> 1;
  if (!current?.isConnected) current = asCell(document.activeElement) ?? cellAt(middle, middle);
  for (const cell of table.querySelectorAll("button")) {
    const index = cell === current ? "0" : "-1";
    if (cell.getAttribute("tabindex") !== index) cell.setAttribute("tabindex", index);
  }
}

function followLatest() {
  const frame = table.closest("form");
  const cell = find(".latest") ?? current;
  if (!frame || !cell || cell === followed) return;
  followed = cell;
  const outer = frame.getBoundingClientRect();
  const { left, right, top, bottom } = cell.getBoundingClientRect();
  if (left < outer.left || right > outer.right) frame.scrollLeft += (left + right - outer.left - outer.right) / 2;
  if (top < outer.top || bottom > outer.bottom) frame.scrollTop += (top + bottom - outer.top - outer.bottom) / 2;
}

/** @param {string} key @param {HTMLButtonElement} from */
function step(key, from) {
  const row = from.closest("tr")?.rowIndex ?? 0;
  const column = from.closest("td")?.cellIndex ?? 0;
  let to;
  if (key in STEPS) to = cellAt(row + STEPS[key][0], column + STEPS[key][1]);
  else if (key === "Home") to = cellAt(row, 0);
  else if (key === "End") to = cellAt(row, table.rows.length - 1);
  else if (key.toLowerCase() === "i") to = box;
  else return false;
  if (to) to.focus();
  else emit("hex:sound", "edge");
  return true;
}

/** @param {string} key */
function ask(key) {
  const listed = [...document.querySelectorAll("[data-asks]")].find((kbd) => kbd.textContent === key.toUpperCase());
  const form = find("#actions form");
  if (listed && form) send(form, null, { text: listed.getAttribute("data-asks") ?? "" });
  return Boolean(listed);
}

table.addEventListener("keydown", (event) => {
  const cell = asCell(event.target);
  touched = false;
  if (!cell || event.ctrlKey || event.altKey || event.metaKey) return;
  // A key that is not Latin counts by its place.
  const key = /^[^ -~]|Process/.test(event.key) ? event.code.replace("Key", "") : event.key;
  // A held key only moves.
  if (step(key, cell) || (event.repeat ? key === "Enter" : ask(key))) event.preventDefault();
});

table.addEventListener("focusin", ({ target }) => {
  current = asCell(target);
  rove();
});

table.addEventListener("pointerdown", ({ pointerType }) => {
  touched = pointerType === "touch";
});

// A stone must not land on a board that is about to change.
table.addEventListener("click", (event) => {
  const cell = asCell(event.target);
  const early = [...waiting].some((sender) => sender.matches("[name=cell], [data-automatic]"));
  if (early || (event.detail > 1 && cell?.matches(".taken"))) event.preventDefault();
  if (!early) return;
  // But a tap may come before its selection shows.
  later(() => {
    if (find("[name=selected]") && !waiting.size) cell?.click();
    else if (event.detail < 2) emit("hex:sound", "error");
  });
});

box.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing) current?.focus();
});

find(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  current?.focus();
});

document.addEventListener("hex:sending", ({ detail: fields }) => {
  if (!current) return;
  if (fields.has("text")) fields.set("at", current.value);
  const { width, height } = current.getBoundingClientRect();
  if (fields.has("cell") && touched && section.dataset.confirm === "auto" && Math.min(width, height) < SMALL_CELL) {
    fields.set("confirm", "on");
  }
});

for (const update of [rove, followLatest]) {
  document.addEventListener("hex:patched", update);
  update();
}
table.setAttribute("role", "grid");

// A link shows only on a screen too narrow for the board.
for (const link of section.querySelectorAll("a")) {
  if (link.offsetParent) location.replace(link.href);
}
