from fractions import Fraction

import pytest

from games.feierland.magic import channelling, cures, spells
from games.feierland.model.body import MOUTH, Wound
from games.feierland.model.classes import Calling
from games.feierland.model.sheet import Pick
from games.feierland.model.spellbook import Magic, Spell
from games.feierland.party import levels, rest


def mage(table, level=1, channellings=0, **fields):
    known = [Spell(name="Fog", level=level, prepared=1, ever_cast=True)]
    magic = Magic(spells=known, channellings=channellings)
    sheet = table.hero(**{"Magician": 1, "magic": magic, "hp": 20, "max_hp": 20, **fields})
    return sheet, {"sheet": sheet, "spell": sheet.magic.spells[0]}


def test_slots_follow_the_table_with_one_more_for_each_point_of_bonus(table):
    both = table.hero(Magician=7, Cleric=1, INT=16, WIS=3)
    assert spells.slots(both, Calling.MAGICIAN) == {1: 5, 2: 2, 3: 2, 4: 1}
    assert spells.slots(both, Calling.CLERIC) == {1: 1}


def test_slots_can_be_changed_on_the_sheet(table):
    bran, _ = mage(table)
    table.make(spells.change_slots, bran, sheet=bran, calling="Magician", level=2)
    assert spells.slots(table.fresh(bran), Calling.MAGICIAN) == {1: 1, 2: 1}


def test_a_prepared_spell_is_cast_once_until_a_nights_sleep(table):
    bran, fog = mage(table)
    table.make(spells.cast_spell, bran, **fog)
    assert "no casting" in table.refusal(spells.cast_spell, bran, **fog).reason
    assert "No level 1 slot" in table.refusal(spells.prepare_spell, bran, **fog).reason
    table.make(rest.sleep)
    table.make(spells.cast_spell, bran, **fog)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"armour": "Light"}, "armour"),
        (
            {"wounds": [Wound(location="head", severity="Mangled", state="severed", lost=MOUTH)]},
            "words",
        ),
    ],
)
def test_a_magician_needs_no_armour_and_a_voice(table, fields, why):
    bran, fog = mage(table, **fields)
    assert why in table.refusal(spells.cast_spell, bran, **fog).reason


def test_a_magician_starts_with_three_spells_and_may_find_more(table):
    bran, _ = mage(table)
    for name in "Rust", "Sleep":
        table.make(spells.learn_spell, bran, sheet=bran, name=name)
    assert table.refusal(spells.learn_spell, bran, sheet=bran, name="Fly").field == "found"
    table.make(spells.learn_spell, bran, sheet=bran, name="Fly", found=True)
    assert len(table.fresh(bran).magic.spells) == 4


def test_a_new_cleric_cures_without_preparing_but_needs_the_icon(table):
    bran = table.hero(Fighter=1, xp=2000, hp=1, armour="Heavy")
    table.roll([1], levels.level_up, bran, sheet=bran, calling="Cleric")
    bran = table.fresh(bran)
    casting = {"sheet": bran, "spell": bran.magic.spells[0], "patient": bran, "use": "hp"}
    table.roll([5], cures.cast_cure, bran, **casting)
    assert table.fresh(bran).hp == 7
    bran.magic.icon = False
    table.put(bran)
    assert "icon" in table.refusal(cures.cast_cure, bran, **casting).reason


@pytest.mark.parametrize(("face", "result"), [(11, "It works"), (10, "Backfire"), (2, "Backfire")])
def test_channelling_works_on_11(table, face, result):
    bran, fog = mage(table)
    table.roll([face], channelling.channel, bran, **fog)
    assert result in table.told()


def test_a_second_channelling_one_level_too_high_on_a_7_is_1_and_burns(table):
    bran, fog = mage(table, level=2, channellings=1)
    table.roll([7, 3, 4], channelling.channel, bran, **fog)
    assert "= 1 vs 11 Backfire" in table.told()
    assert table.fresh(bran).hp == 13


def test_the_channelling_penalty_builds_through_a_day_and_a_pick_adds_1(table):
    bran, fog = mage(table, picks=[Pick(calling="Magician", boon="+1 to channelling")])

    def odds():
        return [f.chance for f in table.rehearse(channelling.channel, bran, **fog).forecasts]

    for _ in range(2):
        table.roll([20], channelling.channel, bran, **fog)
    assert odds() == [Fraction(1, 20), Fraction(10, 20)]
    table.make(rest.sleep)
    assert odds() == [Fraction(11, 20), 0]


def test_only_a_spell_cast_before_can_be_channelled_and_a_scroll_counts(table):
    bran, _ = mage(table)
    table.make(spells.learn_spell, bran, sheet=bran, name="Rust")
    table.make(spells.read_scroll, bran, sheet=bran, name="Fly", level=3)
    assert list(map(str, channelling.channellable(table.fresh(bran)))) == ["Fog", "Fly"]


def test_detecting_magic_takes_a_round(table):
    bran, fog = mage(table)
    table.fight(table.foe())
    table.make(spells.detect_magic, bran, sheet=bran)
    assert "had their turn" in table.refusal(spells.cast_spell, bran, **fog).reason
