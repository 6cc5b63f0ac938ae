// Runs of small changes in the chronicle fold together. The newest entry always shows, for its Undo.
{
  const opened = new Set();

  const fold = (run) => {
    const isOpen = run.some(({ id }) => opened.has(id));
    for (const entry of run) entry.classList.toggle("folded", run.length > 1 && !isOpen);
    for (const entry of run.length > 1 ? run.slice(1) : run) entry.querySelector(".fold")?.remove();
    if (run.length < 2) return;
    const button = run[0].querySelector(".fold") ?? run[0].insertAdjacentElement("afterbegin", document.createElement("button"));
    const label = `${run.length} small changes`;
    if (button.textContent !== label) button.textContent = label;
    button.className = "fold plain";
    button.setAttribute("aria-expanded", isOpen);
    button.onclick = () => {
      for (const { id } of run) opened[isOpen ? "delete" : "add"](id);
      fold(run);
    };
  };

  document.addEventListener("haint:shown", () => {
    const runs = [[]];
    for (const entry of document.querySelectorAll("#entries > .entry:not(:first-child)")) {
      if (entry.matches(".small")) runs.at(-1).push(entry);
      else runs.push([]);
    }
    runs.forEach(fold);
  });
}
