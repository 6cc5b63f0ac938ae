"""A short evening with a player in Firefox, which shares no code with the GM's Chromium."""

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementException,
)
from marionette_driver.marionette import Marionette

from tests.support import needs
from tests.support.people import HOST, LAPTOP, SCREENSHOTS

ON_LOOPBACK = {"network.dns.localDomains": HOST, "network.proxy.type": 0}
REDRAWN = (ElementClickInterceptedException, NoSuchElementException, StaleElementException)


class Firefox(Marionette):
    def until(self, done):
        return Wait(self, timeout=30, ignored_exceptions=REDRAWN).until(lambda _: done())

    def one(self, selector, text=""):
        def shown():
            found = self.find_elements(By.CSS_SELECTOR, selector)
            return next((one for one in found if one.is_displayed() and text in one.text), None)

        return self.until(shown)

    def tap(self, text, within="body"):
        self.until(lambda: self.one(f"{within} :is(button, a)", text).click() or True)


@pytest.fixture
def firefox(tmp_path):
    path = needs.firefox() or needs.missing("Firefox")
    log = str(tmp_path / "firefox.log")
    firefox = Firefox(bin=path, port=0, headless=True, prefs=ON_LOOPBACK, gecko_log=log)
    firefox.start_session()
    firefox.set_window_rect(width=500, height=900)
    yield firefox
    firefox.quit(in_app=False, clean=True)


def test_a_roll_a_whisper_and_a_pause_cross_between_firefox_and_the_gm(evening, firefox):
    [links] = evening.server.demo("southern_gothic")
    gm = evening.person("GM", LAPTOP).go(links["gm"])
    firefox.navigate(f"http://{HOST}:{evening.server.port}{links['players'][0]}")
    firefox.tap("", "main")
    firefox.tap("Let's play")
    firefox.one("body[data-live=true]")

    firefox.tap("Brains", ".stats")
    firefox.tap("Roll", "#dialog")
    firefox.one(".moment .outcome")
    assert len(firefox.find_elements(By.CSS_SELECTOR, ".moment .dice .die")) == 2
    gm.reads("Brains")
    SCREENSHOTS.mkdir(exist_ok=True)
    (SCREENSHOTS / "firefox.png").write_bytes(firefox.screenshot(format="binary", full=False))

    firefox.tap("Chronicle", "#tabs")
    firefox.tap("Whisper", "#chronicle")
    firefox.one("#dialog textarea").send_keys("I pocket the key.")
    firefox.tap("Whisper", "#dialog")
    gm.sees("I pocket the key.", ".whisper")

    firefox.one("#top .pause").click()
    firefox.one("dialog[open]", "Paused")
    gm.tap("Play on")
    firefox.until(lambda: not firefox.find_elements(By.CSS_SELECTOR, "dialog[open]"))
