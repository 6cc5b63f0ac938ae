"""People at a table, each in a browser of their own, who tap and read as people do."""

import re
import time
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.support.games import GAMES
from tests.support.server import ROOT

# Not localhost, which a browser trusts with features that a LAN address does not get.
HOST = "haint.test"
LAUNCH = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--disable-background-networking",
    "--no-proxy-server",
]
LAPTOP, PHONE, SMALL_PHONE = (1440, 900), (390, 844), (320, 640)
PASSWORD = "porch ceiling blue"
SCREENSHOTS = ROOT / "screenshots"
WATCHING = (Path(__file__).parent / "watching.js").read_text()
DOUBLE_TAP_SECONDS = 0.4
LOST = re.compile(r"net::ERR_|Failed to fetch|network error|htmx:(sse:)?error: (timeout|signal)")


class Person:
    def __init__(self, browser, server, name, size, theme="dark"):
        self.name, self.errors, self._last_tap = name, [], ("", 0.0)
        self.context = browser.new_context(
            base_url=f"http://{HOST}:{server.port}",
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=size != LAPTOP,
            color_scheme=theme,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(15_000)
        self.context.add_init_script(WATCHING)
        taught = ({"name": f"haint_taught_{game}", "value": "1"} for game in GAMES)
        self.context.add_cookies([one | {"domain": HOST, "path": "/"} for one in taught])
        self.page = self.context.new_page()
        # A roll's card is put away when it might be in the way, unless a test lingers over it.
        self.card = self.page.locator(".player #roll .moment")
        self.page.add_locator_handler(self.card, lambda card: card.evaluate("it => it.click()"))
        self.page.on(
            "console", lambda m: m.type in {"error", "warning"} and self.errors.append(m.text)
        )
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def go(self, path):
        self.page.goto(path)
        self.wait()
        if self.page.get_by_text("This link works once").count():
            self.page.get_by_role("button").click()
            self.page.wait_for_url("**/s/**")
            self.wait()
        return self

    def wait(self):
        """Until every request is answered and the stream has shown what it saved."""
        self.page.wait_for_load_state()
        try:
            self.page.evaluate("whenQuiet()")
        except Error as error:
            if "navigation" not in error.message:
                raise
            self.wait()

    def within(self, selector=None):
        """The part of the page named, or else the open dialog, or else all of it."""
        if selector is not None:
            return self.page.locator(selector) if isinstance(selector, str) else selector
        dialog = self.page.locator("dialog[open]")
        return dialog if dialog.count() else self.page.locator("body")

    def panel(self, text):
        return self.page.locator("main .panel").filter(has_text=text).last

    def tap(self, name, within=None):
        """The first button or link with this name: exactly so if a string, or by a pattern."""
        last, when = self._last_tap
        if last == name:
            self.page.wait_for_timeout(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()) * 1000)
        area = self.within(within)
        buttons, links = (
            area.get_by_role(role, name=name, exact=True) for role in ("button", "link")
        )
        buttons.or_(links).first.click()
        self._last_tap = name, time.monotonic()
        self.wait()

    def tab(self, name):
        self.tap(name, "#tabs")

    def menu(self, name):
        self.tap("Find and menu")
        self.tap(name)

    def choose(self, label, within=None):
        """Tap a chip or a box."""
        self.within(within).get_by_label(label, exact=True).first.click()
        self.wait()

    def fill(self, label, text, within=None):
        self.within(within).get_by_label(label, exact=True).first.fill(str(text))

    def real_dice(self, *faces):
        """Answer the dialog that asks what the dice showed."""
        dice = self.page.locator("dialog[open] .faces input")
        expect(dice).to_have_count(len(faces))
        for die, face in zip(dice.all(), faces, strict=True):
            die.fill(str(face))
        self._last_tap = "", 0.0
        self.tap("Use these dice")

    def use_real_dice(self, on=True):
        """Have every roll, one-tap ones too, ask for its faces."""
        self.page.locator("[data-mode=_real]").evaluate("(box, on) => box.checked = on", on)

    def sees(self, text, within="body"):
        expect(self.within(within)).to_contain_text(text, use_inner_text=True, ignore_case=True)

    def reads(self, text):
        """Somewhere in the chronicle."""
        expect(self.page.locator("#entries")).to_contain_text(text)

    def knows_nothing_of(self, text):
        assert text not in self.page.content()

    def look(self, name):
        """Save a screenshot, and fail if the screen scrolls sideways or axe finds fault."""
        self.page.screenshot(path=SCREENSHOTS / f"{name}.png", caret="initial")
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        found = Axe().run(self.page)
        assert not found.violations_count, f"{name}: {found.generate_report()}"


class Evening:
    """A server, and whoever comes to it."""

    def __init__(self, browser, server):
        self.browser, self.server, self.people = browser, server, []

    def person(self, name, size=PHONE, theme="dark"):
        self.people.append(Person(self.browser, self.server, name, size, theme))
        return self.people[-1]

    def forgive_lost_connections(self):
        """A browser logs each request that fails, which is right while the server is away."""
        for person in self.people:
            person.errors[:] = [error for error in person.errors if not LOST.search(error)]

    def gm(self, game):
        """Make the host's account from the printed link, and start a Saga of the game so named."""
        gm = self.person("GM", LAPTOP).go(self.server.first_link)
        gm.page.get_by_label("Username").fill("host")
        for field in gm.page.locator("[type=password]").all():
            field.fill(PASSWORD)
        gm.tap("Create account")
        gm.tap("Start a Saga")
        gm.page.get_by_label(game).check()
        gm.tap("Start the Saga")
        self.door = re.search(r"/join/.+", gm.page.locator("#door").input_value())[0]
        gm.tap("To the table")
        return gm

    def player(self, name, size=PHONE, theme="dark"):
        player = self.person(name, size, theme).go(self.door)
        player.page.get_by_label("Your name").fill(name)
        player.tap("Take a seat")
        return player

    def demo(self, package, players=1, size=PHONE, theme="dark"):
        """The GM and some players of a game's demo Saga."""
        [links] = self.server.demo(package)
        phones = [
            self.person("Player", size, theme).go(link) for link in links["players"][:players]
        ]
        return self.person("GM", LAPTOP, theme).go(links["gm"]), *phones
