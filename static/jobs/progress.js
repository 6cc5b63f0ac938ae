// Sends the form of `parts/job.html`, and shows how far its job has got. The answer is a line of
// JSON for each step forward. Closing the connection is what cancels the job.
{
  const BROKEN = "That did not finish. Check the connection, and try again.";
  const CANCELLED = "Cancelled.";
  let request;

  const part = (form, name) => form.querySelector(`[data-${name}]`);

  const showStep = (form, step, done) => {
    const name = part(form, "step-name");
    // A screen reader would say it again each time that it is set.
    if (name.textContent !== step) name.textContent = step;
    part(form, "percent").textContent = `${Math.floor(done * 100)}%`;
    form.querySelector("progress").value = done;
  };

  const showState = (form, { busy = false, refusal = "", html = "" }) => {
    part(form, "choice").disabled = busy;
    part(form, "under-way").hidden = !busy;
    Object.assign(part(form, "refusal"), { hidden: !refusal, textContent: refusal });
    Object.assign(part(form, "ending"), { hidden: !html, innerHTML: html });
    if (html) part(form, "ending").focus({ preventScroll: true });
  };

  const lastLine = (text) => {
    const end = text.lastIndexOf("\n");
    return end > 0 ? JSON.parse(text.slice(text.lastIndexOf("\n", end - 1) + 1, end)) : {};
  };

  const news = () => (request.getResponseHeader("Content-Type") === "application/jsonl" ? lastLine(request.responseText) : {});
  const ending = () => news().ending ?? { refusal: [413, 429].includes(request.status) ? request.responseText : BROKEN };

  const finish = (form, { go, ...shown }) => {
    request = undefined;
    if (go) return location.assign(go);
    showState(form, shown);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    if ("atOnce" in form.dataset && !form.querySelector("[data-ending] button")) form.reset();
  };

  const send = (form, submitter) => {
    const body = new FormData(form);
    if (submitter?.name) body.set(submitter.name, submitter.value);
    const largest = Number(form.dataset.largest) || Infinity;
    if (body.get("file").size > largest) return finish(form, { refusal: `That file is over ${largest / 1e6} MB.` });

    request = new XMLHttpRequest();
    request.open("POST", form.getAttribute("action"));
    const headers = JSON.parse(document.body.getAttribute("hx-headers:inherited") ?? "{}");
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => showStep(form, "Sending the file", loaded / total);
    request.upload.onload = () => showStep(form, "Starting", 0);
    request.onprogress = () => {
      const { step, done } = news();
      if (step) showStep(form, step, done);
    };
    request.onload = request.onerror = () => finish(form, ending());
    request.onabort = () => finish(form, { refusal: CANCELLED });
    showState(form, { busy: true });
    showStep(form, "Sending the file", 0);
    request.send(body);
  };

  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-job]")) return;
    event.preventDefault();
    if (!request) send(event.target, event.submitter);
  });

  const sendAtOnce = (input) => input?.matches("[data-at-once] [type=file]") && input.files.length && !request && send(input.form);
  document.addEventListener("change", ({ target }) => sendAtOnce(target));
  // A file may have been chosen while this script was on its way.
  sendAtOnce(document.querySelector("[data-at-once] [type=file]"));

  document.addEventListener("click", ({ target }) => target.closest("[data-cancel]") && request?.abort());
  addEventListener("beforeunload", (event) => request && event.preventDefault());
}
