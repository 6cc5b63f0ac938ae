// The chronicle's box shows how it reads a roll while that is typed.
{
  const TYPING_PAUSE_MS = 200;
  const form = document.getElementById("say");
  const reading = document.getElementById("reading");
  let timer;
  let asked = 0;

  const close = () => {
    clearTimeout(timer);
    asked += 1;
    reading.hidden = true;
  };

  const read = async () => {
    const mine = ++asked;
    const headers = JSON.parse(document.body.getAttribute("hx-headers:inherited"));
    const body = new URLSearchParams({ text: form.elements.text.value });
    const response = await fetch(form.dataset.read, { method: "POST", headers, body }).catch(() => null);
    const text = response?.ok && (await response.text());
    if (mine !== asked) return;
    reading.hidden = !text;
    if (text) htmx.swap({ text, target: reading, swap: "innerHTML" });
  };

  const readSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(read, TYPING_PAUSE_MS);
  };

  if (form) {
    const { text, to } = form.elements;
    const secretly = document.querySelector("[data-mode=_secret]");
    // The choice outlasts the form's reset, so that a second secret is not told to all.
    const keep = () => [...to.options].forEach((option) => (option.defaultSelected = option.selected));
    const follow = () => {
      to.value = secretly.checked ? "secret" : "all";
      keep();
    };
    to.addEventListener("change", keep);
    secretly.addEventListener("change", follow);
    addEventListener("DOMContentLoaded", follow);
    text.addEventListener("input", readSoon);
    text.addEventListener("click", readSoon);
    form.addEventListener("submit", close);
    document.addEventListener("haint:saved", ({ detail }) => detail.sourceElement !== form && close());
    document.addEventListener("click", ({ target }) => target.closest("#box") || close());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  }
}
