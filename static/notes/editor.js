// The editor: it opens a text, saves it as it is typed, and publishes it when its writer leaves.
{
  const { outbox, marking, completing, pasting } = haintNotes;
  const KEEP_MS = 150;
  const SAVE_MS = 1200;
  const RETRY_MS = 3000;
  const NO_ROOM = "This device has no room to keep your words. Stay on this page until it says Saved.";
  let editing;

  const fetched = async (address, body) => {
    const response = await outbox.send(address, body);
    if (!response.ok) throw new Error(response.statusText);
    return response;
  };

  // Runs an action soon, however often it is asked for meanwhile.
  const soon = (action, ms) => {
    let timer;
    return () => {
      timer ??= setTimeout(() => {
        timer = undefined;
        action();
      }, ms);
    };
  };

  class Editor {
    constructor(root) {
      Object.assign(this, { root, addresses: root.dataset, box: root.querySelector("textarea") });
      this.open();
    }

    part(name) {
      return this.root.querySelector(`[data-${name}]`);
    }

    report({ status, notice }) {
      if (status && this.part("status").textContent !== status) this.part("status").textContent = status;
      if (notice !== undefined) Object.assign(this.part("notice"), { textContent: notice, hidden: !notice });
    }

    async open() {
      const { text: address, title } = this.addresses;
      const report = (news) => this.report(this.staying ? { status: news.status, notice: news.notice || this.staying } : news);
      try {
        const unsent = (await outbox.sendLeft()).find((draft) => draft.kept.address === address);
        const opened = await (await fetched(address)).json();
        clearTimeout(unsent?.retry);
        this.draft = unsent ? new outbox.Draft(unsent.kept, { report }) : outbox.Draft.begin(address, title, opened, report);
      } catch {
        this.report({ status: "Offline. Trying again…" });
        return this.root.isConnected && setTimeout(() => this.open(), RETRY_MS);
      }
      Object.assign(this.box, { value: this.draft.kept.text, readOnly: false });
      this.report({ status: "Saved" });
      this.listen();
      if (!this.box.value || !matchMedia("(pointer: coarse)").matches) this.box.focus();
      if (this.box.value.length > 2000) this.box.setSelectionRange(0, 0);
      this.box.scrollTop = 0;
      this.draft.save();
    }

    listen() {
      const { box, root, addresses } = this;
      const [keepSoon, saveSoon] = [soon(() => this.keep(), KEEP_MS), soon(() => this.save(), SAVE_MS)];
      completing(box, root.querySelector("#choices"), addresses.complete);
      pasting(box, root.querySelector("[type=file]"), addresses.upload, {
        notice: (notice) => this.report({ notice: (this.staying = notice) }),
        // A player is served a picture only once it is on the page.
        uploaded: () => this.save({ publish: !document.body.matches(".gm") || !root.isConnected }),
      });
      box.addEventListener("input", () => {
        if (this.part("status").textContent === "Saved") this.report({ status: "Saving…" });
        keepSoon();
        saveSoon();
      });
      box.addEventListener("keydown", (event) => this.press(event));
      root.addEventListener("click", (event) => this.tap(event));
      root.querySelector("select").addEventListener("change", () => this.showVersion());
    }

    keep() {
      this.isKept = this.draft.keep(this.box.value) && (this.isKept !== false || !this.draft.unanswered.length);
      if (!this.isKept) this.report({ notice: NO_ROOM });
    }

    async save(options) {
      if (!this.draft) return true;
      this.keep();
      const isSaved = await this.draft.save(options);
      if (isSaved && this.box.value === this.draft.kept.text && !this.draft.unanswered.length) this.report({ status: "Saved" });
      return isSaved;
    }

    press(event) {
      if (event.defaultPrevented || event.isComposing) return;
      const keys = {
        b: () => marking.wrap(this.box, "**"),
        i: () => marking.wrap(this.box, "*"),
        s: () => this.save({ publish: true }),
      };
      const action = (event.ctrlKey || event.metaKey) && !event.altKey && keys[event.key];
      if (action) action();
      if (action || (event.key === "Enter" && !event.shiftKey && marking.carryOn(this.box))) event.preventDefault();
    }

    async tap(event) {
      const done = event.target.closest("[data-done]");
      if (done && !this.isLeaving) {
        // The page is drawn only after it has the words.
        event.preventDefault();
        event.stopPropagation();
        this.isLeaving = await this.save({ publish: true });
        if (this.isLeaving) done.click();
        this.isLeaving = false;
      }
      const { wraps, starts, links, shows, bringsBack } = event.target.closest("button")?.dataset ?? {};
      if (wraps || starts || links !== undefined) this.show("");
      if (wraps) marking.wrap(this.box, wraps);
      if (starts) marking.startLines(this.box, starts);
      if (links !== undefined) marking.put(this.box, `[[${this.box.value.slice(this.box.selectionStart, this.box.selectionEnd)}`);
      if (shows) this.show(shows === this.showing ? "" : shows);
      if (bringsBack !== undefined) this.bringBack();
    }

    show(what) {
      this.showing = what;
      for (const button of this.root.querySelectorAll("[data-shows]")) button.setAttribute("aria-pressed", button.dataset.shows === what);
      this.box.hidden = Boolean(what);
      this.part("pane").hidden = !what;
      this.part("kept").hidden = true;
      if (what) this.fill(() => (what === "preview" ? this.draw(this.box.value) : this.listVersions()));
    }

    async fill(how) {
      const prose = this.root.querySelector(".prose");
      prose.textContent = "One moment…";
      try {
        prose.innerHTML = await how();
      } catch {
        prose.textContent = "No answer from the server. Your words are safe.";
      }
    }

    async draw(text) {
      return (await (await fetched(this.addresses.preview, text)).text()) || "There is nothing in it.";
    }

    async listVersions() {
      const { versions } = await (await fetched(this.addresses.versions)).json();
      if (!versions.length) return "None yet. A version is kept each time that you write here.";
      const when = (saved) => new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const options = versions.map(({ id, by, saved, length }) => new Option(`${when(saved)} · ${by} · ${length.toLocaleString()} characters`, id));
      this.root.querySelector("select").replaceChildren(...options);
      this.part("kept").hidden = false;
      return this.drawVersion();
    }

    showVersion() {
      this.fill(() => this.drawVersion());
    }

    async drawVersion() {
      this.version = undefined;
      const query = new URLSearchParams({ id: this.root.querySelector("select").value });
      this.version = (await (await fetched(`${this.addresses.versions}?${query}`)).json()).text;
      return this.draw(this.version);
    }

    async bringBack() {
      // What it replaces is saved first, and kept as a version in turn.
      if (this.version === undefined || !(await this.save())) return;
      this.draft.wantsCopy = true;
      this.show("");
      this.box.value = this.version;
      this.save();
    }

    async leave() {
      await this.save({ publish: true });
      this.draft?.close();
    }
  }

  const follow = () => {
    const root = document.getElementById("editor");
    if (root === editing?.root) return;
    const leaving = editing?.leave();
    outbox.sending = outbox.sending.then(() => leaving);
    editing = root && new Editor(root);
  };

  document.addEventListener("haint:shown", follow);
  document.addEventListener("visibilitychange", () => document.hidden && editing?.save());
  addEventListener("pagehide", () => editing?.save({ publish: true }));
  addEventListener("beforeunload", (event) => {
    if (editing?.draft) editing.keep();
    if (editing?.isKept === false) event.preventDefault();
  });
  follow();
}
