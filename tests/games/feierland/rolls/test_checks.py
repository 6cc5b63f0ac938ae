from fractions import Fraction

import pytest

from games.common.sessions import start_session
from games.feierland import rerolls
from games.feierland.combat import attacks, shields
from games.feierland.model.body import Wound
from games.feierland.model.classes import Attribute
from games.feierland.model.sheet import Skill
from games.feierland.party import followers
from games.feierland.rolls import calls, checks, opposed
from games.feierland.rolls.checks import Check, Way
from games.kit.rerolls import own_dice

STEALTH = Skill(name="Stealth", calling="Rogue")


def odds(table, sheet, move=checks.skill_check, **inputs):
    return table.rehearse(move, sheet, sheet=sheet, **inputs).forecasts[0].chance


@pytest.mark.parametrize(("face", "verdict"), [(9, "Pass"), (10, "Fail")])
def test_con_13_at_level_3_saves_on_9_or_less(table, face, verdict):
    bran = table.hero(CON=13, Fighter=3)
    table.roll([face], checks.saving_throw, bran, sheet=bran, attribute="CON")
    assert table.told().endswith(verdict)


@pytest.mark.parametrize(("taken", "target"), [(0, 7), (1, 9), (2, 17)])
def test_stealth_for_a_rogue_2_fighter_1_with_dex_15(table, taken, target):
    bran = table.hero(DEX=15, Rogue=2, Fighter=1, skills=[STEALTH] * taken)
    skill = "Stealth" if taken else None
    assert odds(table, bran, attribute="DEX", way="Difficult", skill=skill) == Fraction(target, 20)


def test_a_normal_check_uses_the_whole_attribute_and_a_20_always_fails(table):
    bran = table.hero(STR=14)
    assert odds(table, bran, attribute="STR") == Fraction(14, 20)
    assert odds(table, bran, attribute="STR", modifier=10) == Fraction(19, 20)


@pytest.mark.parametrize(("pack", "laden", "target"), [(True, True, 6), (False, True, 8)])
def test_a_load_hampers_only_physical_tasks(table, pack, laden, target):
    bran = table.hero(pack=pack, laden=laden)
    assert [Check(bran, name).target for name in (Attribute.DEX, Attribute.INT)] == [target, 10]
    assert Check(bran, Attribute.DEX, Way.SAVE).target == 6


def test_an_injury_is_minus_2_where_it_is_involved(table):
    bran = table.hero(wounds=[Wound(location="left leg", severity="Serious Wound")])
    assert odds(table, bran, attribute="DEX") == Fraction(8, 20)
    assert odds(table, bran, attribute="DEX", counting=[]) == Fraction(10, 20)
    assert odds(table, bran, attribute="WIS") == Fraction(10, 20)


def test_a_fighters_armour_counts_a_step_lighter_and_mudfighting_adds_1(table):
    fighter, cleric = table.hero(Fighter=1, armour="Heavy"), table.hero("Cy", armour="Heavy")
    assert checks.circumstances(fighter) == {"acrobatics": -2, "mudfighting": 1}
    assert checks.circumstances(cleric) == {"acrobatics": -4}


def test_a_called_roll_carries_the_gms_modifier(table):
    bran = table.hero()
    table.make(calls.call_roll, attribute="WIS", way=Way.SAVE, modifier=-2)
    table.roll([5], calls.answer_save, bran, prompt=table.prompt)
    assert "needs 4" in table.told()


@pytest.mark.parametrize(
    ("faces", "winner"), [([5, 4], "Bran"), ([15, 19], "Bran"), ([7, 5, 9, 1], "Cy")]
)
def test_the_larger_margin_wins_even_if_both_fail_and_ties_reroll(table, faces, winner):
    bran, cy = table.hero(STR=12), table.hero("Cy")
    table.roll(
        faces,
        opposed.opposed_check,
        bran,
        sheet=bran,
        attribute="STR",
        rival=cy,
        their_attribute="STR",
    )
    assert f"{winner} wins" in table.told()


def test_an_even_contest_has_even_odds(table):
    check = Check(table.hero(), Attribute.STR)
    assert opposed.odds(check, check) == Fraction(1, 2)


def test_each_point_of_wis_bonus_rerolls_one_die_a_session(table):
    bran = table.hero(WIS=16)
    first = table.roll([19], checks.skill_check, bran, sheet=bran, attribute="STR").entry
    table.roll([18], rerolls.reroll_die, bran, sheet=bran, entry=first)
    table.roll([3], rerolls.reroll_die, bran, sheet=bran, entry=table.last.entry)
    assert table.told().endswith("Pass")
    assert table.store.entry(first.id).undone
    assert rerolls.rerolls_left(table.fresh(bran)) == 0
    table.make(start_session)
    assert rerolls.rerolls_left(table.fresh(bran)) == 2


def test_rerolling_damage_replaces_it_and_keeps_the_hit(table):
    bran, wolf = table.hero(WIS=13), table.foe()
    table.fight(wolf)
    table.roll([15, 1], attacks.attack, bran, sheet=bran, target=wolf)
    table.roll([6], rerolls.reroll_die, bran, sheet=bran, entry=table.last.entry, which="2")
    assert table.fresh(wolf).hp == 24


def test_a_reroll_takes_only_one_die_of_two(table):
    bran = table.hero(WIS=13)
    table.roll([6, 1], followers.reaction_roll, bran, sheet=bran)
    table.roll([6], rerolls.reroll_die, bran, sheet=bran, entry=table.last.entry, which="2")
    assert "12 Friendly" in table.told()


def test_a_rivals_die_cannot_be_rerolled(table):
    bran, cy = table.hero(WIS=13), table.hero("Cy")
    table.roll(
        [9, 2],
        opposed.opposed_check,
        bran,
        sheet=bran,
        attribute="STR",
        rival=cy,
        their_attribute="STR",
    )
    assert [die.face for die in own_dice(table.saga, bran, table.last.entry).values()] == [9]


def boast(table, faces, skill=None):
    bran = table.hero(Rogue=3, skills=[STEALTH])
    table.roll(
        [19], checks.skill_check, bran, sheet=bran, attribute="DEX", way="Difficult", skill=skill
    )
    table.roll(faces, rerolls.got_this, bran, sheet=bran, entry=table.last.entry)
    return table.fresh(bran)


@pytest.mark.parametrize("skill", [None, "Stealth"])
def test_ive_got_this_on_an_even_die_counts_as_trained_and_does_not_stack(table, skill):
    assert rerolls.boasts_left(boast(table, [8], skill)) == 2
    assert "needs 8" in table.told()
    assert table.told().endswith("Pass")


def test_ive_got_this_on_an_odd_die_goes_awry_however_low(table):
    boast(table, [1, 1])
    assert "Fumble" in table.told()
    assert "A fire starts" in table.told()


def test_ive_got_this_does_not_work_on_a_save(table):
    bran = table.hero(Rogue=1)
    entry = table.roll([19], checks.saving_throw, bran, sheet=bran, attribute="DEX").entry
    refusal = table.refusal(rerolls.got_this, bran, sheet=bran, entry=entry)
    assert refusal.reason == "That roll cannot be made again."


def test_ive_got_this_works_on_a_shields_dex_check(table):
    bran, wolf = table.hero(Rogue=2, shield=True), table.foe()
    table.fight(wolf)
    table.roll([12, 4], attacks.attack, sheet=wolf, target=bran)
    entry = table.roll([19], shields.sacrifice_shield, bran, prompt=table.prompt).entry
    table.roll([12], rerolls.got_this, bran, sheet=bran, entry=entry)
    assert (table.fresh(bran).hp, table.fresh(bran).shield) == (10, False)


def test_a_roll_must_be_asked_of_someone(table):
    table.hero()
    assert "sheets" in table.refusal(calls.call_roll, sheets=[], attribute="STR").errors


@pytest.mark.parametrize(
    ("words", "attribute", "way", "modifier"),
    [
        ("DEX save", "DEX", "Save", "0"),
        ("a difficult wis check", "WIS", "Difficult", "0"),
        ("STR check at \N{MINUS SIGN}2.", "STR", "Normal", "-2"),
    ],
)
def test_a_roll_written_in_a_note_fills_in_the_call(table, words, attribute, way, modifier):
    [written] = calls.WRITTEN.within(table.saga, words)
    assert dict(written.button.preset) == {"attribute": attribute, "way": way, "modifier": modifier}
