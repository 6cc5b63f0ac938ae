from datetime import date

import pytest

from games.go_gentle.model.sheet import Power
from games.go_gentle.rolls.steadying import steady
from tests.games.go_gentle.people import hero


@pytest.fixture
def medic(table):
    return hero(table, "Tobias", Medicine=6, powers=[Power(name="Calm")])


@pytest.mark.parametrize(("by_power", "removed"), [(True, 5), (False, 1)])
def test_a_total_of_21_against_condition_6(table, medic, by_power, removed):
    ada, power = hero(table, condition_penalty=6), medic.powers[0] if by_power else None
    table.roll([5, 5, 5], steady, medic, target=ada, traits=medic.traits, power=power)
    assert "21 vs 16" in table.told()
    assert table.fresh(ada).condition_penalty == 6 - removed


@pytest.mark.parametrize(("faces", "left"), [([1, 1, 1], 2), ([4, 4, 4], 2), ([6, 6, 6], 0)])
def test_steadying_never_adds_any_or_goes_below_none(table, medic, faces, left):
    ada = hero(table, condition_penalty=2)
    table.roll(faces, steady, medic, target=ada, power=medic.powers[0])
    assert table.fresh(ada).condition_penalty == left


def test_steadying_yourself_suffers_your_own_penalty(table):
    ada = hero(table, condition_penalty=2)
    table.roll([6, 6, 5], steady, ada, target=ada)
    assert "15 vs 12" in table.told()
    assert table.fresh(ada).condition_penalty == 1


def test_age_does_not_raise_the_target_number(table, medic):
    table.make(steady, medic, target=hero(table, condition_penalty=1, born=date(1930, 1, 1)))
    assert "vs 11" in table.told()
