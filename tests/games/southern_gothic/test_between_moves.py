"""What is left pending is settled, however the table goes on."""

from datetime import date

from games.common import editing, talk, timekeeping
from games.common.sessions import start_session
from games.engine import undo
from games.engine.dice.cup import Cup
from games.southern_gothic import aging
from games.southern_gothic.checks import growth
from games.southern_gothic.checks.growth import ImprovementRequest
from games.southern_gothic.creation import new_character
from games.southern_gothic.founding import bond_pool
from games.southern_gothic.law import prison, trial
from games.southern_gothic.law.prison import Execution, ExecutionDay
from games.southern_gothic.law.trial import Retrial
from games.southern_gothic.model import death
from games.southern_gothic.model.court import Trial
from games.southern_gothic.model.death import Doom, Estate, Hereafter, LastWords
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Custody, Nature
from games.southern_gothic.money import loans, lotto
from games.southern_gothic.money.lotto import Drawing
from games.southern_gothic.supernatural.turning import Turning
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    beast,
    jump,
    ledger,
    npc,
    pc,
    prompts,
    set_clock,
    step,
    suffer,
)


def dismiss(table, kind):
    table.make(talk.dismiss, prompt=table.saga.all(kind)[0])


def call_off(table, kind):
    table.make(timekeeping.call_off, event=table.saga.all(kind)[0])


def condemned(table):
    """To die on 1 August 1987, aged 40."""
    earl = pc(table)
    table.make(trial.accuse, sheet=earl)
    return act(table, earl, trial.poll_jury, [1] * 15)


def replaced(table, sheet):
    table.make(bond_pool.found_in_a_hurry, characters=False)
    table.make(new_character.make_character, sheet, seat=table.seat_of(sheet))


def test_whoever_has_started_again_cannot_stay_on_as_a_ghost(table):
    earl = pc(table)
    table.make(death.smite, sheet=earl)
    replaced(table, earl)
    [prompt] = table.saga.all(LastWords)
    assert table.refusal(death.pass_on, earl, prompt=prompt, then=Hereafter.GHOST).field == "then"


def test_a_zombie_whose_player_has_started_again_rises_as_gods(table):
    earl = pc(table)
    suffer(table, earl, beast(table, "Zombie Prospector"), [1, 2, 3, 3, 6, 5])
    replaced(table, earl)
    step(table, "10 minutes")
    assert (table.fresh(earl).nature, table.fresh(earl).is_npc) == (Nature.ZOMBIE, True)
    assert len(table.saga.party(Sheet)) == 1


def test_an_execution_that_is_dismissed_or_called_off_becomes_life(table):
    earl = condemned(table)
    twin = table.fork()
    call_off(twin, Execution)
    jump(table, 3, "months")
    dismiss(table, ExecutionDay)
    assert table.fresh(earl).custody is twin.fresh(earl).custody is Custody.LIFE


def test_a_retrial_that_is_called_off_drops_the_charges(table):
    earl = pc(table)
    table.make(trial.accuse, sheet=earl)
    act(table, earl, trial.poll_jury, [6] * 6 + [1] * 8)
    call_off(table, Retrial)
    assert (table.fresh(earl).custody, table.saga.all(Trial)) == (Custody.FREE, [])


def test_a_dismissed_estate_goes_to_the_county(table):
    otis = npc(table, wealth=9)
    table.make(death.smite, sheet=otis)
    dismiss(table, Estate)
    assert (table.fresh(otis).purse.wealth, ledger(table, otis)) == (0, [("The estate", -9)])


def test_a_dismissed_death_leaves_them_1_hp(table):
    earl = pc(table)
    table.make(start_session, present=[])
    table.make(editing.edit, record=earl, field="hp", value=0)
    dismiss(table, Doom)
    assert table.fresh(earl).hp == 1


def test_tickets_keep_when_the_drawing_is_called_off(table):
    party = pc(table, wealth=2), pc(table, "Darla", wealth=2)
    for sheet in party:
        act(table, sheet, lotto.buy_lotto, first=1, second=2, third=3)
    call_off(table, Drawing)
    assert [table.fresh(sheet).gear[0].played for sheet in party] == [False, False]


def test_one_lotto_ticket_is_undone_alone_and_one_drawing_serves_the_rest(table):
    party = [pc(table, name, wealth=2) for name in ("Earl", "Darla", "Opal")]
    for sheet in party:
        act(table, sheet, lotto.buy_lotto, first=1, second=2, third=3)
    table.make(undo.undo, entry=table.recent[0])
    step(table, "midnight", [1, 2, 3])
    assert [[thing.prize for thing in table.fresh(one).gear] for one in party] == [[], [25], [25]]


def test_no_jump_passes_an_open_trial_or_a_roll_against_old_age(table):
    earl = pc(table, age=78)
    twin = table.fork()
    twin.make(trial.accuse, sheet=earl)
    jump(table, 1, "years")
    for one in table, twin:
        assert (
            "settled first" in one.refusal(timekeeping.jump_ahead, amount=22, unit="years").reason
        )


def test_an_execution_in_a_long_jump_keeps_its_own_date_and_age(table):
    earl = condemned(table)
    table.roll([6, 6], aging.roll_time_jump)
    table.make(aging.take_time_jump, unit="years")
    assert table.last.entry.title == "Time passes"
    answer(table, earl, prison.roll_for_pardon, [1])
    [line] = [line for line in table.last.entry.lines if "was executed" in str(line)]
    ghost = answer(table, earl, death.pass_on, then=Hereafter.GHOST)
    assert (line.at.date(), table.saga.now.year) == (date(1987, 8, 1), 1999)
    assert ghost.age_on(table.saga.now) == 40


def test_the_bank_stops_calling_once_nothing_is_owed(table):
    earl = pc(table, loan=30)
    for _ in range(2):
        table.make(start_session, present=[])
    assert answer(table, earl, loans.face_the_bank).purse.bankruptcies == 1
    assert prompts(table, earl) == []


def test_asking_twice_to_improve_leaves_one_request(table):
    earl = pc(table)
    for _ in range(2):
        table.make(start_session)
    for attribute in Attribute.BRAWN, Attribute.BOAST:
        act(table, earl, growth.improve, attribute=attribute)
    assert [asked.attribute for asked in table.saga.all(ImprovementRequest)] == [Attribute.BOAST]


def test_the_jump_preview_names_all_the_old_and_god_sees_their_dice(table):
    earl, old = pc(table), ["Otis", "Opal", "Pearl", "Mort"]
    for name in old:
        npc(table, name, age=78)
    [forecast] = table.rehearse(timekeeping.jump_ahead, amount=1, unit="years").forecasts
    assert all(name in forecast.text for name in old)
    jump(table, 1, "years", [20] * 4)
    assert (table.told().count("Death Index 59"), "Index" in table.told(earl)) == (4, False)


def test_a_ghost_fades_on_its_own_night_of_a_jump(table):
    pc(table, nature=Nature.GHOST, hp=1)
    jump(table, 2, "weeks", [3, 4, 1, 1])
    [line] = [line for line in table.last.entry.lines if "faded" in str(line)]
    assert line.at.date() == date(1987, 6, 3)


def test_whoever_is_kept_from_rising_has_last_words_and_an_estate(table):
    earl, darla = pc(table, wealth=9), pc(table, "Darla")
    suffer(table, earl, beast(table, "Zombie Prospector"), [1, 2, 3, 3, 6, 5])
    call_off(table, Turning)
    assert (prompts(table, earl), prompts(table)) == ([LastWords], [Estate])
    answer(table, earl, death.pass_on, words="Well, shoot.")
    assert "shoot" in table.told(darla)


def test_old_age_is_rolled_at_the_age_on_the_clock(table):
    earl = pc(table, age=78)
    jump(table, 1, "years")
    set_clock(table, 2010, 6, 1)
    assert answer(table, earl, aging.roll_old_age, [20]).fate == "died of old age at 101"


def test_a_player_is_asked_for_nobody_elses_dice_as_a_jump_goes_on(table):
    earl = condemned(table)
    pc(table, "Casper", nature=Nature.GHOST)
    table.roll([6, 6], aging.roll_time_jump)
    table.make(aging.take_time_jump, unit="years")
    cup = Cup({"pardon": [1]}, real=True)
    [day] = table.saga.all(ExecutionDay)
    table.make(prison.roll_for_pardon, earl, prompt=day, dice=cup)
    assert table.saga.now.year == 1999


def test_a_verdict_leaves_the_screens_as_the_next_gothic_starts(table):
    earl = pc(table)
    table.make(trial.accuse, sheet=earl)
    table.roll([6] * 12, trial.poll_jury, sheet=earl)
    table.make(start_session)
    assert not table.saga.all(Trial)
