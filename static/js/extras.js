// Code that few pages need is fetched when an element first asks for it, by `data-script` or
// `data-style`. Each script then hears "haint:shown" whenever the page has changed.
{
  const asked = new Set();
  const announce = () => document.dispatchEvent(new Event("haint:shown"));

  const fetchAll = (addresses, tag, attribute, properties) => {
    for (const address of addresses?.split(" ") ?? []) {
      if (asked.has(address)) continue;
      asked.add(address);
      const element = Object.assign(document.createElement(tag), properties, { [attribute]: address, onload: announce });
      element.onerror = () => asked.delete(address);
      document.head.append(element);
    }
  };

  const look = () => {
    for (const { dataset } of document.querySelectorAll("[data-script], [data-style]")) {
      fetchAll(dataset.style, "link", "href", { rel: "stylesheet" });
      fetchAll(dataset.script, "script", "src", { async: false });
    }
    announce();
  };

  document.addEventListener("htmx:after:swap", look);
  addEventListener("DOMContentLoaded", look);
}
