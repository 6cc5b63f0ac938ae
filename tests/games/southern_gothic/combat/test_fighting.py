from datetime import datetime

import pytest

from games.common import editing
from games.engine import OwnRow, Refusal
from games.kit import fight_moves, fights
from games.southern_gothic.combat import attacks, bestiary, chess, initiative, rides
from games.southern_gothic.model.belongings import Thing
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Nature
from games.southern_gothic.money import gear, vehicles
from games.testing import MemoryTable
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    beast,
    foe,
    grant,
    jump,
    npc,
    pc,
    refused,
    seen,
    suffer,
    up_next,
)


def hp(table, sheet):
    return table.fresh(sheet).hp


def test_a_weapon_that_names_a_number_uses_its_wielders_as_it_stands(table):
    earl, otis = pc(table, gear=[Thing(id="axe", name="Axe")]), npc(table, brawn=1, being=6)
    damage = {"record": earl, "field": "gear.axe.damage"}
    assert "Brwan" in table.refusal(editing.edit, earl, **damage, value="d4+Brwan").reason
    table.make(editing.edit, earl, **damage, value="d4+Brawn")
    table.make(editing.adjust, record=earl, field="attributes.Brawn", by=1)
    act(table, earl, attacks.attack, [4, 5, 1], target=otis)
    assert hp(table, otis) == otis.hp - 5


@pytest.mark.parametrize(
    ("side", "order"), [(1, ["Darla", "Earl", "Mangy Dog"]), (2, ["Mangy Dog", "Darla", "Earl"])]
)
def test_initiative_goes_by_a_d6_and_then_bounce_with_ties_rerolled(table, side, order):
    pc(table), pc(table, "Darla"), foe(table, "Mangy Dog")
    table.roll([side, 3, 4, 4, 3, 2, 2, 5, 5], initiative.roll_initiative)
    assert [sheet.name for sheet in fights.roster(table.saga, Sheet)] == order


def test_turns_are_taken_in_order_and_ten_make_a_minute(table):
    earl, dog = pc(table), foe(table, "Mangy Dog")
    table.roll([2], initiative.roll_initiative)
    assert refused(table, earl, attacks.attack, target=dog) == "It is Mangy Dog's turn."
    for _ in range(5):
        table.make(fight_moves.next_turn)
        act(table, earl, attacks.attack, [1, 2], target=dog)
    table.make(initiative.end_fight)
    assert (table.saga.now, table.saga.find(Sheet, dog.id)) == (datetime(1987, 6, 1, 8, 1), None)


@pytest.mark.parametrize(
    ("faces", "mine", "theirs"),
    [([3, 4, 2], 7, 5), ([3, 3], 7, 7), ([6, 6, 2], 7, 4), ([1, 1], 6, 7)],
)
def test_an_attack_is_dr_10_and_its_criticals_are_worth_1(table, faces, mine, theirs):
    earl, otis = pc(table), npc(table)
    assert (act(table, earl, attacks.attack, faces, target=otis).hp, hp(table, otis)) == (
        mine,
        theirs,
    )


@pytest.mark.parametrize(
    ("faces", "mine", "theirs"),
    [([3, 4], 7, 7), ([3, 3, 2], 5, 7), ([6, 6], 7, 6), ([1, 1, 2], 4, 7)],
)
def test_a_defence_is_dr_10_and_its_criticals_are_worth_1(table, faces, mine, theirs):
    earl, otis = pc(table), npc(table)
    assert (suffer(table, earl, otis, faces).hp, hp(table, otis)) == (mine, theirs)


@pytest.mark.parametrize(
    ("weapon", "attribute", "die"),
    [
        ("Pocketknife", "Brawn", "d4"),
        ("Shovel", "Brawn", "d6"),
        ("Chainsaw", "Brawn", "d8"),
        ("Hunting bow", "Bounce", "d6"),
        ("Revolver", "Bounce", "d8"),
        ("Shotgun", "Bounce", "d10"),
    ],
)
def test_melee_takes_brawn_and_ranged_takes_bounce(table, weapon, attribute, die):
    earl = pc(table)
    grant(table, earl, weapon)
    act(table, earl, attacks.attack, [5, 5, 1], target=npc(table))
    assert f"+3 {attribute} = 13 vs 10 Hit {weapon}, {die} =" in table.told()


def test_between_players_the_attacker_tests_and_then_the_defender(table):
    earl, darla = pc(table), pc(table, "Darla")
    act(table, earl, attacks.attack, [6, 6], target=darla)
    assert answer(table, darla, attacks.defend, [2, 2, 2]).hp == 4


@pytest.mark.parametrize(("faces", "left"), [([4, 4, 2], 5), ([4, 3], 7)])
def test_an_npc_hits_another_on_8(table, faces, left):
    otis = npc(table)
    act(table, npc(table, "Vern"), attacks.attack, faces, target=otis)
    assert hp(table, otis) == left


@pytest.mark.parametrize(
    ("armour", "face", "left", "tiers"),
    [
        ("Leather jacket", 4, 4, [1]),
        ("Leather jacket", 3, 4, []),
        ("Football pads", 3, 5, [2]),
        ("Football pads", 2, 5, [1]),
        ("Surplus flak vest", 2, 6, [3]),
        ("Surplus flak vest", 1, 6, [2]),
    ],
)
def test_protection_stops_its_tier_and_may_break(table, armour, face, left, tiers):
    earl = pc(table)
    grant(table, earl, armour)
    earl = suffer(table, earl, beast(table, "Bible Salesman"), [2, 2, 4, face])
    assert (earl.hp, [thing.protection for thing in earl.gear]) == (left, tiers)


def test_protection_is_repaired_to_its_first_tier_for_half_its_cost(table):
    vest = Thing(name="Vest", cost=25, protection=1, protection_when_new=3)
    earl = pc(table, tier=5, wealth=20, gear=[vest])
    earl = act(table, earl, gear.repair_protection, thing=earl.gear[0])
    assert (earl.purse.wealth, earl.gear[0].protection) == (8, 3)


def test_the_bestiary_has_the_texts_numbers():
    assert [(row.hp, row.damage, row.protection) for row in bestiary.BEASTS.rows] == [
        (2, "d2-1", 0),
        (3, "d2", 0),
        (5, "d2+1", 0),
        (6, "d4-1", 0),
        (7, "d4", 1),
        (8, "d4+1", 2),
        (6, "d6", 0),
        (8, "d8", 2),
        (20, "d10", 3),
        (0, "1", 0),
        (99, "d20", 3),
    ]


@pytest.mark.parametrize(("face", "alive"), [(2, []), (3, [2, 2])])
def test_two_squirrels_avenge_one_on_odds(table, face, alive):
    earl, squirrel = pc(table), foe(table, "Enraged Squirrel")
    up_next(table, earl)
    act(table, earl, attacks.attack, [5, 5, 2, face], target=squirrel)
    assert [one.hp for one in fights.roster(table.saga, Sheet, "foes") if not one.fate] == alive


@pytest.mark.parametrize(
    ("faces", "max_hp", "dead"), [([6, 5, 1, 2], 6, False), ([4, 4, 4, 4], 7, True)]
)
def test_chess_with_death_costs_a_life_or_1_hp(table, faces, max_hp, dead):
    earl = pc(table)
    act(table, beast(table, "Death"), chess.touch_of_death, target=earl)
    earl = answer(table, earl, chess.play_chess, faces)
    assert (earl.max_hp, bool(earl.fate)) == (max_hp, dead)


def test_the_killer_never_heals(table):
    killer = npc(table, killer=True, fixed_hp=18, hp=5)
    jump(table, 2, "weeks")
    assert hp(table, killer) == 5


def test_a_killer_looks_like_any_other_npc_to_a_player():
    views = []
    for secrets in (
        {},
        {"killer": True, "fixed_hp": 21},
        {"nature": Nature.VAMPIRE},
        {"werewolf": True},
    ):
        table = MemoryTable.begun("southern_gothic")
        earl, otis = pc(table), npc(table, **secrets)
        act(table, earl, attacks.attack, [5, 5, 2], target=otis)
        views.append((table.told(earl), seen(table, otis, earl)))
    assert views[1:] == views[:-1]


def test_a_hidden_killer_kills_an_npc_without_being_named(table):
    earl, otis = pc(table), npc(table, hp=1)
    act(table, npc(table, "Vern", audience=[]), attacks.attack, [5, 5, 2], target=otis)
    assert table.told(earl) == "A death Otis was killed by a stranger."


def motorist(table, sheet, model):
    table.make(vehicles.buy_vehicle, sheet=sheet, model=model, gratis=True)
    return table.fresh(sheet).vehicles[0]


def at_the_wheel(table, sheet, model, passengers=()):
    vehicle = motorist(table, sheet, model)
    table.arrange(lambda play: fights.start(play, [play.get(Sheet, sheet.id)] * sheet.is_npc))
    up_next(table, sheet)
    return act(table, sheet, rides.get_in, vehicle=vehicle, passengers=passengers)


def test_a_trip_burns_a_gallon_on_a_1_or_2_and_each_gallon_is_a_step(table):
    earl = pc(table, wealth=9)
    truck = motorist(table, earl, "Rusted pickup")
    trips = [act(table, earl, vehicles.drive, [face], vehicle=truck) for face in (3, 2, 1, 1)]
    assert [sheet.vehicles[0].tank for sheet in trips] == ["d8", "d6", "d4", "none"]
    assert "out of gas" in refused(table, earl, vehicles.drive, vehicle=truck)
    grant(table, earl, "Gallon of gas")
    earl = act(table, earl, vehicles.add_gas, vehicle=truck, gallons=4)
    assert (earl.vehicles[0].tank, earl.purse.wealth, earl.gear) == ("d10", 6, [])


def test_a_driver_tests_bounce_at_12_and_someone_on_foot_at_14(table):
    earl, darla = pc(table), pc(table, "Darla")
    at_the_wheel(table, earl, "Rusted pickup")
    act(table, earl, attacks.attack, [5, 4], target=darla)
    assert "Bounce = 12 vs 12 Hit" in table.told()
    assert answer(table, darla, attacks.defend, [5, 5, 3]).hp == 4
    act(table, darla, attacks.attack, [6, 5], target=earl)
    assert "14 vs 14 Hit" in table.told()
    earl = answer(table, earl, attacks.defend, [4, 4, 2])
    assert (earl.hp, earl.vehicles[0].hp) == (7, 12)


def test_a_vehicle_cannot_hurt_one_of_a_higher_tier(table):
    earl, otis = pc(table), npc(table)
    at_the_wheel(table, otis, "Tractor"), at_the_wheel(table, earl, "Riding mower")
    act(table, earl, attacks.attack, [5, 5], target=otis)
    assert table.fresh(otis).vehicles[0].hp == 22


def wreck(table, model, damage):
    earl, darla = pc(table, wealth=20), pc(table, "Darla")
    reaper = foe(table, "Death")
    at_the_wheel(table, earl, model, [darla])
    return suffer(table, earl, reaper, [2, 2, *damage]), table.fresh(darla)


def test_a_wreck_shares_out_what_is_left_and_is_repaired_for_half(table):
    earl, darla = wreck(table, "Rusted pickup", [19, 2])
    [truck] = earl.vehicles
    assert (truck.hp, earl.hp, darla.hp) == (0, 5, 4)
    assert "not on offer" in refused(table, earl, vehicles.sell_vehicle, vehicle=truck)
    earl = act(table, earl, vehicles.repair_vehicle, vehicle=truck)
    assert (earl.vehicles[0].hp, earl.purse.wealth) == (14, 6)


def test_a_dead_animal_stays_dead(table):
    earl, _ = wreck(table, "Mule with opinions", [7])
    assert "not on offer" in refused(table, earl, vehicles.repair_vehicle, vehicle=earl.vehicles[0])


def test_a_used_vehicle_sells_for_half(table):
    earl, darla = pc(table), pc(table, "Darla", wealth=20)
    act(
        table,
        earl,
        vehicles.sell_vehicle,
        vehicle=motorist(table, earl, "Rusted pickup"),
        buyer=darla,
    )
    darla = answer(table, darla, vehicles.accept_offer)
    assert (darla.purse.wealth, table.fresh(earl).purse.wealth) == (6, 14)
    assert act(table, darla, vehicles.sell_vehicle, vehicle=darla.vehicles[0]).purse.wealth == 20


def test_a_pasted_foe_cannot_have_a_fourth_tier_of_protection():
    row = OwnRow(low=1, high=1, text="Tank", columns={"protection": "4"})
    with pytest.raises(Refusal, match="will not do in the column protection"):
        bestiary.BEASTS.typed(row)


def test_a_vehicle_takes_the_point_of_a_fumble_for_its_driver(table):
    earl, dog = pc(table, wealth=99), foe(table, "Mangy Dog")
    [truck] = act(table, earl, vehicles.buy_vehicle, model="Rusted pickup").vehicles
    act(table, earl, rides.get_in, vehicle=truck)
    up_next(table, earl)
    earl = act(table, earl, attacks.attack, [1, 1], target=dog)
    assert (earl.hp, earl.vehicles[0].hp) == (7, truck.hp - 1)
