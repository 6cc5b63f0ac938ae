// The clipboard API needs HTTPS, which a laptop on a LAN does not have. The older command does not.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copies]");
  if (!button) return;
  const box = document.getElementById(button.dataset.copies);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length);
  const copied = document.execCommand("copy");
  box.parentElement.classList.toggle("by-hand", !copied);
  box.parentElement.querySelector("[role=status]").textContent = copied ? "Copied." : "Select this text and copy it.";
  if (copied) button.focus();
});
