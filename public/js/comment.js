// Saves a comment when its box is left, since a step replaces the box.
import { find, send } from "./page.js";

const findBox = () => document.querySelector("textarea");
let before = findBox();

document.addEventListener("focusout", ({ target, relatedTarget }) => {
  const box = findBox();
  /** @param {EventTarget | null} node */
  const inForm = (node) => node instanceof Node && box?.form?.contains(node);
  const left = inForm(target) && !inForm(relatedTarget) && document.hasFocus();
  if (left && box?.form && box.value !== box.defaultValue) send(box.form, null, { do: "comment" });
});

// A comment that was refused stays on the page, to be copied.
document.addEventListener("hex:patched", () => {
  const box = findBox();
  const kept = find("#unsaved p");
  if (kept && before?.matches("[data-unsaved]") && before.value.trim() !== box?.value.trim()) {
    kept.textContent = before.value;
    find("#unsaved")?.removeAttribute("hidden");
  }
  before = box;
});
