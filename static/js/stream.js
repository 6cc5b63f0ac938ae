// The offline badge, and a watchdog for the two failures that htmx's SSE extension misses:
// a first connection that fails, and one that goes silent.
{
  const SILENCE_MS = 25000; // Two heartbeats and a half.
  const RETRY_MS = 2000;
  let watchdog;

  const setOffline = (offline) => {
    document.getElementById("offline").hidden = !offline;
    document.body.dataset.live = !offline;
  };

  const reconnect = () => {
    const stream = document.getElementById("stream");
    if (!document.hidden) htmx.swap({ text: stream.outerHTML, target: stream, swap: "outerHTML" });
    watch(SILENCE_MS);
  };

  const watch = (ms) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      setOffline(true);
      reconnect();
    }, ms);
  };

  const onStream = (name, handle) =>
    document.addEventListener(name, (event) => event.target.id === "stream" && handle(event.detail));

  const lost = () => {
    setOffline(true);
    watch(RETRY_MS);
  };

  onStream("htmx:sse:after:message", () => {
    setOffline(false);
    watch(SILENCE_MS);
  });
  onStream("htmx:sse:before:connection", ({ connection }) => connection.attempt && setOffline(true));
  onStream("htmx:sse:error", lost);
  onStream("htmx:error", lost);
  onStream("htmx:response:error", lost);
  onStream("gone", () => location.reload());
  addEventListener("offline", lost);
  addEventListener("online", reconnect);
  watch(SILENCE_MS);
}
