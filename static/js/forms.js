// A move's form shows its cost and odds as it is filled in. Once someone has touched it, the
// stream leaves it alone.
{
  const TYPING_PAUSE_MS = 300;
  const UPLOAD_MS = 300000;
  const dialog = document.getElementById("dialog");
  // For each touched form: its HTML as the stream would have it, and its preview under way.
  const touched = new WeakMap();
  // Words typed in a tab's own form and not yet sent, by their box's id. They outlast a change of tab.
  const unsent = new Map();
  let awaitingDice;

  const touch = (form) => {
    if (!touched.has(form)) touched.set(form, { untouched: form.outerHTML });
    const state = touched.get(form);
    clearTimeout(state.timer);
    state.abort?.();
    return state;
  };

  const preview = (form, delay = 0) => {
    touch(form).timer = setTimeout(() => {
      if (form.isConnected) htmx.ajax("POST", `${form.getAttribute("hx-post")}&_preview`, { source: form, unprompted: true });
    }, delay);
  };

  const settle = (form, sent) => {
    for (const { id } of form.elements) unsent.delete(id);
    if (form.id === "say") {
      if (form.elements.text.value === sent.get("text")) form.reset();
    } else if (form.querySelector("[data-keep]")) {
      preview(form);
    } else if (touched.has(form) && form.isConnected) {
      htmx.swap({ text: touch(form).untouched, target: form, swap: "outerHTML" });
    }
  };

  document.addEventListener("input", ({ target, isTrusted }) => {
    if (!target.form?.matches(".move")) return;
    // A focused box is never redrawn, and this one is about to be given the file's text.
    if (target.dataset.fills) document.getElementById(target.dataset.fills).blur();
    const typing = isTrusted && target.matches("textarea, input:not([type=radio], [type=checkbox], [type=file])");
    if (target.matches("main :is(textarea, [type=text])")) unsent.set(target.id, target.value);
    preview(target.form, typing ? TYPING_PAUSE_MS : 0);
  });

  // Enter would make the move, for whoever was chosen before the search.
  document.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches(".move [type=search]") && event.preventDefault());

  document.addEventListener("haint:shown", () => {
    const boxes = [...unsent.keys()].map((id) => document.getElementById(id)).filter((box) => box && !touched.has(box.form));
    for (const box of boxes) preview(box.form);
    for (const box of boxes) box.value = unsent.get(box.id);
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-step]");
    if (!button) return;
    const input = button.parentElement.querySelector("input");
    const bound = (text, none) => (Number.isNaN(parseInt(text)) ? none : parseInt(text));
    const stepped = bound(input.value, 0) + Number(button.dataset.step);
    input.value = Math.min(bound(input.dataset.high, Infinity), Math.max(bound(input.dataset.low, -Infinity), stepped));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    const form = ctx.sourceElement;
    if ([...ctx.request.body.values()].some((value) => value.size)) ctx.request.timeout = UPLOAD_MS;
    if (form.matches("form.move")) {
      const state = touch(form);
      if (ctx.unprompted) state.abort = ctx.request.abort;
    }
    if (!ctx.unprompted && !dialog.contains(form) && form.id !== "stream") awaitingDice = form.matches("form") && form;
  });

  // The server has put an upload's text in the box beside it, so the file need not be sent again.
  document.addEventListener("htmx:after:swap", ({ target }) => {
    if (target.matches?.("form.move")) for (const file of target.querySelectorAll("[data-fills]")) file.value = "";
  });

  // Otherwise choosing the same picture again, after a failure, would send nothing.
  document.addEventListener("htmx:finally:request", ({ target }) => {
    if (target.matches?.("form:has(.upload)")) target.reset();
  });

  document.addEventListener("haint:saved", ({ detail: { sourceElement: source, request } }) => {
    if (source.matches("[data-dice]") && awaitingDice) settle(awaitingDice, request.body);
    if (dialog.contains(source) && source.matches("form")) dialog.close();
    else if (source.matches("form")) settle(source, request.body);
  });

  // The stream does not draw a dialog, whose cost or odds another move may have changed.
  document.addEventListener("htmx:sse:after:message", ({ detail }) => {
    const form = dialog.open && dialog.querySelector("form.move:not(.htmx-request) [name=_terms]")?.form;
    if (form && detail.message.data && !form.querySelector(".invalid-feedback")) preview(form, TYPING_PAUSE_MS);
  });

  htmx.registerExtension("haint", {
    htmx_before_morph_node: (form, { newNode }) => {
      if (!touched.has(form) || newNode.hasAttribute("data-reply")) return true;
      touched.get(form).untouched = newNode.outerHTML;
      if (!form.querySelector(".invalid-feedback")) preview(form);
      return false;
    },
  });
}
