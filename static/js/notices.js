// What is about this seat is announced as it comes, and named at the foot of the screen while it
// is scrolled out of view. A pause covers everything, and closes nothing.
{
  const strip = document.getElementById("out-of-view");
  const pause = document.getElementById("pause");
  const notices = () => [...document.querySelectorAll("[data-cue]")];
  let known = notices().map(({ id }) => id);

  const announce = () => {
    const fresh = notices().filter(({ id }) => !known.includes(id));
    known = notices().map(({ id }) => id);
    if (!fresh.length) return;
    const words = fresh.flatMap((notice) => [...notice.querySelectorAll(":scope > :is(p, h2)")]);
    document.getElementById("announcer").textContent = words.map(({ textContent }) => textContent).join(". ");
    document.dispatchEvent(new Event("haint:notice"));
    document.dispatchEvent(new CustomEvent("haint:cue", { detail: fresh[0].dataset.cue }));
  };

  const isOutOfView = (notice) => {
    const { top, bottom } = notice.querySelector("[data-headline]").getBoundingClientRect();
    const bars = [...document.querySelectorAll("#tabs, #chronicle")].filter((bar) => bar.offsetHeight && getComputedStyle(bar).position === "fixed");
    const foot = Math.min(innerHeight, ...bars.map((bar) => bar.getBoundingClientRect().top));
    return top < Math.max(0, document.getElementById("top").getBoundingClientRect().bottom) || bottom > foot;
  };

  const remind = () => {
    const firstOfEach = (notice, at, all) => notice.dataset.cue !== all[at - 1]?.dataset.cue;
    const unseen = notices().filter(isOutOfView).filter(firstOfEach);
    const wanted = unseen.map((notice) => {
      // Too many for the screen's width have room only for the short form.
      const headline = notice.querySelector("[data-headline]");
      const textContent = (unseen[innerWidth < 360 ? 1 : 2] && headline.dataset.headline) || headline.textContent;
      const onclick = () => document.getElementById(notice.id).scrollIntoView();
      return Object.assign(document.createElement("button"), { textContent, onclick, value: notice.id, className: `for-${notice.dataset.cue}` });
    });
    if (wanted.map(({ outerHTML }) => outerHTML).join("") !== strip.innerHTML) strip.replaceChildren(...wanted);
    if (document.body.classList.contains("reminding") === wanted.length > 0) return;
    document.body.classList.toggle("reminding");
    // The strip itself may now be over another.
    if (wanted.length) remind();
  };

  // A call's button keeps clear of the newest entry, whose height only the browser knows.
  const measureNews = () => {
    if (!document.querySelector("#prompts form")) return;
    const height = document.body.dataset.tab === "chronicle" ? 0 : document.getElementById("chronicle").offsetHeight;
    document.querySelector("main").style.setProperty("--news", `${height}px`);
  };

  // After a click on the pause, Chromium gives a field its focus back but not its caret.
  const playOn = () => {
    pause.close();
    const field = document.activeElement;
    field.blur();
    field.focus({ preventScroll: true });
  };

  const keepPaused = () => {
    const isPaused = pause.firstElementChild.hasAttribute("data-paused");
    if (isPaused && !pause.open) pause.showModal();
    else if (!isPaused && pause.open) playOn();
  };

  // Measuring lays the page out, which is wasted while other scripts are still changing it.
  const remindOnceDrawn = () => requestAnimationFrame(() => [measureNews, remind].forEach((step) => step()));
  const keepUp = () => [announce, remindOnceDrawn, keepPaused].forEach((step) => step());
  document.addEventListener("haint:shown", keepUp);
  document.addEventListener("scroll", remind, true);
  addEventListener("resize", remindOnceDrawn);
  pause.addEventListener("close", keepPaused);
  // Escape and Ctrl K would each close a form that waits under the pause.
  addEventListener("keydown", (event) => {
    if (!pause.open) return;
    event.stopPropagation();
    if (event.key === "Escape") event.preventDefault();
  }, true);

  document.addEventListener("click", ({ target }) => {
    if (!target.dataset.remembers) return;
    document.cookie = `${target.dataset.remembers}=1; path=/; max-age=31536000; samesite=lax`;
    target.parentElement.remove();
  });
}
