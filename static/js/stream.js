// Keeps the stream open while the page is in view, and shows what it says of the connection.
// htmx's SSE extension misses a first connection that fails, one that goes silent, one that a
// proxy holds back, and a tab that opens in the background.
{
  const SILENCE_MS = 25000; // Two heartbeats and a half.
  const RETRY_MS = 2000;
  const FIRST_WORD_MS = 3000;
  let watchdog, firstWord, hangUp;
  let isHeldBack = false;
  let connected = [];

  const setOffline = (offline) => {
    document.getElementById("offline").hidden = !offline;
    document.body.dataset.live = !offline;
  };

  const reconnect = () => {
    const stream = document.getElementById("stream");
    hangUp?.();
    htmx.swap({ text: stream.outerHTML, target: stream, swap: "outerHTML" });
    watch(SILENCE_MS);
  };

  const watch = (ms) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      if (document.hidden) return;
      setOffline(true);
      reconnect();
    }, ms);
  };

  const lost = () => {
    clearTimeout(firstWord);
    setOffline(true);
    watch(RETRY_MS);
  };

  // A server that answers while its stream says nothing is behind a proxy that waits for the end.
  // From then on each stream ends with its first message, and the next takes up from there.
  const expectFirstWord = () => {
    const waiting = setTimeout(async () => {
      const health = await fetch("/health").catch(() => null);
      if (!health?.ok || firstWord !== waiting) return;
      isHeldBack = true;
      htmx.config.sse.connectTimeout = SILENCE_MS;
      reconnect();
    }, FIRST_WORD_MS);
    firstWord = waiting;
  };

  const markConnected = () => {
    for (const element of document.querySelectorAll("[data-seat-of]")) {
      element.classList.toggle("connected", connected.includes(element.dataset.seatOf));
    }
  };

  const onStream = (name, handle) =>
    document.addEventListener(name, (event) => event.target.id === "stream" && handle(event.detail, event));

  onStream("htmx:config:request", ({ ctx: { request } }, event) => {
    clearTimeout(firstWord);
    // A browser has six connections to a plain HTTP server, and taps need some of them.
    if (document.hidden) return event.preventDefault();
    hangUp = request.abort;
    if (isHeldBack) request.headers["Haint-Brief"] = "on";
    else expectFirstWord();
  });
  // From here on the extension hangs up by itself when its element goes.
  onStream("htmx:sse:after:connection", () => (hangUp = null));
  onStream("htmx:sse:after:message", () => {
    firstWord = clearTimeout(firstWord);
    setOffline(false);
    watch(SILENCE_MS);
  });
  onStream("htmx:sse:before:connection", ({ connection }) => {
    if (connection.attempt && !isHeldBack && !document.hidden) setOffline(true);
  });
  onStream("htmx:sse:error", lost);
  onStream("htmx:error", lost);
  onStream("htmx:response:error", lost);
  onStream("gone", () => location.reload());
  onStream("connected", ({ data }) => {
    connected = data.split(" ");
    markConnected();
  });
  document.addEventListener("htmx:after:swap", markConnected);
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("offline", lost);
  addEventListener("online", reconnect);
  watch(SILENCE_MS);
}
