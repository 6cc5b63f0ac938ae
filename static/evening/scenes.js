// Which scenes are open is this browser's own affair, and outlasts a redraw and a reload.
// A scene goes back to how the server drew it when it is marked as done, or as not done.
{
  const nameOf = (scene) => `${scene.id} ${scene.classList.contains("done")}`;
  const restore = (scene) => {
    const kept = sessionStorage.getItem(nameOf(scene));
    if (kept) scene.open = kept === "open";
  };
  const keep = (scene, isOpen) => {
    for (const isDone of [true, false]) sessionStorage.removeItem(`${scene.id} ${isDone}`);
    if (isOpen !== undefined) sessionStorage.setItem(nameOf(scene), isOpen ? "open" : "shut");
  };

  document.addEventListener("click", ({ target }) => {
    const scene = target.closest("details.scene");
    if (!scene) return;
    if (target.closest("summary")) keep(scene, !scene.open);
    else if (target.closest(".ends button")) keep(scene);
    else keep(scene, true);
  });
  document.addEventListener("haint:shown", () => document.querySelectorAll("details.scene").forEach(restore));

  // Before the morph, so that an open scene does not shut for a moment and lose the reader's place.
  htmx.registerExtension("scenes", {
    htmx_before_morph_node: (node, { newNode }) => {
      if (newNode.matches?.("details.scene")) restore(newNode);
      return true;
    },
  });
}
