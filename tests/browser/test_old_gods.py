import json
import re

from playwright.sync_api import expect

from tests.games.old_gods.samples import actor
from tests.support.people import SMALL_PHONE

TAP_AS_THE_TURN_PASSES = """() => document.addEventListener("haint:shown", () => {
  const head = document.querySelector(".fight > header");
  if (document.body.dataset.tapped || !head.textContent.includes("Junie Kovach's turn")) return;
  document.body.dataset.tapped = "yes";
  head.querySelector(".primary").click();
})"""
NOTHING_SPILLS = """[document.documentElement, ...document.querySelectorAll(".pool")]
    .every((one) => one.scrollWidth <= one.clientWidth)"""


def roll(person, face, within=None):
    person.tap("I rolled real dice", within)
    person.real_dice(face)


def test_from_creation_through_a_fight_to_tier_2(evening):
    gm = evening.gm("Old Gods of Appalachia")
    ana, ben = evening.player("Ana"), evening.player("Ben", SMALL_PHONE, "light")
    ben.look("old-gods-begin")
    ben.tap("Claim Harlan Tackett")

    ana.tap("Build my own")
    ana.choose("Sage")
    ana.within().get_by_label("Descriptor").select_option("Uncanny")
    ana.within().get_by_label("Focus").select_option("Serves the Green")
    ana.within().get_by_label("Trained in").select_option("Herbalism")
    ana.sees("I am an Uncanny Sage who Serves the Green")
    ana.tap("Make a character")
    ana.sees("This cannot be empty")
    ana.fill("Name", "Vesta Shupe")
    ana.look("old-gods-creation")
    ana.tap("Make a character")

    ana.choose(re.compile(r"^\s*Intellect\s+14"))
    ana.choose(re.compile("Herbalism"))
    ana.tap("Difficulty up")
    ana.tap("Effort up")
    ana.sees("Effort 3 − Edge 1 = 2 Intellect")
    ana.sees("75%")
    ana.look("old-gods-roller")
    roll(ana, 8)
    gm.reads("Intellect 14 → 12")

    gm.tap("Start a fight")
    gm.fill("Name", "Hollow Man")
    gm.tap("Start the fight")
    ana.look("old-gods-initiative")
    roll(ana, 4, "#prompts")
    roll(ben, 9, "#prompts")
    ben.sees("your turn")
    ben.look("old-gods-fight-tab-small")
    ben.tap("Attack with Shotgun")
    ben.look("old-gods-attack")
    roll(ben, 17)
    ben.look("old-gods-effect")
    ben.tap("Choose this")
    gm.sees("2/9", "#fight")
    ben.tap("End my turn")
    gm.tap("Hollow Man, Attacks for 4: Vesta")
    gm.look("old-gods-fight")
    roll(ana, 5, "#prompts")
    gm.reads("Might 9 → 5")

    gm.tap("Draw one")
    gm.tap("Intrude")
    gm.choose("Vesta Shupe")
    gm.tap("Offer an intrusion")
    ana.look("old-gods-intrusion")
    ana.tap("Accept for 1 XP")
    ben.sees("1 XP", "main")

    ana.tab("Cyphers")
    ana.tap(re.compile("^Drop "))
    gm.tab("Prep")
    gm.tap("Cyphers", "main")
    gm.tap("Hand out All My Enemies")
    gm.choose("Vesta Shupe")
    gm.tap("Hand out a cypher")
    ana.tap("Use All My Enemies")
    ana.sees("+2 damage · until today 08:10")
    ana.look("old-gods-cyphers")
    ana.tab("Sheet")
    ana.tap("Attack with Knife")
    ana.sees("has taken this turn's action")
    ana.tap("Close")
    ana.tap("End my turn")
    gm.tab("Table")
    for _ in range(2):
        gm.tap("Next turn")
    ana.look("old-gods-fight-tab")
    ana.tap("Attack with Knife")
    roll(ana, 2)
    ana.use_real_dice()
    ana.tap("Reroll for 1 XP")
    ana.real_dice(12)
    ana.use_real_dice(False)
    gm.reads("Hollow Man is")
    gm.sees("defeated", "#fight")
    gm.tap("End")
    gm.tap("End the fight")

    gm.tap("Time")
    gm.tap("Rest 10 minutes")
    gm.reads("All My Enemies wears off")
    ana.choose("1 action")
    ana.look("old-gods-rest")
    roll(ana, 3, "#prompts")
    ana.look("old-gods-mending")
    ana.tap("Place the points")
    gm.reads("Might 5 → 9")

    gm.tap("Award XP")
    gm.fill("XP each", 16)
    gm.tap("Waive the rule")
    ana.tap(re.compile("^Growth"))
    ana.look("old-gods-growth")
    for benefit in "+4 Pool points", "+1 Edge", "+1 Effort", "A new skill":
        ana.tap(f"Buy {benefit}")
        ana.tap("Spend 4 XP")
    ana.sees("Tier 2", "main")
    ana.sees("specialized", "main")


def test_a_foundry_character_is_previewed_and_then_brought_in(evening):
    gm = evening.gm("Old Gods of Appalachia")
    ana = evening.player("Ana")
    ana.tap("Import from Foundry")
    ana.fill("The character's JSON", '{"name": "Loot", "results": []}')
    ana.sees("a Foundry roll table, not a character")
    data = json.dumps(actor(gmNotes="<p>Her twin is the Gray Lady</p>")).encode("utf-16")
    file = {"name": "mattie.json", "mimeType": "application/json", "buffer": data}
    with ana.page.expect_file_chooser() as chooser:
        ana.within().get_by_label("Choose a file").click()
    chooser.value.set_files(file)
    ana.sees("Might 9/16, Edge 1")
    ana.look("old-gods-import")
    ana.tap("Hand it to the GM")
    ana.sees("The GM has your sheet")
    gm.sees("with Tier 2", "#prompts")
    gm.tap("Let them in")
    ana.sees("Mattie Fugate", "#top")
    ana.page.reload()
    ana.knows_nothing_of("Her twin")


def test_the_demo_looks_right_on_every_tab(evening):
    gm, ana = evening.demo("old_gods", size=SMALL_PHONE, theme="light")
    for person, tabs in (
        (gm, ("Prep", "Creatures", "Cyphers", "People", "Powers of the land", "Table")),
        (ana, ("Cyphers", "Gear", "Sheet")),
    ):
        for tab in tabs:
            person.tap(tab)
            person.look(f"old-gods-demo-{tab.lower()}")
    ana.knows_nothing_of("The Railroad Man")
    ana.tap(re.compile(r"^\s*Speed\s+11"))
    ana.sees("Speed task")
    ana.look("old-gods-demo-task")
    gm.tap("Harlan Tackett", "#fight")
    gm.sees("Witch Ward", "main")
    gm.look("old-gods-demo-gm-sheet")
    ana.page.reload()
    ana.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert ana.page.evaluate(NOTHING_SPILLS)


def test_the_table_holds_four_players_and_six_blows_without_scrolling(evening):
    [gm] = evening.demo("old_gods", players=0)
    gm.tap("End")
    gm.tap("End the fight")
    gm.tap("Start a fight")
    gm.fill("How many", 6)
    gm.tap("Start the fight")
    for _ in range(4):
        gm.sees("Roll for initiative", "#fight")
        gm.tap(re.compile("^Dismiss: Initiative"))
    gm.tap("Attack together")
    gm.tap("Attack together")
    assert gm.page.locator(".fighter .waiting").count() == 6
    assert gm.page.locator("main").evaluate("it => it.scrollHeight <= it.clientHeight")


def test_next_turn_tapped_just_after_end_my_turn_skips_nobody(evening):
    gm, ana = evening.demo("old_gods")
    gm.page.evaluate(TAP_AS_THE_TURN_PASSES)
    ana.tap("End my turn")
    expect(gm.page.locator("body[data-tapped]")).to_be_attached()
    gm.wait()
    gm.sees("Junie Kovach's turn", "#fight")
    gm.tap("Next turn")
    gm.sees("Amos Redd's turn", "#fight")
