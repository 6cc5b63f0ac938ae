// Lets a test wait until the page has nothing under way.
{
  const waiting = new Set();
  const newest = () => document.querySelector("#entries .entry")?.id;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    if (ctx.sourceElement.id === "stream") return;
    ctx.newestBefore = newest();
    waiting.add(ctx);
  });
  document.addEventListener("htmx:finally:request", async ({ detail: { ctx } }) => {
    const saved = ctx.response?.status === 204 && ctx.request.action.includes("/moves/");
    for (let tries = 0; saved && newest() === ctx.newestBefore && tries < 500; tries++) await pause(10);
    await pause(0);
    waiting.delete(ctx);
  });
  document.addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`));

  window.whenQuiet = async () => {
    const connecting = () => document.getElementById("stream") && !document.body.dataset.live;
    for (let tries = 0; tries < 1500; tries++) {
      await pause(10);
      if (!waiting.size && !connecting()) return;
    }
    throw new Error("The page never went quiet");
  };
}
