import pytest

from games.common.editing import edit
from games.go_gentle.cast import add_foes
from games.go_gentle.contests import attack
from games.go_gentle.fight import Fight, act_earlier, leave_fight, start_fight, whose_turn
from games.go_gentle.roles import Role
from games.go_gentle.rounds import (
    end_fight,
    end_round,
    end_turn,
    give_turn,
    next_turn,
    rest_this_round,
)
from games.go_gentle.wounds import deal_damage
from tests.games.go_gentle.people import hero, npc


def fighting(table, *sheets):
    table.make(start_fight, sheets=sheets)
    return sheets


def order(table):
    return [turn.name for turn in table.saga.get(Fight).turn_order().turns]


def now(table):
    sheet = whose_turn(table.saga)
    return table.saga.get(Fight).order.round, sheet and sheet.name


def test_the_gm_sets_the_turn_order(table):
    ada, _, vane = fighting(table, hero(table), hero(table, "Bram"), npc(table))
    table.make(act_earlier, sheet=vane)
    table.make(act_earlier, sheet=vane)
    assert (order(table), now(table)) == (["Vane", "Ada", "Bram"], (1, "Vane"))
    table.make(give_turn, sheet=ada)
    assert now(table) == (1, "Ada")


def test_a_player_ends_only_their_own_turn(table):
    ada, bram = fighting(table, hero(table), hero(table, "Bram"))
    assert "not on offer" in table.refusal(end_turn, bram).reason
    table.make(end_turn, ada)
    assert now(table) == (1, "Bram")


def test_with_nobody_badly_hurt_the_next_round_begins_unasked(table):
    fighting(table, hero(table, damage=9))
    table.make(next_turn)
    assert now(table) == (2, "Ada")


def test_a_round_with_someone_badly_hurt_waits_for_the_gm(table):
    [ada] = fighting(table, hero(table, damage=10))
    table.make(end_turn, ada)
    assert now(table) == (1, None)
    table.make(end_round)
    assert now(table) == (2, "Ada")


@pytest.mark.parametrize(
    ("damage", "did", "gained"),
    [
        (9, "nothing", 0),
        (10, "exerted", 1),
        (10, "nothing", 0),
        (20, "nothing", 1),
        (20, "rested", 0),
        (30, "nothing", 1),
    ],
)
def test_the_end_of_a_round_costs_what_the_band_calls_for(table, damage, did, gained):
    [ada] = fighting(table, hero(table, damage=damage))
    table.make(end_round, **{name: [ada] if name == did else [] for name in ("exerted", "rested")})
    assert table.fresh(ada).condition == gained


@pytest.mark.parametrize(("damage", "gained"), [(9, 0), (10, 1), (20, 1)])
def test_an_attack_counts_as_exertion_for_that_round_and_costs_one_at_most(table, damage, gained):
    ada, vane = fighting(table, hero(table, damage=damage), npc(table))
    table.make(attack, ada, target=vane)
    table.make(end_round)
    assert table.fresh(ada).condition == gained
    assert table.saga.get(Fight).exerting == {}


def test_resting_spares_a_major_injury_for_one_round(table):
    [ada] = fighting(table, hero(table, damage=20))
    table.make(rest_this_round, ada)
    table.make(end_round)
    assert table.fresh(ada).condition == 0
    table.make(end_round)
    assert table.fresh(ada).condition == 1


def test_plot_immunity_lowers_the_cost_of_a_round_too(table):
    [ada] = fighting(table, hero(table, damage=20, plot_immunity=True))
    table.make(end_round)
    assert table.fresh(ada).condition == 0


def test_whoever_is_out_loses_their_turns_and_counts_as_resting(table):
    ada, _ = fighting(table, hero(table, damage=30, out=True), npc(table))
    table.make(next_turn)
    assert now(table) == (2, "Vane")
    assert table.fresh(ada).condition == 0


def test_a_fight_opens_on_the_first_who_is_in_action(table):
    fighting(table, hero(table, damage=30, out=True), npc(table))
    assert now(table) == (1, "Vane")


def test_nobody_acts_twice_when_the_last_in_the_order_leaves(table):
    _, vane = fighting(table, hero(table), npc(table))
    table.make(next_turn)
    table.make(leave_fight, sheet=vane)
    assert now(table) == (1, None)


def test_the_turn_skips_the_fallen_when_its_holder_leaves(table):
    vane, *_ = fighting(table, npc(table), hero(table, damage=30, out=True), hero(table, "Bram"))
    table.make(leave_fight, sheet=vane)
    assert now(table) == (1, "Bram")


def test_the_order_follows_a_sheet_that_is_edited_by_hand(table):
    ada, vane = fighting(table, hero(table), npc(table))
    table.make(edit, record=ada, field="name", value="Nightjar")
    table.make(edit, record=vane, field="fate", value="fled")
    assert order(table) == ["Nightjar"]


def test_quick_foes_are_numbered_and_join_the_fight(table):
    fighting(table, hero(table))
    table.make(add_foes, foe=0, count=2)
    table.make(add_foes, foe=0)
    assert order(table) == ["Ada", "Hired muscle", "Hired muscle 2", "Hired muscle 3"]


@pytest.mark.parametrize(("clear_away", "fate"), [(True, "fell in a fight"), (False, "")])
def test_the_end_of_the_fight_ends_the_sequence(table, clear_away, fate):
    ada, guard = fighting(table, hero(table, condition=2), npc(table, role=Role.EXTRA))
    for sheet in ada, guard:
        table.make(deal_damage, sheet=sheet, amount=30)
    table.make(end_fight, clear_away=clear_away)
    ada = table.fresh(ada)
    assert (ada.out, ada.damage, ada.condition) == (False, 30, 2)
    assert table.fresh(guard).fate == fate
    assert not table.saga.find(Fight)
