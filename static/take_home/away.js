// The offline sheet says when it was saved by this phone's own clock, and gives way to the live one.
{
  const saved = document.querySelector(".away time");
  saved.textContent = new Date(saved.dateTime).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });
  addEventListener("online", () => location.reload());
}
