"""In Chromium: what a phone sheet weighs, how soon it works, and how soon a tap shows elsewhere."""

from statistics import median
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page, sync_playwright

from bench import sagas
from bench.client import percentile
from tests.support import needs
from tests.support.people import HOST, LAPTOP, LAUNCH, PHONE

SLOW_PHONE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
COLD_OPENS = 5
TAPS = 40
NOW = "performance.timeOrigin + performance.now()"
# htmx has taken up the page's buttons, and the page has been painted.
READY = """window.ready = new Promise(done => document.addEventListener("htmx:after:process",
    () => requestAnimationFrame(() => setTimeout(() => done(performance.now()))), {once: true}))"""
LIVE = """new Promise(done => setInterval(() => document.body.dataset.live && done(), 10))"""
WATCH = f"""void (window.changed = new Promise(done => new MutationObserver(() => done({NOW}))
    .observe(document.getElementById("entries"), {{childList: true}})))"""
# The roll goes on a button of its own, since each game keeps its own somewhere else.
BUTTON = """url => {
    const button = Object.assign(document.createElement("button"), {id: "roll", type: "button"});
    button.setAttribute("hx-post", url);
    htmx.process(document.body.appendChild(button));
}"""
TAP = f"() => {{ const at = {NOW}; document.getElementById('roll').click(); return at; }}"


def measure(games: list[str], seed: int) -> dict[str, Any]:
    saved = [sagas.save(sagas.demo(game, seed)) for game in games]
    sagas.gm_cookie()
    with sagas.server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=LAUNCH)
        address = f"http://{HOST}:{server.port}"
        rows = [_cold(browser, address, saga) | _taps(browser, address, saga) for saga in saved]
    by_game = [
        {"game": g} | {k: round(v, 1) for k, v in r.items()}
        for g, r in zip(games, rows, strict=True)
    ]
    return {key: max(row[key] for row in rows) for key in rows[0]} | {"in_a_browser": by_game}


def _page(browser: Browser, address: str, url: str, size: tuple[int, int]) -> Page:
    context = browser.new_context(base_url=address, viewport={"width": size[0], "height": size[1]})
    name, value = sagas.cookie(url).split("=")
    context.add_cookies([{"name": name, "value": value, "url": address}])
    return context.new_page()


def _cold(browser: Browser, address: str, saga: sagas.Saved) -> dict[str, float]:
    runs = [_open_cold(browser, address, f"{saga.player_urls[0]}sheet") for _ in range(COLD_OPENS)]
    return {key: median(run[key] for run in runs) for key in runs[0]}


def _open_cold(browser: Browser, address: str, url: str) -> dict[str, float]:
    page = _page(browser, address, url, PHONE)
    page.add_init_script(READY)
    tools = page.context.new_cdp_session(page)
    kinds: dict[str, str] = {}
    sizes: dict[str, float] = {}
    tools.on("Network.responseReceived", lambda e: kinds.update({e["requestId"]: e["type"]}))
    tools.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )

    def count_the_stream(event: dict[str, Any]) -> None:
        if kinds.get(id := event["requestId"]) == "Fetch":
            sizes[id] = sizes.get(id, 0) + event["dataLength"]

    tools.on("Network.dataReceived", count_the_stream)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_PHONE)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url)
    ready = page.evaluate("ready")
    page.evaluate(LIVE)
    page.evaluate("document.fonts.ready.then(() => {})")
    page.wait_for_timeout(300)
    page.context.close()
    code = sum(size for id, size in sizes.items() if kinds.get(id) in {"Script", "Stylesheet"})
    return {"code_kb": code / 1000, "sheet_kb": sum(sizes.values()) / 1000, "cold_open_ms": ready}


def _taps(browser: Browser, address: str, saga: sagas.Saved) -> dict[str, float]:
    phone = _page(browser, address, saga.player_urls[0], PHONE)
    laptop = _page(browser, address, saga.gm_url, LAPTOP)
    for page, url in (phone, f"{saga.player_urls[0]}sheet"), (laptop, saga.gm_url):
        page.goto(url)
        page.evaluate(LIVE)
    path, inputs = saga.roll()
    phone.evaluate(BUTTON, f"{path}?{urlencode(inputs, doseq=True)}")
    times = []
    for _ in range(TAPS):
        laptop.evaluate(WATCH)
        tapped = phone.evaluate(TAP)
        times.append(laptop.evaluate("changed") - tapped)
        phone.wait_for_timeout(400)  # Any sooner is a double tap.
    for page in phone, laptop:
        page.context.close()
    return {"tap_p50_ms": median(times), "tap_p95_ms": percentile(times, 95)}
