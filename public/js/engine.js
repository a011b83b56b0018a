// Fetches the engine's panels beside the queue of forms, so that a step never waits for a search.
import { find, headers, patch } from "./page.js";

/** @type {AbortController | null} */
let search = null;
let said = find("#engine")?.dataset.summary;
let timer = 0;
let failures = 0;
const addition = Object.assign(document.createElement("span"), { className: "visually-hidden" });

/** @param {string} address */
async function load(address) {
  search?.abort();
  const { signal } = (search = new AbortController());
  const text = await fetch(address, { signal, headers })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (signal.aborted) return;
  search = null;
  find("#deeper")?.classList.remove("pending");
  failures = text ? 0 : failures + 1;
  if (text) patch(text);
  else timer = setTimeout(update, 1000 * 2 ** Math.min(failures, 6));
}

/** Adds the view to the status once the steps have paused. Only the addition is read out. */
function announce() {
  const summary = find("#engine")?.dataset.summary;
  const status = find("#status");
  if (summary && summary !== said && !status?.textContent?.includes(summary)) {
    addition.remove();
    addition.textContent = " " + summary;
    status?.append(addition);
  }
  said = summary;
}

function update() {
  clearTimeout(timer);
  timer = setTimeout(announce, 600);
  const address = find("[data-pending]")?.dataset.pending;
  if (address && !search) load(address);
}

document.addEventListener("hex:answered", () => {
  search?.abort();
  search = null;
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  // A double click would play for both sides.
  if (event.detail > 1 && target.closest("#engine button")) event.preventDefault();
  if (!(target instanceof HTMLAnchorElement && target.id === "deeper")) return;
  event.preventDefault();
  if (target.matches(".pending")) return;
  target.classList.add("pending");
  said = "";
  load(target.href + "&only=engine");
});

find("#status")?.setAttribute("aria-atomic", "false");
document.addEventListener("hex:patched", update);
update();
