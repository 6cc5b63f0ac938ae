// Lets a test wait until the page has nothing under way.
{
  const waiting = new Set();
  const newest = () => document.querySelector("#entries .entry")?.id;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  let lastNews = 0;

  document.addEventListener("htmx:sse:after:message", ({ detail }) => detail.message.data && (lastNews = Date.now()));
  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    if (ctx.sourceElement.id === "stream") return;
    ctx.newestBefore = newest();
    ctx.sentAt = Date.now();
    waiting.add(ctx);
  });
  document.addEventListener("htmx:finally:request", async ({ detail: { ctx } }) => {
    const saved = ctx.response?.status === 204 && ctx.request.action.includes("/moves/");
    // A quiet move changes the screen and leaves no entry.
    const isShown = () => newest() !== ctx.newestBefore || (lastNews > ctx.sentAt && Date.now() > lastNews + 200);
    for (let tries = 0; saved && !isShown() && tries < 500; tries++) await pause(10);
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
