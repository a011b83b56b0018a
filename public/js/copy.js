// Copies the link in a field, for a button whose data-copies names that field.
import { say } from "./page.js";

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const { copies = "", done = "", failed = "" } = target.dataset;
  const link = document.getElementById(copies);
  if (!(link instanceof HTMLInputElement)) return;
  try {
    await navigator.clipboard.writeText(link.value);
    say(done);
  } catch {
    // Plain HTTP has no clipboard object, but the older way works there.
    link.focus();
    link.select();
    const copied = document.execCommand("copy");
    if (copied) target.focus();
    say(copied ? done : failed);
  }
});
