from datetime import timedelta

import pytest

from games.common import editing, timekeeping
from games.common.sessions import mark_presence
from games.common.talk import dismiss
from games.engine.chronicle.results import result_of
from games.old_gods.combat.attacks import attack
from games.old_gods.health import harm, recovery
from games.old_gods.health.harm import take_damage
from games.old_gods.model.belongings import Ability
from games.old_gods.model.sheet import Track
from games.old_gods.rolls.tasks import task
from tests.games.old_gods.holler import wearing


def test_with_armor_2_and_no_might_a_hit_for_3_takes_1_speed(either):
    odessa = either.pc(points=(0, 10, 10), track=Track.IMPAIRED, armor=wearing("medium"))
    assert either.points(either.does(odessa, take_damage, damage=3)) == (0, 9, 10)


@pytest.mark.parametrize(("weight", "left"), [("light", 6), ("medium", 7), ("heavy", 8)])
def test_armor_stops_might_damage_only(table, weight, left):
    odessa = table.pc(armor=wearing(weight))
    table.does(odessa, take_damage, damage=5)
    table.does(odessa, take_damage, damage=5, stat="Intellect")
    assert table.points(odessa) == (left, 10, 5)


@pytest.mark.parametrize(
    ("damage", "points", "track"),
    [
        (9, (10, 10, 1), "Hale"),
        (12, (8, 10, 0), "Impaired"),
        (21, (0, 9, 0), "Debilitated"),
        (31, (0, 0, 0), "Dead"),
    ],
)
def test_damage_spills_over_and_each_empty_pool_is_a_step_down(table, damage, points, track):
    odessa = table.does(table.pc(), take_damage, damage=damage, stat="Intellect")
    assert (table.points(odessa), odessa.track, bool(odessa.fate)) == (
        points,
        track,
        track == "Dead",
    )


def test_an_absent_players_death_waits(table):
    odessa = table.pc()
    table.make(mark_presence, seat=table.seat_of(odessa), here=False)
    table.make(take_damage, sheet=odessa, damage=40)
    assert not table.fresh(odessa).fate
    assert table.answers(odessa, harm.accept_death).track is Track.DEAD


def test_hand_edits_move_the_track_and_can_bring_back_the_dead(table):
    odessa = table.pc()
    table.make(editing.adjust, odessa, record=odessa, field="pools.Speed.points", by=-10)
    assert table.fresh(odessa).track is Track.IMPAIRED
    table.make(editing.edit, record=odessa, field="track", value="Dead")
    assert table.fresh(odessa).fate
    table.make(editing.edit, record=odessa, field="track", value="Hale")
    assert not table.fresh(odessa).fate


def test_the_debilitated_can_only_move_and_in_the_srd_not_at_speed_0(table, srd):
    odessa, junie = (t.pc(points=(0, 0, 5), track=Track.DEBILITATED) for t in (table, srd))
    assert "debilitated" in table.refusal(attack, odessa, sheet=odessa).reason
    assert "debilitated" in table.refusal(task, odessa, sheet=odessa, stat="Intellect").reason
    table.does(odessa, task, 9, stat="Speed")
    assert "vs 12" in table.told()
    assert "debilitated" in srd.refusal(task, junie, sheet=junie, stat="Speed").reason


@pytest.mark.parametrize(("track", "target"), [(Track.IMPAIRED, 9), (Track.DEBILITATED, 12)])
def test_just_a_scratch_counts_the_track_a_step_higher(table, track, target):
    table.does(table.pc(track=track, abilities=[Ability(name="Just a Scratch")]), task, 5)
    assert f"vs {target} " in table.told()


def test_recovery_is_a_d6_and_tier_split_by_the_player_and_leaves_the_clock(table):
    odessa, now = table.pc(points=(0, 4, 9), tier=2, track=Track.IMPAIRED), table.saga.now
    table.does(odessa, recovery.recover, 4)
    placing = {"prompt": table.prompts(odessa)[0], "might": 3, "speed": 0}
    assert table.refusal(recovery.place_points, odessa, **placing, intellect=3).field == "intellect"
    assert "2 left" in table.refusal(recovery.place_points, odessa, **placing, intellect=1).reason
    odessa = table.answers(odessa, recovery.place_points, might=1, speed=5, intellect=0)
    assert (table.points(odessa), odessa.track, table.saga.now) == ((1, 9, 9), Track.HALE, now)


def test_recoveries_come_in_order_and_the_last_resets_all_four(table):
    odessa = table.pc()
    for length in "1 action", "10 minutes", "1 hour", "10 hours", "1 action":
        table.does(odessa, recovery.recover, 1)
        assert f"({length})" in table.last.entry.said


def test_allies_and_advancement_add_to_recovery(table):
    gifts = [Ability(name="Restful Presence"), Ability(name="Generous")]
    odessa, junie = (
        table.pc(points=(1, 10, 10), recovery_bonus=2),
        table.pc("Junie", (1, 10, 10), abilities=gifts),
    )
    assert table.points(table.does(odessa, recovery.recover, 1))[0] == 1 + (1 + 1 + 2 + 1 + 1)
    assert table.points(table.does(junie, recovery.recover, 1))[0] == 1 + (1 + 1)


def test_the_party_rests_once_on_the_clock_and_each_rolls_what_fits(table):
    odessa = table.pc(points=(1, 10, 10))
    junie = table.pc("Junie", (1, 10, 10), recoveries=2)
    now = table.saga.now
    table.make(recovery.rest_party, length="10 minutes")
    assert table.prompts(junie) == []
    odessa = table.answers(odessa, recovery.take_rest, 2, 3)
    assert (table.points(odessa)[0], odessa.recoveries) == (8, 2)
    assert table.saga.now == now + timedelta(minutes=10)


def test_a_nights_rest_resets_the_hurt_and_the_unhurt(table):
    odessa, junie = table.pc(points=(1, 10, 10), recoveries=3), table.pc("Junie", recoveries=2)
    table.make(recovery.rest_party, length="10 hours")
    assert table.answers(odessa, recovery.take_rest, 2).recoveries == 0
    assert table.fresh(junie).recoveries == 0


def test_a_scratch_does_not_use_up_more_recoveries_than_it_needs(table):
    odessa = table.pc(points=(8, 10, 10))
    table.make(recovery.rest_party, length="1 hour")
    assert table.answers(odessa, recovery.take_rest, 1).recoveries == 1


def test_one_pool_back_from_deaths_door_is_still_debilitated(table):
    odessa = table.pc()
    table.make(mark_presence, seat=table.seat_of(odessa), here=False)
    table.make(take_damage, sheet=odessa, damage=40)
    table.make(editing.adjust, record=odessa, field="pools.Might.points", by=3)
    assert (table.fresh(odessa).track, table.prompts(odessa)) == (Track.DEBILITATED, [])


def test_clearing_a_death_by_hand_leaves_them_debilitated(table):
    odessa = table.does(table.pc(), take_damage, damage=40)
    table.make(editing.edit, record=odessa, field="fate", value="")
    assert table.fresh(odessa).track is Track.DEBILITATED


def test_a_fight_leaves_time_for_the_first_recovery_only(table):
    odessa, _ = table.pc(points=(1, 10, 10)), table.foe()
    table.acts(odessa, recovery.recover, 1)
    assert "takes 10 minutes" in table.refusal(recovery.recover, odessa, sheet=odessa).reason


def test_an_unanswered_nights_sleep_outlasts_a_shorter_rest(table):
    odessa = table.pc(points=(1, 10, 10))
    for length in "10 hours", "10 minutes":
        table.make(recovery.rest_party, length=length)
    assert [prompt.length for prompt in table.prompts(odessa)] == ["10 hours"]


def test_one_night_pays_for_one_set_of_recoveries(table):
    odessa = table.pc(points=(1, 10, 10), recoveries=3)
    table.make(recovery.rest_party, length="10 hours")
    table.does(odessa, recovery.recover, 1)
    assert table.prompts(odessa) == []


@pytest.mark.parametrize(
    "answer",
    [
        lambda table, prompt: table.make(recovery.take_rest, prompt=prompt),
        lambda table, prompt: table.make(recovery.take_rest, prompt=prompt, through="10 minutes"),
        lambda table, prompt: table.make(recovery.keep_watch, prompt=prompt),
        lambda table, prompt: table.make(dismiss, prompt=prompt),
    ],
)
def test_a_10_hour_rest_resets_recoveries_once_however_it_is_answered(table, answer):
    odessa = table.pc(points=(9, 10, 10), recoveries=1, insight_used=True)
    table.make(recovery.rest_party, length="10 hours")
    answer(table, table.prompts(odessa)[0])
    odessa = table.fresh(odessa)
    assert (odessa.recoveries, odessa.insight_used, table.prompts(odessa)) == (0, False, [])
    assert table.does(odessa, recovery.recover, 1).recoveries == 1


@pytest.mark.parametrize(
    ("way_on", "length", "recoveries"),
    [(timekeeping.stop_jump, "1 hour", 2), (timekeeping.resume_jump, "10 hours", 0)],
)
def test_a_rest_counts_for_as_long_as_it_lasted(table, way_on, length, recoveries):
    odessa, junie = table.pc(points=(1, 10, 10)), table.pc("Junie", recoveries=2)
    table.make(timekeeping.remind, title="A knock", due=table.saga.now + timedelta(hours=3))
    table.make(recovery.rest_party, length="10 hours")
    assert "10 hours" not in table.told(odessa)
    assert (table.prompts(odessa), table.fresh(junie).recoveries) == ([], 2)
    table.make(way_on)
    assert [prompt.length for prompt in table.prompts(odessa)] == [length]
    assert table.fresh(junie).recoveries == recoveries


def test_a_short_rest_stops_waiting_once_its_recoveries_are_used(table):
    odessa = table.pc(points=(1, 10, 10), recoveries=1)
    table.make(recovery.rest_party, length="10 minutes")
    assert table.prompts(table.does(odessa, recovery.recover, 1)) == []


def test_points_that_nobody_places_are_not_lost(table):
    odessa = table.does(table.pc(points=(2, 4, 10)), recovery.recover, 3)
    table.make(dismiss, prompt=table.prompts(odessa)[0])
    assert table.points(odessa) == (5, 5, 10)


def test_points_stop_waiting_to_be_placed_once_every_pool_is_full(table):
    odessa = table.pc(points=(7, 7, 10))
    table.does(odessa, recovery.recover, 1)
    assert len(table.prompts(odessa)) == 1
    table.does(odessa, recovery.recover, 6)
    assert (table.points(odessa), table.prompts(odessa)) == ((10, 10, 10), [])


def test_a_rest_of_several_rolls_leads_with_their_sum(table):
    odessa = table.pc(points=(1, 10, 10))
    table.make(recovery.rest_party, length="10 minutes")
    table.answers(odessa, recovery.take_rest, 2, 3, through="10 minutes")
    assert result_of(table.last.entry).outcome.text == "7 points in all"


def test_a_blow_that_kills_tells_of_the_death_and_not_of_each_step_to_it(table):
    table.does(table.pc(), take_damage, damage=30)
    assert table.last.entry.title == "Odessa is killed"
    assert "Impaired" not in table.last.entry.said
