from games.frontier import wounds
from games.frontier.combat import initiative, joining, melee
from games.frontier.model.sheet import Limb, Sheet
from games.frontier.model.weapons import Arm
from games.kit import fight_moves
from tests.games.frontier.posse import fight, folk, hero, screen


def test_a_beast_never_draws_its_claws_nor_puts_them_away(table):
    hero(table)
    table.make(joining.start_fight, opening="party", foe="Grizzly", count=1, strides=1)
    table.make(initiative.next_turn)
    assert "Grizzly, Paws" in screen(table)
    assert "Draw Paws" not in screen(table)
    [bear] = table.saga.npcs(Sheet)
    table.make(fight_moves.leave_fight, sheet=bear)
    assert table.fresh(bear).in_hand


def test_jaws_need_no_arms(table):
    hero(table)
    table.make(joining.start_fight, foe="Prairie wolf", count=1)
    [wolf] = table.saga.npcs(Sheet)
    for limb in Limb.LEFT_ARM, Limb.RIGHT_ARM:
        table.make(wounds.take_damage, sheet=wolf, damage=3, limb=limb)
    assert melee.blade_in_hand(table.fresh(wolf)).name == "Jaws"


def test_a_foe_who_lies_in_wait_has_a_weapon_in_hand_during_the_face_off(table):
    hero(table)
    table.make(joining.start_fight, foe="Bandit", count=1)
    table.make(joining.add_foes, foe="Bushwhacker", hidden=True)
    assert [one.name for one in table.saga.npcs(Sheet) if one.in_hand] == ["Bushwhacker"]


def test_a_blow_that_is_survived_is_no_decapitation(table):
    ada, foe = hero(table, arm=Arm.SWORD), folk(table, hp=12, max_hp=12, nameless=True)
    fight(table, foe)
    told = []
    for _ in range(2):
        table.roll([6], melee.strike, ada, sheet=ada, target=foe, weapon=ada.weapons[0])
        told.append("Decapitation" in table.told(ada))
    assert told == [False, True]
