// Copies or shares the link in the field that a button names.
import { say } from "./page.js";

if ("share" in navigator) document.documentElement.classList.add("can-share");

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const { copies, shares = "", done = "", failed = "" } = target.dataset;
  const link = document.getElementById(copies ?? shares);
  if (!(link instanceof HTMLInputElement)) return;
  if (shares) return navigator.share?.({ url: link.value }).catch(() => link.select());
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
