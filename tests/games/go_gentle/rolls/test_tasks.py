from datetime import date
from fractions import Fraction

import pytest

from games.common.sessions import mark_presence
from games.go_gentle.model.roles import Role
from games.go_gentle.rolls.tasks import CalledTask, answer_call, call_roll, roll_task
from tests.games.go_gentle.people import hero, npc


@pytest.mark.parametrize(
    ("faces", "result"), [([3, 3, 3], "9 vs 10 Failure"), ([3, 3, 4], "10 vs 10 Success")]
)
def test_the_default_target_number_is_ten_and_is_met_or_beaten(table, faces, result):
    table.roll(faces, roll_task, sheet=hero(table))
    assert result in table.told()


def test_any_number_of_traits_add_to_a_roll(table):
    ada = hero(table, Climbing=4, Strong=3, Law=9)
    table.roll([1, 2, 3], roll_task, ada, traits=ada.traits[:2], tn=14, modifier=1)
    assert "+4 Climbing +3 Strong +1 modifier = 14 vs 14 Success" in table.told()


def test_ten_points_of_condition_penalty_are_minus_ten_to_a_roll(table):
    table.roll([6, 6, 6], roll_task, sheet=hero(table, condition_penalty=10))
    assert "−10 Condition = 8 vs 10 Failure" in table.told()


def test_an_extra_takes_ten_and_still_adds_traits_and_penalties(table):
    guard = npc(table, role=Role.EXTRA, Alert=4, condition_penalty=1, born=date(1970, 1, 1))
    table.roll([], roll_task, sheet=guard, traits=guard.traits, tn=12)
    assert "takes 10 +4 Alert −1 Condition −1 age = 12 vs 12 Success" in table.told()


def test_the_odds_are_shown_before_the_roll(table):
    [forecast] = table.rehearse(roll_task, hero(table)).forecasts
    assert forecast.chance == Fraction(135, 216)


def test_someone_elses_trait_cannot_be_picked(table):
    ada, bram = hero(table), hero(table, "Bram", Law=9)
    assert table.refusal(roll_task, ada, traits=bram.traits).field == "traits"


def test_a_called_roll_waits_for_its_player_to_pick_traits(table):
    ada = hero(table, Climbing=4)
    table.make(call_roll, sheets=[ada], tn=15, reason="The drainpipe")
    [prompt] = table.seen_by(table.seat_of(ada)).all(CalledTask)
    assert prompt.title == "The drainpipe: TN 15"
    table.roll([4, 4, 3], answer_call, ada, prompt=prompt, traits=ada.traits)
    assert "15 vs 15 Success" in table.told()
    assert not table.saga.all(CalledTask)


def test_a_call_starts_with_those_who_are_here_and_in_action(table):
    ada, away, _ = (
        hero(table),
        hero(table, "Bram"),
        hero(table, "Cy", damage=30, out_of_action=True),
    )
    table.make(mark_presence, seat=table.seat_of(away), here=False)
    table.make(call_roll)
    assert [prompt.owner for prompt in table.made(CalledTask)] == [ada.id]
