import json

import pytest

from games.old_gods.importing.creatures import import_creatures
from games.old_gods.model.creatures import Creature
from tests.games.old_gods.samples import actor, thing

IN_FULL = """MINE HOUND 4 (12)
It runs the old drifts, and
smells lamp oil.
Motive: Hunger
Health: 15
Damage Inflicted: 5 points
Armor: 1
Modifications: Tracks as level 6;
Stealth, level 5
Combat: A pack gains Armor 3 and deals 8 damage.
"""


def brought(table, text):
    table.make(import_creatures, text=text)
    made = sorted(table.made(Creature), key=lambda one: one.rank)
    return [(one.name, one.level, one.full_health, one.damage, one.armor) for one in made]


@pytest.mark.parametrize(
    "text",
    [
        IN_FULL,
        IN_FULL.replace("HOUND 4", "HOUND\n4"),
        "## Mine Hound\n\n**Level:** 4\n**Health:** 15\n**Damage Inflicted:** 5\n**Armor:** 1",
        "Mine Hound: level 4, hides as level 6; health 15; Armor 1; it inflicts 5 damage 2 times",
        "1. Mine Hound: level 4; health 15; Armor 1; damage 5",
        "Mine Hound (level 4), 15 health, 1 Armor, 5 points of damage",
    ],
)
def test_a_stat_block_is_read_however_it_is_set(table, text):
    assert brought(table, text) == [("Mine Hound", 4, 15, 5, 1)]


def test_several_come_at_once_and_a_level_is_all_that_one_needs(table):
    text = f"{IN_FULL}\nGuard: level 2\nDeacon: level 3; health 12\nTHE SLEEPER 15 (45)"
    assert brought(table, text)[1:] == [
        ("Guard", 2, 6, None, 0),
        ("Deacon", 3, 12, None, 0),
        ("The Sleeper", 10, 45, None, 0),
    ]


def test_all_of_its_text_is_kept_from_the_players(table):
    brought(table, IN_FULL)
    assert table.made(Creature)[0].gm_notes.split() == IN_FULL.split()
    assert table.seen_by(table.seat("Ana")).all(Creature) == []


def test_a_foundry_npc_brings_its_numbers_attacks_and_notes(table):
    system = {
        "basic": {"level": "4"},
        "pools": {"health": {"value": 9, "max": 15}},
        "combat": {"damage": 5, "armor": None},
        "description": '<p>Lean.</p><section class="secret">Once a man.</section>',
        "notes": "<p><strong>Motive:</strong> Hunger</p>",
    }
    items = [thing("attack", "Bite", damage=6), thing("oddity", "Collar")]
    npc = {"name": "Hound", "type": "npc", "system": system, "items": items}
    assert brought(table, json.dumps(npc)) == [("Hound", 4, 15, 5, 0)]
    [hound] = table.made(Creature)
    assert (hound.health, hound.notes, hound.attacks[0].damage) == (9, "Lean.", 6)
    assert all(words in hound.gm_notes for words in ("Motive: Hunger", "Collar", "Once a man."))


def test_an_npc_from_a_chat_is_read_and_the_preview_says_if_it_has_no_level(table):
    npc = json.dumps({"name": "Rat", "type": "npc", "system": {"basic": {"level": None}}})
    preview = table.rehearse(import_creatures, text=f"```json\n{npc}\n```")
    assert preview.forecasts[0].text.startswith("Rat: level 1, as it gives none")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Just some words.", "No creature was found"),
        ("Rat: level 1\n2 Guards: level 2; health 8", "cannot read the name in “2 Guards"),
        (json.dumps(actor()), "not an NPC"),
        ("Rat: level 1\n" * 101, "100 at most"),
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_is_refused_by_its_cause(table, text, cause):
    assert cause in table.refusal(import_creatures, text=text).reason
