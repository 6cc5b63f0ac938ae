"""Going back, undoing, and making characters side by side."""

from datetime import date
from itertools import permutations

import pytest

from games.engine import undo
from games.southern_gothic.creation import drafts, new_character, steps
from games.southern_gothic.founding import bond_pool
from games.southern_gothic.model import death
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Vibe
from games.testing import MemoryTable
from tests.games.southern_gothic.town_helpers import (
    BURIED,
    LANDLORD,
    MARRIED,
    PARENT,
    SHERIFF,
    at_step,
    bound,
    check_that_bonds_fit,
    finished,
    seated,
)


def back(table, sheet):
    table.make(steps.go_back, sheet, sheet=sheet, step=drafts.step_of(table.fresh(sheet)))
    return table.fresh(sheet)


def undone_alone(table, sheet, entry, others):
    made = [table.fresh(other) for other in others]
    table.make(undo.undo, entry=entry)
    assert table.last.trace.struck == [entry.id]
    assert [table.fresh(other) for other in others] == made
    assert drafts.step_of(table.fresh(sheet))
    table.make(new_character.finish_character, sheet, sheet=sheet)
    check_that_bonds_fit(table.saga)


@pytest.mark.parametrize("seed", range(30))
def test_do_the_rest_for_me_is_undone_alone_while_the_others_go_on(seed):
    founded = MemoryTable.begun("southern_gothic", seed)
    seated(founded, 3)
    founded.make(bond_pool.found_in_a_hurry, characters=False)
    for hasty, quick, slow in permutations(founded.saga.party(Sheet)):
        table = founded.fork()
        table.source.seed(seed)
        at_step(table, slow, list(Step)[1 + seed % 9])
        entry = table.make(new_character.finish_character, hasty, sheet=hasty).entry
        table.make(new_character.finish_character, quick, sheet=quick)
        at_step(table, slow, None)
        undone_alone(table, hasty, entry, [quick, slow])


@pytest.mark.parametrize("seed", range(20))
def test_a_latecomers_is_too(seed):
    table = MemoryTable.begun("southern_gothic", seed)
    finished(table, MARRIED, BURIED)
    first, second = table.seat("Late"), table.seat("Later")
    table.make(new_character.start_character, first, seat=first)
    [hasty] = table.made(Sheet)
    entry = table.make(new_character.finish_character, hasty, sheet=hasty).entry
    table.make(new_character.make_character, second, seat=second)
    undone_alone(table, hasty, entry, table.saga.all(Sheet, owner=second.id))


def test_a_death_is_not_undone_from_under_the_next_character(table):
    one, _ = finished(table, SHERIFF, LANDLORD)
    entry = table.make(death.smite, sheet=one).entry
    table.make(new_character.make_character, one, seat=table.seat_of(one))
    assert table.refusal(undo.undo, entry=entry)


def test_back_returns_through_each_choice_and_rolls_nothing_again(table):
    one = at_step(table, bound(table, SHERIFF, LANDLORD)[0], Step.ATTRIBUTES)
    table.roll([1, 2, 3, 4, 3, 2], new_character.roll_step, one, sheet=one, step=Step.ATTRIBUTES)
    table.make(steps.swap_attributes, one, sheet=one, pair=[Attribute.BEING, Attribute.BRAINS])
    at_step(table, one, Step.VIBE)
    table.roll([1, 2, 3, 4], steps.pick_vibe, one, sheet=one, vibe=Vibe.ANGEL)
    at_step(table, one, Step.VEHICLE)
    *_, one = [back(table, one) for _ in range(6)]
    assert (list(one.attributes.values()), one.vibe, one.goals) == ([1, 2, 3, 4, 3, 2], None, [])
    assert "not on offer" in table.refusal(steps.go_back, one, sheet=one, step=Step.SWAP).reason
    assert at_step(table, one, Step.NAME).roots.draft.pool.left == [1, 2, 3, 4]


def test_a_birthday_that_nobody_chose_gives_way(table):
    parent, child = bound(table, PARENT, LANDLORD)
    table.put(child.model_copy(update={"born": date(1942, 1, 1)}))
    at_step(table, parent, Step.BIRTHDAY)
    table.make(steps.set_birthday, parent, sheet=parent, born=date(1947, 1, 1))
    assert at_step(table, child, None).age_on(table.saga.now) == 24


def test_no_two_characters_get_one_name(table):
    pair = bound(table, SHERIFF, LANDLORD)
    for sheet in pair:
        at_step(table, sheet, Step.VIBE)
        table.roll([1, 2, 1, 2], steps.pick_vibe, sheet, sheet=sheet)
    one, other = pair
    table.make(steps.pick_name, one, sheet=one, first=12, last=12)
    taken = table.fresh(one).name
    assert (
        table.refusal(steps.pick_name, other, sheet=other, first=12, last=12, own=taken).field
        == "own"
    )
    table.make(steps.pick_name, other, sheet=other, first=12, last=12)
    assert table.fresh(other).name == taken.replace(" ", " A. ")


@pytest.mark.parametrize(("at", "field"), [(Step.NAME, "name"), (Step.JOB, "job")])
def test_do_the_rest_for_me_keeps_what_was_typed(table, at, field):
    one = at_step(table, bound(table, SHERIFF, LANDLORD)[0], at)
    table.make(new_character.finish_character, one, sheet=one, own="Junior Odom")
    assert getattr(table.fresh(one), field) == "Junior Odom"


def test_do_the_rest_for_me_keeps_a_typed_birthday_and_goal(table):
    one, other = bound(table, SHERIFF, LANDLORD)
    one, other = at_step(table, one, Step.BIRTHDAY), at_step(table, other, Step.GOALS)
    table.make(new_character.finish_character, one, sheet=one, born=date(1950, 3, 17))
    table.make(new_character.finish_character, other, sheet=other, bond="Get the boat back.")
    first, second = table.fresh(other).goals
    assert (table.fresh(one).born, first.text) == (date(1950, 3, 17), "Get the boat back.")
    assert second.text
