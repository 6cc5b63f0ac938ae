"""Chromium, with its pages signed in to the benchmark's seats."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from bench import sagas
from tests.support import needs
from tests.support.people import HOST, LAUNCH

# Gives the time at which the page's stream first spoke.
LIVE = """window.live = new Promise(done => document.addEventListener(
    "htmx:sse:after:message", () => done(performance.now()), {once: true}))"""


class Chromium(NamedTuple):
    browser: Browser
    port: int

    def page(self, url: str, size: tuple[int, int]) -> Page:
        """With an empty cache, and not yet at `url`."""
        address = f"http://{HOST}:{self.port}"
        context = self.browser.new_context(
            base_url=address, viewport={"width": size[0], "height": size[1]}
        )
        name, value = sagas.cookie(url).split("=")
        context.add_cookies([{"name": name, "value": value, "url": address}])
        context.add_init_script(LIVE)
        return context.new_page()


@contextmanager
def with_a_server() -> Iterator[Chromium]:
    sagas.gm_cookie()
    with sagas.server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=LAUNCH)
        yield Chromium(browser, server.port)
