import pytest

from games.engine import OwnRow, OwnTable, undo
from games.feierland.combat import foes
from games.feierland.magic import spells
from games.feierland.model import company
from games.feierland.model.classes import XP_FOR_LEVEL, Attribute, Boon, Calling, modifier
from games.feierland.model.sheet import Sheet
from games.feierland.party import creation, levels


def rolled_up(table, **scores):
    seat = table.seat("Ana")
    faces = [face for name in Attribute for face in scores.get(name, [3, 3, 4])]
    table.roll(faces, creation.roll_up, seat, seat=seat, name="Bran")
    return table.made(Sheet)[0]


def classed(table, calling, hp=4, **scores):
    bran = rolled_up(table, **scores)
    table.roll([hp], creation.choose_class, bran, sheet=bran, calling=calling)
    return table.fresh(bran)


def test_modifiers_run_from_minus_one_to_plus_two():
    assert [modifier(score) for score in range(3, 19)] == [-1] * 4 + [0] * 6 + [1] * 3 + [2] * 3


def test_attributes_are_3d6_in_order(table):
    bran = rolled_up(table, STR=[6, 6, 6], CHA=[1, 1, 1])
    assert list(bran.attributes.values()) == [18, 10, 10, 10, 10, 3]


def test_one_attribute_may_be_rerolled_and_the_new_score_stands(table):
    bran = rolled_up(table)
    table.roll([1, 2, 2], creation.reroll_attribute, bran, sheet=bran, attribute="DEX")
    assert table.fresh(bran).attributes["DEX"] == 5
    assert "not on offer" in table.refusal(creation.reroll_attribute, bran, sheet=bran).reason


def test_a_fighter_rolls_d10_and_con_for_hp_and_may_reroll_once(table):
    bran = classed(table, "Fighter", hp=2, CON=[5, 5, 6])
    assert bran.max_hp == 4
    table.roll([10], creation.reroll_hp, bran, sheet=bran)
    assert (table.fresh(bran).hp, table.fresh(bran).max_hp) == (12, 12)
    assert "not on offer" in table.refusal(creation.reroll_hp, bran, sheet=bran).reason


def test_a_level_gives_at_least_1_hp(table):
    assert classed(table, "Rogue", hp=1, CON=[1, 1, 1]).max_hp == 1


@pytest.mark.parametrize(
    ("faces", "high", "low"), [([2, 7], 72, 27), ([10, 4], 40, 4), ([10, 10], 100, 100)]
)
def test_high_or_low_picks_which_d10_is_the_tens(faces, high, low):
    assert (creation.percentile(faces, True), creation.percentile(faces, False)) == (high, low)


def test_there_are_a_hundred_curious_items_and_the_roll_picks_one(table):
    bran = classed(table, "Rogue")
    table.roll([2, 7], creation.take_curio, bran, sheet=bran, tens="low")
    assert len({row.text for row in creation.CURIOS.rows}) == 100
    assert [item.name for item in table.fresh(bran).gear] == [creation.CURIOS.rows[26].text]


def test_pasted_tables_of_one_row_still_make_a_character(table):
    for key in "curious_items", "names", "trades", "first_spells":
        rows = [OwnRow(low=1, high=4, text=key)]
        table.put(OwnTable(id=OwnTable.id_for(key), key=key, name=key, die="d4", rows=rows))
    table.make(creation.quick_character, seat=table.seat("Ana"), calling="Magician")
    [made] = table.saga.party(Sheet)
    assert (made.name, made.trade, made.gear[0].name) == ("names", "trades", "curious_items")


def test_a_charming_character_starts_with_henchmen(table):
    bran = classed(table, "Cleric", CHA=[6, 6, 4])
    table.make(creation.step_ashore, bran, sheet=bran)
    assert [one.role for one in company.followers(table.saga, bran)] == ["henchman"] * 2


@pytest.mark.parametrize(
    ("calling", "int_", "count"),
    [
        ("Rogue", [1, 1, 1], 3),
        ("Rogue", [5, 5, 5], 5),
        ("Fighter", [6, 6, 6], 2),
        ("Cleric", [1, 1, 1], 0),
    ],
)
def test_a_rogue_has_four_skills_and_int_gives_any_class_more(table, calling, int_, count):
    assert len(levels.skills_owed(classed(table, calling, INT=int_))) == count


@pytest.mark.parametrize(("calling", "most"), [("Rogue", 2), ("Fighter", 1)])
def test_only_a_rogue_takes_a_skill_twice(table, calling, most):
    bran = classed(table, calling, INT=[6, 6, 6])
    for _ in range(most):
        table.make(levels.take_skill, bran, sheet=bran, name="Stealth")
    assert table.refusal(levels.take_skill, bran, sheet=bran, name="stealth").field == "name"


@pytest.mark.parametrize("calling", Calling)
def test_a_one_tap_character_has_nothing_left_to_choose(table, calling):
    table.make(creation.quick_character, seat=table.seat("Ana"), calling=calling)
    [made] = table.saga.party(Sheet)
    assert (made.draft, levels.skills_owed(made), spells.spells_to_learn(made)) == (None, [], 0)
    assert made.levels[calling] == 1


def test_the_2k_standard():
    assert [xp // 1000 for xp in XP_FOR_LEVEL] == [0, 2, 4, 8, 16, 32, 64, 128, 256, 384]


@pytest.mark.parametrize(("fighter", "magician", "bonus"), [(2, 3, 2), (3, 3, 3), (3, 4, 4)])
def test_attack_bonus_is_summed_over_classes(table, fighter, magician, bonus):
    assert table.hero(Fighter=fighter, Magician=magician).attack_bonus == bonus


@pytest.mark.parametrize("calling", [Calling.ROGUE, Calling.CLERIC])
def test_rogues_and_clerics_gain_two_attack_in_three_levels(calling):
    assert [calling.attack_bonus(level) for level in range(1, 8)] == [0, 0, 1, 2, 2, 3, 4]


def test_a_fighter_2_who_takes_magician_at_4k_needs_8k_next(table):
    bran = table.hero(Fighter=1, xp=4000)
    table.roll([10], levels.level_up, bran, sheet=bran, calling="Fighter")
    table.roll([6], levels.level_up, bran, sheet=bran, calling="Magician")
    bran = table.fresh(bran)
    assert (bran.level, bran.attack_bonus, bran.max_hp) == (3, 2, 26)
    assert spells.slots(bran, Calling.MAGICIAN) == {1: 1}
    assert "8,000 XP" in table.refusal(levels.level_up, bran, sheet=bran, calling="Rogue").reason


def test_a_third_fighter_level_brings_one_pick_from_the_fighters_list(table):
    bran = table.hero(Fighter=2, Magician=2, xp=16_000)
    table.roll([5], levels.level_up, bran, sheet=bran, calling="Fighter")
    assert table.refusal(levels.take_pick, bran, sheet=bran, boon=Boon.SPELL).field == "boon"
    table.make(levels.take_pick, bran, sheet=bran, boon=Boon.ATTRIBUTE, attribute="CON")
    assert table.fresh(bran).attributes["CON"] == 11
    assert levels.picks_owed(table.fresh(bran)) == []


def test_picks_add_attack_presence_and_skills(table):
    bran = table.hero(Cleric=9)
    for boon in Boon.ATTACK, Boon.PRESENCE, Boon.SKILL:
        table.make(levels.take_pick, bran, sheet=bran, boon=boon)
    bran = table.fresh(bran)
    assert (bran.attack_bonus, bran.presence, levels.skills_owed(bran)) == (6, 1, ["Cleric"])


def test_level_10_is_the_top(table):
    bran = table.hero(Fighter=6, Rogue=4, xp=10**6)
    assert "not on offer" in table.refusal(levels.level_up, sheet=bran, calling="Rogue").reason


def test_a_pasted_tables_ranges_decide_how_often_a_row_comes_up(table):
    rows = [OwnRow(low=1, high=99, text="Common"), OwnRow(low=100, high=100, text="Rare")]
    table.put(OwnTable(id=OwnTable.id_for("trades"), key="trades", name="T", die="d100", rows=rows))
    for face, trade in (2, "Common"), (99, "Common"), (100, "Rare"):
        table.roll([face, 1, 1, 1, 1, 1], foes.make_npc, name="Someone")
        assert table.made(Sheet)[0].trade == trade


def test_haint_gives_no_two_people_one_name(table):
    for _ in range(25):
        table.make(foes.make_npc)
    names = [npc.name for npc in table.saga.npcs(Sheet)]
    assert len(set(names)) == len(names)


def test_one_players_one_tap_character_is_undone_alone(table):
    ana, ben = table.seat("Ana"), table.seat("Ben")
    first = table.make(creation.quick_character, ana, seat=ana).entry
    table.make(creation.quick_character, ben, seat=ben)
    table.make(undo.undo, entry=first)
    assert [sheet.owner for sheet in table.saga.party(Sheet)] == [ben.id]
