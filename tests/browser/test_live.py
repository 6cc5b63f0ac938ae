"""What must hold on any screen, whatever the game."""

import re

import pytest
from playwright.sync_api import expect

BOX = "A roll or a note"


@pytest.fixture
def table(evening):
    return evening.demo("southern_gothic", players=2)


def say(person, text):
    person.fill(BOX, text)
    person.tap("Roll", "#say")


def count(person, text):
    return person.page.locator("#entries .entry", has_text=text).count()


def test_nothing_that_others_do_disturbs_what_someone_is_typing(table):
    gm, ana, _ = table
    ana.tap("Edit sheet")
    ana.tap(re.compile("^Edit Notes"))
    ana.page.keyboard.type("Half a sen")
    gm.page.get_by_label(BOX).press_sequentially("2d")
    gm.tap(re.compile("Darla-Jean"), "main")
    gm.tap("HP down")
    ana.reads("HP")
    ana.page.keyboard.type("tence")
    ana.tap("Save")
    ana.sees("Half a sentence")
    expect(gm.page.get_by_label(BOX)).to_have_value("2d")


def test_a_double_tap_applies_once_and_a_stepper_counts_every_tap(table):
    gm, ana, _ = table
    hours = count(gm, "Time passes")
    gm.tab("Calendar")
    gm.page.get_by_role("button", name="+10 minutes").dblclick()
    gm.wait()
    gm.page.wait_for_timeout(400)
    # As an iPhone sends it: two clicks that each claim to be the first.
    gm.page.get_by_role("button", name="+1 hour").evaluate("it => { it.click(); it.click() }")
    say(gm, "Done")
    assert count(gm, "Time passes") == hours + 2

    before = count(ana, "Wealth")
    ana.page.get_by_label("Wealth up").evaluate("it => { it.click(); it.click(); it.click() }")
    ana.wait()
    assert count(ana, "Wealth") == before + 3


def test_a_phone_that_lost_the_server_says_so_saves_nothing_and_catches_up_once(evening, table):
    gm, ana, _ = table
    ana.tab("Chronicle")
    ana.context.set_offline(True)
    ana.sees("Offline")
    ana.fill(BOX, "From the porch")
    ana.tap("Roll", "#say")
    ana.sees("No answer from the server", "#refusal")
    expect(ana.page.get_by_label(BOX)).to_have_value("From the porch")
    for number in range(3):
        say(gm, f"Missed {number}")

    ana.context.set_offline(False)
    expect(ana.page.locator("#offline")).to_be_hidden()
    ana.tap("Roll", "#say")
    evening.server.kill()
    ana.sees("Offline")
    evening.server.start()
    for person in gm, ana:
        expect(person.page.locator("#offline")).to_be_hidden()
    say(gm, "Back again")
    ana.reads("Back again")
    heard = ["Missed 0", "Missed 1", "Missed 2", "From the porch", "Back again"]
    assert [count(ana, text) for text in heard] == [1] * 5
    evening.forgive_lost_connections()


def test_a_tap_whose_answer_was_lost_does_not_count_twice(evening, table):
    gm, *_ = table

    def lose_the_answer(route):
        direct = route.request.url.replace("haint.test", "127.0.0.1")
        headers = route.request.all_headers() | {"origin": evening.server.url}
        route.fetch(url=direct, headers=headers)
        route.abort()

    gm.page.route("**/moves/say", lose_the_answer, times=1)
    say(gm, "Only once")
    gm.sees("No answer from the server", "#refusal")
    gm.reads("Only once")
    gm.tap("Roll", "#say")
    expect(gm.page.get_by_label(BOX)).to_have_value("")
    assert count(gm, "Only once") == 1
    evening.forgive_lost_connections()


def test_a_stream_that_goes_silent_is_noticed_and_replaced(evening):
    [links] = evening.server.demo("go_gentle")
    ana = evening.person("Ana")
    ana.page.clock.install()
    ana.go(links["players"][0])
    evening.server.freeze()
    ana.page.clock.run_for(26_000)
    ana.sees("Offline")
    evening.server.thaw()
    expect(ana.page.locator("#offline")).to_be_hidden()
    evening.forgive_lost_connections()


def test_ctrl_k_finds_a_rule_a_move_and_a_person(table):
    gm, *_ = table
    for words, found, shows in (
        ("loan", "Take a loan", "The bank lends"),
        ("meemaw", "Meemaw Pruitt", "Bible"),
        ("snake eyes", re.compile("."), "snake eyes"),
    ):
        gm.page.keyboard.press("Control+k")
        with gm.page.expect_response("**/find?*"):
            gm.page.get_by_role("searchbox").fill(words)
        gm.wait()
        gm.look("find")
        gm.tap(found, "#found")
        gm.sees(shows)
        gm.page.keyboard.press("Escape")


def test_a_returning_player_picks_their_seat_and_the_gm_lets_them_in(evening):
    gm = evening.gm("Do Not Go Gentle")
    old_phone = evening.player("Ana")
    new_phone = evening.person("Ana again").go(evening.door)
    new_phone.look("door")
    new_phone.tap("Ana")
    new_phone.sees("Waiting for the GM")
    gm.tap("Let them in")
    new_phone.page.wait_for_url(old_phone.page.url)
