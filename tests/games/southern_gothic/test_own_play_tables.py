"""Fights, tests and money, with a GM's own tables pasted over the stand-ins."""

import pytest

from games.common.own_tables import save_table
from games.southern_gothic.checks import attribute_tests
from games.southern_gothic.combat import blows
from games.southern_gothic.money import purses
from tests.games.southern_gothic.play_helpers import act, beast, grant, pc, suffer


def test_pasted_weapon_damage_is_used_and_a_missing_class_keeps_its_die(table):
    rows = "d2|Text|Damage\n1|Unarmed|d3\n2|Medium Ranged|2d6"
    table.make(save_table, table="weapon_damage", text=rows)
    earl = pc(table)
    grant(table, earl, "Pocketknife", "Revolver")
    arsenal = blows.arsenal(table.saga, table.fresh(earl))
    assert [blow.damage for blow in arsenal.values()] == ["2d6", "d4", "d3"]


def test_pasted_protection_says_what_is_stopped_and_when_it_breaks(table):
    table.make(
        save_table, table="protection", text="d2|Text|Stops|Breaks on\n1|thin|4|1\n2|thick|4|1"
    )
    earl = pc(table)
    jacket = grant(table, earl, "Leather jacket")
    earl = suffer(table, earl, beast(table, "Rogue Deputy"), [2, 2, 5, 2])
    assert (earl.hp, earl.gear) == (6, [jacket])


def test_pasted_difficulties_and_classes_are_named_on_screen(table):
    table.make(save_table, table="difficulty_rating", text="d2|Text|Dr\n1|Simple|6\n2|Grim|13")
    assert attribute_tests.named_difficulties(table.saga) == {6: "Simple", 13: "Grim"}
    table.make(save_table, table="economic_class", text="d2|Text\n1|Poor\n2|Less Poor")
    act(table, pc(table, wealth=30), purses.buy_tier, tier=2)
    assert "Less Poor" in table.told()


@pytest.mark.parametrize("key", ["weapon_damage", "bestiary", "vehicles"])
def test_pasted_damage_must_be_a_roll(table, key):
    refusal = table.refusal(save_table, table=key, text="d2|Text|Damage\n1|One|d6\n2|Two|lots")
    assert (refusal.field, "No number is called “lots”" in refusal.reason) == ("text", True)
