"""A phone says what is about you. `moments/` tells how to bring that about in each game."""

import re
from importlib import import_module
from pkgutil import iter_modules

import pytest
from playwright.sync_api import expect

from games.common import editing, safety, talk
from games.engine import Notice, Prompt
from games.kit import fight_moves
from games.old_gods import calls
from games.southern_gothic.checks import attribute_tests
from games.southern_gothic.law import trial
from games.southern_gothic.money import lotto
from tests.browser import moments
from tests.support.people import LAPTOP, PHONE, SCREENSHOTS, SMALL_PHONE
from tests.support.served import ServedTable

WHISPER = "You have heard that voice before. It sang you to sleep."
OPPOSITES = [(SMALL_PHONE, "light"), (PHONE, "dark")]
EVERY_WAY = [(SMALL_PHONE, "dark"), (PHONE, "light"), *OPPOSITES]
# Each in full, or in short.
ABOUT_YOU = [["Your turn"], ["You take", "You lose", "You are"], ["whispers", "Whisper"]]
HEAR = """() => {
  window.heard = [];
  navigator.vibrate = (buzzes) => heard.push("buzz");
  document.addEventListener("haint:cue", ({ detail }) => heard.push(detail));
}"""
IN_VIEW = """texts => [...document.querySelectorAll("[data-headline], #out-of-view button")].some(
  (one) => {
    const { left, top, width, height } = one.getClientRects()[0];
    const over = document.elementFromPoint(left + width / 2, top + height / 2);
    return texts.some((text) => one.textContent.includes(text)) && one.contains(over);
  },
)"""

UNCOVERED = """selector => {
  const one = document.querySelector(selector);
  const { left, bottom, width } = one?.getBoundingClientRect() ?? {};
  return one?.contains(document.elementFromPoint(left + width / 2, bottom - 2));
}"""
CLEAR_OF_THE_CARD = """selector => {
  const [words, card] = [selector, "#roll .moment"].map((one) => document.querySelector(one));
  return card && words.getBoundingClientRect().bottom < card.getBoundingClientRect().top;
}"""


def sit_down(evening, package):
    gm, phone = evening.demo(package)
    phone.page.remove_locator_handler(phone.card)
    table = ServedTable(package, evening.server, gm, phone)
    sheet = table.sheet_of(phone)
    settle(table, sheet)
    return gm, phone, table, sheet


def settle(table, sheet):
    for owner in sheet.id, sheet.owner:
        for prompt in table.saga.all(Prompt, owner=owner):
            table.make(talk.dismiss, prompt=prompt)
    while notices := table.saga.all(Notice, owner=sheet.owner):
        table.make(talk.put_away, notice=notices[-1])


def a_tv(evening, gm):
    gm.tap("Invite")
    gm.tap("Show on a TV")
    link = gm.page.locator("#display-link").input_value()
    gm.tap("Close")
    return evening.person("TV", LAPTOP).go(link)


def look(phone, name, ways):
    for (width, height), theme in ways:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.emulate_media(color_scheme=theme)
        phone.look(f"moments-{name}-{width}-{theme}")


def heard(phone):
    return phone.page.evaluate("heard.splice(0)")


def is_in_view(phone, *texts):
    """One of these is on its card, or named at the foot of the screen, with nothing over it."""
    phone.page.wait_for_function(IN_VIEW, arg=list(texts))


@pytest.mark.parametrize("package", [one.name for one in iter_modules(moments.__path__)])
def test_a_phone_says_what_is_about_you(evening, package):
    game = import_module(f"{moments.__name__}.{package}")
    gm, phone, table, sheet = sit_down(evening, package)
    page = phone.page

    phone.context.clear_cookies(name=re.compile("^haint_taught"))
    phone.go(page.url)
    look(phone, f"{package}-how-to-play", OPPOSITES)
    phone.tap("Let's play")
    page.evaluate(HEAR)

    game.critical(table, sheet)
    phone.sees(game.CRITICAL, ".moment.critical .outcome")
    look(phone, f"{package}-roll", EVERY_WAY)
    assert any(cue.startswith("critical") for cue in heard(phone))
    phone.tab("Chronicle")
    expect(page.locator("body")).to_have_attribute("data-tab", "chronicle")
    expect(phone.card).to_have_count(0)

    settle(table, sheet)
    game.turn(table, table.fresh(sheet))
    phone.sees("Your turn", "#announcer")
    assert {"turn", "buzz"} <= set(heard(phone))
    game.call(table, table.fresh(sheet))
    page.set_viewport_size(dict(zip(("width", "height"), SMALL_PHONE, strict=True)))
    page.wait_for_function(UNCOVERED, arg="#prompts .primary")
    called = table.saga.all(Prompt, owner=sheet.id)[0].title
    table.make(talk.whisper, to=table.seat_of(sheet), text=WHISPER)
    game.hurt(table, table.fresh(sheet))
    blow = table.last.entry
    phone.go(page.get_attribute("body", "data-seat") + "sheet")
    expect(page.locator("#how-to-play, .moment")).to_have_count(0)
    phone.sees(game.HURT, ".harm")
    phone.sees(WHISPER, ".whisper")
    look(phone, f"{package}-notices", EVERY_WAY)

    phone.menu("How to play")
    phone.sees("How to play", "#main")
    page.set_viewport_size(dict(zip(("width", "height"), SMALL_PHONE, strict=True)))
    for scrolled in 0, 10_000:
        page.evaluate("y => scrollTo(0, y)", scrolled)
        for texts in [*ABOUT_YOU, [called, "Answer"]]:
            is_in_view(phone, *texts)
    phone.look(f"moments-{package}-scrolled")

    phone.tap("Got it", ".whisper")
    expect(gm.page.locator(".entry", has_text=WHISPER).locator(".tag").last).to_have_text("read")
    gm.tap("Undo", f"#{blow.id}")
    expect(page.locator(".harm, .whisper")).to_have_count(0)

    page.evaluate("scrollTo(0, 10000)")
    game.kill(table, table.fresh(sheet))
    is_in_view(phone, "dead")
    table.make(safety.pause)
    phone.sees("Paused", "#pause")
    look(phone, f"{package}-pause", OPPOSITES)


def test_a_failed_roll_offers_a_reroll_for_as_long_as_one_would_be_allowed(evening):
    _, phone, table, sheet = sit_down(evening, "old_gods")
    phone.page.emulate_media(reduced_motion="no-preference")
    table.make(calls.call_roll, sheets=[sheet], difficulty=4)
    phone.tap("I rolled real dice", "#prompts")
    phone.real_dice(5)
    phone.sees("45%", phone.card)
    expect(phone.card.locator(".die")).to_have_attribute("data-face", "5")
    phone.sees("Failure", ".outcome")

    phone.tap("Reroll for 1 XP", phone.card)
    phone.real_dice(15)
    phone.sees("Success", ".outcome")
    expect(phone.card.get_by_role("button")).to_have_count(2)
    table.make(fight_moves.next_turn, waive=True)
    expect(phone.card.get_by_role("button")).to_have_text(["Carry on"])
    phone.tap("Carry on")
    expect(phone.page.locator("#entries .mine").first.locator("[data-rerolls] > *")).to_have_count(
        0
    )


def test_a_slow_card_does_not_cover_what_was_tapped_meanwhile(evening):
    _, phone, _, _ = sit_down(evening, "feierland")
    held = []
    phone.page.route("**/roll/*", lambda route: held.append(route))
    phone.tap(re.compile(r"^\d+ DEX"))
    phone.page.get_by_role("button", name="Roll", exact=True).click()
    expect(phone.page.locator("body")).to_contain_class("rolling")
    phone.page.locator("#tabs").get_by_text("Chronicle").click()
    expect(phone.page.locator("#entries > .entry").first).to_be_visible()
    held[0].continue_()
    phone.wait()
    expect(phone.card).to_have_count(0)


def test_text_at_200_percent_leaves_most_of_the_screen_to_the_sheet(evening):
    _, phone = evening.demo("go_gentle", size=SMALL_PHONE)
    session = phone.context.new_cdp_session(phone.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    phone.tab("Sheet")
    phone.page.evaluate("scrollTo(0, 800)")
    expect(phone.page.locator("#chronicle")).to_be_hidden()
    for tab in phone.page.locator("#tabs > a:visible").all():
        expect(tab).to_be_in_viewport(ratio=0.99)
    top, tabs = (phone.page.locator(bar).bounding_box() for bar in ("#top", "#tabs"))
    assert tabs["y"] - (top["y"] + top["height"]) > 0.6 * SMALL_PHONE[1]
    phone.look("moments-large-text")


def test_a_pause_covers_every_screen_and_loses_nothing(evening):
    gm, phone, table, sheet = sit_down(evening, "southern_gothic")
    tv = a_tv(evening, gm)
    table.make(talk.whisper, to=table.seat_of(sheet), text=WHISPER)
    phone.tap("Reply")
    phone.sees(WHISPER, "#dialog")
    phone.fill("Message", "Was it my moth")
    table.make(safety.pause)
    for person in gm, phone, tv:
        person.sees("Paused", "#pause")
    table.make(safety.add_boundary, name="Drowning")
    gm.sees("Drowning", "#pause")
    for key in "Escape", "Escape", "Control+k", "x":
        phone.page.keyboard.press(key)
    assert phone.page.evaluate("document.elementFromPoint(200, 800).closest('#pause') !== null")

    gm.tap("Play on")
    expect(phone.page.locator("#pause")).to_be_hidden()
    phone.page.keyboard.type("er?")
    phone.tap("Reply")
    expect(phone.page.locator(".whisper")).to_have_count(0)
    gm.go(gm.page.url).sees("Was it my mother?", ".whisper")

    phone.page.evaluate(HEAR)
    phone.tap("Find and menu")
    phone.choose("Sound and vibration")
    table.make(talk.whisper, to=table.seat_of(sheet), text="Yes.")
    phone.sees("Yes.", "#announcer")
    assert "buzz" not in heard(phone)
    phone.tap("Close")
    phone.tap("Keep in my notes")
    phone.go(phone.page.get_attribute("body", "data-seat") + "notes").tap("Kept", "main")
    phone.sees("Yes.", "#main")


def test_a_scratcher_is_scratched_a_jury_votes_in_turn_and_small_changes_fold(evening):
    gm, phone, table, sheet = sit_down(evening, "southern_gothic")
    table.roll([6, 1, 6, 2, 3, 4], lotto.buy_scratcher, sheet, sheet=sheet, waive=True)
    foil = phone.page.locator(".moment .painted")
    box = foil.bounding_box()
    phone.look("moments-scratcher")
    expect(phone.card.locator(".result")).to_have_attribute("aria-hidden", "true")
    phone.page.mouse.move(box["x"] + 5, box["y"] + 5)
    phone.page.mouse.down()
    for row, across in enumerate([box["width"] - 5, 5] * 2, 1):
        phone.page.mouse.move(box["x"] + across, box["y"] + row * box["height"] / 4.2, steps=9)
    phone.page.mouse.up()
    expect(foil).to_contain_class("scratched")
    phone.sees("Wins 2", ".outcome")
    phone.tap("Carry on")

    table.make(trial.accuse, sheet=sheet)
    tv = a_tv(evening, gm)
    table.roll([6, 6], attribute_tests.attribute_test, sheet, sheet=sheet, attribute="Boast")
    tv.page.wait_for_function(CLEAR_OF_THE_CARD, arg=".in-front")
    tv.page.emulate_media(reduced_motion="no-preference")
    table.roll([6] * 12, trial.poll_jury, sheet=sheet)
    votes = tv.page.locator("#roll .die")
    expect(votes).to_have_count(12)
    expect(votes.first).to_have_css("opacity", "1")
    delays = votes.evaluate_all("all => all.map((die) => parseFloat(die.style.animationDelay))")
    assert len(delays) == 12
    assert delays == sorted(set(delays))
    expect(tv.page.locator("#roll .outcome span")).to_have_css("opacity", "0")
    tv.page.screenshot(path=SCREENSHOTS / "moments-jury.png")

    for times in range(1, 8):
        table.make(editing.edit, record=sheet, field="job", value=f"Job {times}")
    gm.sees("6 small changes", "#entries")
    expect(gm.page.locator(".entry p:visible", has_text="Job")).to_have_count(1)
    gm.look("moments-chronicle")
    gm.tap("6 small changes")
    expect(gm.page.locator(".entry p:visible", has_text="Job")).to_have_count(7)
