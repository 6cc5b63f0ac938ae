// Nobody can scroll a TV, so a text that is too long turns its own pages, and then starts again.
{
  const PAGE_MS = 14000;
  const OVERLAP = 0.2;
  const shownAt = new WeakMap();

  setInterval(() => {
    for (const text of document.querySelectorAll("[data-reads-itself]")) {
      if (!shownAt.has(text)) shownAt.set(text, Date.now());
      if (Date.now() - shownAt.get(text) < PAGE_MS) continue;
      shownAt.set(text, Date.now());
      const isAtTheEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 2;
      text.scrollTo(0, isAtTheEnd ? 0 : text.scrollTop + text.clientHeight * (1 - OVERLAP));
    }
  }, 1000);
}

// Names and words give way to a roll's card: they move up, and shrink if they must, so that all of
// them stay in sight and no line breaks anew. A map may lie under the card.
{
  const WORDS = ".stage > :is(.cast, .in-front), .stage:not(.covered) .shown > article";
  const GAP = 0.02;
  const card = document.getElementById("roll");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  const makeRoom = () => {
    const [heading, gap] = [document.querySelector(".stage > .heading"), GAP * innerHeight];
    const ceiling = heading.offsetTop + heading.offsetHeight + 2 * gap;
    const floor = card.offsetHeight ? card.offsetTop - gap : Infinity;
    for (const words of document.querySelectorAll(WORDS)) {
      const { offsetTop: top, offsetHeight: height } = words;
      const scale = Math.min(1, (floor - Math.min(top, ceiling)) / (height || 1));
      const rise = Math.max(0, top + height * scale - floor);
      // Unlike a style, an animation outlasts the redrawing of its panel.
      words.animate({ transform: `translateY(${-rise}px) scale(${scale})` }, { duration: calm.matches ? 0 : 200, fill: "forwards" });
    }
  };
  new ResizeObserver(makeRoom).observe(card);
  document.addEventListener("haint:shown", makeRoom);
}
