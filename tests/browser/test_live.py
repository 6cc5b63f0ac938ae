"""What must hold on any screen, whatever the game."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.games import GAMES
from tests.support.people import LAPTOP

BOX = "A roll or a note"


@pytest.fixture
def table(evening):
    return evening.demo("southern_gothic", players=2)


def say(person, text):
    person.fill(BOX, text)
    person.tap("Send", "#say")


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


def test_a_tab_is_fetched_once_as_it_is_pressed_and_shown_only_if_it_is_tapped(table):
    _, ana, _ = table
    asked = []
    ana.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    for name, is_tapped in ("Notes", False), ("Gear", True):
        ana.page.locator("#tabs").get_by_role("link", name=name).hover()
        with ana.page.expect_request(re.compile(f"/{name.lower()}$")):
            ana.page.mouse.down()
        if not is_tapped:
            ana.page.mouse.move(0, 0)
        ana.page.mouse.up()
        shown = "gear" if is_tapped else "sheet"
        expect(ana.page.locator("#main")).to_have_attribute("data-tab", shown)
    assert asked.count("gear") == 1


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
    expect(ana.page.locator("#entries .entry", has_text="Wealth")).to_have_count(before + 3)


def test_a_phone_that_lost_the_server_says_so_saves_nothing_and_catches_up_once(evening, table):
    gm, ana, _ = table
    ana.tab("Chronicle")
    ana.context.set_offline(True)
    ana.sees("Offline")
    ana.fill(BOX, "From the porch")
    ana.tap("Send", "#say")
    ana.sees("No answer from the server", "#refusal")
    expect(ana.page.get_by_label(BOX)).to_have_value("From the porch")
    for number in range(3):
        say(gm, f"Missed {number}")

    ana.context.set_offline(False)
    expect(ana.page.locator("#offline")).to_be_hidden()
    ana.tap("Send", "#say")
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


def losing_the_answer(evening):
    def lose(route):
        direct = route.request.url.replace("haint.test", "127.0.0.1")
        headers = route.request.all_headers() | {"origin": evening.server.url}
        route.fetch(url=direct, headers=headers)
        route.abort()

    return lose


def test_a_tap_whose_answer_was_lost_is_said_to_have_landed_and_the_next_one_counts(evening, table):
    _, ana, _ = table
    before = count(ana, "Wealth")
    ana.page.route("**/moves/adjust*", losing_the_answer(evening), times=1)
    ana.tap("Wealth up")
    ana.sees("That did go through", "#refusal")
    ana.tap("Wealth up")
    assert count(ana, "Wealth") == before + 2
    evening.forgive_lost_connections()


def test_a_retry_counts_once_however_long_it_stays_unknown_whether_the_tap_landed(evening):
    [links] = evening.server.demo("go_gentle")
    gm = evening.person("GM", LAPTOP)
    gm.page.clock.install()
    gm.go(links["gm"])
    gm.page.route("**/landed*", lambda route: route.abort())
    gm.page.route("**/moves/say", losing_the_answer(evening), times=1)
    say(gm, "Only once")
    gm.sees("No answer from the server", "#refusal")
    gm.reads("Only once")
    gm.page.clock.set_system_time(time.time() + 600)
    gm.tap("Send", "#say")
    expect(gm.page.get_by_label(BOX)).to_have_value("")
    assert count(gm, "Only once") == 1
    evening.forgive_lost_connections()


def test_a_tap_that_never_arrived_is_said_not_to_be_saved(evening, table):
    gm, *_ = table
    gm.page.route("**/moves/say", lambda route: route.abort(), times=1)
    say(gm, "Second time lucky")
    gm.sees("That was not saved", "#refusal")
    gm.tap("Send", "#say")
    assert count(gm, "Second time lucky") == 1
    evening.forgive_lost_connections()


@pytest.mark.parametrize("package", GAMES)
def test_every_screen_is_right_with_its_stream_blocked(evening, package):
    for person in evening.demo(package):
        live = person.page.locator("main, #entries").all_inner_texts()
        person.page.route("**/stream/**", lambda route: None)
        person.page.reload()
        assert person.page.locator("#entries .entry").count() > 5
        assert person.page.locator("main, #entries").all_inner_texts() == live
        assert "<article" not in person.page.locator("body").text_content()


def test_undo_lists_what_depends_on_a_move_and_can_be_redone(table):
    gm, ana, _ = table
    for _ in range(2):
        ana.tap("Wealth up")
    gm.reads("Wealth")
    expect(gm.page.locator("#entries .entry").nth(1)).to_contain_text("Wealth")
    wealth = count(ana, "Wealth")
    gm.page.locator("#entries .entry").nth(1).hover()
    gm.tap("Undo", gm.page.locator("#entries .entry").nth(1))
    expect(gm.page.locator("#refusal li")).to_have_count(1)
    gm.look("undo")
    gm.tap("Undo all 2")
    expect(ana.page.locator("#entries .entry", has_text="Wealth")).to_have_count(wealth - 2)
    gm.tap("Redo")
    expect(ana.page.locator("#entries .entry", has_text="Wealth")).to_have_count(wealth)


def test_a_forms_one_control_of_secrecy_starts_as_the_switch_is_and_has_the_last_word(table):
    gm, ana, _ = table
    gm.tap("Find and menu")
    gm.choose("Keep my entries secret")
    gm.tap("Close")
    gm.tab("Calendar")
    gm.tap("Start a progress clock")
    box = gm.page.locator("dialog [data-secrecy]")
    expect(box).to_be_checked()
    gm.fill("What happens when it fills", "The river rises")
    box.uncheck()
    gm.tap("Start a progress clock")
    ana.reads("The river rises")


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
    old_phone.sees("There is nothing here for you")
    old_phone.errors.clear()
