import pytest

from games.common import editing
from games.common.sessions import start_session
from games.southern_gothic.checks import attribute_tests, theft
from games.southern_gothic.model.belongings import Thing
from games.southern_gothic.model.traits import Attribute, Custody, Nature
from games.southern_gothic.money import gear, giving, loans, lotto, purses, store
from games.southern_gothic.town import households
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    god_answers,
    grant,
    ledger,
    pc,
    refused,
    seen,
    set_clock,
    step,
)


def standing(sheet):
    return sheet.purse.tier, sheet.purse.wealth, sheet.purse.debt


def test_ec_4_pays_3_for_a_cost_7_item(table):
    earl = act(table, pc(table, tier=4, wealth=10), store.buy, item="Sunday best")
    assert (earl.gear[0].cost, ledger(table, earl)) == (7, [("Sunday best", -3)])


def test_going_from_ec_4_to_7_costs_180(table):
    assert standing(act(table, pc(table, tier=4, wealth=200), purses.buy_tier, tier=7)) == (
        7,
        20,
        0,
    )


def test_selling_tier_4_brings_20(table):
    assert standing(act(table, pc(table, tier=4), purses.sell_tier)) == (3, 20, 0)


def test_a_household_with_one_ec_moves_together(table):
    earl, darla = pc(table), pc(table, "Darla")
    table.make(households.form_household, members=[earl, darla], tier=4)
    act(table, earl, purses.sell_tier)
    assert standing(table.fresh(darla)) == (3, 0, 0)


def test_too_dear_is_refused_and_god_can_waive_it(table):
    earl = pc(table, wealth=3)
    assert table.refusal(store.buy, earl, sheet=earl, item="Shotgun").rule == "Wealth"
    table.make(store.buy, sheet=earl, item="Shotgun", waive=True)
    assert (table.fresh(earl).purse.wealth, table.last.entry.override) == (0, True)


@pytest.mark.parametrize(
    ("fields", "pay"),
    [
        ({}, 5),
        ({"nature": Nature.GHOST}, 0),
        ({"nature": Nature.ZOMBIE}, 0),
        ({"custody": Custody.LIFE}, 0),
    ],
)
def test_each_gothic_pays_the_living_and_free_their_tier(table, fields, pay):
    earl = pc(table, tier=5, **fields)
    table.make(start_session)
    assert table.fresh(earl).purse.wealth == pay


def test_tiers_are_sold_to_meet_an_instalment(table):
    earl = pc(table, tier=2, loan=50)
    table.make(start_session)
    assert standing(table.fresh(earl)) == (1, 7, 45)
    assert ledger(table, earl) == [("Pay", 2), ("Sold EC Tier 2", 10), ("Loan instalment", -5)]


def test_bankruptcy_wipes_the_debt_and_docks_pay_for_good(table):
    earl = pc(table, wealth=1, loan=30)
    table.make(start_session)
    assert standing(table.fresh(earl)) == (0, 0, 0)
    table.make(editing.edit, record=earl, field="purse.tier", value=3)
    table.make(start_session)
    assert table.fresh(earl).purse.wealth == 2


def test_each_loan_runs_until_its_own_balance_is_0(table):
    earl = act(table, pc(table, wealth=50), loans.take_loan, amount=10)
    act(table, earl, loans.take_loan, amount=30)
    assert table.fresh(earl).purse.due == 4
    assert act(table, earl, loans.repay_loan, amount=15).purse.due == 3
    for _ in range(9):
        table.make(start_session)
    assert standing(table.fresh(earl)) == (0, 50, 0)


def test_the_bank_lends_in_tens_and_past_100_needs_gods_nod(table):
    earl = pc(table)
    assert refused(table, earl, loans.take_loan, amount=15) == "Use a multiple of 10."
    assert "God's nod" in refused(table, earl, loans.take_loan, amount=110)


def test_a_prisoners_instalments_wait(table):
    earl = pc(table, loan=30, custody=Custody.PRISON)
    table.make(start_session)
    assert standing(table.fresh(earl)) == (0, 0, 30)


def test_a_forced_sale_waits_for_an_absent_player(table):
    earl = pc(table, tier=2, loan=50)
    table.make(start_session, present=[])
    assert standing(table.fresh(earl)) == (2, 2, 50)
    assert standing(answer(table, earl, loans.face_the_bank)) == (1, 7, 45)


def test_money_is_nobody_elses_business(table):
    earl, darla = pc(table), pc(table, "Darla")
    act(table, earl, loans.take_loan, amount=20)
    assert table.told(darla) == ""
    assert seen(table, earl, darla) == seen(table, table.put(earl), darla)


def test_the_store_has_60_items_and_all_that_the_rules_call_for():
    rows = store.WARES.rows
    assert len(rows) >= 60
    assert {row.use for row in rows} >= {"alcohol", "tobacco", "pills", "gas", "manuscript"}
    assert len({row.weapon for row in rows if row.weapon}) == 6
    assert {row.protection for row in rows} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("tier", "item", "back"), [(0, "Sunday best", 3), (0, "Duct tape", 0), (6, "Sunday best", 1)]
)
def test_a_store_pays_half_and_never_more_than_it_was_paid(table, tier, item, back):
    earl = act(table, pc(table, tier=tier, wealth=10), store.buy, item=item)
    assert act(table, earl, store.sell, thing=earl.gear[0]).purse.wealth == earl.purse.wealth + back


def test_no_alcohol_is_sold_on_a_sunday(table):
    earl = pc(table, tier=8)
    set_clock(table, 1987, 7, 19, 12)
    assert "Sunday" in refused(table, earl, store.buy, item="Six-pack")
    assert act(table, earl, store.buy, item="Tin of dip").load == 1


@pytest.mark.parametrize(("items", "penalty"), [(6, 0), (7, 1), (8, 1), (9, 2), (12, 3)])
def test_every_two_items_over_6_hp_cost_1(table, items, penalty):
    earl = pc(table, brawn=2, gear=[Thing(name="Brick") for _ in range(items)])
    act(table, earl, attribute_tests.attribute_test, [3, 4], attribute=Attribute.BIBLE)
    assert f"= {10 - penalty} vs" in table.told()


def test_13_items_collapse_someone_with_6_hp(table):
    earl = pc(table, brawn=2, gear=[Thing(name="Brick", stowed=n == 0) for n in range(13)])
    assert "collapse" in refused(table, earl, store.buy, item="Duct tape")
    earl = act(table, earl, gear.stow_thing, thing=earl.gear[0], stowed=False)
    assert (earl.hp, earl.load, len(earl.gear)) == (4, 0, 13)


def test_a_limit_die_drops_on_a_1_or_2_until_it_is_gone(table):
    earl = pc(table, gear=[Thing(name="Tape", limit="d20")])
    limits = [
        [thing.limit for thing in act(table, earl, gear.use_thing, [face], thing=earl.gear[0]).gear]
        for face in (3, 1, 2, 1, 2, 1, 2)
    ]
    assert limits == [["d20"], ["d12"], ["d10"], ["d8"], ["d6"], ["d4"], []]


def test_a_scratcher_pays_1_for_each_6_and_is_sold_once_a_day(table):
    earl = act(table, pc(table, tier=8, wealth=1), lotto.buy_scratcher, [6, 6, 1, 2, 3, 6])
    assert earl.purse.wealth == 3
    assert "once a day" in refused(table, earl, lotto.buy_scratcher)


@pytest.mark.parametrize(("drawn", "prize"), [([5, 2, 6], 10), ([2, 5, 2], 25), ([5, 5, 5], 0)])
def test_lotto_numbers_match_in_any_order_each_die_once(table, drawn, prize):
    earl = act(table, pc(table, wealth=2), lotto.buy_lotto, first=2, second=2, third=5)
    step(table, "midnight", drawn)
    assert table.fresh(earl).purse.wealth == 0
    for ticket in table.fresh(earl).gear:
        act(table, earl, lotto.cash_ticket, thing=ticket)
    assert table.fresh(earl).purse.wealth == prize


def test_a_held_ticket_waits_and_one_drawing_serves_all_that_are_played(table):
    earl, darla = pc(table, wealth=2), pc(table, "Darla", wealth=2)
    earl = act(table, earl, lotto.buy_lotto, first=1, second=2, third=3, tonight=False)
    step(table, "midnight")
    act(table, earl, lotto.play_ticket, thing=earl.gear[0])
    act(table, darla, lotto.buy_lotto, first=1, second=2, third=6)
    step(table, "midnight", [3, 2, 1])
    assert [table.fresh(sheet).gear[0].prize for sheet in (earl, darla)] == [25, 10]


def test_a_winning_ticket_can_be_stolen_unseen_and_cashed(table):
    earl, darla = pc(table, wealth=5), pc(table, "Darla")
    earl = act(table, earl, lotto.buy_scratcher, keep=True)
    earl = act(table, earl, lotto.scratch, [6, 6, 1, 1, 1, 1], thing=earl.gear[0])
    act(table, darla, theft.steal, [5, 4], victim=earl)
    assert table.told(earl) == ""
    god_answers(table, theft.settle_theft, wealth=9, goods=earl.gear)
    assert (table.told(earl), ledger(table, earl)[-1]) == ("", ("Gone missing", -4))
    assert act(table, darla, lotto.cash_ticket, thing=earl.gear[0]).purse.wealth == 6


def test_a_thief_is_caught_on_snake_eyes(table):
    earl = pc(table)
    act(table, pc(table, "Darla"), theft.steal, [1, 1], victim=earl)
    assert "Earl catches Darla" in table.told(earl)


def test_giving_moves_wealth_and_goods(table):
    earl, darla = pc(table, wealth=5), pc(table, "Darla")
    earl = act(table, earl, giving.give, to=darla, wealth=3, goods=[grant(table, earl, "Shovel")])
    darla = table.fresh(darla)
    assert (earl.purse.wealth, earl.load, darla.purse.wealth, darla.load) == (2, 0, 3, 1)


def test_wealth_changed_by_hand_is_in_the_ledger(table):
    earl = pc(table)
    table.make(editing.adjust, earl, record=earl, field="purse.wealth", by=4)
    assert ledger(table, earl) == [("Changed by hand", 4)]
