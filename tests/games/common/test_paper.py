import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import catalog
from games.common import talk
from games.common.paper import Paper, filling
from games.common.paper.moves import (
    HandedIn,
    MovingIn,
    let_paper_in,
    look_paper_over,
    move_in,
)
from games.engine import Character, LedgerLine, Refusal
from games.testing import MemoryTable
from tests.support.games import GAMES

ODESSA = {
    "name": "Odessa Vance",
    "type": "Sage",
    "tier": "3",
    "xp": "2",
    "pools.Intellect.most": "19",
    "pools.Intellect.edge": "3",
    "pools.Might.points": "4",
    "skills": "- Climbing (trained)\nHerbs, specialised\nLying: inability\nLore (the Green)",
    "abilities": "Dowse (3+ Intellect points): Find water, or bones: either.",
    "weapons": "Old Bess (heavy, ranged)\nCleaver 5 damage",
    "armor": "Quilt (light)\nPlate (heavy)",
    "gear": "3 candles\nNail x12\nRope, 50 ft",
    "cyphers": "Jar of bees (level 3): Opens angry.",
    "dollars": "14",
}


def playing(package):
    table = MemoryTable(package)
    table.game.demo(table)
    return table


@pytest.fixture
def table():
    return MemoryTable.begun("old_gods")


def moved_in(table, written):
    table.make(move_in, seat=table.seat("Zed"), paper=json.dumps(written))
    return table.made(Character)[0]


def hand_in(table, seat, written):
    table.make(move_in, seat, seat=seat, paper=json.dumps(written))
    return table.made(MovingIn)[0]


def test_a_whole_sheet_is_one_entry_and_no_override(table):
    odessa = moved_in(table, ODESSA)
    assert (odessa.tier, odessa.xp, odessa.dollars) == (3, 2, 14)
    assert [(p.points, p.most, p.edge) for p in odessa.pools.values()] == [
        (4, 10, 0),
        (10, 10, 0),
        (19, 19, 3),
    ]
    assert [line.balance for line in table.made(LedgerLine)] == [14]
    assert (len(table.last.entry.lines), table.last.entry.override) == (1, False)


def test_each_line_is_read_and_what_is_not_understood_stays_in_the_name(table):
    odessa = moved_in(table, ODESSA)
    assert [(skill.name, skill.standing) for skill in odessa.skills] == [
        ("Climbing", "trained"),
        ("Herbs", "specialized"),
        ("Lying", "inability"),
        ("Lore (the Green)", "trained"),
    ]
    [dowse] = odessa.abilities
    assert (dowse.price, dowse.text) == ("3 Intellect", "Find water, or bones: either.")
    assert [(w.name, w.damage, w.ranged) for w in odessa.weapons] == [
        ("Old Bess", 6, True),
        ("Cleaver", 5, False),
    ]
    assert [(a.stops, a.worn) for a in odessa.armor] == [(1, True), (3, False)]
    assert [(g.name, g.count) for g in odessa.gear] == [
        ("candles", 3),
        ("Nail", 12),
        ("Rope, 50 ft", 1),
    ]
    assert (odessa.cyphers[0].name, odessa.cyphers[0].level) == ("Jar of bees", 3)


def test_a_players_sheet_grants_nothing_until_the_gm_lets_it_in(table):
    ana = table.seat("Ana")
    prompt = hand_in(table, ana, ODESSA)
    assert table.saga.all(Character) == []
    assert "Tier 3 · XP 2 · Cyphers 1" in prompt.title
    assert table.refusal(let_paper_in, ana, prompt=prompt)
    table.make(let_paper_in, prompt=prompt)
    [odessa] = table.seen_by(ana).mine(Character)
    assert (odessa.tier, len(odessa.cyphers), table.saga.all(HandedIn)) == (3, 1, [])
    assert "Odessa Vance joins" in table.told(table.seat_of(odessa))


def test_a_bystander_reads_nothing_of_a_sheet_that_is_handed_in(table):
    ana, ben = table.seat("Ana"), table.seat("Ben")
    hand_in(table, ana, ODESSA)
    seen = table.seen_by(ben)
    assert (seen.all(HandedIn), seen.all(MovingIn)) == ([], [])
    assert "Odessa" not in table.told(ben)


def test_a_sheet_that_was_changed_since_the_gm_looked_is_not_let_in(table):
    ana = table.seat("Ana")
    shown = hand_in(table, ana, ODESSA)
    hand_in(table, ana, ODESSA | {"xp": "99"})
    assert table.refusal(let_paper_in, prompt=shown).reason == "That is no longer here."


def test_the_gm_can_change_it_first(table):
    prompt = hand_in(table, table.seat("Ana"), ODESSA)
    table.make(look_paper_over, prompt=prompt, paper=json.dumps(ODESSA | {"xp": "0"}))
    assert table.made(Character)[0].xp == 0


def test_a_sheet_that_is_handed_back_is_not_lost(table):
    ana = table.seat("Ana")
    table.make(talk.dismiss, prompt=hand_in(table, ana, ODESSA))
    [kept] = table.seen_by(ana).all(HandedIn)
    assert (kept.written, kept.is_waiting) == (ODESSA, False)


@pytest.mark.parametrize("as_player", [False, True])
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name": " "}, "Name: This cannot be empty."),
        ({"tier": "9"}, "Tier: Use 6 or less."),
        ({"pools.Might.points": "11"}, "Might now: Might is full at 10."),
        ({"cyphers": "Jar"}, "Cyphers: “Jar”: It needs its level."),
        ({"gear": "Nail\n" * 201}, "Gear: A list holds 200 at most."),
    ],
)
def test_it_meets_the_rules_of_a_hand_edit(table, change, reason, as_player):
    ana = table.seat("Ana")
    paper = json.dumps(ODESSA | change)
    refusal = table.refusal(move_in, ana if as_player else None, seat=ana, paper=paper)
    assert refusal.reason.startswith(reason)


def test_only_what_is_on_the_paper_can_be_written(table):
    odessa = moved_in(table, ODESSA | {"gm_notes": "Mine", "owner": "x", "luck": "9"})
    assert (odessa.gm_notes, odessa.luck, odessa.owner != "x") == ("", 0, True)


def test_four_benefits_bring_the_next_tier(table):
    odessa = moved_in(table, ODESSA | {"benefits": "Pools\nEdge\nEffort\nSkill"})
    assert (odessa.tier, odessa.benefits) == (4, [])


def test_a_gothic_vibe_is_not_counted_twice():
    earl = moved_in(
        playing("southern_gothic"),
        {"name": "Zeke Oake", "born": "1950-01-02", "vibe": "Touched by an Angel"}
        | {"attributes.Brawn": "7", "gear": "Boomstick d8+1 (ranged)"},
    )
    assert (earl.attributes["Brawn"], earl.hp) == (7, earl.max_hp)
    assert (earl.gear[0].name, earl.gear[0].damage, earl.gear[0].ranged) == (
        "Boomstick",
        "d8+1",
        True,
    )


def test_a_feierland_cleric_knows_each_cure_once():
    written = {"name": "Zeke", "max_hp": "9", "levels.Cleric": "2", "skills": "Medicine"}
    written |= {"magic.spells": "Cure Light Wounds (prepared 1)", "weapons": "Longbow d8+1"}
    zeke = moved_in(playing("feierland"), written)
    assert [(spell.cure.level, spell.prepared) for spell in zeke.magic.spells] == [(1, 1)]
    assert (zeke.hp, zeke.first_class, zeke.skills[0].name) == (9, "Cleric", "Therapy/Medicine")
    assert (zeke.weapon.die, zeke.weapon.bonus, zeke.weapon.grip) == (8, 1, "Bow")


def test_a_frontier_limb_that_was_lost_long_ago_does_not_bleed():
    written = {"name": "Zeke", "limbs.left arm.damage": "6", "weapons": "Bowie knife"}
    zeke = moved_in(playing("frontier"), written)
    assert (zeke.limbs["left arm"].is_severed, zeke.bleeding) == (True, False)
    assert zeke.weapons[0].arm == "Knife"


@pytest.mark.parametrize("package", GAMES)
def test_every_example_line_is_understood_and_every_path_is_a_field(package):
    table = playing(package)
    for paper in catalog.load(package).using(Paper):
        examples = {path: lines.example for path, lines in paper.lists.items()}
        boxes = [box for boxes in filling.read(table.saga, examples).values() for box in boxes]
        assert [box.error for box in boxes if box.error] == []
        names = [str(item) for box in boxes if box.field.is_list for item in box.value or ()]
        assert [name for name in names if "(" in name] == []
        for path in [*examples, *(path for paths in paper.sections.values() for path in paths)]:
            assert any(f"{box.field.path}.".startswith(f"{path}.") for box in boxes), path


PIECES = [
    *"(),:-+ ",
    "d8",
    "d0",
    "x3",
    "999",
    "0",
    "level ",
    "heavy",
    "Might",
    "Rogue",
    "Ax",
    "owed ",
]


@pytest.mark.parametrize("package", GAMES)
def test_any_line_is_read_or_refused(package):
    table = playing(package)
    seat = table.seat("Zed")
    lists = [
        b.field.path for s in filling.read(table.saga, {}).values() for b in s if b.field.is_list
    ]
    basics = {"name": "Zeke", "born": "1950-01-02", "max_hp": "5", "levels.Rogue": "1"}

    @given(st.sampled_from(lists or [""]), st.lists(st.sampled_from(PIECES), max_size=8))
    def check(path, pieces):
        twin = table.fork()
        with suppress(Refusal):
            twin.make(move_in, seat=seat, paper=json.dumps(basics | {path: "".join(pieces)}))
            assert twin.made(Character)[0].name == "Zeke"

    check()


@pytest.mark.parametrize("dice", ["d6+Brawn", "2d6!", "3d6kh2 + 1"])
@pytest.mark.parametrize("line", ["Maul {}", "Maul ({} damage)", "Maul: {}"])
def test_a_weapon_on_paper_keeps_the_whole_of_its_dice(line, dice):
    written = {"name": "Zed", "born": "1950-01-01", "gear": line.format(dice)}
    [maul] = moved_in(playing("southern_gothic"), written).gear
    assert (maul.name, maul.damage) == ("Maul", dice)
