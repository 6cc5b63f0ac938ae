// Keeps each seat's last sheet, in a cache named by the seat's address, and shows it when Haint
// cannot be reached. Nothing else is ever served from here.
const SEAT = /^\/s\/\d+\/[a-z0-9]+\//;
const NEEDED = /\/offline\.css$|\/take_home\/away\./;
const PATIENCE_MS = 8000;

const copyOf = (seat) => caches.match(`${seat}offline`, { cacheName: seat, ignoreVary: true });

const keep = async (seat, sheet) => {
  const cache = await caches.open(seat);
  const needs = sheet.headers.get("Haint-Needs").split(" ");
  const held = (await cache.keys()).map(({ url }) => url.slice(location.origin.length));
  await cache.addAll(needs.filter((address) => !held.includes(address)));
  await cache.put(`${seat}offline`, sheet);
  const outdated = held.filter((address) => ![...needs, `${seat}offline`].includes(address));
  await Promise.all(outdated.map((address) => cache.delete(address, { ignoreVary: true })));
};

// Gives whether Haint itself answered, and not a proxy or a tunnel in its place.
const refresh = async (seat) => {
  const sheet = await fetch(`${seat}offline`).catch(() => undefined);
  if (sheet?.status === 410) await caches.delete(seat);
  else if (sheet?.headers.has("Haint-Needs")) await keep(seat, sheet);
  else return false;
  return true;
};

// One at a time, so that a sheet which was on its way cannot come back after its seat is cleared.
let last = Promise.resolve();
const refreshInTurn = (seat) => (last = last.then(() => refresh(seat)).catch(() => false));

const seats = async () => (await caches.keys()).filter((name) => SEAT.test(name));

const visit = async (event, address) => {
  const seat = address.match(SEAT)?.[0] ?? (await seats()).pop();
  const copy = seat && (await copyOf(seat));
  if (!copy) return fetch(event.request);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([fetch(event.request).catch(() => undefined), patience]);
  if (!page) return copy;
  if (page.status >= 400) return (await refreshInTurn(seat)) ? page : copy;
  // Someone who has lost a seat may never go back to it.
  event.waitUntil(seats().then((all) => Promise.all(all.filter((one) => !address.startsWith(one)).map(refreshInTurn))));
  return page;
};

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && (pathname === "/" || SEAT.test(pathname))) {
    event.respondWith(visit(event, pathname));
  } else if (NEEDED.test(pathname)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((held) => held ?? fetch(request)));
  }
});

addEventListener("message", (event) => SEAT.test(event.data) && event.waitUntil(refreshInTurn(event.data)));
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
