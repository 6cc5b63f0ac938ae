from games.southern_gothic import households, money
from games.southern_gothic.households import Suggestion
from games.southern_gothic.sheet import Sheet, is_family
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
    [suggestion] = table.saga.all(Suggestion)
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
    assert households.of(table.saga, party[0]).name == "The Hightower household"


def test_one_ec_moves_for_all_while_purses_stay_personal(table):
    parent, *_ = confirmed(table, tier=4)
    table.make(money.sell_tier, parent, sheet=parent)
    purses = [(sheet.purse.tier, sheet.purse.wealth) for sheet in table.saga.party(Sheet)[:3]]
    assert purses == [(3, 20), (3, 0), (3, 0)]


def test_separate_ecs_stay_separate(table):
    parent, child, *_ = confirmed(table)
    table.make(money.sell_tier, parent, sheet=parent)
    assert table.fresh(child).purse.tier == child.purse.tier


def test_whoever_moves_out_is_no_longer_family_and_keeps_their_ec(table):
    parent, child, *_ = confirmed(table, tier=4)
    table.make(households.leave_household, child, sheet=child)
    table.make(money.sell_tier, parent, sheet=parent)
    assert not is_family(table.fresh(parent), table.fresh(child))
    assert table.fresh(child).purse.tier == 4
