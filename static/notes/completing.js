// After "[[", the editor offers the pages that this seat knows.
haintNotes.completing = (box, list, address) => {
  const OPEN_LINK = /\[\[([^[\]|\n]{0,100})$/;
  const PAUSE_MS = 60;
  let choices = [];
  let chosen = 0;
  let timer;

  const typed = () => box.value.slice(Math.max(0, box.selectionStart - 102), box.selectionStart).match(OPEN_LINK)?.[1];

  const choose = (at) => {
    chosen = (at + choices.length) % choices.length;
    [...list.children].forEach((option, index) => option.setAttribute("aria-selected", index === chosen));
    box.setAttribute("aria-activedescendant", list.children[chosen].id);
    list.scrollTop = list.children[chosen].offsetTop - list.clientHeight / 2;
  };

  const close = () => {
    clearTimeout(timer);
    list.hidden = true;
    box.removeAttribute("aria-activedescendant");
  };

  // A textarea does not tell where its caret is, so the text before it is laid out again, unseen.
  const place = () => {
    const mirror = Object.assign(document.createElement("div"), { className: "mirror", textContent: box.value.slice(0, box.selectionStart) });
    const caret = mirror.appendChild(Object.assign(document.createElement("span"), { textContent: "\u200b" }));
    mirror.style.width = `${box.clientWidth + 2}px`;
    box.after(mirror);
    const top = caret.offsetTop - box.scrollTop;
    const fitsBelow = top + caret.offsetHeight + list.offsetHeight < box.clientHeight || top < list.offsetHeight;
    list.style.top = `${fitsBelow ? top + caret.offsetHeight + 4 : top - list.offsetHeight - 4}px`;
    list.style.left = `${Math.max(0, Math.min(caret.offsetLeft, box.offsetWidth - list.offsetWidth))}px`;
    mirror.remove();
  };

  const option = ({ name, about }, at) => {
    const element = Object.assign(document.createElement("div"), { id: `choice-${at}`, onclick: () => take(at) });
    element.setAttribute("role", "option");
    element.append(name, Object.assign(document.createElement("small"), { textContent: about }));
    return element;
  };

  const offer = async (words) => {
    const response = await haintNotes.outbox.send(`${address}?${new URLSearchParams({ q: words })}`).catch(() => null);
    const found = response?.ok ? (await response.json()).choices : [];
    if (typed() !== words) return;
    const isNew = words.trim() && !found.some(({ name }) => name.toLowerCase() === words.trim().toLowerCase());
    choices = isNew ? [...found, { name: words, about: "as typed", link: `[[${words.trim()}]]` }] : found;
    if (!choices.length) return close();
    const wasOpen = !list.hidden;
    list.replaceChildren(...choices.map(option));
    list.hidden = false;
    if (!wasOpen) place();
    choose(0);
  };

  const take = (at) => {
    const words = typed();
    const end = box.selectionStart;
    if (words !== undefined) haintNotes.marking.put(box, choices[at].link, end - words.length - 2, box.value.startsWith("]]", end) ? end + 2 : end);
    close();
  };

  box.addEventListener("input", () => {
    const words = typed();
    clearTimeout(timer);
    if (words === undefined) close();
    else timer = setTimeout(offer, PAUSE_MS, words);
  });

  box.addEventListener("keydown", (event) => {
    const keys = {
      ArrowDown: () => choose(chosen + 1),
      ArrowUp: () => choose(chosen - 1),
      Enter: () => take(chosen),
      Tab: () => take(chosen),
      Escape: close,
    };
    if (list.hidden || event.isComposing || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });

  box.addEventListener("click", close);
  box.addEventListener("blur", close);
  // So that a tap on a choice does not take the focus, and the phone's keyboard with it.
  list.addEventListener("mousedown", (event) => event.preventDefault());
};
