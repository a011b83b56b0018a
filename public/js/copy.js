// Copies or shares the link in a field, for a button whose data-copies or data-shares names that field.
import { say } from "./page.js";

if ("share" in navigator) document.documentElement.classList.add("can-share");

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const { copies, shares = "", done = "", failed = "" } = target.dataset;
  const link = document.getElementById(copies ?? shares);
  if (!(link instanceof HTMLInputElement)) return;
  // Closing the sheet is reported as a failure too, so the link is only selected.
  if (shares) return navigator.share({ url: link.value }).catch(() => link.select());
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
