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
