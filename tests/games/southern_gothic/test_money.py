from games.common.sessions import start_session
from games.southern_gothic import money
from games.southern_gothic.sheet import Purse, Sheet


def earl_with(table, **purse):
    return table.put(Sheet(name="Earl", owner=table.seat("Ben").id, purse=Purse(**purse)))


def test_going_from_ec_4_to_7_costs_180(table):
    earl = earl_with(table, tier=4, wealth=200)
    table.make(money.buy_tier, earl, sheet=earl, tier=7)
    assert table.fresh(earl).purse == Purse(tier=7, wealth=20)


def test_tiers_are_sold_to_meet_an_instalment(table):
    earl = earl_with(table, tier=2, debt=50, instalment=5)
    table.make(start_session)
    assert table.fresh(earl).purse == Purse(tier=1, wealth=7, debt=45, instalment=5)


def test_the_bank_lends_only_in_tens(table):
    earl = earl_with(table)
    refusal = table.refusal(money.take_loan, earl, sheet=earl, amount=15)
    assert (refusal.field, refusal.reason) == ("amount", "Use a multiple of 10.")
