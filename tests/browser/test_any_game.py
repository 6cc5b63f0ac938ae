"""A GM designs a game, and a table plays it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.people import SMALL_PHONE

pytestmark = pytest.mark.slow
GAME = "Any other game"


def add_field(gm, opener, name, sort, *ticks, **typed):
    gm.tap(opener)
    gm.fill("Name", name)
    for label in sort, *ticks:
        gm.choose(label)
    for label, text in typed.items():
        gm.fill(label.replace("_", " "), text)
    gm.tap("Save")


def add_outcome(gm, when, name, tone, harm=""):
    gm.tap("Add an outcome to Strike")
    gm.fill("On", when)
    gm.fill("Call it", name)
    gm.fill("Harm", harm)
    gm.choose(tone)
    gm.tap("Save")


def make_character(player, name, **numbers):
    player.fill("Name", name, "main")
    for label, number in numbers.items():
        player.fill(label, number, "main")
    player.tap("Make a character")


def design_from_nothing(gm):
    gm.tap("Start from nothing")
    gm.look("any-blank")
    add_field(gm, "Add a field", "Grit", "Number", Starts_at=1)
    gm.sees("Grit", "main .phone")
    gm.tap("Edit Grit")
    gm.fill("Name", "Pluck")
    gm.sees("Pluck", "dialog .phone")
    gm.look("any-trial")
    gm.tap("Close")
    add_field(gm, "Add a field to Stats", "Guard", "Derived number", Formula="5 + Grit")
    add_field(
        gm,
        "Add a section",
        "Blood",
        "Counter",
        "It is their health",
        The_most_it_holds="4 + Grit",
        Section="Body",
    )
    add_field(gm, "Add a field to Body", "Doom", "Track", "Only you", The_most_it_holds="3")
    add_field(gm, "Add a field to Body", "Kit", "List", "Its owner")
    gm.sees("5/5", "main .phone")
    expect(gm.page.locator("main .phone")).not_to_contain_text("Doom")
    gm.tap("Others")
    expect(gm.page.locator("main .phone")).not_to_contain_text("Kit")

    gm.tap("Add a roll")
    gm.fill("Name", "Strike")
    gm.fill("Dice", "2d6 + Grit")
    gm.choose("In a fight, it takes their turn")
    gm.sees("3 to 13", "dialog[open]")
    gm.tap("Save")
    add_outcome(gm, "8+", "Blood drawn", "Good", harm="Grit + 1")
    add_outcome(gm, "7 or less", "Parried", "Bad")
    gm.sees("58%", "main")

    gm.tap("Edit turns and harm")
    gm.choose("By initiative, highest first")
    gm.fill("Initiative", "Grit")
    gm.tap("Save")
    gm.tap("Name and look")
    gm.fill("The game's name", "Knife Country")
    gm.fill("You are", "the Dealer")
    gm.fill("A session is", "Hand")
    gm.choose("Frontier")
    gm.look("any-look")
    gm.tap("Save")
    gm.sees("Start Hand 1", "#top")
    expect(gm.page.locator("html")).to_have_attribute("data-look", "frontier")
    gm.tap("Its player")
    gm.look("any-designer")


def fight(gm, ana, ben):
    gm.tab("Table")
    gm.tap("Start a fight")
    gm.tap("A foe of your own")
    gm.fill("Name", "Cutthroat")
    gm.fill("Max Blood", 6)
    gm.tap("Start the fight")
    ana.sees("Your turn")
    ana.tap("Strike", "main")
    ana.sees("83%", "dialog[open]")
    ana.look("any-strike")
    ana.tap("I rolled real dice")
    ana.real_dice(3, 4)
    ben.reads("Blood drawn")
    gm.reads("Blood 6 → 2")
    ben.knows_nothing_of("6 → 2")
    gm.look("any-fight")

    ben.tap("End my turn")
    gm.use_real_dice()
    gm.tap("Cutthroat, Strike: Rook")
    gm.real_dice(6, 6)
    ben.sees("You take 2")
    ben.look("any-hurt")
    gm.tap("Undo", "#entries")
    ben.sees("Blood 6/6", "#top")
    gm.tap("End")
    gm.tap("End the fight")


def test_a_game_is_designed_from_nothing_played_changed_and_shared(evening, tmp_path):
    gm = evening.gm(GAME)
    ana, ben = evening.player("Ana"), evening.player("Ben", SMALL_PHONE, "light")
    ana.sees("still being set up")
    design_from_nothing(gm)
    make_character(ana, "Vesper", Grit=3)
    make_character(ben, "Rook", Grit=2)
    ana.tap("Edit Kit")
    ana.fill("Kit, one to a line", "Stiletto d4\nMarked cards")
    ana.tap("Save")
    ana.look("any-sheet")
    ana.knows_nothing_of("Doom")
    ben.knows_nothing_of("Marked cards")
    fight(gm, ana, ben)

    gm.tab("Design")
    gm.tap("Edit Guard")
    gm.fill("Formula", "Guard + 1")
    gm.tap("Save")
    gm.sees("circle: Guard needs Guard", "dialog[open]")
    gm.tap("Close")
    gm.tap("Edit Grit")
    gm.fill("Name", "Nerve")
    gm.tap("Save")
    gm.sees("2d6 + Nerve", "main")
    ana.sees(re.compile(r"3\s+Nerve"), "main")
    gm.tap("Remove Kit")
    expect(ana.page.locator("main")).not_to_contain_text("Marked cards")
    gm.page.get_by_text("Removed fields").click()
    gm.tap("Bring back Kit")
    ana.sees("Marked cards", "main")

    with gm.page.expect_download() as download:
        gm.tap("Save the design as a file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert file.name == "knife-country.haint-design.json"
    gm.go("/start")
    gm.page.get_by_label(GAME).check()
    gm.tap("Start the Saga")
    gm.tap("To the table")
    gm.tap("Open a design's file")
    gm.page.get_by_label("Choose a file").set_input_files(file)
    gm.sees("Knife Country: 5 fields, 1 roll", "dialog[open]")
    gm.tap("Use it")
    gm.tab("Design")
    gm.sees("Nerve", "main .phone")
    gm.sees("Blood drawn", "main")


def test_a_starter_has_a_player_rolling_in_a_few_taps_and_typed_dice_work(evening):
    gm = evening.gm(GAME)
    gm.look("any-starters")
    gm.tap("Use 2d6, three bands")
    ana = evening.player("Ana")
    ana.look("any-welcome")
    make_character(ana, "Vesper", Grit=2)
    ana.tap(re.compile(r"2\s+Grit"), "main")
    ana.sees("You do it 42%", "dialog[open]")
    ana.tap("Roll")
    gm.reads("Vesper · Take a risk with Grit")
    ana.look("any-rolled")
    gm.tap(re.compile("^Vesper: Wits"))
    gm.look("any-call")
    gm.tap("Call for a roll")
    ana.tap("Roll", "#prompts")
    gm.reads("Vesper · Take a risk with Wits")

    ana.tab("Chronicle")
    ana.fill("A roll or a note", "2d6! + grit >= 9 to leap")
    ana.sees("2d6 (exploding on 6) + 2 Grit, for a total of 9 or more", "#reading")
    ana.sees("58%", "#reading")
    ana.look("dice-reading")
    ana.tap("Save as a button")
    ana.fill("Call it", "Leap")
    ana.tap("Save it")
    ana.tab("Sheet")
    ana.use_real_dice()
    ana.tap("Leap")
    ana.real_dice(1, 6)
    ana.sees("die 2 explodes", "dialog[open]")
    ana.real_dice(4)
    gm.reads("13")

    gm.page.get_by_label("Who sees it").select_option("secret")
    for text in "4dF for the ghost", "3x 4d6-L for its kin":
        gm.fill("A roll or a note", text)
        gm.tap("Send", "#say")
        gm.reads(text[-7:])
        ana.knows_nothing_of(text[-7:])
    gm.fill("A roll or a note", "6d10>=8")
    gm.sees("1.8 on average", "#reading")
    gm.look("dice-box")


def test_a_rolls_card_that_was_left_up_makes_way_for_previously(evening):
    gm, ana = evening.demo("any_game")
    ana.page.remove_locator_handler(ana.card)
    ana.tab("Sheet")
    ana.tap("Take a risk", "main")
    ana.tap("Roll")
    gm.tap("Wrap up")
    gm.tap("Publish the recap")
    expect(ana.card).to_be_visible()
    for _ in "the button", "its form":
        gm.tap(re.compile(r"^Start Night \d"))
    ana.sees("Previously…")
    expect(ana.card).to_have_count(0)
