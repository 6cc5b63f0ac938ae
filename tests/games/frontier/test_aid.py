import pytest

from games.frontier import healing, remedies, wounds
from games.frontier.combat import guns
from games.frontier.model.belongings import Gear, Use
from games.frontier.model.sheet import Limb
from games.frontier.model.weapons import Weapon
from tests.games.frontier.posse import fight, folk, hero, lost, place

every_aid = pytest.mark.parametrize(
    ("use", "move"),
    [
        (Use.BANDAGES, healing.dress_wound),
        (Use.SNAKE_OIL, healing.use_snake_oil),
        (Use.REMEDY, remedies.give_remedy),
        (Use.POULTICE, remedies.apply_poultice),
    ],
)


@every_aid
def test_aid_in_a_fight_reaches_one_stride(table, use, move):
    doc, ada = hero(table, "Doc", gear=[Gear(name=use, use=use)]), hero(table, hp=1, bleeding=True)
    fight(table, folk(table))
    place(table, ada, feet=-12)
    assert table.refusal(move, doc, sheet=doc, patient=ada).rule == "Giving aid"


@every_aid
def test_tending_another_while_bleeding_costs_1_hp_and_says_so(table, use, move):
    doc = hero(table, "Doc", bleeding=True, gear=[Gear(name=use, use=use)])
    ada = hero(table, hp=1, bleeding=True)
    [forecast] = table.rehearse(move, doc, sheet=doc, patient=ada).forecasts
    assert "1 HP" in forecast.text
    table.make(move, doc, sheet=doc, patient=ada)
    assert lost(table, doc) == 1


def test_unpacking_a_weapon_while_bleeding_costs_1_hp(table):
    club, satchel = Weapon(name="Club", holster=False), Gear(name="Satchel", holds=3)
    ada = hero(table, bleeding=True, weapons=[club], gear=[satchel])
    table.make(guns.draw_weapon, ada, sheet=ada, weapon=ada.weapons[0])
    assert lost(table, ada) == 1


def test_snake_oil_goes_to_the_worst_limb_when_the_body_is_whole(table):
    ada = hero(table, gear=[Gear(name="Snake oil", use=Use.SNAKE_OIL)])
    table.make(wounds.take_damage, sheet=ada, damage=1, limb=Limb.LEFT_ARM)
    table.make(wounds.take_damage, sheet=ada, damage=4, limb=Limb.LEFT_LEG)
    table.make(healing.use_snake_oil, ada, sheet=ada, patient=ada)
    assert table.fresh(ada).sore_limbs == [Limb.LEFT_ARM]
