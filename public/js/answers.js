// Keeps an answer with the offer that was shown, whatever the opponent does meanwhile.
import { find } from "./page.js";

const HOLD = 1000;
let held = false;
let timer = 0;
/** The offer that was on show when the line in the box may have been begun. */
let answering = "";
/** What the page was asking before the stream patched it. @type {{text: string, offer: string} | null} */
let before = null;

const question = () => find("#prompt p")?.textContent ?? "";

/** @param {boolean} off */
function disableAnswers(off) {
  for (const button of document.querySelectorAll("#prompt button")) button.toggleAttribute("disabled", off);
}

/** For a moment, a tap or a line may still be meant for the question that has gone. @param {string} offer */
function hold(offer) {
  held = true;
  answering ||= offer;
  clearTimeout(timer);
  timer = setTimeout(() => {
    held = false;
    disableAnswers(false);
    if (find("#text:placeholder-shown")) answering = "";
  }, HOLD);
}

document.addEventListener("hex:news", () => {
  // Rematch may give way to Accept, which means the same.
  const asking = find("#prompt button:not([value=rematch])");
  before = asking && { text: question(), offer: find("input[name=offer]")?.value ?? "" };
});

document.addEventListener("hex:patched", () => {
  if (before && before.text !== question()) hold(before.offer);
  before = null;
  if (held) disableAnswers(true);
});

document.addEventListener("hex:sending", ({ detail: fields }) => {
  if (answering && fields.has("text")) fields.set("offer", answering);
  answering = "";
});
