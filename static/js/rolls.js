// A new roll of one's own comes up as a card, which gives way to the next thing tapped.
{
  const BEAT_MS = 600;
  const LONGEST_REVEAL_MS = 9000;
  const ON_THE_TV_MS = 12000;
  const BEFORE_A_NOTICE_MS = 4000;
  const NEWS_PAUSE_MS = 150;
  const place = document.getElementById("roll");
  const entries = () => [...document.querySelectorAll("#entries > .entry")];
  // What the page came with is old news.
  let known = new Set(entries().map(({ id }) => id));
  let wanted, sounding, clearing, checking;
  let hadRecap = Boolean(document.getElementById("opening"));

  const fill = (target, address, swap) => htmx.ajax("GET", address, { source: target, target, swap, unprompted: true });

  const putAway = () => {
    wanted = null;
    clearTimeout(sounding);
    clearing = clearTimeout(clearing);
    place.replaceChildren();
    document.body.classList.remove("rolling", "revealing");
  };

  // Each die comes out, and then each line. Gives how long that takes.
  const oneByOne = (element) => {
    const dice = [...element.querySelectorAll(".dice > *")].map((die) => [die]);
    const lines = [...element.querySelectorAll("p:not(.label)")].flatMap((line) => [
      ...[...line.querySelectorAll(".die")].map((die) => [die]),
      [...line.querySelectorAll(":scope > :not(.die)")],
    ]);
    const beats = [...dice, ...lines];
    const step = Math.min(BEAT_MS, LONGEST_REVEAL_MS / beats.length);
    beats.forEach((beat, at) => beat.forEach(({ style }) => (style.animation = `come-out 0.3s ${at * step}ms backwards`)));
    return beats.length * step;
  };

  const bringUp = async (id) => {
    putAway();
    wanted = id;
    // Or the newest entry, at the foot of a phone, would tell the outcome first.
    document.body.classList.add("rolling");
    await fill(place, `${document.body.dataset.seat}roll/${id}`, "innerHTML");
    const card = place.firstElementChild;
    // A card that comes after the next tap would cover whatever that tap opened.
    if (wanted !== id) return place.replaceChildren();
    if (!card) return putAway();
    const { reveal, sound } = card.dataset;
    document.body.classList.toggle("revealing", Boolean(reveal));
    const wait = reveal === "one by one" ? oneByOne(card) : 0;
    if (reveal !== "scratch") sounding = setTimeout(() => document.dispatchEvent(new CustomEvent("haint:cue", { detail: sound })), wait);
    if (document.body.matches(".display")) clearing = setTimeout(putAway, wait + ON_THE_TV_MS);
  };

  // Any move may have closed the moment for a reroll, and once it has there is no more to ask.
  const closed = new WeakSet();
  const checkRerolls = () => {
    document.querySelectorAll("[data-rerolls]").forEach(async (offers) => {
      if (closed.has(offers) || offers.closest(".mine ~ .mine")) return;
      await fill(offers, offers.dataset.rerolls, "innerMorph");
      if (!offers.firstElementChild) closed.add(offers);
    });
  };

  const lookForRolls = () => {
    const all = entries();
    const firstKnown = all.findIndex(({ id }) => known.has(id));
    const fresh = firstKnown < 0 ? all : all.slice(0, firstKnown);
    known = new Set(all.map(({ id }) => id));
    const shown = place.firstElementChild?.dataset.entry;
    if (shown && document.getElementById(shown)?.matches(".undone")) putAway();
    // A card left up from the last session would cover this one's Previously.
    const hasRecap = Boolean(document.getElementById("opening"));
    if (hasRecap && !hadRecap && shown) putAway();
    hadRecap = hasRecap;
    const slow = fresh.filter((entry) => entry.matches("[data-slowly]"));
    // A panel that shows the same dice must not tell the outcome first.
    if (slow.length) [...slow, ...document.querySelectorAll(".one-by-one")].forEach(oneByOne);
    const roll = fresh.find((entry) => entry.matches("[data-roll]"));
    if (roll) bringUp(roll.id);
    if (!fresh.length) return;
    clearTimeout(checking);
    checking = setTimeout(checkRerolls, NEWS_PAUSE_MS);
  };

  document.addEventListener("htmx:after:swap", lookForRolls);
  // The second half of a double tap on Roll is not the next thing tapped.
  document.addEventListener("click", ({ target, detail }) => detail > 1 || target.closest("[data-stays]") || putAway());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && putAway());
  // A card that was left up makes way for the next thing that is about this seat.
  document.addEventListener("haint:notice", () => {
    if (place.querySelector('[data-reveal=""]')) clearing ||= setTimeout(putAway, BEFORE_A_NOTICE_MS);
  });
  addEventListener("DOMContentLoaded", checkRerolls);
}
