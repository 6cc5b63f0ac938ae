// Each tap carries a key, so that a double tap or a retry applies once. A refusal is shown where
// the tap was.
{
  const DOUBLE_TAP_MS = 350;
  const RETRY_MS = 60000;
  const UNANSWERED = "No answer from the server, so this may not be saved. Try again: it will not count twice.";
  const recent = new Map();
  const refusal = document.getElementById("refusal");
  let tapped;

  const isTap = ({ request }) => request.method === "POST" && !request.action.includes("_preview");
  // crypto.randomUUID needs HTTPS, which a laptop on a LAN does not have.
  const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

  const showRefusal = () => {
    (document.querySelector("dialog[open]") ?? document.body).append(refusal);
    refusal.hidden = false;
    const { left, top, bottom } = tapped;
    const fitsBelow = bottom + refusal.offsetHeight + 80 < innerHeight;
    refusal.style.top = `${Math.max(8, fitsBelow ? bottom + 6 : top - refusal.offsetHeight - 6)}px`;
    refusal.style.left = `${Math.max(8, Math.min(left, innerWidth - refusal.offsetWidth - 8))}px`;
  };

  const hideRefusal = () => {
    refusal.hidden = true;
    if (refusal.parentElement !== document.body) document.body.append(refusal);
  };

  document.addEventListener("click", (event) => {
    // By the second half of a double tap, another button may have slid under the finger.
    if (event.detail > 1 && event.target.closest("button:not(.step)")) {
      event.preventDefault();
      event.stopPropagation();
    } else if (!refusal.contains(event.target)) {
      hideRefusal();
    }
  }, true);
  document.addEventListener("input", hideRefusal);
  document.addEventListener("keydown", (event) => event.key === "Escape" && hideRefusal());

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    const { request, sourceElement: source } = ctx;
    if (source.id === "stream" || ctx.unprompted) return;
    if (!refusal.contains(source)) tapped = (request.submitter ?? source).getBoundingClientRect();
    if (source.id === "say") tapped = source.getBoundingClientRect();
    if (!isTap(ctx)) return;

    for (const mode of document.querySelectorAll("[data-mode]:checked")) request.body.set(mode.dataset.mode, "on");
    const what = request.action + new URLSearchParams(request.body);
    const last = recent.get(what);
    // A stepper is meant to be tapped quickly, so it repeats a key only after a failure.
    const repeats = last && Date.now() < last.until && (last.failed || !source.matches(".step"));
    ctx.tap = { key: repeats ? last.key : newKey(), at: Date.now(), until: Infinity };
    recent.set(what, ctx.tap);
    request.body.set("_key", ctx.tap.key);
  });

  // Once the screen has been true again for a while, the same tap is a new one.
  document.addEventListener("htmx:sse:after:message", () => {
    for (const tap of recent.values()) if (tap.failed) tap.until = Math.min(tap.until, Date.now() + RETRY_MS);
  });

  document.addEventListener("htmx:after:settle", ({ target }) => target === refusal && showRefusal());

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx.sourceElement.id === "stream" || ctx.unprompted || ctx.request.signal.reason?.name === "AbortError") return;
    const status = ctx.response?.status ?? 0;
    const failed = !status || status >= 500;
    if (ctx.tap) Object.assign(ctx.tap, { failed, until: failed ? Infinity : ctx.tap.at + DOUBLE_TAP_MS });

    if (status === 204) {
      hideRefusal();
      document.dispatchEvent(new CustomEvent("haint:saved", { detail: ctx }));
    } else if (failed || (status >= 400 && !ctx.text?.includes("<hx-partial"))) {
      const told = ctx.response?.headers.get("Content-Type")?.startsWith("text/plain");
      refusal.textContent = told ? ctx.text : failed ? UNANSWERED : "That did not go through. Reload the page and try again.";
      showRefusal();
    }
  });
}
