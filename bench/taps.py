"""An attack that lands, from the tap on a phone to the change on the GM's laptop."""

import socket
from contextlib import ExitStack
from statistics import median
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Page

from bench import browser, fights, sagas
from bench.browser import Chromium
from bench.client import Connection, game_row, percentile, worst
from tests.support.people import LAPTOP, PHONE

WARM_UP = 3
TAPS = 25
# Twice this is longer than a double tap.
PAUSE_MS = 200
NOW = "performance.timeOrigin + performance.now()"
# A message has its entry last, so by then its panels have changed too.
WATCH = f"""void (window.changed = new Promise(done => new MutationObserver(() => done({NOW}))
    .observe(document.getElementById("entries"), {{childList: true}})))"""
# The attack goes on a button of its own, which gives it the dice that hit.
BUTTON = """url => {
    const button = Object.assign(document.createElement("button"), {id: "hit", type: "button"});
    button.setAttribute("hx-post", url);
    htmx.process(document.body.appendChild(button));
}"""
TAP = f"() => {{ const at = {NOW}; document.getElementById('hit').click(); return at; }}"
UNDO = """document.querySelector("#entries > :first-child [hx-post*='moves/undo']").click()"""


def measure(games: list[str], seed: int) -> dict[str, Any]:
    hits = {game: fights.hit_in(game, seed) for game in games}
    with browser.with_a_server() as chromium:
        rows = [game_row(game, _figures(chromium, hit)) for game, hit in hits.items()]
    return worst(rows) | {"from_a_tap": rows}


def _figures(chromium: Chromium, hit: fights.Hit) -> dict[str, float]:
    with ExitStack() as stack:
        laptop = stack.enter_context(_opened(chromium, hit.saga.gm_url, LAPTOP))
        phone = stack.enter_context(_opened(chromium, hit.seat_url, PHONE))
        # The other phones are bare streams, since each has a processor of its own at a real table.
        for url in hit.saga.screens[2:]:
            stream = stack.enter_context(socket.create_connection(("127.0.0.1", chromium.port)))
            stream.sendall(Connection(chromium.port, sagas.cookie(url)).asking(f"{url}stream/"))
        phone.evaluate(BUTTON, f"{hit.path}?{urlencode(hit.inputs, doseq=True)}")
        times = [_tap(phone, laptop) for _ in range(WARM_UP + TAPS)][WARM_UP:]
    return {"tap_p50_ms": median(times), "tap_p95_ms": percentile(times, 95)}


def _opened(chromium: Chromium, url: str, size: tuple[int, int]) -> Page:
    page = chromium.page(url, size)
    page.goto(url)
    page.evaluate("live")
    return page


def _tap(phone: Page, laptop: Page) -> float:
    laptop.evaluate(WATCH)
    tapped = phone.evaluate(TAP)
    took: float = laptop.evaluate("changed") - tapped
    phone.wait_for_timeout(PAUSE_MS)
    laptop.evaluate(UNDO)
    phone.wait_for_timeout(PAUSE_MS)
    return took
