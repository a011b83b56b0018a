// Keeps an answer with the question that was shown, whatever the opponent does meanwhile.
import { find, waiting } from "./page.js";

const HOLD = 1000;
let held = false;
let timer = 0;
/** The offer that was on show when the line in the box may have been begun. */
let answering = "";

/** The server does not know that "Resign?" is on show. @param {DocumentFragment} fresh */
function keepResignQuestion(fresh) {
  const question = find("#leave:has([value=cancel])")?.cloneNode(true);
  const revision = fresh.querySelector("#leave:has([value=resign]:enabled) [name=revision]");
  const asked = find("#typing [name=asked]")?.cloneNode();
  if (!revision || !asked || !(question instanceof Element)) return;
  question.querySelector("[name=revision]")?.replaceWith(revision);
  fresh.getElementById("leave")?.replaceWith(question);
  fresh.querySelector("#typing [name=revision]")?.after(asked);
}

/** @param {boolean} off */
function disableAnswers(off) {
  for (const button of document.querySelectorAll("#prompt button")) button.toggleAttribute("disabled", off);
}

/** For a moment, a tap or a line may still be meant for the question that has gone. @param {DocumentFragment} fresh */
function holdIfReplaced(fresh) {
  const old = find("#prompt:has(button:not([value=rematch])) p");
  if (!old || old.textContent === fresh.querySelector("#prompt p")?.textContent) return;
  held = true;
  answering ||= find("#prompt [name=offer]")?.getAttribute("value") ?? "";
  clearTimeout(timer);
  timer = setTimeout(() => {
    held = false;
    disableAnswers(false);
    if (find("#text:placeholder-shown")) answering = "";
  }, HOLD);
}

document.addEventListener("hex:patching", (event) => {
  const fresh = /** @type {CustomEvent<DocumentFragment>} */ (event).detail;
  if (waiting.size || !fresh.getElementById("prompt")) return;
  keepResignQuestion(fresh);
  holdIfReplaced(fresh);
});

document.addEventListener("hex:patched", () => held && disableAnswers(true));

document.addEventListener("hex:sending", (event) => {
  const fields = /** @type {CustomEvent<URLSearchParams>} */ (event).detail;
  if (answering && fields.has("text")) fields.set("offer", answering);
  answering = "";
});
