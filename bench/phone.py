"""On a slow phone: what a sheet weighs, how soon it works, and how soon another tab does."""

from collections import defaultdict
from statistics import median
from typing import Any

from playwright.sync_api import CDPSession, Page

from bench import browser, sagas
from bench.browser import Chromium
from bench.client import game_row, worst
from tests.support.people import PHONE

SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
SLOW_CPU = {"rate": 4}
TIMES = 3
SETTLE_MS = 300
PAINTED = "requestAnimationFrame(() => setTimeout(() => done(performance.now())))"
# htmx has taken up the page's buttons, and the page has been painted.
READY = f"""window.ready = new Promise(done => document.addEventListener(
    "htmx:after:process", () => {PAINTED}, {{once: true}}))"""
# A quick tap. The time runs from when the finger lifts, which is when a tap becomes one.
PRESS_MS = 70
TURN = f"""async link => {{
    link.dispatchEvent(new PointerEvent("pointerdown", {{bubbles: true}}));
    await new Promise(done => setTimeout(done, {PRESS_MS}));
    const tapped = performance.now();
    link.click();
    return await new Promise(done => document.addEventListener(
        "htmx:after:swap", () => {PAINTED}, {{once: true}})) - tapped;
}}"""


def measure(games: list[str], seed: int) -> dict[str, Any]:
    saved = {game: sagas.save(sagas.demo(game, seed)) for game in games}
    with browser.with_a_server() as chromium:
        rows = [game_row(game, _figures(chromium, saga)) for game, saga in saved.items()]
    return worst(rows) | {"on_a_slow_phone": rows}


def _figures(chromium: Chromium, saga: sagas.Saved) -> dict[str, float]:
    url, runs = saga.player_urls[0], defaultdict(list)
    for _ in range(TIMES):
        for name, figure in [*_sheet(chromium, f"{url}sheet").items(), *_main(chromium, url)]:
            runs[name].append(figure)
    medians = {name: median(figures) for name, figures in runs.items()}
    tabs = [medians.pop(name) for name in runs if name.startswith("tab ")]
    return medians | {"tab_ms": max(tabs)}


def _slow_phone(chromium: Chromium, url: str) -> tuple[Page, CDPSession]:
    page = chromium.page(url, PHONE)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", SLOW_CPU)
    return page, tools


def _settle(page: Page) -> None:
    page.evaluate("live.then(() => document.fonts.ready).then(() => {})")
    page.wait_for_timeout(SETTLE_MS)


def _sheet(chromium: Chromium, url: str) -> dict[str, float]:
    page, tools = _slow_phone(chromium, url)
    page.add_init_script(READY)
    kinds: dict[str, str] = {}
    sizes: dict[str, float] = {}

    def count_the_stream(event: dict[str, Any]) -> None:
        if kinds.get(id := event["requestId"]) == "Fetch":
            sizes[id] = sizes.get(id, 0) + event["dataLength"]

    tools.on("Network.responseReceived", lambda e: kinds.update({e["requestId"]: e["type"]}))
    tools.on("Network.dataReceived", count_the_stream)
    tools.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )
    page.goto(url)
    ready = page.evaluate("ready")
    _settle(page)
    page.context.close()
    code = sum(size for id, size in sizes.items() if kinds.get(id) in {"Script", "Stylesheet"})
    return {"code_kb": code / 1000, "sheet_kb": sum(sizes.values()) / 1000, "cold_open_ms": ready}


def _main(chromium: Chromium, url: str) -> list[tuple[str, float]]:
    """The main screen opens cold. Then each tab in the bar is tapped, and the first one last."""
    page, _ = _slow_phone(chromium, url)
    page.goto(url)
    figures = [("live_ms", page.evaluate("live"))]
    _settle(page)
    for link in reversed(page.locator("#tabs > a:visible").all()):
        figures.append((f"tab {link.inner_text()}", link.evaluate(TURN)))
        page.wait_for_timeout(SETTLE_MS)
    page.context.close()
    return figures
