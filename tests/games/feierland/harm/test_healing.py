from datetime import timedelta

import pytest

from games.common.sessions import start_session
from games.common.timekeeping import call_off, end_day, jump_ahead, step_clock, stop_jump
from games.feierland.combat import initiative
from games.feierland.harm import aid
from games.feierland.magic import cures
from games.feierland.model.body import Ordeal, Wound
from games.feierland.model.sheet import Skill
from games.feierland.model.spellbook import Cure, Magic, Spell
from games.feierland.party import packs, rest


@pytest.fixture
def doc(table):
    return table.hero("Doc", INT=14, Rogue=2, skills=[Skill(name="Therapy/Medicine")])


@pytest.fixture
def bran(table):
    """Bleeding from a leg, with one save passed and the next in 30 minutes."""
    return table.save(table.wound(table.hero(hp=1), faces=[6, 6]), 1, 6)


def asking(healer, patient, kind):
    return {"sheet": healer, "patient": patient, "wound": patient.wounds[0], "aid": kind}


def tend(table, faces, healer, patient, kind):
    table.roll(faces, aid.give_aid, healer, equipped=True, **asking(healer, patient, kind))
    return table.fresh(patient)


def cure(table, faces, patient, spell, use):
    table.roll(faces, cures.grant_cure, patient=patient, cure=spell, use=use)
    return table.fresh(patient)


@pytest.mark.parametrize(("face", "passes", "failures"), [(9, 2, 0), (10, 1, 0), (20, 1, 1)])
def test_first_aid_is_half_int_and_level_and_a_20_is_a_failed_save(
    table, doc, bran, face, passes, failures
):
    assert tend(table, [face], doc, bran, "First aid").bleeding == Ordeal(
        passes=passes, failures=failures
    )


def test_a_1_on_aid_is_two_passes(table, doc, bran):
    assert not tend(table, [1], doc, bran, "First aid").is_bleeding


def test_each_aid_is_once_a_wound(table, doc, bran):
    tend(table, [15], doc, bran, "First aid")
    assert "tried" in table.refusal(aid.give_aid, doc, **asking(doc, bran, "First aid")).reason


def test_first_aid_takes_d6_rounds(table, doc, bran):
    table.fight()
    tend(table, [15, 2], doc, bran, "First aid")
    table.next_round()
    assert "had their turn" in table.refusal(initiative.overwatch, doc, sheet=doc).reason
    table.next_round()
    table.make(initiative.overwatch, doc, sheet=doc)


def test_a_tourniquet_pauses_bleeding_for_d6_hours(table, doc, bran):
    assert tend(table, [5, 1], doc, bran, "Tourniquet").wounds[0].disables
    assert "Bran saves against bleeding" not in table.due
    table.roll([2], step_clock, step="an hour")
    assert table.due["Bran saves against bleeding"] == timedelta(minutes=10)


def test_tourniquets_and_amputation_are_for_limbs():
    gut = Wound(location="body", severity="Serious Wound", bleeds=True)
    assert aid.helpful(gut) == ["First aid", "Hasty surgery", "Corrective surgery"]


def test_amputation_gives_a_pass_and_a_permanent_injury(table, doc, bran):
    bran = tend(table, [5], doc, bran, "Amputate")
    assert (bran.bleeding.passes, bran.wounds[0].state) == (2, "severed")


def test_surgery_takes_skill_tools_and_shelter(table, doc, bran):
    quack = table.hero("Quack")
    unskilled = table.refusal(aid.give_aid, quack, **asking(quack, bran, "Hasty surgery"))
    assert "Therapy/Medicine" in unskilled.reason
    assert (
        table.refusal(aid.give_aid, doc, **asking(doc, bran, "Hasty surgery")).field == "equipped"
    )


def test_hasty_surgery_gives_a_pass_after_d6_times_10_minutes(table, doc, bran):
    assert tend(table, [5, 1], doc, bran, "Hasty surgery").bleeding.passes == 1
    table.make(step_clock, step="10 minutes")
    assert table.fresh(bran).bleeding.passes == 2


def test_corrective_surgery_gives_an_injury_pass_after_d6_times_10_hours(table, doc, bran):
    tend(table, [5, 2], doc, cure(table, [], bran, Cure.MODERATE, "bleeding"), "Corrective surgery")
    assert table.due["Surgery on Bran ends"] == timedelta(hours=20)
    table.make(jump_ahead, amount=1, unit="days")
    assert table.fresh(bran).wounds[0].recovery.passes == 1


def test_a_short_rest_gives_1_and_con_a_level_and_a_secret_encounter_check(table):
    bran = table.hero(CON=13, Fighter=3, hp=1)
    table.roll([1], rest.short_rest)
    assert table.fresh(bran).hp == 7
    assert "finds them" in table.told()
    assert "Encounter" not in table.told(bran)


def test_a_night_fed_and_sheltered_restores_all_hp(table):
    bran = table.hero(hp=1)
    table.roll([], rest.sleep)
    assert table.fresh(bran).hp == 10


@pytest.mark.parametrize(("rations", "sheltered"), [(0, True), (1, False)])
def test_a_night_unfed_or_unsheltered_rolls_a_hit_die_a_level(table, rations, sheltered):
    bran = table.hero(Fighter=1, Rogue=2, hp=1, max_hp=20, rations=rations)
    table.make(rest.travel, wild=True)
    table.roll([9, 2, 3], rest.sleep, sheltered=sheltered)
    assert (table.fresh(bran).hp, table.fresh(bran).rations) == (15, 0)


def test_nobody_sleeps_through_their_bleeding(table, bran):
    table.make(rest.sleep)
    assert (table.prompt.title, table.fresh(bran).hp) == ("Bran must save against bleeding", 1)


@pytest.mark.parametrize(("water", "most"), [(True, 14), (False, 7)])
def test_two_weeks_of_food_can_be_carried_or_one_without_water(table, water, most):
    bran = table.hero()
    table.make(rest.travel, water=water)
    table.make(packs.stock_food, bran, sheet=bran)
    assert table.fresh(bran).rations == most
    assert table.refusal(packs.stock_food, bran, sheet=bran, days=1).field == "days"


@pytest.mark.parametrize(("level", "dice"), [(1, [1, 2, 3, 3]), (7, [2, 3, 7, 7])])
def test_cure_dice_go_by_the_patients_level(level, dice):
    assert [spell.dice(level) for spell in list(Cure)[:4]] == dice


def test_a_cure_heals_the_patients_own_hit_dice(table):
    assert cure(table, [8], table.hero(Fighter=1, hp=1), Cure.LIGHT, "hp").hp == 9


def test_a_lesser_cure_gives_saves_instead_of_hp(table, bran):
    bran = cure(table, [], bran, Cure.LIGHT, "bleeding")
    assert (bran.bleeding.passes, bran.hp) == (2, 1)
    assert cure(table, [], bran, Cure.MODERATE, bran.wounds[0].id).wounds[0].recovery.passes == 2


def test_cure_critical_gives_both(table, bran):
    bran = cure(table, [1, 2, 3], bran, Cure.CRITICAL, "bleeding")
    assert (bran.is_bleeding, bran.hp) == (False, 7)


def test_heal_mends_all_that_is_not_permanent(table, bran):
    bran = cure(table, [], table.wound(bran, "left arm", 8), Cure.HEAL, "hp")
    assert (bran.hp, bran.down, list(map(str, bran.wounds))) == (10, False, ["Severed left arm"])
    assert table.due == {}


@pytest.mark.parametrize(
    ("spell", "state", "faces", "left"),
    [
        (Cure.CRITICAL, "ruined", [1, 1, 1, 6], 0),
        (Cure.HEAL, "severed", [6], 0),
        (Cure.HEAL, "severed", [7], 1),
    ],
)
def test_a_permanent_injury_is_restored_on_a_con_save(table, spell, state, faces, left):
    bran = table.hero(wounds=[Wound(location="left arm", severity="Mangled", state=state)])
    assert len(cure(table, faces, bran, spell, bran.wounds[0].id).wounds) == left


def test_cure_critical_cannot_regrow_a_limb():
    stump = Wound(location="left arm", severity="Mangled", state="severed")
    assert not cures.can_restore(Cure.CRITICAL, stump)


def test_a_bought_cure_has_a_price(table):
    bran = table.hero(coins=60)
    table.make(cures.grant_cure, patient=bran, cure=Cure.HEAL, use="hp", price=50)
    refusal = table.refusal(cures.grant_cure, patient=bran, cure=Cure.HEAL, use="hp", price=50)
    assert (table.fresh(bran).coins, refusal.field) == (10, "price")


def test_saves_spent_on_an_injury_do_not_stop_its_bleeding(table, bran):
    bran = cure(table, [], bran, Cure.SERIOUS, bran.wounds[0].id)
    assert (bran.is_bleeding, bran.bleeding.passes, bran.wounds[0].hampers) == (True, 1, False)
    assert list(table.due) == ["Bran saves against bleeding"]
    assert cure(table, [], bran, Cure.MODERATE, "bleeding").wounds == []


def test_cure_critical_cast_for_hp_still_counts_against_bleeding(table, bran):
    assert not cure(table, [1, 2, 3], bran, Cure.CRITICAL, "hp").is_bleeding


def test_an_absent_players_limb_is_not_amputated(table, doc, bran):
    table.make(start_session, present=[doc.owner])
    assert "away" in table.refusal(aid.give_aid, doc, **asking(doc, bran, "Amputate")).reason


def test_days_in_town_are_restful_nights(table):
    bran = table.hero(hp=1, magic=Magic(spells=[Spell(name="Bless", spent=1)]))
    table.roll([], jump_ahead, amount=3, unit="days")
    assert (table.fresh(bran).hp, table.fresh(bran).magic.spells[0].spent) == (10, 0)


def test_days_in_the_wilds_roll_hit_dice_each_night_until_whole(table):
    bran = table.hero(hp=1, rations=7)
    table.make(rest.travel, wild=True)
    table.roll([2, 3], jump_ahead, amount=2, unit="days")
    assert table.fresh(bran).hp == 6
    table.roll([6], jump_ahead, amount=5, unit="days")
    assert table.fresh(bran).hp == 10


def test_staying_up_past_sunrise_heals_nothing(table):
    bran = table.hero(hp=1)
    table.roll([], jump_ahead, amount=23, unit="hours")
    assert table.fresh(bran).hp == 1


def test_a_night_stopped_early_heals_nobody(table, bran):
    table.make(rest.sleep)
    assert table.last.entry.title == "The party settles down to rest"
    table.make(stop_jump)
    cure(table, [], bran, Cure.MODERATE, "bleeding")
    table.make(end_day)
    assert table.fresh(bran).hp == 1


def test_a_night_that_only_waited_for_a_save_still_heals(table, bran):
    table.make(rest.sleep)
    table.save(bran, 1, 1)
    assert table.save(bran, 1).hp == 10


def test_a_tourniquet_called_off_comes_off(table, doc, bran):
    tend(table, [5, 1], doc, bran, "Tourniquet")
    table.make(call_off, event=table.made(aid.TourniquetEnds)[0])
    assert not table.fresh(bran).wounds[0].tied
    assert "Bran saves against bleeding" in table.due


def test_in_a_jump_food_runs_out_on_its_own_day(table):
    table.hero(rations=2)
    table.make(rest.travel, wild=True)
    lines = table.make(jump_ahead, amount=2, unit="weeks").entry.lines
    [ran_out] = [line.at for line in lines if "run out of food" in str(line)]
    assert str(ran_out) == "1611-10-06 06:00:00"
