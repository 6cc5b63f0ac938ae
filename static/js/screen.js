// Turning between tabs without a page load, dialogs, and this device's own settings.
{
  const LONGEST_PRESS_MS = 1000;
  const seat = document.body.dataset.seat;
  const menu = document.getElementById("menu");
  const closeDialogs = () => document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());

  const toTop = () => [window, document.querySelector("main")].forEach((scroller) => scroller.scrollTo(0, 0));

  // A tab is asked for as it is pressed, and shown only if the press turns out to be a tap.
  let pressed;
  document.addEventListener("pointerdown", ({ target }) => {
    const address = target.closest("#tabs > a")?.getAttribute("href");
    pressed = null;
    // The server takes any other page to mean that the editor was closed.
    if (!address || document.getElementById("editor")) return;
    const stop = new AbortController();
    const response = fetch(address, { headers: { "HX-Request": true, "HX-Request-Type": "partial" }, signal: stop.signal });
    response.catch(() => {});
    pressed = { address, at: Date.now(), stop, response };
  });

  const fetchTab = (address, request) => {
    const early = pressed;
    pressed = null;
    if (early?.address !== address || Date.now() - early.at > LONGEST_PRESS_MS) return fetch(address, request);
    request.signal.addEventListener("abort", () => early.stop.abort());
    return early.response;
  };

  const turnTo = async (address, toTheTop = false) => {
    const { pathname, search, hash } = new URL(address, location);
    const elsewhere = pathname !== location.pathname;
    closeDialogs();
    await htmx.ajax("GET", pathname + search, { source: menu, push: pathname + search + hash, fetch: fetchTab });
    if (hash) document.getElementById(hash.slice(1))?.scrollIntoView();
    else if (elsewhere || toTheTop) toTop();
  };

  const openMenu = () => {
    closeDialogs();
    menu.showModal();
    // On a phone the keyboard would cover the menu.
    if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
  };

  const switchTheme = () => {
    const root = document.documentElement;
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    document.cookie = `haint_theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
  };

  document.addEventListener("click", (event) => {
    const { target } = event;
    for (const drop of document.querySelectorAll(".drop[open]")) if (!drop.firstElementChild.contains(target)) drop.open = false;
    const link = target.closest(`a[href^="${seat}"]:not([download], [target])`);
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      turnTo(link.getAttribute("href"));
    } else if (target.closest("[data-opens]")) openMenu();
    else if (target.closest("[data-closes]")) closeDialogs();
    else if (target.closest("[data-theme-switch]")) switchTheme();
    else if (target.closest("[data-prints]")) print();
    else if (target.matches("input[readonly]")) target.select();
  });

  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[role=search]")) return;
    event.preventDefault();
    turnTo(`${event.target.action}?${new URLSearchParams(new FormData(event.target))}`);
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "k" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      openMenu();
    }
  });

  document.addEventListener("htmx:after:settle", ({ target }) => {
    if (target.id !== "dialog" || target.open) return;
    closeDialogs();
    target.showModal();
    target.querySelector("[autofocus], textarea, input[type=text]")?.focus();
  });

  // A new prompt or quotation, or a fight that takes over the screen, opens at the top of a scrolled page.
  const showing = () => ({
    cards: [...document.querySelectorAll(".player #prompts > :first-child, .player #previously > *")].map((one) => one.id),
    tab: document.getElementById("main").dataset.tab,
  });
  let shown = showing();
  document.addEventListener("htmx:after:swap", () => {
    const now = showing();
    const typing = document.activeElement.matches("textarea, input:not([type=radio], [type=checkbox])");
    document.body.dataset.tab = now.tab;
    document.documentElement.dataset.look = document.getElementById("top").dataset.pageLook;
    document.title = `${document.querySelector("#top h1").textContent} · Haint`;
    // Last, since it lays the page out.
    if (!typing && (now.tab !== shown.tab || now.cards.some((id) => !shown.cards.includes(id)))) toTop();
    shown = now;
  });

  document.addEventListener("haint:saved", ({ detail: { response } }) => {
    const address = response?.headers.get("Haint-Turn-To");
    if (address) turnTo(address, true);
  });

  for (const mode of document.querySelectorAll("[data-mode]")) {
    const name = seat + mode.dataset.mode;
    const show = () => document.body.classList.toggle(`mode${mode.dataset.mode}`, mode.checked);
    mode.checked = localStorage.getItem(name) === "true";
    show();
    mode.addEventListener("change", () => {
      localStorage.setItem(name, mode.checked);
      show();
    });
  }
}
