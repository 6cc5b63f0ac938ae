import pytest

from games.feierland.combat import aftermath, attacks, called_shots, foes, initiative, shields
from games.feierland.model import company
from games.feierland.model.arms import Weapon
from games.feierland.model.fight import Fight, aggression
from games.feierland.model.sheet import Pick, Sheet
from games.feierland.model.swing import Swing
from games.kit import fight_moves


def swing(table, faces, sheet, target, severity=None, **inputs):
    table.roll(faces, attacks.attack, sheet, sheet=sheet, target=target, **inputs)
    if severity:
        table.roll([severity], called_shots.take_opening, sheet, prompt=table.prompt)
    return table.fresh(target)


def refused(table, sheet, target, **inputs):
    return table.refusal(attacks.attack, sheet, sheet=sheet, target=target, **inputs).reason


def test_each_side_rolls_d6_and_its_best_dex_and_ties_reroll(table):
    table.hero(DEX=16), table.hero("Cy", DEX=3)
    table.roll([2, 4, 1, 4], fight_moves.start_fight, foes=[table.foe()])
    assert table.turn == (1, "foes")


def test_packs_are_dropped_for_a_fight_and_left_behind_by_those_who_flee(table):
    bran, cy = table.hero(pack=True), table.hero("Cy", pack=True)
    table.fight()
    assert not table.fresh(bran).pack
    table.make(fight_moves.leave_fight, cy, sheet=cy)
    table.make(aftermath.end_fight)
    assert (table.fresh(bran).pack, table.fresh(cy).pack) == (True, False)


def test_one_action_a_round_on_your_own_sides_turn(table):
    bran, wolf = table.hero(), table.foe()
    table.fight(wolf, first="foes")
    assert "foes' turn" in refused(table, bran, wolf)
    table.make(fight_moves.next_turn)
    table.make(initiative.spend_turn, bran, sheet=bran, pace="sprint")
    assert table.turn == (2, "foes")
    assert "foes' turn" in refused(table, bran, wolf)


def test_overwatch_is_one_interrupt(table):
    bran, wolf = table.hero(), table.foe()
    table.fight(wolf)
    table.make(initiative.overwatch, bran, sheet=bran)
    assert swing(table, [11, 4], bran, wolf).hp == 26
    assert "had their turn" in refused(table, bran, wolf)


@pytest.mark.parametrize(
    ("armour", "ac"), [("None", 11), ("Light", 13), ("Medium", 15), ("Heavy", 17)]
)
def test_armour_sets_ac_and_dex_and_a_shield_add_to_it(table, armour, ac):
    assert table.hero(armour=armour).ac == ac
    assert table.hero("Cy", armour=armour, DEX=13, shield=True).ac == ac + 2


def test_a_shield_needs_a_free_arm(table):
    assert table.hero(shield=True, weapons=[Weapon(name="Pike", grip="Two-handed")]).ac == 11


@pytest.mark.parametrize(
    ("grip", "options", "bonus", "damage"),
    [
        ("One-handed", {}, 1, "d6+1"),
        ("Two-handed", {}, 2, "d6+2"),
        ("Two weapons", {"stance": "hit"}, 2, "d6+1"),
        ("Two weapons", {"stance": "damage"}, 1, "d6+2"),
        ("Thrown", {}, 2, "d6"),
        ("Bow", {"beyond": 2}, -4, "d6"),
        ("Crossbow", {}, 4, "d6+2"),
    ],
)
def test_each_kind_of_weapon_with_str_13_and_dex_16(table, grip, options, bonus, damage):
    attack = Swing(table.hero(STR=13, DEX=16), Weapon(name="It", grip=grip), **options)
    assert (attack.bonus, attack.damage) == (bonus, damage)


@pytest.mark.parametrize(("picks", "damage"), [(0, "d8"), (1, "d10"), (2, "d12"), (3, "d12+1")])
def test_a_fighters_damage_die_is_larger_and_grows_with_picks(table, picks, damage):
    bran = table.hero(
        Fighter=9, picks=[Pick(calling="Fighter", boon="A larger damage die")] * picks
    )
    assert Swing(bran, bran.weapon).damage == damage


def test_two_weapons_take_dex_13_and_can_guard_until_the_next_turn(table):
    knives, wolf = [Weapon(name="Knives", grip="Two weapons")], table.foe()
    bran, cy = table.hero(DEX=13, weapons=knives), table.hero("Cy", DEX=12, weapons=knives)
    table.fight(wolf)
    assert "DEX 13" in refused(table, cy, wolf, weapon=cy.weapon)
    swing(table, [1], bran, wolf, stance="guard")
    assert [table.fresh(bran).ac_against(melee) for melee in (True, False)] == [13, 12]
    table.next_round()
    assert table.fresh(bran).ac == 12


def test_a_crossbow_takes_a_round_to_reload(table):
    bran, wolf = table.hero(weapons=[Weapon(name="Arbalest", grip="Crossbow")]), table.foe()
    table.fight(wolf)
    swing(table, [1], bran, wolf)
    table.next_round()
    assert "reloading" in refused(table, bran, wolf)
    table.make(attacks.reload, bran, sheet=bran)
    assert "had their turn" in refused(table, bran, wolf)
    table.next_round()
    assert swing(table, [9, 1], bran, wolf).hp == 27


@pytest.mark.parametrize(("faces", "wounds"), [([18, 3], 0), ([19, 3, 8], 0), ([19, 3, 9, 5], 1)])
def test_23_against_ac_13_deals_damage_then_a_second_attack_for_the_wound(table, faces, wounds):
    bran, wolf = table.hero(Fighter=4), table.foe(base_ac=13)
    table.fight(wolf)
    wolf = swing(table, faces, bran, wolf, severity=2 if wounds else None)
    assert (wolf.hp, len(wolf.wounds)) == (27, wounds)


def test_a_natural_20_is_a_critical_against_any_ac(table):
    bran, wolf = table.hero(), table.foe(base_ac=30)
    table.fight(wolf)
    assert swing(table, [20, 3, 19], bran, wolf).hp == 27
    assert "Critical" in table.told()


@pytest.mark.parametrize(("face", "shield", "hp"), [(10, False, 10), (11, True, 6)])
def test_a_shield_is_ruined_to_stop_a_blow_on_a_normal_dex_check(table, face, shield, hp):
    bran, wolf = table.hero(shield=True), table.foe()
    table.fight(wolf)
    assert swing(table, [12, 4], wolf, bran).hp == 10
    table.roll([face], shields.sacrifice_shield, bran, prompt=table.prompt)
    assert (table.fresh(bran).shield, table.fresh(bran).hp) == (shield, hp)


def test_aggression_is_one_attack_for_each_three_fighter_levels_begun():
    counts = [aggression(Sheet(name="B", levels={"Fighter": level})) for level in range(8)]
    assert counts == [0, 1, 1, 1, 2, 2, 2, 3]


def test_a_fighter_1_attacks_again_once_after_dropping_a_foe(table):
    bran, rats = table.hero(Fighter=1), [table.foe(f"Rat {n}", hp=1) for n in range(3)]
    table.fight(*rats)
    for rat in rats[:2]:
        assert swing(table, [12, 2, 6], bran, rat, severity=8).fate
    assert "had their turn" in refused(table, bran, rats[2])


def test_the_incapacitated_can_be_curbstomped_anywhere(table):
    bran, wolf, fox = table.hero(), table.foe(down=True), table.foe("Fox")
    table.fight(wolf, fox)
    stomp = {"sheet": bran, "weapon": bran.weapon, "location": "head"}
    assert table.refusal(attacks.curbstomp, bran, target=fox, **stomp).field == "target"
    table.roll([6], attacks.curbstomp, bran, target=wolf, **stomp)
    assert table.fresh(wolf).fate == "Head mangled by Bran"


def test_quick_foes_are_numbered_and_cleared_away_unless_kept(table):
    table.make(foes.make_foes, name="Crab", count=2)
    table.make(foes.make_foes, name="Crab")
    crabs = table.saga.npcs(Sheet)
    assert [crab.name for crab in crabs] == ["Crab 1", "Crab 2", "Crab 3"]
    table.make(aftermath.end_fight, kept=crabs[:1])
    assert [crab.name for crab in table.saga.all(Sheet)] == ["Crab 1"]


def test_a_fight_can_be_picked_with_an_npc_too_old_to_be_listed(table):
    oldest, *_ = [table.foe(f"Colonist {n}") for n in range(company.MOST_LISTED + 1)]
    table.fight(oldest)
    assert table.saga.get(Fight).of(oldest).side == "foes"
