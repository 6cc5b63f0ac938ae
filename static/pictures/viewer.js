// A picture on the whole screen: zooming and panning it, a pin's card, and choosing a pin's place.
{
  const MOST_ZOOM = 16;
  const KEY_STEP_PX = 80;
  const DRAG_PX = 6;
  // An edge can be pulled this far in, out from under the title or a card.
  const SLACK_PX = 160;
  // As `games.common.pictures.PARTS`.
  const PARTS = 10000;
  let zoomed, panzoom, pressed, openPin, placing;

  const within = (value, low, high) => Math.min(high, Math.max(low, value));
  const find = (selector) => document.querySelector(`.viewer ${selector}`);
  const all = (selector) => document.querySelectorAll(`.viewer ${selector}`);

  const keepInSight = ({ detail: { x, y, scale } }) => {
    const picture = zoomed.firstElementChild;
    const reach = (size, room) => Math.max(0, (size * scale - room) / 2 + SLACK_PX * Math.min(1, scale - 1)) / scale;
    const across = reach(picture.offsetWidth, zoomed.offsetWidth);
    const down = reach(picture.offsetHeight, zoomed.offsetHeight);
    zoomed.style.setProperty("--zoom", scale);
    if (Math.abs(x) > across || Math.abs(y) > down) panzoom.pan(within(x, -across, across), within(y, -down, down));
  };

  // The stream draws the viewer as it first was, so this follows each change to the page.
  const draw = () => {
    if (!find(`[data-card="${openPin}"]`)) openPin = undefined;
    for (const card of all("[data-card]")) card.hidden = Boolean(placing) || card.dataset.card !== openPin;
    for (const pin of all("[data-pin]")) pin.setAttribute("aria-expanded", pin.dataset.pin === openPin);
    find(".placing").hidden = !placing;
    find(".tools").hidden = Boolean(placing || openPin);
    zoomed.closest(".viewer").classList.toggle("is-placing", Boolean(placing));
  };

  const start = () => {
    panzoom = Panzoom(zoomed, { canvas: true, minScale: 1, maxScale: MOST_ZOOM, step: 0.6, cursor: "grab", pinchAndPan: true });
    zoomed.addEventListener("panzoomchange", keepInSight);
    zoomed.parentElement.addEventListener("wheel", panzoom.zoomWithWheel);
    zoomed.parentElement.focus();
  };

  const place = (clientX, clientY) => {
    const { left, top, width, height } = zoomed.firstElementChild.getBoundingClientRect();
    const x = Math.round(within((clientX - left) / width, 0, 1) * PARTS);
    const y = Math.round(within((clientY - top) / height, 0, 1) * PARTS);
    const { source, method, address } = placing;
    placing = undefined;
    draw();
    htmx.ajax(method, `${address}&x=${x}&y=${y}`, { source });
  };

  const nudge = (x, y) => {
    const step = KEY_STEP_PX / panzoom.getScale();
    panzoom.pan(x * step, y * step, { relative: true });
  };

  const back = () => {
    if (placing) placing = undefined;
    else if (openPin) {
      find(`[data-pin="${openPin}"]`).focus({ preventScroll: true });
      openPin = undefined;
    } else find("[data-leaves]").click();
    draw();
  };

  const placeInTheMiddle = () => {
    const { left, top, width, height } = zoomed.parentElement.getBoundingClientRect();
    place(left + width / 2, top + height / 2);
  };

  const KEYS = {
    "+": () => panzoom.zoomIn({ animate: false }),
    "=": () => panzoom.zoomIn({ animate: false }),
    "-": () => panzoom.zoomOut({ animate: false }),
    0: () => panzoom.reset({ animate: false }),
    ArrowLeft: () => nudge(1, 0),
    ArrowRight: () => nudge(-1, 0),
    ArrowUp: () => nudge(0, 1),
    ArrowDown: () => nudge(0, -1),
    Escape: back,
  };

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!zoomed || event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, form")) return;
    const act = key === "Enter" && placing && target === zoomed.parentElement ? placeInTheMiddle : KEYS[key];
    if (!act) return;
    event.preventDefault();
    act();
  });

  document.addEventListener("pointerdown", (event) => (pressed = event), true);

  // Ahead of htmx, which would send a button that places a pin before the place is chosen.
  document.addEventListener("click", (event) => {
    const { target, clientX, clientY, detail: clicks } = event;
    if (!zoomed || !target.closest(".viewer")) return;
    const source = target.closest("[data-places] button");
    const wasDragged = clicks && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > DRAG_PX;
    if (source) {
      event.stopPropagation();
      const method = source.hasAttribute("hx-get") ? "GET" : "POST";
      placing = { source, method, address: source.getAttribute(`hx-${method}`) };
      draw();
      zoomed.parentElement.focus();
    } else if (target.closest("[data-key]")) {
      KEYS[target.closest("[data-key]").dataset.key]();
    } else if (target.closest(".window") && !wasDragged) {
      if (placing) return place(clientX, clientY);
      openPin = target.closest("[data-pin]")?.dataset.pin;
      draw();
      if (openPin) find(`[data-card="${openPin}"]`).focus();
      else if (clicks === 2) panzoom.zoomToPoint(panzoom.getScale() * 2, event);
    }
  }, true);

  // A browser would scroll to a focused pin that lies outside, which Panzoom knows nothing of.
  document.addEventListener("focusin", ({ target }) => {
    if (!zoomed || !target.matches("[data-pin]:focus-visible")) return;
    const picture = zoomed.firstElementChild;
    zoomed.parentElement.scrollTo(0, 0);
    panzoom.pan((0.5 - target.dataset.x) * picture.offsetWidth, (0.5 - target.dataset.y) * picture.offsetHeight);
  });

  document.addEventListener("haint:shown", () => {
    const now = document.getElementById("zoomed");
    if (now !== zoomed) {
      panzoom?.destroy();
      zoomed?.removeEventListener("panzoomchange", keepInSight);
      zoomed = now;
      openPin = placing = undefined;
      // The page keeps focus clear of its bars, which here would scroll the picture off the top.
      document.documentElement.style.scrollPadding = zoomed ? "0" : "";
      if (zoomed) start();
    }
    if (zoomed) draw();
  });
}
