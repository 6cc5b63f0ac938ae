// Sends the boxes named `<input>.<key>` as one JSON input, for a form whose boxes depend on what
// it is about. A box that still holds its `data-was` is left out.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const holder = ctx.sourceElement.matches("form") && ctx.sourceElement.querySelector("[data-gathers]");
  if (!holder) return;
  const prefix = `${holder.dataset.gathers}.`;
  const gathered = {};
  for (const box of holder.querySelectorAll(`[name^="${prefix}"]`)) {
    ctx.request.body.delete(box.name);
    const isUnticked = box.matches("[type=checkbox], [type=radio]") && !box.checked;
    if (isUnticked || box.value === (box.dataset.was ?? "")) continue;
    const key = box.name.slice(prefix.length);
    gathered[key] = key in gathered ? `${gathered[key]}\n${box.value}` : box.value;
  }
  ctx.request.body.set(holder.dataset.gathers, JSON.stringify(gathered));
}, true);

// Enter goes on to the next box, so that a long form is not sent half filled.
document.addEventListener("keydown", (event) => {
  const holder = event.key === "Enter" && event.target.matches("input") && event.target.closest("[data-gathers]");
  if (!holder) return;
  event.preventDefault();
  const boxes = [...holder.querySelectorAll("input, select, textarea")];
  boxes[boxes.indexOf(event.target) + 1]?.focus();
});
