"""A condition that names AC changes it, and no roll."""

import pytest

from games.engine import undo
from games.feierland.combat import aftermath, attacks
from games.feierland.model.terms import from_conditions
from games.feierland.party import experience
from games.kit import conditions, fight_moves


@pytest.mark.parametrize(
    ("text", "ac", "rolls"),
    [
        ("Eelskin +2 AC", 13, 0),
        ("ac -2, 3 rounds", 9, 0),
        ("Eelskin AC+2", 13, 0),
        ("blessed +1 to hit, +2 AC", 13, 1),
        ("acid in the face -2", 11, -2),
    ],
)
def test_a_modifier_goes_to_ac_or_to_rolls_by_its_words(table, text, ac, rolls):
    bran = table.hero()
    table.fight(table.foe())
    table.make(conditions.add_condition, sheet=bran, text=text)
    assert table.fresh(bran).ac == ac
    assert sum(number for number, _ in from_conditions(table.saga, bran)) == rolls


def test_an_attack_must_reach_the_new_ac_and_the_foe_is_worth_no_more(table):
    bran, wolf = table.hero(), table.foe()
    table.fight(wolf)
    table.make(conditions.add_condition, sheet=wolf, text="warded +8 AC")
    table.roll([15], attacks.attack, bran, sheet=bran, target=wolf)
    assert "vs AC 19 Miss" in table.told(bran)
    assert experience.worth(table.fresh(wolf)) == experience.worth(wolf)


@pytest.mark.parametrize("how", ["runs out", "lifted", "undone", "flees", "fight ends"])
def test_ac_goes_back_however_the_condition_ends(table, how):
    bran = table.hero()
    table.fight(table.foe(), first="foes")
    entry = table.make(conditions.add_condition, sheet=bran, text="Eelskin +2 AC, 1 round").entry
    [eelskin] = conditions.on(table.saga, bran)
    {
        "runs out": table.next_round,
        "lifted": lambda: table.make(conditions.lift_condition, sheet=bran, condition=eelskin),
        "undone": lambda: table.make(undo.undo, entry=entry),
        "flees": lambda: table.make(fight_moves.leave_fight, sheet=bran),
        "fight ends": lambda: table.make(aftermath.end_fight),
    }[how]()
    assert table.fresh(bran).ac == bran.ac
