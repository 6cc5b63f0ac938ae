import pytest

from games.common.sessions import start_session
from games.southern_gothic import aging, rerolls
from games.southern_gothic.checks import attribute_tests, prayer, vibes
from games.southern_gothic.combat import attacks
from games.southern_gothic.model.roots import Roots
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Vibe
from games.southern_gothic.money import gear, lotto, vehicles
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    grant,
    jump,
    npc,
    pc,
    prompts,
    refused,
    step,
)

BRAWN, BOUNCE, BOAST, BRAINS = (Attribute(name) for name in ("Brawn", "Bounce", "Boast", "Brains"))


def roll(table, sheet, attribute, faces, **inputs):
    act(table, sheet, attribute_tests.attribute_test, faces, attribute=attribute, **inputs)
    return table.told()


def cannot_boost(table, sheet, attribute, **inputs):
    return refused(
        table, sheet, attribute_tests.attribute_test, attribute=attribute, boosted=True, **inputs
    )


def test_the_cats_cannot_be_blocked_and_come_once_a_day(table):
    earl, otis = pc(table, vibe=Vibe.CAT_PERSON), npc(table)
    grant(table, otis, "Surplus flak vest")
    act(table, earl, attacks.call_cats, [3], target=otis)
    assert table.fresh(otis).hp == 4
    assert "once a day" in refused(table, earl, attacks.call_cats, target=otis)


def test_the_step_parent_drinks_for_2_brawn_once_a_day(table):
    earl = pc(table, vibe=Vibe.STEP_PARENT)
    assert "alcohol" in cannot_boost(table, earl, BRAWN)
    grant(table, earl, "Six-pack")
    assert "10 vs 10 Success" in roll(table, earl, BRAWN, [2, 3, 1], boosted=True)
    assert table.fresh(earl).gear[0].limit == "d4"
    assert "once a day" in cannot_boost(table, earl, BRAWN)


@pytest.mark.parametrize(("household", "hp"), [("home", 5), ("elsewhere", 6)])
def test_the_step_parent_hits_family_1_harder(table, household, hp):
    earl = pc(table, vibe=Vibe.STEP_PARENT, roots=Roots(household="home"))
    otis = npc(table, roots=Roots(household=household))
    act(table, earl, attacks.attack, [4, 4, 1], target=otis)
    assert table.fresh(otis).hp == hp


def complain(table, sheet, die, faces):
    act(table, sheet, rerolls.complain, faces, entry=table.last.entry, die=die)
    return table.told()


def test_the_manager_rerolls_one_die_and_then_once_more(table):
    earl = pc(table, vibe=Vibe.MANAGER)
    die = "1"
    roll(table, earl, BRAWN, [1, 4])
    assert "9 vs 10 Failure" in complain(table, earl, die, [2])
    other = "2"
    assert "today" in refused(table, earl, rerolls.complain, entry=table.last.entry, die=other)
    assert "12 vs 10 Success" in complain(table, earl, die, [5])
    assert "not on offer" in refused(table, earl, rerolls.complain, entry=table.last.entry, die=die)


def test_the_manager_complains_about_one_roll_a_day(table):
    earl, die = pc(table, vibe=Vibe.MANAGER), "1"
    roll(table, earl, BRAWN, [1, 4])
    complain(table, earl, die, [6])
    roll(table, earl, BRAWN, [1, 4])
    assert "today" in refused(table, earl, rerolls.complain, entry=table.last.entry, die=die)


def test_the_manager_cannot_reroll_gods_die(table):
    earl = act(table, pc(table, vibe=Vibe.MANAGER, bible=6), prayer.pray)
    answer(table, earl, prayer.roll_prayer, [5, 5, 3])
    inputs = {"entry": table.last.entry, "die": "3"}
    assert refused(table, earl, rerolls.complain, **inputs) == "Choose one of these."


def test_a_complaint_can_undo_a_death_of_old_age(table):
    earl = pc(table, vibe=Vibe.MANAGER, age=77)
    jump(table, 1, "years")
    assert answer(table, earl, aging.roll_old_age, [1]).fate
    complain(table, earl, "1", [20])
    assert (table.fresh(earl).fate, prompts(table, earl)) == ("", [])


def test_the_holy_roller_prays_at_dr_14(table):
    earl = act(table, pc(table, vibe=Vibe.HOLY_ROLLER), prayer.pray)
    answer(table, earl, prayer.roll_prayer, [5, 6, 2])
    assert "14 vs 14 Answered" in table.told()


def test_touched_by_an_angel_has_brawn_8_and_11_hp_and_cannot_drive(table):
    earl = pc(table, being=6, brawn=6)
    table.arrange(lambda play: vibes.adopt(play, play.get(Sheet, earl.id), Vibe.ANGEL))
    table.make(vehicles.buy_vehicle, sheet=earl, model="Tractor", gratis=True)
    earl = table.fresh(earl)
    assert (earl.score(BRAWN), earl.score(BRAINS), earl.max_hp) == (8, 1, 11)
    assert "2 Brains" in refused(table, earl, vehicles.drive, vehicle=earl.vehicles[0])


def test_the_gospel_shark_needs_a_fresh_verse_for_2_boast(table):
    earl = pc(table, vibe=Vibe.GOSPEL_SHARK)
    assert "Name the verse" in cannot_boost(table, earl, BOAST)
    assert "10 vs 10" in roll(table, earl, BOAST, [2, 3], boosted=True, verse="John 11:35")
    assert "once a day" in cannot_boost(table, earl, BOAST, verse="Job 3:3")
    jump(table, 1, "days")
    assert "used that verse" in cannot_boost(table, earl, BOAST, verse="john 11 35")
    table.make(start_session)
    assert "10 vs 10" in roll(table, earl, BOAST, [2, 3], boosted=True, verse="John 11:35")


def test_the_good_ol_boy_smokes_for_1_bounce_twice_a_day(table):
    earl = pc(table, vibe=Vibe.GOOD_OL)
    grant(table, earl, "Tin of dip")
    for _ in range(2):
        assert "10 vs 10 Success" in roll(table, earl, BOUNCE, [3, 3, 8], boosted=True)
    assert "twice a day" in cannot_boost(table, earl, BOUNCE)


def test_the_gambler_scratches_8_dice_and_picks_4_numbers(table):
    earl = pc(table, vibe=Vibe.GAMBLER, wealth=3)
    assert act(table, earl, lotto.buy_scratcher, [6] * 8).purse.wealth == 10
    earl = act(table, earl, lotto.buy_lotto, first=1, second=2, third=3, fourth=4)
    assert earl.gear[0].numbers == [1, 2, 3, 4]


def test_a_gambler_who_lets_a_played_day_go_by_is_at_minus_1_for_the_next(table):
    earl = pc(table, vibe=Vibe.GAMBLER, wealth=5)
    step(table, "midnight")
    assert table.fresh(earl).purse.wealth == 5
    assert "−1 the blues = 9" in roll(table, earl, BRAWN, [3, 4])
    jump(table, 2, "days", [1] * 8)
    assert (table.fresh(earl).purse.wealth, table.fresh(earl).blue) == (4, False)


def test_the_gambler_gambles_on_every_skipped_day_until_broke(table):
    earl = pc(table, vibe=Vibe.GAMBLER, wealth=2)
    jump(table, 4, "days", [1] * 16)
    assert (table.fresh(earl).purse.wealth, table.fresh(earl).blue) == (0, True)
    assert "−1 the blues = 9" in roll(table, earl, BRAWN, [3, 4])


def test_a_gambler_who_has_gambled_is_left_alone_at_midnight(table):
    earl = act(
        table, pc(table, vibe=Vibe.GAMBLER, wealth=1, blue=True), lotto.buy_scratcher, [1] * 8
    )
    step(table, "midnight")
    assert not table.fresh(earl).blue


@pytest.mark.parametrize(
    ("vibe", "faces", "limit", "totals"),
    [(None, [1], "d4", [11, 9, 10]), (Vibe.PILLBILLY, [1, 4], "d4", [12, 8, 11])],
)
def test_pills_last_to_midnight_and_count_double_for_a_pillbilly(table, vibe, faces, limit, totals):
    earl = pc(table, vibe=vibe)
    earl = act(
        table, earl, gear.use_thing, faces, thing=grant(table, earl, "Strange Pharmaceuticals")
    )
    assert earl.gear[0].limit == limit
    for attribute, total in zip((BOUNCE, BRAINS, BRAWN), totals, strict=True):
        assert f"= {total} vs" in roll(table, earl, attribute, [3, 4])
    step(table, "midnight")
    assert "= 10 vs" in roll(table, earl, BOUNCE, [3, 4])


def test_methuselah_sums_5d20_and_withers_past_77(table):
    earl = pc(table, vibe=Vibe.METHUSELAH, age=77, being=6, brawn=6)
    jump(table, 23, "years")
    earl = answer(table, earl, aging.roll_old_age, [5] * 5)
    assert (earl.fate, earl.score(BRAWN), earl.score(Attribute.BEING), earl.hp) == ("", 5, 5, 9)
    assert vibes.cap(earl, BRAWN) == 5


def test_the_charlatan_rolls_boast_for_brains_once_a_day(table):
    earl = pc(table, vibe=Vibe.CHARLATAN, boast=6, brains=1)
    assert "= 13 vs" in roll(table, earl, BRAINS, [3, 4], boosted=True)
    assert "once a day" in cannot_boost(table, earl, BRAINS)
