// Each tap carries a key, so that a double tap or a retry applies once. A refusal is shown where
// the tap was.
{
  const DOUBLE_TAP_MS = 350;
  const REACTION_MS = 700;
  const UNANSWERED = "No answer from the server, so this may not be saved. Try again: it will not count twice.";
  const LANDED = "That did go through.";
  const NEVER_LANDED = "That was not saved. Tap it again.";
  const recent = new Map();
  const refusal = document.getElementById("refusal");
  let tapped;
  let asking = false;

  const isTap = ({ request }) => request.method === "POST" && !request.action.includes("_preview");
  // crypto.randomUUID needs HTTPS, which a laptop on a LAN does not have.
  const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

  const showRefusal = (good = false) => {
    (document.querySelector("dialog[open]") ?? document.body).append(refusal);
    refusal.hidden = false;
    refusal.classList.toggle("reassuring", good);
    const { left, top, bottom } = tapped;
    const fitsBelow = bottom + refusal.offsetHeight + 80 < innerHeight;
    refusal.style.top = `${Math.max(8, fitsBelow ? bottom + 6 : top - refusal.offsetHeight - 6)}px`;
    refusal.style.left = `${Math.max(8, Math.min(left, innerWidth - refusal.offsetWidth - 8))}px`;
  };
  const hideRefusal = () => {
    refusal.hidden = true;
    if (refusal.parentElement !== document.body) document.body.append(refusal);
  };
  const say = (text, good) => {
    refusal.textContent = text;
    showRefusal(good);
  };
  const saved = (ctx) => document.dispatchEvent(new CustomEvent("haint:saved", { detail: ctx }));

  // A tap with no answer keeps its key until it is known to have landed, however long that takes.
  const askWhatLanded = async () => {
    const unanswered = [...recent].filter(([, tap]) => tap.failed);
    if (asking || !unanswered.length || document.body.dataset.live !== "true") return;
    asking = true;
    try {
      const keys = new URLSearchParams(unanswered.map(([, tap]) => ["key", tap.key]));
      const response = await fetch(`${document.body.dataset.seat}landed?${keys}`, { signal: AbortSignal.timeout?.(10000) });
      const landed = await response.json();
      for (const [what, tap] of unanswered) {
        if (recent.get(what) !== tap || (tap.told && !landed[tap.key])) continue;
        tap.told = true;
        if (landed[tap.key]) {
          recent.delete(what);
          saved(tap.ctx);
        }
        say(landed[tap.key] ? LANDED : NEVER_LANDED, landed[tap.key]);
      }
    } catch {
      // The next message from the stream asks again.
    } finally {
      asking = false;
    }
  };

  // A finger that was on its way to pass one turn must not pass the next.
  const passButton = () => document.querySelector(".fight > header .primary");
  let passes = passButton()?.getAttribute("hx-post");
  document.addEventListener("haint:shown", () => {
    const [button, before] = [passButton(), passes];
    passes = button?.getAttribute("hx-post");
    if (!before || !passes || before === passes) return;
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => button.removeAttribute("aria-disabled"), REACTION_MS);
  });

  document.addEventListener("click", (event) => {
    // By the second half of a double tap, another button may have slid under the finger.
    const isTooSoon = event.detail > 1 && event.target.closest("button:not(.step)");
    if (isTooSoon || event.target.closest("[aria-disabled]")) {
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
    // A form's own control has the last word. It opens as the device's switch is set.
    const decided = source.matches("[data-dice], #refusal form") || source.querySelector("[data-secrecy]");
    const opens = request.method === "GET" && request.action.includes("/moves/");
    for (const { dataset: { mode } } of document.querySelectorAll("[data-mode]:checked")) {
      if (mode === "_secret" ? !decided && (opens || isTap(ctx)) : isTap(ctx)) request.body.set(mode, "on");
    }
    if (!isTap(ctx)) return;

    const sent = new URLSearchParams(request.body);
    sent.delete("_terms");
    const what = request.action + sent;
    const last = recent.get(what);
    // A stepper is meant to be tapped quickly, so it repeats a key only after a failure.
    const repeats = last && Date.now() < last.until && (last.failed || !source.matches(".step"));
    ctx.tap = { key: repeats ? last.key : newKey(), at: Date.now(), until: Infinity };
    recent.set(what, ctx.tap);
    request.body.set("_key", ctx.tap.key);
  });

  document.addEventListener("htmx:sse:after:message", askWhatLanded);
  document.addEventListener("htmx:after:settle", ({ target }) => target === refusal && showRefusal());

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx.sourceElement.id === "stream" || ctx.unprompted || ctx.request.signal.reason?.name === "AbortError") return;
    const status = ctx.response?.status ?? 0;
    const told = ctx.response?.headers.get("Content-Type")?.startsWith("text/plain");
    const failed = !status || status >= 500;
    if (ctx.tap && failed) Object.assign(ctx.tap, { failed, ctx, told });
    else if (ctx.tap) ctx.tap.until = ctx.tap.at + DOUBLE_TAP_MS;
    if (status === 204) {
      hideRefusal();
      saved(ctx);
    } else if (failed || (status >= 400 && !ctx.text?.includes("<hx-partial"))) {
      say(told ? ctx.text : failed ? UNANSWERED : "That did not go through. Reload the page and try again.");
      askWhatLanded();
    }
  });
}
