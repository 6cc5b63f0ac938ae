import pytest

from games.common import editing, timekeeping
from games.engine import Event
from games.frontier import quest, wounds
from games.frontier.model.belongings import Gear
from games.frontier.model.sheet import Limb
from games.frontier.model.weapons import Weapon
from tests.games.frontier.posse import hero


def edit(table, by, record, field, value):
    table.make(editing.edit, by, record=record, field=field, value=value)
    return table.fresh(record)


@pytest.mark.parametrize(
    ("field", "value"),
    [("attributes.Luck", 9), ("skills", ["Slippery"]), ("max_hp", 20), ("blessed", True)],
)
def test_what_is_the_raconteurs_to_give_is_not_for_a_player_to_edit(table, field, value):
    ada = hero(table)
    assert table.refusal(editing.edit, ada, record=ada, field=field, value=value).reason
    assert edit(table, None, ada, field, value) != ada


def test_hp_does_not_pass_full(table):
    ada = hero(table)
    assert (
        table.refusal(editing.adjust, ada, record=ada, field="hp", by=1).reason == "Full HP is 6."
    )
    assert edit(table, None, ada, "max_hp", 4).hp == 4


def test_a_player_cannot_edit_their_way_past_deaths_door_or_out_of_the_grave(table):
    ada = edit(table, None, hero(table), "hp", 0)
    assert "Cheat death" in table.refusal(editing.adjust, ada, record=ada, field="hp", by=1).reason
    table.roll([2], wounds.cheat_death, ada, sheet=ada)
    assert (
        "Raconteur" in table.refusal(editing.edit, ada, record=ada, field="fate", value="").reason
    )
    assert edit(table, None, ada, "fate", "").hp == 1


def test_a_limb_severed_by_hand_bleeds_and_does_not_grow_back(table):
    ada, arm = hero(table), "limbs.left arm.damage"
    assert edit(table, ada, ada, arm, 6).bleeding
    assert table.saga.all(wounds.BleedingOut)
    assert "grow back" in table.refusal(editing.edit, ada, record=ada, field=arm, value=0).reason


def test_someone_knocked_out_by_hand_comes_to_even_if_that_is_called_off(table):
    ada = edit(table, None, hero(table), "out_cold", True)
    table.make(timekeeping.call_off, event=table.made(wounds.ComingTo)[0])
    assert not table.fresh(ada).out_cold


def test_what_is_due_follows_a_new_name(table):
    ada = hero(table)
    table.make(wounds.take_damage, sheet=ada, damage=6, limb=Limb.LEFT_ARM)
    edit(table, ada, ada, "name", "Lefty")
    assert [event.title.split()[0] for event in table.saga.all(Event)] == ["Lefty"]


def test_a_hand_edit_fills_neither_more_hands_nor_more_pack_than_there_is(table):
    weapons = [Weapon(name="Club", drawn=True), Weapon(name="Axe")]
    ada = hero(table, weapons=weapons, gear=[Gear(name="Satchel", holds=3), Gear(name="Ore")])
    in_hand = edit(table, ada, ada, f"weapons.{ada.weapons[1].id}.drawn", True).in_hand
    assert [one.name for one in in_hand] == ["Axe"]
    ore = f"gear.{ada.gear[1].id}.fists"
    assert edit(table, ada, ada, ore, 3).load == 3
    assert table.refusal(editing.edit, ada, record=ada, field=ore, value=4).rule == "Packs"


def test_life_force_and_relics_set_by_hand_meet_their_rules(table):
    ada, task = hero(table), table.saga.get(quest.Quest)
    edit(table, None, task, "drained", 6)
    assert table.saga.all(quest.Withering, owner=ada.id)
    table.make(quest.hide_relic)
    assert edit(table, None, table.made(quest.Relic)[0], "state", "returned").audience is None
    assert (table.fresh(task).life_left, table.saga.all(quest.Withering)) == (6, [])
