from datetime import date

import pytest

from games.engine import coming
from games.southern_gothic.founding import stages
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model import founding
from games.southern_gothic.model.court import Evidence, Trial, Verdict
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Custody
from games.southern_gothic.town import places
from tests.games.southern_gothic.play_helpers import act, answer, jump, pc

GUILTY, HUNG = [1] * 12, [6] * 6 + [1] * 6


def accused(table, **inputs):
    earl = pc(table, wealth=30)
    table.make(trial.accuse, sheet=earl, **inputs)
    return earl


def condemned(table):
    return act(table, accused(table), trial.poll_jury, [*GUILTY, 1, 2, 3])


def due(table):
    return [event.due.date() for event in coming(table.saga)]


def test_four_swayed_jurors_cost_8_and_acquit_50_32_percent(table):
    earl = act(table, accused(table), trial.pay_lawyer, jurors=4)
    chances = trial.odds(Evidence.INCONCLUSIVE, 4)
    assert earl.purse.wealth == 22
    assert [round(float(chances[verdict]) * 100, 2) for verdict in Verdict] == [50.32, 21.79, 27.89]
    assert act(table, earl, trial.poll_jury, [8] * 4 + [4] * 3 + [3] * 5).custody is Custody.FREE


@pytest.mark.parametrize(
    ("evidence", "face"), [(Evidence.WEAK, 3), (Evidence.INCONCLUSIVE, 4), (Evidence.STRONG, 5)]
)
def test_the_evidence_sets_the_face_that_acquits(table, evidence, face):
    act(table, accused(table, evidence=evidence), trial.poll_jury, [face] * 7 + [face - 1] * 5)
    assert "7 not guilty, 5 guilty" in table.told()
    assert table.saga.all(Trial)[0].verdict is Verdict.NOT_GUILTY


def test_a_hung_jury_means_bail_and_a_retrial_that_stops_a_jump(table):
    earl = act(table, accused(table, murders=2), trial.poll_jury, [*HUNG, 3, 4])
    assert (earl.custody, due(table)) == (Custody.JAIL, [date(1987, 6, 8)])
    earl = act(table, earl, trial.post_bail)
    assert (earl.custody, earl.purse.wealth) == (Custody.BAIL, 16)
    jump(table, 3, "weeks")
    assert table.saga.now.date() == date(1987, 6, 8)
    act(table, earl, trial.poll_jury, [6] * 12)
    assert table.saga.now.date() == date(1987, 6, 22)


def test_evens_is_10d6_years_and_5_a_count_and_then_release(table):
    earl = act(table, accused(table, murders=2), trial.poll_jury, [*GUILTY, 2, *[1] * 10])
    assert (earl.custody, due(table)) == (Custody.PRISON, [date(2007, 6, 1)])
    act(table, earl, prison.bench)
    assert table.saga.party(Sheet) == []
    jump(table, 20, "years")
    assert [sheet.custody for sheet in table.saga.party(Sheet)] == [Custody.FREE]


def test_odds_is_death_row_in_2d6_months(table):
    assert (condemned(table).custody, due(table)) == (Custody.DEATH_ROW, [date(1987, 11, 1)])


@pytest.mark.parametrize("state", ["Iowa", "West Virginia"])
def test_with_no_death_penalty_it_is_life(table, state):
    face = places.STATES.named(state).low
    table.roll([face], stages.roll_stage, stage=founding.Stage.STATE)
    assert act(table, accused(table), trial.poll_jury, [*GUILTY, 1]).custody is Custody.LIFE


def test_a_jump_stops_for_the_execution_and_then_goes_on(table):
    earl = condemned(table)
    jump(table, 2, "years")
    assert table.saga.now.date() == date(1987, 11, 1)
    earl = answer(table, earl, prison.roll_for_pardon, [8], method="firing squad")
    assert (earl.fate, table.saga.now.year) == ("was executed by firing squad", 1989)


def test_a_9_stays_the_execution_and_a_10_commutes_it(table):
    earl = condemned(table)
    jump(table, 2, "years")
    answer(table, earl, prison.roll_for_pardon, [9, 1, 1])
    assert table.saga.now.date() == date(1987, 11, 15)
    assert answer(table, earl, prison.roll_for_pardon, [10]).custody is Custody.LIFE
    assert due(table) == []


def test_dropped_charges_and_an_open_gate_clear_the_calendar(table):
    earl = act(table, accused(table), trial.poll_jury, [*HUNG, 3, 4])
    table.make(trial.adjourn, trial=table.saga.all(Trial)[0])
    assert (table.fresh(earl).custody, due(table)) == (Custody.FREE, [])
    table.make(trial.accuse, sheet=earl)
    act(table, earl, trial.poll_jury, [*GUILTY, 1, 2, 3])
    table.make(prison.set_free, sheet=earl)
    assert (table.fresh(earl).custody, due(table)) == (Custody.FREE, [])
