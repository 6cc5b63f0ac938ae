// A term's meaning opens beside it, and goes at the next tap.
{
  const bubble = Object.assign(document.createElement("p"), { id: "meaning" });
  bubble.setAttribute("role", "status");
  const shut = () => bubble.remove();

  document.addEventListener("click", (event) => {
    const term = event.target.closest("[data-means]");
    const wasOpen = bubble.isConnected && bubble.textContent === term?.dataset.means;
    shut();
    if (!term || wasOpen) return;
    event.preventDefault();
    (term.closest("dialog") ?? document.body).append(bubble);
    bubble.textContent = term.dataset.means;
    const { left, top, bottom } = term.getBoundingClientRect();
    const fitsAbove = top > bubble.offsetHeight + 16;
    bubble.style.top = `${fitsAbove ? top - bubble.offsetHeight - 6 : bottom + 6}px`;
    bubble.style.left = `${Math.max(8, Math.min(left, innerWidth - bubble.offsetWidth - 8))}px`;
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && shut());
  document.addEventListener("haint:notice", shut);
  addEventListener("wheel", shut, { passive: true });
  addEventListener("touchmove", shut, { passive: true });
}
