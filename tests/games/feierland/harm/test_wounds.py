from datetime import timedelta
from fractions import Fraction

import pytest

from games.common.editing import edit, remove_item
from games.common.sessions import start_session
from games.common.talk import dismiss
from games.common.timekeeping import call_off, end_day, jump_ahead, step_clock
from games.engine import Harm, Prompt
from games.feierland.combat import aftermath, attacks, called_shots
from games.feierland.harm import adversity, graveyard, hazards
from games.feierland.harm.graveyard import Grave
from games.feierland.model.body import Ordeal, Severity, Wound
from games.feierland.party import rest
from games.feierland.rolls import checks


def injured(table, location, failures):
    wound = Wound(location=location, severity="Serious Wound", recovery=Ordeal(failures=failures))
    return table.hero(wounds=[wound])


def test_exactly_0_hp_is_still_standing_and_damage_past_it_wounds(table):
    bran = table.hero(hp=4)
    table.roll([4], hazards.take_damage, bran, sheet=bran)
    assert (table.fresh(bran).hp, table.fresh(bran).wounds) == (0, [])
    table.roll([1, 3, 6, 1, 1], hazards.take_damage, bran, sheet=bran)
    assert (table.fresh(bran).hp, str(table.fresh(bran).wounds[0])) == (
        0,
        "Serious Wound, left arm",
    )


def test_severity_bands():
    assert [Severity.of(n).name for n in (3, 4, 7, 8)] == ["FLESH", "SERIOUS", "SERIOUS", "MANGLED"]


@pytest.mark.parametrize(
    ("face", "region"), list(enumerate(["legs", "legs", "arms", "arms", "body", "head"], 1))
)
def test_the_location_die(table, face, region):
    bran = table.hero()
    table.fight()
    assert table.wound(bran, None, 1, [face]).wounds[0].location.region == region


@pytest.mark.parametrize(
    ("answer", "faces", "found"),
    [
        (called_shots.take_opening, [1], ["left leg"]),
        (called_shots.call_shot, [2, 1], ["right leg"]),
        (called_shots.call_shot, [1], []),
    ],
)
def test_a_called_shot_rerolls_a_location_once_seen_and_misses_on_the_same_number(
    table, answer, faces, found
):
    bran, wolf = table.hero(), table.foe(hp=0)
    table.fight(wolf)
    table.roll([12, 1, 1], attacks.attack, bran, sheet=bran, target=wolf)
    assert table.prompt.title == "Bran has an opening at Wolf's left leg"
    table.roll(faces, answer, bran, prompt=table.prompt)
    assert [wound.location for wound in table.fresh(wolf).wounds] == found


def test_a_foe_calls_its_shot_only_if_the_gm_asks_to(table):
    bran, wolf = table.hero(hp=0), table.foe()
    table.fight(wolf)
    table.roll([12, 1, 1, 1], attacks.attack, sheet=wolf, target=bran)
    table.roll([12, 1, 1], attacks.attack, sheet=wolf, target=bran, may_call=True)
    assert table.seen_by(table.seat_of(bran)).all(Prompt) == []
    table.roll([5, 1], called_shots.call_shot, prompt=table.prompt)
    assert [wound.location for wound in table.fresh(bran).wounds] == ["left leg", "body"]


def test_an_opening_closes_when_its_target_dies(table):
    bran, wolf = table.hero(), table.foe(hp=0)
    table.fight(wolf)
    table.roll([12, 1, 1], attacks.attack, bran, sheet=bran, target=wolf)
    table.make(graveyard.lose_soul, sheet=wolf)
    assert table.saga.all(Prompt) == []


@pytest.mark.parametrize(("faces", "states"), [([3, 1, 1], ["injured"]), ([4], [])])
def test_after_the_fight_a_fleshwound_injures_on_1_to_3(table, faces, states):
    bran = table.hero()
    table.fight()
    assert not table.wound(bran, severity=3, faces=[]).wounds[0].hampers
    table.roll(faces, aftermath.end_fight)
    assert [wound.state for wound in table.fresh(bran).wounds] == states


def test_a_serious_wound_asks_a_save_now_and_puts_the_rest_on_the_calendar(table):
    bran = table.wound(table.hero(), faces=[3, 4])
    table.save(bran, 6, 4)
    assert table.due == {
        "Bran saves against the injured left leg": timedelta(days=7),
        "Bran saves against bleeding": timedelta(minutes=20),
    }


def test_time_waits_for_each_save_and_three_passes_stop_the_bleeding(table):
    bran = table.save(table.wound(table.hero()), 1, 1)
    start = table.saga.now
    table.make(step_clock, step="an hour")
    assert table.saga.now - start == timedelta(minutes=5)
    table.save(bran, 1, 2)
    assert table.saga.now - start == timedelta(minutes=15)
    assert not table.save(bran, 1).is_bleeding
    assert table.saga.now - start == timedelta(hours=1)


def test_the_first_failure_incapacitates_and_halves_hp_and_the_third_kills(table):
    bran = table.save(table.wound(table.hero(), source="a gate"), 7, 1)
    assert (bran.down, bran.hp) == (True, 5)
    table.make(step_clock, step="an hour")
    table.save(bran, 7, 1)
    assert table.save(bran, 7).fate == "Bled out from a wound to the left leg, courtesy of a gate"
    assert [grave.name for grave in table.saga.all(Grave)] == ["Bran"]
    assert table.due == {}


@pytest.mark.parametrize("blunt", [False, True])
@pytest.mark.parametrize(("severity", "failures"), [(5, 1), (8, 2)])
def test_another_wound_while_bleeding_adds_failures(table, severity, failures, blunt):
    bran = table.save(table.wound(table.hero()), 1, 1)
    bran = table.wound(bran, "right arm", severity, blunt=blunt)
    assert bran.wounds[1].bleeds is not blunt
    assert (bran.bleeding, len(bran.wounds)) == (Ordeal(passes=1, failures=failures), 2)


def test_a_mangled_limb_is_lost_at_once(table):
    bran = table.wound(table.hero(), "right arm", 8, faces=[])
    assert (bran.wounds[0].state, bran.is_bleeding, bran.hands) == ("severed", True, 1)


@pytest.mark.parametrize(("face", "down"), [(6, False), (7, True)])
def test_a_bludgeon_injures_and_may_stun_but_never_bleeds(table, face, down):
    bran = table.wound(table.hero(), faces=[face, 1, 1], blunt=True)
    assert (bran.is_bleeding, bran.wounds[0].state, bran.down) == (False, "injured", down)


def test_the_head_adds_2_and_an_injured_head_loses_a_feature(table):
    bran = table.wound(table.hero(), "head", 2, faces=[5, 1, 1])
    assert list(map(str, bran.wounds)) == ["Serious Wound, head", "Lost an eye"]


def test_a_mangled_head_is_instant_death(table):
    assert table.wound(table.hero(), "head", 6, faces=[]).fate


@pytest.mark.parametrize(
    ("location", "state", "dead"),
    [("left arm", "ruined", False), ("body", "injured", True), ("head", "injured", True)],
)
def test_three_failed_injury_saves_ruin_a_limb_or_kill(table, location, state, dead):
    bran = injured(table, location, failures=2)
    table.roll([20], adversity.save_now, bran, sheet=bran, against=bran.wounds[0].id)
    assert (table.fresh(bran).wounds[0].state, bool(table.fresh(bran).fate)) == (state, dead)


def test_an_npcs_saves_roll_themselves_as_time_passes(table):
    wolf = table.wound(table.foe(), faces=[1, 1, 6, 6])
    table.roll([1, 1, 1, 1, 1, 1, 1, 1, 1, 1], jump_ahead, amount=1, unit="months")
    assert table.fresh(wolf).wounds == []


def test_a_player_cannot_hurry_a_save(table):
    bran = table.save(table.wound(table.hero()), 1, 1)
    assert (
        "not due" in table.refusal(adversity.save_now, bran, sheet=bran, against="bleeding").reason
    )


def test_an_absent_players_death_waits_for_them(table):
    bran = table.hero()
    table.make(start_session, present=[])
    assert not table.wound(bran, "head", 8).fate
    table.make(graveyard.accept_death, bran, prompt=table.prompt)
    assert table.fresh(bran).fate


def test_a_wound_removed_by_hand_takes_its_saves_with_it(table):
    bran = table.wound(table.hero())
    table.make(remove_item, record=bran, field="wounds", item=bran.wounds[0])
    assert (table.due, table.saga.all(Prompt)) == ({}, [])


def test_the_player_carves_the_epitaph_and_a_revival_fills_the_grave(table):
    bran = table.hero()
    table.make(graveyard.lose_soul, sheet=bran, cause="Taken by geese")
    [grave] = table.made(Grave)
    table.make(graveyard.carve_epitaph, bran, grave=grave, epitaph="He had bread.")
    assert (grave.epitaph, table.fresh(grave).epitaph) == ("Taken by geese.", "He had bread.")
    table.make(edit, record=bran, field="fate", value="")
    assert table.saga.all(Grave) == []


def test_a_wound_to_a_severed_limb_falls_on_the_body(table):
    bran = table.hero(wounds=[Wound(location="left leg", severity="Mangled", state="severed")])
    bran = table.wound(bran, None, 5, faces=[1, 6, 6])
    assert list(map(str, bran.wounds)) == ["Severed left leg", "Serious Wound, body"]


def test_a_severed_limb_takes_its_injury_with_it_and_never_mends(table):
    bran = table.wound(table.save(table.wound(table.hero()), 1, 1), "left leg", 8)
    assert (list(map(str, bran.wounds)), bran.is_bleeding) == (["Severed left leg"], True)
    assert list(table.due) == ["Bran saves against bleeding"]


@pytest.mark.parametrize("damage", ["0", "-5"])
def test_damage_of_nothing_or_less_is_refused(table, damage):
    bran = table.hero()
    assert table.refusal(hazards.take_damage, sheet=bran, damage=damage).field == "damage"
    assert table.refusal(hazards.give_wound, sheet=bran, severity=damage).field == "severity"


def test_a_hazard_that_rolls_nothing_deals_nothing(table):
    bran = table.hero(hp=0)
    table.roll([1], hazards.take_damage, sheet=bran, damage="d6-3")
    assert table.fresh(bran) == bran


def test_the_con_tile_and_the_bleeding_save_agree(table):
    bran = table.wound(table.hero(CON=13, Fighter=3), "body")
    tile = table.rehearse(checks.saving_throw, bran, sheet=bran, attribute="CON")
    prompt = table.rehearse(adversity.answer_adversity, bran, prompt=table.prompt)
    assert tile.forecasts[0].chance == prompt.forecasts[0].chance == Fraction(9, 20)


def test_the_day_does_not_end_with_a_death_question_open(table):
    bran = table.hero(hp=1)
    table.make(start_session, present=[])
    table.wound(bran, "head", 8)
    for move in end_day, rest.sleep, jump_ahead:
        assert "death's door" in table.refusal(move).reason
    table.make(rest.short_rest)
    assert (table.fresh(bran).hp, table.fresh(bran).down) == (1, True)


def test_at_deaths_door_no_saves_fall_due_and_the_spared_start_afresh(table):
    bran = table.save(table.wound(table.hero()), 1, 1)
    table.make(start_session, present=[])
    table.wound(bran, "left arm", 8), table.wound(bran, "right arm", 5)
    assert table.due == {}
    table.make(dismiss, prompt=table.prompt)
    assert (table.fresh(bran).fate, table.fresh(bran).bleeding) == ("", Ordeal())
    assert "Bran saves against bleeding" in table.due


def test_a_save_that_is_dismissed_or_called_off_is_followed_by_the_next(table):
    table.wound(table.hero())
    table.roll([2], dismiss, prompt=table.prompt)
    assert table.due["Bran saves against bleeding"] == timedelta(minutes=10)
    table.roll([3], call_off, event=table.made(adversity.SaveDue)[0])
    assert table.due["Bran saves against bleeding"] == timedelta(minutes=15)


def test_a_player_is_told_what_a_wound_has_brought_on(table):
    bran = table.wound(table.hero(), "left arm", severity=8)
    [harm] = table.saga.all(Harm, owner=bran.owner)
    assert harm.states == ["missing your left arm", "bleeding"]


def test_a_fleshwound_that_proves_an_injury_is_called_one(table):
    bran = table.hero()
    [wound] = table.wound(bran, severity=2, faces=[1, 3, 3]).wounds
    assert "Fleshwound, left leg" in table.told(bran)
    assert str(wound) == "Injured left leg"
