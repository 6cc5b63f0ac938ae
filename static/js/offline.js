// Over HTTPS a player's phone keeps their last sheet. A LAN address has no service workers.
if (navigator.serviceWorker && document.body.matches(".player")) {
  const SETTLE_MS = 3000;
  const REST_MS = 20000;
  let timer;
  let keptAt = -Infinity;

  const keep = async () => {
    clearTimeout(timer);
    timer = undefined;
    keptAt = Date.now();
    // A browser may be set to refuse, and then there is just no copy.
    await navigator.serviceWorker.register("/worker.js").catch(() => {});
    (await navigator.serviceWorker.ready).active.postMessage(document.body.dataset.seat);
  };
  const keepSoon = () => (timer ??= setTimeout(keep, Math.max(SETTLE_MS, keptAt + REST_MS - Date.now())));

  document.addEventListener("htmx:sse:after:message", ({ detail }) => detail.message.data && keepSoon());
  document.addEventListener("visibilitychange", () => document.hidden && timer && keep());
  keepSoon();
}
