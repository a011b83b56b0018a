// Asks for the browser's permission when notifications are chosen, since it may only be asked after a key or a tap.

const Notice = "Notification" in window ? Notification : null;
const problem = /** @type {HTMLElement} */ (document.querySelector("#permission"));
const [off, on] = document.querySelectorAll("input[name=notify]");

/** @param {boolean} asks */
async function check(asks) {
  const answer = asks ? await Notice?.requestPermission() : Notice?.permission;
  problem.hidden = answer === "granted";
  if (problem.hidden) return;
  problem.textContent = (answer && isSecureContext ? problem.dataset.blocked : problem.dataset.unable) ?? "";
  /** @type {HTMLInputElement} */ (off).checked = true;
  if (asks) problem.focus();
}

on.addEventListener("change", () => check(true));
if (on.matches(":checked")) check(false); // the permission may have been taken back
