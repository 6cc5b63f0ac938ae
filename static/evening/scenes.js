// Which scenes are open is this browser's own affair, and outlasts a redraw and a reload.
// Of those that nobody has touched since they were done or undone, the next to be played is open.
{
  const nameOf = (scene) => `${scene.id} ${scene.classList.contains("played")}`;
  const keep = (scene, isOpen) => sessionStorage.setItem(nameOf(scene), isOpen ? "open" : "shut");
  const forget = (scene) => [true, false].forEach((isDone) => sessionStorage.removeItem(`${scene.id} ${isDone}`));

  document.addEventListener("click", ({ target }) => {
    const scene = target.closest("details.scene");
    if (!scene) return;
    if (target.closest("summary")) keep(scene, !scene.open);
    else if (target.closest(".ends button")) forget(scene);
    else keep(scene, true);
  });

  document.addEventListener("haint:shown", () => {
    for (const scene of document.querySelectorAll("details.scene")) {
      const kept = sessionStorage.getItem(nameOf(scene));
      scene.open = kept ? kept === "open" : scene.hasAttribute("data-next");
    }
  });
}
