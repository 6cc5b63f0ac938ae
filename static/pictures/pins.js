// Puts each pin in its place, and makes a picture as large as fits. The page's own HTML may hold
// no styles, so these come from data attributes.
{
  const fit = (frame) => {
    const { naturalWidth, naturalHeight } = frame.querySelector("img");
    const { clientWidth, clientHeight } = frame.parentElement;
    if (naturalHeight) frame.style.width = `${Math.min(clientWidth, (clientHeight * naturalWidth) / naturalHeight)}px`;
  };
  const fitAll = () => document.querySelectorAll("[data-fits]").forEach(fit);
  const rooms = new ResizeObserver(fitAll);

  document.addEventListener("haint:shown", () => {
    for (const { style, dataset } of document.querySelectorAll("[data-pin]")) {
      style.left = `${dataset.x * 100}%`;
      style.top = `${dataset.y * 100}%`;
    }
    rooms.disconnect();
    for (const frame of document.querySelectorAll("[data-fits]")) rooms.observe(frame.parentElement);
  });
  document.addEventListener("load", fitAll, true);
}
