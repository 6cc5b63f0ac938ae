"""An evening with two GMs, a phone in the room, a player behind a tunnel, and a Discord channel."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.people import HOST, LAPTOP, PASSWORD, PHONE, SMALL_PHONE
from tests.support.server import Server
from tests.support.stand_ins import TOKEN, WEBHOOK, BufferingProxy, Discord

HIDING = """
  let isHidden = true;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.setHidden = (to) => {
    isHidden = to;
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""


@pytest.fixture
def discord():
    with Discord() as stand_in:
        yield stand_in


@pytest.fixture
def server(tmp_path, discord):
    with BufferingProxy() as tunnel:
        public = ["--public", tunnel.url]
        with Server(tmp_path / "data", options=public, HAINT_TEST_DISCORD=discord.url) as server:
            tunnel.to = server.port
            yield server
    assert TOKEN not in server.output


def say(person, text):
    person.page.locator("#say [name=text]").fill(text)
    person.page.locator("#say [name=text]").press("Enter")
    person.wait()


def lamp(gm, name):
    return expect(gm.page.locator("#connected li", has_text=name))


def ask_to_join(person, door):
    person.go(door)
    person.fill("Your name", person.name)
    person.tap("Ask to join")
    person.sees("Waiting for the GM")


def test_two_gms_play_with_the_room_and_a_friend_far_away_and_discord_hears_of_it(evening, discord):
    jo = evening.gm("Do Not Go Gentle")
    jo.menu("Invite")
    jo.look("far-away-invite")
    far_door = jo.page.locator("#door-far").input_value()
    assert HOST in jo.page.locator("#door").input_value()

    jo.tap("Invite a co-GM")
    jo.look("far-away-co-gm-link")
    sam = evening.person("Sam", LAPTOP).go(jo.page.locator("#co-gm-link").input_value())
    jo.page.keyboard.press("Escape")
    sam.fill("Your name in the chronicle", "Sam")
    sam.page.get_by_label("Username").fill("sam")
    for field in sam.page.locator("[type=password]").all():
        field.fill(PASSWORD)
    sam.look("far-away-co-gm")
    sam.tap("Join as a co-GM")

    ana, di = evening.player("Ana"), evening.person("Di", SMALL_PHONE)
    ask_to_join(di, far_door)
    jo.tap("Dismiss")
    di.sees("You were not let in")
    di.look("far-away-turned-away")
    ask_to_join(di, far_door)
    sam.tap("Let them in")
    di.page.wait_for_url("**/s/**")
    di.wait()
    jo.tap("Add someone with no phone")
    jo.fill("Player's name", "Cy")
    jo.page.keyboard.press("Enter")
    for name in "Sam", "Ana", "Di":
        lamp(jo, name).to_have_class(re.compile("connected"))
    lamp(jo, "Cy").not_to_have_class(re.compile("connected"))
    jo.look("far-away-table")

    sam.menu("Discord")
    sam.fill("The channel's webhook", WEBHOOK)
    sam.choose("Public rolls")
    sam.tap("Connect")
    discord.receives("Haint now posts")
    sam.look("far-away-discord")

    di.tab("Chronicle")
    di.page.locator("#offline").evaluate(
        "badge => new MutationObserver(() => (window.wasOffline ||= !badge.hidden))"
        ".observe(badge, { attributes: true })"
    )
    jo.page.get_by_label("Who sees it").select_option("secret")
    say(jo, "d100 for the ambush")
    for number in range(5):
        say(sam, f"Knock {number}")
    say(di, "2d6")
    for person in jo, sam, ana, di:
        person.reads("Di rolls 2d6")
    for number in range(5):
        expect(di.page.locator("#entries .entry", has_text=f"Knock {number}")).to_have_count(1)
    assert not di.page.evaluate("window.wasOffline")
    sam.reads("for the ambush")
    di.knows_nothing_of("ambush")
    discord.receives("Di rolls 2d6")
    assert not re.search("ambush|Knock", "".join(discord.texts))

    discord.answers.append([404])
    say(di, "d20")
    jo.sees("Discord has refused the webhook")
    sam.page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    sam.look("far-away-discord-phone")

    jo.tap("Hand over to Sam")
    jo.tap("Hand it over")
    sam.page.wait_for_url("**/gm/discord")
    sam.wait()
    sam.menu("Invite")
    sam.look("far-away-invite-phone")
    sam.tap("Remove host")
    jo.sees("There is nothing here for you")
    di.reads("host no longer helps")
    for gm in jo, sam:
        gm.errors[:] = [error for error in gm.errors if "404" not in error]


def test_tabs_in_the_background_hold_no_stream_and_catch_up_when_they_are_seen(evening):
    [gm] = evening.demo("go_gentle", players=0)
    tabs, streams = [gm.context.new_page() for _ in range(6)], []
    for tab in tabs:
        tab.add_init_script(HIDING)
        tab.on("request", lambda request: "/stream/" in request.url and streams.append(request))
        tab.goto(gm.page.url)
    say(gm, "Nothing hangs")
    gm.reads("Nothing hangs")
    assert not streams

    for tab in tabs:
        tab.evaluate("setHidden(false)")
        expect(tab.locator("#entries")).to_contain_text("Nothing hangs")
        tab.evaluate("setHidden(true)")
    say(gm, "Nor now")
    gm.reads("Nor now")
    expect(tabs[0].locator("#entries")).not_to_contain_text("Nor now")
    expect(tabs[0].locator("#offline")).to_be_hidden()
