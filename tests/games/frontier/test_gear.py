import pytest

from games.frontier import gear
from games.frontier.model.belongings import Gear
from tests.games.frontier.posse import fight, fighter, folk, hero


def get(table, sheet, goods, **more):
    table.make(gear.get_goods, sheet, sheet=sheet, goods=goods, **more)
    return table.fresh(sheet)


@pytest.mark.parametrize(("pack", "fists"), [("Satchel", 3), ("Backpack", 8)])
def test_a_pack_holds_its_fists_and_pockets_need_none(table, pack, fists):
    ada = get(table, hero(table), pack)
    table.make(gear.get_oddment, ada, sheet=ada, name="Ore", fists=fists)
    assert table.refusal(gear.get_goods, ada, sheet=ada, goods="Snake oil").rule == "Packs"
    assert get(table, ada, "Bandages").load == fists


def test_a_weapon_with_no_holster_needs_room_in_a_pack(table):
    ada = get(table, hero(table), "6 Gun")
    assert table.refusal(gear.get_goods, ada, sheet=ada, goods="6 Gun", loose=True).rule == "Packs"


def test_getting_something_out_takes_an_action_and_putting_it_back_does_not(table):
    ada = hero(table, gear=[Gear(name="Rope", fists=3)])
    fight(table, folk(table))
    table.make(gear.unpack, ada, sheet=ada, item=ada.gear[0])
    table.make(gear.repack, ada, sheet=ada, item=ada.gear[0])
    assert fighter(table, ada).actions == 1


def test_goods_cost_the_scrap_that_is_named(table):
    ada = get(table, hero(table, scrap=5), "Lightiron vest", price=4)
    assert (ada.scrap, ada.lightiron) == (1, 1)
    assert table.refusal(gear.get_goods, ada, sheet=ada, goods="Bow", price=2).field == "price"


def test_lightiron_protects_only_while_worn(table):
    ada = get(table, hero(table), "Lightiron vest")
    table.make(gear.wear, ada, sheet=ada, garment=ada.clothes[0])
    assert table.fresh(ada).lightiron == 0


def test_like_things_stack_and_are_handed_over_one_at_a_time(table):
    ada, bo = get(table, get(table, hero(table), "Bandages"), "Bandages"), hero(table, "Bo")
    table.make(gear.part_with, ada, sheet=ada, thing=ada.gear[0].id, to=bo)
    assert [item.count for one in (ada, bo) for item in table.fresh(one).gear] == [1, 1]


def test_the_raconteur_hands_the_posse_what_the_dead_carried(table):
    ada, corpse = hero(table), folk(table, arm="Pumpgun", fate="died of wounds", hp=0)
    table.make(gear.part_with, sheet=corpse, thing=corpse.weapons[0].id, to=ada)
    assert (table.fresh(ada).weapons[0].arm, table.fresh(corpse).weapons) == ("Pumpgun", [])
