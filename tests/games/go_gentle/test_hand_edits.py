from datetime import timedelta

import pytest

from games.common.editing import add_item, adjust, edit
from games.go_gentle.harm.wounds import DeathsDoor, Healing, deal_damage
from games.go_gentle.model.roles import Role
from tests.games.go_gentle.people import hero, npc


def test_damage_changed_by_hand_follows_the_same_rules(table):
    ada = hero(table)
    table.make(adjust, ada, record=ada, field="damage", by=30)
    assert table.fresh(ada).out_of_action
    table.make(adjust, record=ada, field="damage", by=-25)
    assert not table.fresh(ada).out_of_action
    assert not table.saga.all(DeathsDoor)
    assert [event.due - table.saga.now for event in table.saga.all(Healing)] == [timedelta(7)]


def test_a_new_role_can_put_someone_in_the_top_band_or_take_them_out(table):
    vane = npc(table, damage=15)
    for role, out in (Role.SUPPORTING, True), (Role.ANTAGONIST, False):
        table.make(edit, record=vane, field="role", value=role)
        assert table.fresh(vane).out_of_action is out


@pytest.mark.parametrize(("damage", "asked"), [(29, False), (30, True)])
def test_ending_plot_immunity_in_the_top_band_asks_whether_they_live(table, damage, asked):
    ada = hero(table, plot_immunity=True)
    table.make(deal_damage, sheet=ada, amount=damage)
    table.make(edit, record=ada, field="plot_immunity", value=False)
    assert bool(table.saga.all(DeathsDoor)) is asked


def test_granting_plot_immunity_withdraws_the_question(table):
    ada = hero(table)
    table.make(deal_damage, sheet=ada, amount=30)
    table.make(edit, record=ada, field="plot_immunity", value=True)
    assert not table.saga.all(DeathsDoor)
    assert table.fresh(ada).out_of_action


@pytest.mark.parametrize(
    ("fields", "field", "value"),
    [
        ({"damage": 30}, "damage", 29),
        ({"damage": 20}, "damage", 19),
        ({"damage": 15, "role": Role.SUPPORTING}, "role", Role.PROTAGONIST),
        ({"fate": "died"}, "fate", ""),
    ],
)
def test_only_the_gm_clears_a_grave_injury_or_a_death(table, fields, field, value):
    ada = hero(table, **fields)
    assert "Only the GM" in table.refusal(edit, ada, record=ada, field=field, value=value).reason
    table.make(edit, record=ada, field=field, value=value)
    assert getattr(table.fresh(ada), field) == value


def test_a_player_cannot_answer_their_own_death_question(table):
    ada = hero(table)
    table.make(deal_damage, sheet=ada, amount=30)
    assert "Only the GM" in table.refusal(edit, ada, record=ada, field="fate", value="ran").reason


@pytest.mark.parametrize("damage", [12, 25])
def test_a_player_keeps_their_own_tally_otherwise(table, damage):
    ada = hero(table, damage=damage)
    table.make(adjust, ada, record=ada, field="damage", by=-5)
    assert table.fresh(ada).damage == damage - 5


def test_a_trait_cannot_be_doubled_by_hand(table):
    ada = hero(table, Law=2, Locks=3)
    renaming = f"traits.{ada.traits[1].id}.name"
    assert "already" in table.refusal(edit, ada, record=ada, field=renaming, value="law").reason
    assert "already" in table.refusal(add_item, ada, record=ada, field="traits", name="Law").reason
