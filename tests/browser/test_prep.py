"""The GM's evening: a vault brought in, a mystery run from the Table, wrapped up and resumed."""

import re

from playwright.sync_api import expect

from tests.support.people import SMALL_PHONE
from tests.support.vaults import png, zipped

TV = 1280, 720
PLAN = """\
# The Drowned Deacon

It was the treasurer.

## The baptism

- [ ] Rope burn on his wrists %%Her own clothesline.%%
- [ ] The plate is full of river mud

## The old mill

> The wheel is turning, though the race has been dry since Easter.

[[Cletus Boone|The deputy]] is in the loft, with 1d4 lanterns. [[Ambush at the mill]]

Handout: [[Lorene's letter]]

## If they go to the sheriff

He burns the ledger.
"""
VAULT = {
    "Sessions/The Drowned Deacon.md": PLAN,
    "Handouts/Lorene's letter.md": "Meet me at the mill. %%A forgery.%%\n\n![[letter.png]]",
    "Art/letter.png": png(60, side=240),
}
NEVER_REVEALED = [
    "Drowned Deacon",
    "treasurer",
    "clothesline",
    "river mud",
    "in the loft",
    "forgery",
    "burns the ledger",
    "owes the bank",
]


def prepare(gm):
    gm.tab("Prep")
    gm.tap(re.compile("^Bring"))
    vault = {"name": "Vault.zip", "mimeType": "application/zip", "buffer": zipped(VAULT)}
    gm.page.locator("[data-job] [type=file]").set_input_files(vault)
    gm.tap("Bring them in")
    gm.sees("2 new pages")

    gm.tap("Fights", "main")
    gm.tap("Prepare a fight")
    gm.fill("Call it", "Ambush at the mill")
    gm.tap("Prepare a fight")
    gm.tap("From the bestiary")
    gm.tap("Add to Ambush at the mill")

    gm.tab("Table")
    gm.look("prep-empty")
    gm.tap("Someone", "#beside")
    gm.page.locator("#beside .as-a-person > div").last.get_by_role("button").first.click()
    gm.fill("Secret", "He owes the bank")
    gm.tap("Save")
    gm.tap("Roll a new manner")
    gm.look("prep-someone")
    name = gm.page.locator("#beside .in-place b").inner_text()
    gm.tap("Put away", "#beside")

    gm.tap("Pin a note")
    gm.choose("The Drowned Deacon")
    gm.tap("Pin as Tonight")
    gm.tap("Edit", "#beside")
    text = gm.page.get_by_label("Text", exact=True)
    expect(text).to_be_editable()
    text.fill(text.input_value().replace("Cletus Boone", name))
    gm.tap("Done")
    gm.tab("Table")
    return name


def run(gm, ana, tv, deputy):
    plan = gm.page.locator("#beside")
    gm.tap("Tell the players: Rope burn on his wrists", plan)
    ana.reads("Rope burn on his wrists")
    gm.tap("Scene done: The baptism", plan)
    expect(plan.get_by_text("The plate is full")).to_be_hidden()

    gm.tap("Read out", plan)
    for screen in ana, tv:
        screen.sees("dry since Easter", "#previously")
        screen.knows_nothing_of(deputy)
    ana.look("prep-read-out")
    tv.look("prep-read-out-tv")
    gm.tap("Take it down", plan)
    expect(tv.page.locator("#previously")).to_have_count(0)

    gm.tap("The deputy", plan)
    gm.sees("He owes the bank", plan)
    gm.look("prep-in-place")
    gm.tap("They meet", plan)
    ana.reads(f"They meet {deputy}")
    gm.tap("Close", plan)
    gm.tap("1d4", plan)
    ana.reads("1d4")
    gm.tap("Hand out: Lorene's letter", plan)
    ana.sees("Meet me at the mill", "main")
    ana.tap("Got it")

    # A scene that the GM opened stays open while the note is drawn again.
    plan.get_by_text("If they go to the sheriff").first.click()
    gm.tap("Start Ambush at the mill", plan)
    gm.sees("under way", plan)
    expect(plan.get_by_text("He burns the ledger")).to_be_visible()
    gm.look("prep-running")
    assert gm.page.locator("body").get_attribute("data-tab") == "table"


def wrap_up(gm):
    gm.tap("Wrap up")
    gm.tap(re.compile("^Leave out: The party faces"))
    gm.tap("Add an open thread")
    gm.fill("What is still open", "Who turned the wheel?")
    gm.tap("Add an open thread")
    gm.tap("Write Ana")
    gm.fill("Just for them", "You know that rope.")
    gm.tap("Save")
    gm.fill("Where you left off", "On the loft ladder")
    gm.tab("Table")
    gm.tap("Wrap up")
    expect(gm.page.get_by_label("Where you left off")).to_have_value("On the loft ladder")
    gm.look("prep-wrap-up")
    gm.tap("Publish the recap")
    gm.tap("Copy")
    gm.sees("Copied.")
    gm.look("prep-recap")
    box = gm.page.get_by_label("A roll or a note")
    box.press("ControlOrMeta+V")
    expect(box).to_have_value(re.compile("Rope burn on his wrists.*On the loft ladder"))
    box.fill("")


def test_a_mystery_is_prepared_run_from_the_table_wrapped_up_and_resumed(evening):
    gm = evening.gm("Old Gods of Appalachia")
    ana, ben = evening.player("Ana"), evening.player("Ben", SMALL_PHONE, "light")
    gm.tap("Invite")
    gm.tap("Show on a TV")
    tv = evening.person("TV", TV).go(gm.page.locator("#display-link").input_value())

    gm.tap("Close")

    deputy = prepare(gm)
    for _ in "the button", "its form":
        gm.tap(re.compile(r"^Start \w+ 1$"))
    run(gm, ana, tv, deputy)
    ben.tap("Got it")
    wrap_up(gm)

    gm.go("/")
    gm.sees("played today")
    gm.tap(re.compile("On the loft ladder"))
    for _ in "the button", "its form":
        gm.tap(re.compile(r"^Start \w+ 2$"))
    for screen in ana, ben, tv:
        screen.sees(f"They meet {deputy}. They get hold of Lorene's letter.", "#previously")
        screen.sees("Who turned the wheel?", "#previously")
        expect(screen.page.locator("#previously")).not_to_contain_text("The party faces")
        screen.look(f"prep-previously-{screen.name}")
        for secret in NEVER_REVEALED:
            screen.knows_nothing_of(secret)
    ana.sees("You know that rope.", "#previously")
    for screen in ben, tv:
        screen.knows_nothing_of("You know that rope")

    ana.tap("Carry on", "#previously")
    expect(ana.page.locator("#previously")).to_be_empty()
    gm.tap("Carry on, and clear the TV")
    expect(tv.page.locator("#previously")).to_have_count(0)
    ben.sees("Previously", "#previously")
