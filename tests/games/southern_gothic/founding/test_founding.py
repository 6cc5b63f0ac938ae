from datetime import datetime

import pytest

from games.common import seats, timekeeping
from games.engine import Title
from games.engine.refusals import Forbidden
from games.southern_gothic.creation import new_character
from games.southern_gothic.founding import bond_pool, stages
from games.southern_gothic.founding.bond_pool import draft_bond
from games.southern_gothic.model import bonds, founding
from games.southern_gothic.model.founding import Founding, Stage
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.town import names, places
from games.testing import MemoryTable
from tests.games.southern_gothic.town_helpers import (
    BURIED,
    LANDLORD,
    LOVERS,
    PARENT,
    SHERIFF,
    SIBLINGS,
    bound,
    check_that_bonds_fit,
    pool_rolled,
    run_to,
    seated,
)


def naming(table, pool, players=2):
    seated(table, players)
    table.roll([11], stages.roll_stage, stage=Stage.STATE)
    table.roll([1, *pool], stages.roll_stage, stage=Stage.PROBLEM)


def test_a_saga_starts_on_1_june_1987(table):
    assert table.saga.now.date().isoformat() == "1987-06-01"


def test_characters_are_born_to_suit_the_start_date_that_god_sets(table):
    seated(table, 3)
    table.make(timekeeping.set_clock, moment=datetime(1887, 6, 1))
    table.make(bond_pool.found_in_a_hurry)
    assert all(1800 < sheet.born.year < 1870 for sheet in table.saga.party(Sheet))


def test_only_iowa_and_west_virginia_have_no_death_penalty():
    spared = []
    for face in range(1, 21):
        table = MemoryTable.begun("southern_gothic")
        table.roll([face], stages.roll_stage, stage=Stage.STATE)
        if not places.has_death_penalty(table.saga):
            spared.append(places.home(table.saga).state)
    assert spared == ["Iowa", "West Virginia"]


def test_2_1_is_foggy_or_creek_and_names_an_unnamed_saga():
    table = MemoryTable("southern_gothic")
    table.begin(Title().name)
    naming(table, [2, 1, 1, 2])
    table.make(stages.name_place, table.saga.players[0], first=21, second=21)
    assert places.home(table.saga).name == "Foggy Creek"
    assert table.saga.the(Title).name == "Foggy Creek, Mississippi"


def test_a_saga_that_has_a_name_keeps_it(table):
    run_to(table, Stage.TOWN)
    assert table.saga.the(Title).name == "A test"


def test_one_pair_of_dice_cannot_give_both_words(table):
    naming(table, [2, 1, 5, 6])
    assert table.refusal(stages.name_place, first=21, second=21).field == "second"
    assert table.refusal(stages.name_place, first=33, second=56).field == "first"


@pytest.mark.parametrize(("players", "dice"), [(0, 4), (1, 4), (3, 6), (5, 10)])
def test_a_name_pool_holds_2d6_a_player_and_at_least_four(table, players, dice):
    naming(table, [3] * dice, players)
    assert table.saga.the(Founding).pool.left == [3] * dice


def test_town_has_no_problem_and_the_rival_has(table):
    run_to(table, Stage.SEATING)
    assert [bool(place.problem) for place in places.founded(table.saga)] == [True, False, True]


def test_two_people_rolling_the_state_at_once_take_one_step(table):
    ana, ben = seated(table, 2)
    table.make(stages.roll_stage, ana, stage=Stage.STATE)
    assert "not on offer" in table.refusal(stages.roll_stage, ben, stage=Stage.STATE).reason


def test_god_sets_the_seating_and_the_first_chair_drafts_first(table):
    ana, _, cy = seated(table, 3)
    table.make(stages.move_up, seat=cy)
    table.make(stages.move_up, seat=ana)
    table.seat("Late")
    run_to(table, Stage.SEATING)
    table.make(bond_pool.roll_bond_pool)
    assert [seat.name for seat in founding.seating(table.saga)] == ["Cy", "Ben", "Ana", "Late"]
    assert bond_pool.whose_turn(table.saga) == cy


def test_bonds_are_drafted_in_turn_for_any_two_neighbours(table):
    ana, ben, cy = pool_rolled(table, SHERIFF, LANDLORD, BURIED)
    assert "not on offer" in table.refusal(draft_bond, ben, seat=ben, bond=BURIED, gap=0).reason
    with pytest.raises(Forbidden):
        table.make(draft_bond, ben, seat=ana, bond=BURIED, gap=0)
    table.make(draft_bond, ana, seat=ana, bond=BURIED, gap=1)
    assert table.saga.the(Founding).ties[1].ends == (ben.id, cy.id)
    assert table.refusal(draft_bond, ben, seat=ben, bond=SHERIFF, gap=1).field == "gap"
    assert table.refusal(draft_bond, ben, seat=ben, bond=BURIED, gap=0).field == "bond"


def test_picking_two_dice_offers_them_in_either_order(table):
    pool_rolled(table, 25, 16, 34)
    pool = table.saga.the(Founding).pool
    assert pool.readings([0, 1]) == [25, 52]
    assert len(pool.readings([0])) == 10
    assert len(pool.readings()) == 30


def test_ec_is_the_sum_of_both_bonds(table):
    party = bound(table, SHERIFF, LANDLORD, LOVERS)
    assert [sheet.purse.tier for sheet in party] == [1 + 3, 3 + 2, 2 + 1]
    assert not founding.is_under_way(table.saga)


def test_two_players_share_two_bonds(table):
    one, other = bound(table, SIBLINGS, LANDLORD)
    assert [who.id for _, who in bonds.ties_of(table.saga, one)] == [other.id, other.id]


def test_lovers_cannot_be_kin_and_a_stuck_player_rerolls_what_is_left(table):
    ana, ben = pool_rolled(table, PARENT, 33)
    assert not bond_pool.is_stuck(table.saga)
    table.make(draft_bond, ana, seat=ana, bond=PARENT, gap=0)
    assert "lovers of kin" in table.refusal(draft_bond, ben, seat=ben, bond=33, gap=1).reason
    table.roll([5, 1], bond_pool.reroll_stuck_pool, ben, seat=ben)
    assert table.saga.the(Founding).pool.left == [5, 1]
    assert "not on offer" in table.refusal(bond_pool.reroll_stuck_pool, ben, seat=ben).reason


def test_nobody_is_their_own_grandparent_unless_god_says_so(table):
    ana, ben = pool_rolled(table, PARENT, PARENT)
    table.make(draft_bond, ana, seat=ana, bond=PARENT, gap=0)
    assert "No ages" in table.refusal(draft_bond, ben, seat=ben, bond=PARENT, gap=1).reason
    assert table.make(draft_bond, seat=ben, bond=PARENT, gap=1, waive=True).entry.override


def test_the_draft_ends_if_removing_a_seat_leaves_no_circle(table):
    ana, _ = pool_rolled(table, SHERIFF, LANDLORD)
    table.make(seats.remove_seat, seat=ana)
    assert founding.stage_of(table.saga) is Stage.DONE


def test_whoever_arrives_during_the_draft_makes_a_new_character_after_it(table):
    pool_rolled(table, SHERIFF, LANDLORD)
    late = table.seat("Late")
    table.make(bond_pool.found_in_a_hurry, characters=False)
    assert len(table.saga.party(Sheet)) == 2
    assert new_character.is_wanted(table.seen_by(late))


@pytest.mark.parametrize("seed", range(36))
def test_one_tap_founds_everything_and_it_all_fits_together(seed):
    table = MemoryTable.begun("southern_gothic", seed)
    players = seated(table, 1 + seed % 6)
    table.make(bond_pool.found_in_a_hurry)
    saga = table.saga
    party = saga.party(Sheet)
    assert [sheet.owner for sheet in party] == [seat.id for seat in players]
    assert len(places.founded(saga)) == 3
    assert not new_character.is_wanted(saga)
    check_that_bonds_fit(saga)
    for sheet in party:
        assert all([sheet.grace, sheet.job, sheet.vibe, len(sheet.goals) == 2])
        assert (len(bonds.ties_of(table.saga, sheet)), sheet.hp) == (2, sheet.max_hp)
        for tie, other in bonds.ties_of(saga, sheet):
            assert not tie.shares_a_surname or names.surname(sheet) == names.surname(other)
            assert not tie.is_family or sheet.roots.household == other.roots.household != ""


@pytest.mark.parametrize("gone", range(4))
def test_a_seat_removed_in_the_bond_draft_loses_its_turn_and_its_bonds(table, gone):
    chairs = pool_rolled(table, SHERIFF, LANDLORD, BURIED, BURIED)
    table.make(bond_pool.draft_any_bond, seat=chairs[0])
    table.make(seats.remove_seat, seat=chairs[gone])
    while turn := bond_pool.whose_turn(table.saga):
        assert turn.id != chairs[gone].id
        table.make(bond_pool.draft_any_bond, turn, seat=turn)
    assert [len(bonds.ties_of(table.saga, one)) for one in table.saga.party(Sheet)] == [2, 2, 2]
