// Lists what is wrong with the layout of a page on a screen of the given width.
// A name may be cut short only if it has longName letters or more.
(width, longName) => {
  const SLACK = 1.5;
  const CONTROLS = "button, .button, input, select, textarea, progress, img, svg, .board-frame, .badge, #prompt form";
  const flaws = new Set();
  const style = getComputedStyle;
  const ancestors = (e) => (e && e !== document.body ? [e, ...ancestors(e.parentElement)] : []);
  const common = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (r) => r.right - r.left > SLACK && r.bottom - r.top > SLACK;
  const within = (r, outer) => r.left > outer.left - SLACK && r.right < outer.right + SLACK &&
    r.top > outer.top - SLACK && r.bottom < outer.bottom + SLACK;

  // A prompt is meant to take the place of the seats, but never of clocks.
  const seatsGiveWay = $("#prompt p") && !$(".clock") && hasArea(common(box($("#prompt form")), box($("#seats"))));
  const onlyHeard = (e) => ancestors(e).some((a) => style(a).clipPath === "inset(50%)" || style(a).opacity === "0");
  const shown = (e) => e.checkVisibility() && !onlyHeard(e) && !e.closest("select *, textarea *") &&
    !e.parentElement.closest("svg, .board-frame") && !(seatsGiveWay && e.closest("#seats"));

  function linesOf(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    // The box of a line is taller than its letters.
    return [...range.getClientRects()].filter(hasArea).map(({ left, right, top, bottom, height }) =>
      ({ left, right, top: top + height / 5, bottom: bottom - height / 5 }));
  }

  const pieces = $$(CONTROLS).filter(shown).map((e) =>
    ({ element: e, holder: e.parentElement, name: e.cloneNode().outerHTML.slice(0, 70), rect: box(e) }));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    if (!text.data.trim() || element.closest("svg") || !shown(element)) continue;
    const name = JSON.stringify(text.data.slice(0, 60));
    const lines = linesOf(text);
    const mayBeCut = (element.closest(".name") && text.data.length >= longName) ||
      (element.id === "status" && $(".more")?.checkVisibility());
    pieces.push(...lines.map((rect) => ({ element, text, holder: element, name, rect, mayBeCut })));
    if (lines.length < 2) continue;
    for (const word of text.data.matchAll(/\b[a-z]{2,14}\b/g)) {
      const parts = linesOf(text, word.index, word.index + word[0].length);
      if (new Set(parts.map((r) => r.top)).size > 1) flaws.add(`${name} breaks inside a word`);
    }
    if (lines.length > 2 && lines.every((r) => r.right - r.left < 45)) flaws.add(`${name} runs down the screen`);
  }

  for (const piece of pieces) {
    for (const holder of ancestors(piece.holder)) {
      const { overflowX, borderRightWidth } = style(holder);
      if (within(piece.rect, box(holder))) continue;
      if (overflowX === "visible") {
        const spills = parseFloat(borderRightWidth) && !piece.element.matches(".badge");
        if (spills && hasArea(piece.rect)) flaws.add(`${piece.name} spills out of its box`);
        continue;
      }
      if (overflowX !== "auto" && !piece.mayBeCut) flaws.add(`${piece.name} is cut short`);
      piece.rect = common(piece.rect, box(holder));
    }
  }

  // Text that ends in an ellipsis reports its line twice, so it is not compared with itself.
  const seen = pieces.filter((piece) => hasArea(piece.rect));
  for (const [i, a] of seen.entries()) {
    if (a.rect.left < -SLACK || a.rect.right > width + SLACK || a.rect.top < -SLACK) flaws.add(`${a.name} is off screen`);
    for (const b of seen.slice(i + 1)) {
      const holds = a.text ? a.text === b.text : a.element.contains(b.element);
      if (!holds && hasArea(common(a.rect, b.rect))) flaws.add(`${a.name} overlaps ${b.name}`);
    }
  }
  if (document.documentElement.scrollWidth > width) flaws.add("the page scrolls sideways");
  if (seen.length < 5) flaws.add("the page is blank");
  return [...flaws];
}
