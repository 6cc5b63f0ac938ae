"""What people bring: a table, a paper sheet, a Foundry character and a stat block."""

import json

from playwright.sync_api import expect

from tests.browser.test_saga import upload
from tests.games.old_gods.samples import actor, thing

OLD_GODS = "Old Gods of Appalachia"
TIER_3 = {
    "Name": "Zelphia Pike",
    "Descriptor": "Hardy",
    "Type": "Sage",
    "Focus": "Serves the Green",
    "Tier": 3,
    "Effort": 3,
    "XP": 2,
    "Might Pool": 12,
    "Might Edge": 1,
    "Speed Pool": 13,
    "Intellect Pool": 21,
    "Intellect Edge": 2,
    "Skills": "Climbing (trained)\nHerbs (specialized)\nSpeed defense\nLying (inability)",
    "Abilities": "Dowse (3 Intellect): Find water.\nInsight\nSecond Sight (2 Intellect)",
    "Weapons": "Old Bess (heavy, ranged)\nCleaver, 4 damage",
    "Armor": "Miner's coat (light)",
    "Gear": "Candle x3\nRope, 50 ft\nBible",
    "Cyphers": "Jar of bees (level 3): Opens angry.",
    "Dollars": 14,
}


def test_a_pasted_table_is_corrected_in_its_preview_and_rolls_on_another(evening):
    gm = evening.gm(OLD_GODS)
    gm.go(gm.page.evaluate("document.body.dataset.seat") + "tables")
    gm.tap("Add a table")
    gm.fill("Rows", "1 crow\n2 owls on [[Roof]]")
    gm.sees("more than one way")
    gm.page.get_by_label("Each line is a row").click()
    gm.sees("1 crow", ".preview")
    gm.fill("Name", "Birds")
    gm.fill("Range of row 1", "lots")
    gm.sees("is not a number or a range")
    gm.fill("Die", "d6")
    gm.fill("Range of row 1", "7")
    gm.fill("Range of row 2", "1-6")
    gm.sees("a d6 cannot reach 7")
    gm.look("bringing-table")
    gm.page.set_viewport_size({"width": 320, "height": 700})
    gm.look("bringing-table-phone")
    gm.page.set_viewport_size({"width": 1440, "height": 900})
    gm.tap("Add the table")
    gm.tap("All tables")
    gm.tap("Add a table")
    gm.fill("Rows", "d2 Roof\n1-2 the church")
    gm.tap("Add the table")
    gm.tap("Rename")
    gm.fill("Name", "Roofs")
    gm.tap("Rename the table")
    gm.tap("All tables")
    gm.tap("Roll Birds")
    gm.reads("2 owls on the church")


def test_a_tier_3_character_moves_in_from_paper(evening):
    gm = evening.gm(OLD_GODS)
    ana, ben = evening.player("Ana"), evening.player("Ben")
    ana.tap("Move in from paper", "main")
    for label, written in (TIER_3 | {"Cyphers": "Jar of bees"}).items():
        ana.fill(label, written)
    ana.sees("It needs its level")
    ana.fill("Cyphers", TIER_3["Cyphers"])
    ana.sees("level 3", ".paper")
    ana.look("bringing-paper")
    ana.page.screenshot(
        path="screenshots/bringing-paper-whole.png", full_page=True, caret="initial"
    )
    ana.tap("Hand it to the GM")
    ana.sees("has your sheet")
    ben.knows_nothing_of("Zelphia")

    gm.sees("Tier 3 · XP 2")
    gm.tap("Dismiss")
    ana.sees("handed it back")
    expect(ana.page.get_by_label("Gear", exact=True)).to_have_value(TIER_3["Gear"])
    ana.tap("Hand it to the GM")
    gm.tap("Look it over")
    expect(gm.within().get_by_label("Tier", exact=True)).to_have_value("3")
    gm.look("bringing-paper-check")
    gm.tap("Close")
    gm.tap("Let them in")
    ana.tap("Open the sheet")
    ana.sees("Old Bess")
    gm.menu("Move in from paper")
    gm.look("bringing-paper-gm")


def test_foundry_secrets_are_not_shown_and_a_stat_block_becomes_a_creature(evening):
    gm = evening.gm(OLD_GODS)
    ana = evening.player("Ana")
    ana.tap("Import from Foundry")
    file = actor(thing("cypher", "Jar", level="3", type=[0, 0]), gmNotes="Her twin lives")
    upload(ana, "mattie.json", json.dumps(file).encode())
    ana.sees("Cyphers: Jar (3)")
    ana.knows_nothing_of("Her twin lives")
    ana.look("bringing-foundry")
    ana.tap("Hand it to the GM")
    gm.tap("Let them in")
    ana.reads("Mattie Fugate")

    gm.go(gm.page.evaluate("document.body.dataset.seat") + "creatures")
    gm.tap("Paste stat blocks, or import from Foundry")
    gm.fill("Stat blocks, or a Foundry NPC", "MINE HOUND 4 (12)\nHealth: 15\nArmor: 1")
    gm.sees("level 4 · health 15")
    gm.look("bringing-creature")
    gm.tap("Bring in Mine Hound")
    gm.sees("Mine Hound", "main")
    ana.knows_nothing_of("Mine Hound")
