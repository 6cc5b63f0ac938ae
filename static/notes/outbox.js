// Saving what is typed in the editor. Each change is kept on this device until the server has it,
// so a closed tab or a lost connection loses nothing: the next page with this script sends it.
{
  const PREFIX = `haint-draft ${document.body.dataset.seat}`;
  const RETRY_MS = 3000;
  const TIMEOUT_MS = 20000;
  // A browser finishes a request after its tab has closed only if the body is small.
  const MOST_KEPT_ALIVE = 60000;
  const NO_ANSWER = "Offline. Kept on this device.";
  const open = new Set();

  const token = () => JSON.parse(document.body.getAttribute("hx-headers:inherited"));

  const send = (address, body) => {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), body instanceof FormData ? 10 * TIMEOUT_MS : TIMEOUT_MS);
    const keepalive = typeof body === "string" && new Blob([body]).size < MOST_KEPT_ALIVE;
    return fetch(address, { method: body === undefined ? "GET" : "POST", headers: token(), body, keepalive, signal: stop.signal });
  };

  // How much of the start and of the end two texts share, cutting no character in half.
  const shared = (old, now) => {
    const most = Math.min(old.length, now.length);
    let head = 0;
    let tail = 0;
    while (head < most && old[head] === now[head]) head += 1;
    while (tail < most - head && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail += 1;
    if (/[\ud800-\udbff]/.test(now[head - 1] ?? "")) head -= 1;
    if (/[\udc00-\udfff]/.test(now[now.length - tail] ?? "")) tail -= 1;
    return { head, tail };
  };

  class Draft {
    // `kept` is { address, title, editor, base, text, number }, which is all that this device keeps.
    constructor(kept, { was = "", report = () => {} } = {}) {
      Object.assign(this, { kept, was, report, key: PREFIX + kept.editor, published: 0 });
      // The server may hold any text since the last that it answered for.
      this.unanswered = kept.number ? [{ number: kept.number, head: 0, tail: 0 }] : [];
      open.add(this.key);
    }

    static begin(address, title, { text, was }, report) {
      const editor = crypto.getRandomValues(new Uint32Array(3)).join("-");
      return new Draft({ address, title, editor, base: text, text, number: 0 }, { was, report });
    }

    // False if the device has no room for it.
    keep(text) {
      if (text === this.kept.text) return true;
      this.unanswered.push({ number: ++this.kept.number, ...shared(this.kept.text, text) });
      this.kept.text = text;
      try {
        localStorage.setItem(this.key, JSON.stringify(this.kept));
        return true;
      } catch {
        return false;
      }
    }

    // True once the server has it all. With `publish`, that is once it is on the page.
    async save({ publish = false, whole = false } = {}) {
      const { address, title, editor, base, text, number } = this.kept;
      this.wantsPublishing ||= publish;
      if (!this.unanswered.length && !(this.wantsPublishing && this.published < number)) return true;
      publish = this.wantsPublishing;
      clearTimeout(this.retry);
      const least = (end, most) => (whole ? 0 : this.unanswered.reduce((low, one) => Math.min(low, one[end]), most));
      const head = least("head", text.length);
      const tail = least("tail", text.length - head);
      const middle = text.slice(head, text.length - tail);
      const start = whole ? { base } : { was: this.was };
      try {
        const response = await send(address, JSON.stringify({ editor, title, number, head, middle, tail, publish, keep_copy: Boolean(this.wantsCopy), ...start }));
        if (response.status === 409 && !whole) return await this.save({ whole: true });
        if (response.ok) return this.answered(number, publish, await response.json());
        if (response.status < 500) return this.refused(response);
      } catch {
        // It is tried again below.
      }
      this.report({ status: NO_ANSWER });
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.save(), RETRY_MS);
      return false;
    }

    answered(number, published, { others }) {
      this.unanswered = this.unanswered.filter((one) => one.number > number);
      this.was = "";
      this.wantsCopy = false;
      if (published) this.published = Math.max(this.published, number);
      if (this.published === this.kept.number) this.wantsPublishing = false;
      if (JSON.parse(localStorage.getItem(this.key))?.number <= number) localStorage.removeItem(this.key);
      const notice = others.length ? `${others.join(" and ")} is writing here on another screen. The words of both will be kept.` : "";
      if (!this.unanswered.length) this.report({ status: "Saved", notice });
      return true;
    }

    async refused(response) {
      const isPlain = response.headers.get("Content-Type")?.startsWith("text/plain");
      const reason = isPlain ? await response.text() : "Haint no longer knows this browser. Sign in again in another tab.";
      this.report({ status: "Not saved", notice: `${reason} Your words are kept on this device.` });
      return false;
    }

    close() {
      open.delete(this.key);
    }
  }

  // Sends what earlier editors left, and gives those that the server would not take.
  const sendLeft = async () => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && !open.has(key));
    const left = keys.map((key) => new Draft(JSON.parse(localStorage.getItem(key))));
    const sent = await Promise.all(left.map((draft) => draft.save({ publish: true, whole: true })));
    left.forEach((draft) => draft.close());
    return left.filter((_, at) => !sent[at]);
  };

  const outbox = { Draft, send, sending: Promise.resolve([]) };
  // One after another, so that an editor can wait until all is sent.
  outbox.sendLeft = () => (outbox.sending = outbox.sending.then(sendLeft));
  window.haintNotes = { outbox };
  outbox.sendLeft();
}
