from games.common.sessions import start_session
from games.southern_gothic.model.household import household_of
from games.southern_gothic.model.sheet import Sheet, is_family
from games.southern_gothic.money import purses
from games.southern_gothic.town import households
from games.southern_gothic.town.households import HouseholdSuggestion
from tests.games.southern_gothic.play_helpers import act, ledger, pc
from tests.games.southern_gothic.town_helpers import (
    BURIED,
    DIVORCED,
    MARRIED,
    PARENT,
    SIBLINGS,
    finished,
)


def confirmed(table, **terms):
    finished(table, PARENT, MARRIED, DIVORCED, BURIED)
    [suggestion] = table.saga.all(HouseholdSuggestion)
    table.make(households.confirm_household, prompt=suggestion, **terms)
    return table.saga.party(Sheet)


def test_blood_and_marriage_suggest_a_household_that_leaves_out_the_ex(table):
    parent, *others = confirmed(table)
    assert [is_family(parent, other) for other in others] == [True, True, False]


def test_nobody_is_family_until_the_group_confirms_it(table):
    assert not is_family(*finished(table, SIBLINGS, BURIED))


def test_a_household_may_share_a_surname(table):
    party = confirmed(table, surname="Hightower")
    assert [sheet.name.endswith(" Hightower") for sheet in party] == [True, True, True, False]
    assert household_of(table.saga, party[0]).name == "The Hightower household"


def test_one_ec_moves_for_all_while_purses_stay_personal(table):
    parent, *_ = confirmed(table, tier=4)
    table.make(purses.sell_tier, parent, sheet=parent)
    held = [(sheet.purse.tier, sheet.purse.wealth) for sheet in table.saga.party(Sheet)[:3]]
    assert held == [(3, 20), (3, 0), (3, 0)]


def test_separate_ecs_stay_separate(table):
    parent, child, *_ = confirmed(table)
    table.make(purses.sell_tier, parent, sheet=parent)
    assert table.fresh(child).purse.tier == child.purse.tier


def test_whoever_moves_out_is_no_longer_family_and_keeps_their_ec(table):
    parent, child, *_ = confirmed(table, tier=4)
    table.make(households.leave_household, child, sheet=child)
    table.make(purses.sell_tier, parent, sheet=parent)
    assert not is_family(table.fresh(parent), table.fresh(child))
    assert table.fresh(child).purse.tier == 4


def test_everyone_is_paid_before_a_forced_sale_lowers_their_shared_ec(table):
    earl, darla = pc(table, loan=50), pc(table, "Darla")
    table.make(households.form_household, members=[earl, darla], tier=2)
    table.make(start_session)
    assert (ledger(table, darla), table.fresh(darla).purse.tier) == ([("Pay", 2)], 1)


def test_a_household_is_told_when_its_ec_changes_and_nobody_else_is(table):
    earl, darla, opal = pc(table), pc(table, "Darla"), pc(table, "Opal")
    table.make(households.form_household, members=[earl, darla], tier=2)
    act(table, earl, purses.sell_tier)
    assert ("EC 2 → 1" in table.told(darla), table.told(opal)) == (True, "")
