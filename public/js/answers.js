// Keeps an answer with the offer that was shown, whatever the opponent does meanwhile.
import { find, later } from "./page.js";

const HOLD = 1000;
let held = false;
let timer = 0;
/** The offer that was on show when the line in the box may have been begun. */
let answering = "";
/** The offer that the next form to be sent answers. */
let sending = "";
/** What the page was asking before the stream patched it. @type {{text: string, offer: string} | null} */
let before = null;

const question = () => find("#prompt p")?.textContent ?? "";
const offer = () => find("input[name=offer]")?.value ?? "none";

/** @param {boolean} off */
function disableAnswers(off) {
  for (const button of document.querySelectorAll("#prompt button")) button.toggleAttribute("disabled", off);
}

/** For a moment, a tap or a line may still be meant for the question that has gone. @param {string} gone */
function hold(gone) {
  held = true;
  answering ||= gone;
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
  before = asking && { text: question(), offer: offer() };
});

document.addEventListener("hex:patched", () => {
  if (before && before.text !== question()) hold(before.offer);
  before = null;
  if (held) disableAnswers(true);
});

// A form may wait behind another, whose answer brings a new offer.
// Capturing puts this task just before the form's own.
document.addEventListener(
  "submit",
  () => {
    const meant = answering || offer();
    answering = "";
    later(() => {
      sending = meant;
    });
  },
  { capture: true },
);

document.addEventListener("hex:sending", ({ detail: fields }) => {
  if (sending && fields.has("offer")) fields.set("offer", sending);
  sending = "";
});
