// Takes from Chromium what Safari 15.0 lacks, or does in another way. Styles are not affected.
{
  const missing = [
    [window, "BroadcastChannel structuredClone requestIdleCallback SubmitEvent HTMLDialogElement"],
    [AbortSignal, "timeout any"],
    [AbortSignal.prototype, "reason throwIfAborted"],
    [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
    [String.prototype, "at"],
    [Object, "hasOwn groupBy"],
    [Promise, "withResolvers try"],
    [URL, "canParse parse"],
    [URLSearchParams.prototype, "size"],
    [Navigator.prototype, "userActivation"],
    [HTMLElement.prototype, "inert"],
    [HTMLFormElement.prototype, "requestSubmit"],
    [SubmitEvent.prototype, "submitter"],
  ];
  for (const [owner, names] of missing) {
    for (const name of names.split(" ")) delete owner[name];
  }

  window.FormData = class extends FormData {
    constructor(form) {
      super(form);
    }
  };

  const { abort } = AbortController.prototype;
  AbortController.prototype.abort = function () {
    abort.call(this);
  };

  for (const { prototype } of [Document, DocumentFragment, Element]) {
    for (const name of ["querySelector", "querySelectorAll", "matches", "closest"]) {
      const original = prototype[name];
      if (!original) continue;
      prototype[name] = function (selector) {
        if (/:(has\(|focus-visible|modal)/.test(selector)) throw new DOMException(selector, "SyntaxError");
        return original.call(this, selector);
      };
    }
  }
}
