from fractions import Fraction

import pytest

from games.frontier import wounds
from games.frontier.combat import guns
from games.frontier.model.belongings import Garment
from games.frontier.model.sheet import Injury, Limb
from games.frontier.model.traits import Skill
from games.frontier.model.weapons import Arm, Range, Weapon
from games.kit import fight_moves
from tests.games.frontier.posse import fight, fighter, folk, hero, lost, place

VEST = Garment(name="Vest", lightiron=1)


def duel(table, arm, strides, *, cover=False, foe=None, **fields):
    """The inputs for a shot, with two dice, at a foe who can take a good many."""
    ada = hero(table, arm=arm, **{"dexterity": 2} | fields)
    target = folk(table, hp=20, max_hp=20, **foe or {})
    fight(table, target, strides=strides)
    place(table, target, cover=cover)
    return {"sheet": ada, "weapon": ada.weapons[0], "target": target}


def damage(table, faces, shot, **more):
    table.roll(faces, guns.shoot, shot["sheet"], **shot, **more)
    return lost(table, shot["target"])


def test_range_is_counted_in_strides():
    assert [Range.at(n) for n in range(1, 8)] == [
        "point blank",
        *["short"] * 2,
        *["mid"] * 3,
        "long",
    ]


@pytest.mark.parametrize(
    ("arm", "strides", "faces", "dealt"),
    [
        (Arm.SIX_GUN, 8, [5, 4], 0),
        (Arm.SIX_GUN, 8, [6, 2], 2),
        (Arm.SIX_GUN, 8, [6, 6], 6),
        (Arm.SIX_GUN, 6, [3, 3], 0),
        (Arm.SIX_GUN, 6, [4, 1], 2),
        (Arm.SIX_GUN, 6, [6, 2], 6),
        (Arm.TWO_BANGER, 2, [4, 2], 2),
        (Arm.TWO_BANGER, 7, [5, 2], 0),
        (Arm.SCATTERGUN, 1, [5, 2], 6),
        (Arm.SCATTERGUN, 3, [5, 2], 6),
        (Arm.SCATTERGUN, 5, [5, 2], 3),
        (Arm.SCATTERGUN, 7, [5, 2], 1),
        (Arm.SCATTERGUN, 4, [6, 6], 3),
        (Arm.LEVERGUN, 20, [4, 2], 3),
        (Arm.PUMPGUN, 7, [6, 2], 4),
        (Arm.PUMPGUN, 7, [5, 2], 0),
        (Arm.LONGSHOT, 1, [5, 2], 0),
        (Arm.LONGSHOT, 3, [5, 2], 0),
        (Arm.LONGSHOT, 4, [4, 2], 6),
        (Arm.BOW, 6, [4, 2], 2),
        (Arm.BOW, 7, [4, 2], 0),
        (Arm.THROWING_KNIVES, 3, [4, 2], 1),
    ],
)
def test_each_gun_deals_its_damage_at_each_range(table, arm, strides, faces, dealt):
    assert damage(table, faces, duel(table, arm, strides)) == dealt


def test_snake_eyes_miss_even_beside_a_six(table):
    assert damage(table, [6, 1, 1], duel(table, Arm.SIX_GUN, 2, dexterity=3)) == 0


def test_a_pumpgun_through_cover_and_lightiron_deals_1(table):
    shot = duel(table, Arm.PUMPGUN, 5, cover=True, foe={"clothes": [VEST]})
    assert damage(table, [6, 3], shot) == 1


@pytest.mark.parametrize(
    ("arm", "strides", "faces", "dealt"),
    [
        (Arm.LEVERGUN, 5, [5, 5], 0),
        (Arm.LEVERGUN, 5, [6, 5], 1),
        (Arm.LEVERGUN, 5, [6, 6], 6),
        (Arm.SCATTERGUN, 7, [6, 5], 1),
        (Arm.SCATTERGUN, 5, [6, 6], 3),
    ],
)
def test_cover_needs_a_six_and_halves_all_but_a_critical(table, arm, strides, faces, dealt):
    assert damage(table, faces, duel(table, arm, strides, cover=True)) == dealt


@pytest.mark.parametrize(("arm", "dealt"), [(Arm.SIX_GUN, 0), (Arm.PUMPGUN, 2), (Arm.BOW, 2)])
def test_lightiron_layers_stop_gunshots_only(table, arm, dealt):
    assert damage(table, [4, 2], duel(table, arm, 2, foe={"clothes": [VEST, VEST]})) == dealt


@pytest.mark.parametrize(("skills", "dealt"), [([], 0), ([Skill.GHOST_RIDER], 2)])
def test_riding_is_a_penalty_except_to_a_ghost_rider(table, skills, dealt):
    assert damage(table, [5, 2], duel(table, Arm.SIX_GUN, 2, riding=True, skills=skills)) == dealt


def test_thick_headed_takes_no_extra_damage_from_a_headshot(table):
    shot = duel(table, Arm.SIX_GUN, 2, foe={"skills": [Skill.THICK_HEADED]})
    assert damage(table, [6, 2], shot) == 2


@pytest.mark.parametrize(("luck", "dealt"), [(4, 1), (3, 2)])
def test_lucky_sumbitch_negates_a_point_on_a_luck_check(table, luck, dealt):
    shot = duel(table, Arm.SIX_GUN, 2, foe={"skills": [Skill.LUCKY_SUMBITCH]})
    assert damage(table, [4, 2, luck], shot) == dealt


@pytest.mark.parametrize(("faces", "body", "arm"), [([6, 2], 0, 3), ([5, 2], 3, 0)])
def test_a_shot_may_take_a_limb_in_place_of_the_head(table, faces, body, arm):
    shot = duel(table, Arm.LEVERGUN, 4)
    assert damage(table, faces, shot, limb=Limb.LEFT_ARM) == body
    assert table.fresh(shot["target"]).limbs[Limb.LEFT_ARM].damage == arm


def test_a_sharp_shooter_who_spends_an_action_aiming_gains_a_die(table):
    shot = duel(table, Arm.SIX_GUN, 4, skills=[Skill.SHARP_SHOOTER])
    assert damage(table, [2, 2, 4], shot, steady=True) == 2
    assert fighter(table, shot["sheet"]).actions == 0


def test_both_barrels_deal_4_and_recharging_takes_an_action(table):
    shot = duel(table, Arm.TWO_BANGER, 2)
    ada = shot["sheet"]
    assert damage(table, [4, 2], shot, both_barrels=True) == 4
    assert table.refusal(guns.shoot, ada, **shot).rule == "Recharging"
    table.make(guns.recharge, ada, sheet=ada, weapon=shot["weapon"])
    assert (table.fresh(ada).weapons[0].shots, fighter(table, ada).actions) == (2, 0)


def test_thrown_knives_reach_short_range_and_come_back_after_the_fight(table):
    shot = duel(table, Arm.THROWING_KNIVES, 4)
    ada = shot["sheet"]
    assert "out of throwing range" in table.refusal(guns.shoot, ada, **shot).reason
    assert damage(table, [4, 2], shot, band=Range.SHORT) == 1
    assert table.refusal(guns.recharge, ada, sheet=ada, weapon=shot["weapon"]).rule == "Recharging"
    table.make(fight_moves.end_fight)
    assert table.fresh(ada).weapons[0].shots == 3


def test_a_long_gun_needs_both_arms(table):
    limbs = {limb: Injury(damage=3 * (limb is Limb.LEFT_ARM)) for limb in Limb}
    shot = duel(table, Arm.LEVERGUN, 4, limbs=limbs)
    assert table.refusal(guns.shoot, shot["sheet"], **shot).rule == "Limbs"


def test_the_form_shows_the_odds_of_a_hit_and_of_a_headshot(table):
    shot = duel(table, Arm.SIX_GUN, 8)
    forecasts = table.rehearse(guns.shoot, shot["sheet"], **shot).forecasts
    assert [one.chance for one in forecasts] == [Fraction(11, 36), Fraction(1, 36)]


@pytest.mark.parametrize(
    ("holster", "faces", "left"), [(True, [4], 2), (True, [3], 1), (False, [], 1)]
)
def test_drawing_is_a_quickness_check_in_place_of_an_action(table, holster, faces, left):
    ada = hero(
        table, weapons=[Weapon(name="Club", drawn=True), Weapon(name="Axe", holster=holster)]
    )
    fight(table, folk(table))
    table.roll(faces, guns.draw_weapon, ada, sheet=ada, weapon=ada.weapons[1])
    assert [one.name for one in table.fresh(ada).in_hand] == ["Axe"]
    assert fighter(table, ada).actions == left


def test_ambidextrous_holds_two_weapons_for_a_third_attack(table):
    pair = [Weapon(name=name, arm=Arm.SIX_GUN) for name in ("Left", "Right")]
    ada, foe = hero(table, weapons=pair, skills=[Skill.AMBIDEXTROUS]), folk(table)
    fight(table, foe)
    table.roll([4], guns.draw_weapon, ada, sheet=ada, weapon=ada.weapons[1])
    shot = {"sheet": ada, "weapon": ada.weapons[0], "target": foe}
    for _ in range(3):
        table.roll([2], guns.shoot, ada, **shot)
    assert table.refusal(guns.shoot, ada, **shot).rule == "Turns and actions"


def test_a_range_that_differs_from_the_streets_is_pointed_out(table):
    shot = duel(table, Arm.SCATTERGUN, 8)
    assert damage(table, [5, 2], shot, band=Range.SHORT) == 6
    assert "The street has it as long" in table.told()


def test_a_scattergun_picks_out_a_limb_only_at_short_range(table):
    shot = duel(table, Arm.SCATTERGUN, 5)
    assert table.refusal(guns.shoot, shot["sheet"], **shot, limb=Limb.LEFT_ARM).rule == "Guns"


def test_a_limb_that_is_gone_cannot_be_aimed_at(table):
    shot = duel(table, Arm.SIX_GUN, 2)
    table.make(wounds.take_damage, sheet=shot["target"], damage=6, limb=Limb.LEFT_ARM)
    assert table.refusal(guns.shoot, shot["sheet"], **shot, limb=Limb.LEFT_ARM).field == "limb"


def test_ambidextrous_gives_no_free_attack_with_a_crippled_arm(table):
    pair = [Weapon(name=name, arm=Arm.SIX_GUN, drawn=True) for name in ("Left", "Right")]
    limbs = {limb: Injury(damage=3 * (limb is Limb.LEFT_ARM)) for limb in Limb}
    ada, foe = hero(table, skills=[Skill.AMBIDEXTROUS], weapons=pair, limbs=limbs), folk(table)
    fight(table, foe)
    table.roll([2], guns.shoot, ada, sheet=ada, weapon=ada.weapons[0], target=foe)
    assert fighter(table, ada).actions == 1
