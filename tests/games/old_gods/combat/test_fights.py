import pytest

from games.common import editing
from games.engine import Refusal, Tap, encode_all
from games.kit import fight_moves, turns
from games.old_gods import calls
from games.old_gods.combat import bestiary, defence
from games.old_gods.combat.attacks import attack, weapon_for
from games.old_gods.health.harm import take_damage
from games.old_gods.model.belongings import Ability, Skill, Weapon
from games.old_gods.model.creatures import Creature
from games.old_gods.model.fight import Fight
from tests.games.old_gods.holler import HATCHET, wearing


def order(table):
    order = dict.fromkeys(one.turn for one in table.saga.get(Fight).fighters)
    return [turns.name_of(table.saga, turn) for turn in order]


@pytest.mark.parametrize("level", range(1, 10))
def test_a_level_gives_a_creature_its_target_health_and_damage(table, srd, level):
    for playing, damage in (table, level + 1), (srd, level):
        odessa, foe = playing.pc(points=(20, 10, 10)), playing.foe(level)
        playing.make(defence.strike, creature=foe)
        playing.answers(odessa, calls.answer_call, *[2][: playing is table or level < 7])
        assert (foe.health, playing.points(odessa)[0]) == (3 * level, 20 - damage)


def test_a_defence_uses_its_skill_and_takes_nothing_on_a_success(table):
    odessa, _ = table.pc(skills=[Skill(name="Speed defense")]), table.foe(3)
    assert table.points(table.does(odessa, defence.defend, 6)) == (10, 10, 10)
    assert table.points(table.does(odessa, defence.defend, 5, harms="Intellect")) == (10, 10, 6)


@pytest.mark.parametrize(
    ("weight", "target", "damage"), [("light", 6, 2), ("medium", 9, 4), ("heavy", 9, 6)]
)
def test_weapons_deal_2_4_or_6_and_a_light_one_eases(either, weight, target, damage):
    odessa, foe = either.pc(weapons=[Weapon(name="It", weight=weight)]), either.foe(3)
    either.acts(odessa, attack, target, weapon=odessa.weapons[0])
    assert f"vs {target} Success" in either.told()
    assert either.fresh(foe).health == 9 - damage


def test_effort_on_damage_adds_3_and_shares_the_limit_with_easing(either):
    odessa, foe = either.pc(), either.foe(3)
    either.up(odessa)
    assert either.refusal(attack, odessa, sheet=odessa, effort=2, damage_effort=1).field == "effort"
    either.acts(odessa, attack, 6, weapon=HATCHET, effort=1, damage_effort=1)
    assert (either.fresh(foe).health, either.points(odessa)[0]) == (2, 5)


def test_an_area_attack_adds_2_a_level_and_in_the_srd_grazes_those_missed(table, srd):
    for playing, grazed in (table, 15), (srd, 14):
        odessa, low, high = playing.pc(), playing.foe(3), playing.foe(5)
        playing.acts(odessa, attack, 10, weapon=HATCHET, area=True, others=[high], damage_effort=1)
        assert (playing.fresh(low).health, playing.fresh(high).health) == (3, grazed)


def test_an_ability_can_be_the_whole_attack(table):
    fire = Ability(id="fire", name="Fire", pool="Intellect", cost=2, damage=4)
    odessa, foe = table.pc(abilities=[fire]), table.foe(1)
    table.acts(odessa, attack, 3, ability=fire, stat="Intellect")
    assert (table.fresh(foe).fate, table.points(odessa)[2]) == ("defeated", 8)


def test_initiative_is_against_the_highest_foe_and_a_tie_goes_to_the_player(table):
    odessa, junie = table.pc(), table.pc("Junie")
    table.make(bestiary.make_creature, level=2, fights=True)
    table.make(bestiary.make_creature, level=4, fights=True)
    table.answers(odessa, calls.answer_call, 11)
    table.answers(junie, calls.answer_call, 12)
    assert order(table) == ["Junie", "The foes", "Odessa"]
    assert table.saga.get(Fight).is_turn_of(junie.id)
    assert "not on offer" in table.refusal(fight_moves.end_turn, odessa, sheet=odessa).reason


@pytest.mark.parametrize(
    ("weight", "practice", "speed", "left"),
    [
        ("light", 0, 10, 10),
        ("medium", 0, 10, 8),
        ("heavy", 0, 10, 7),
        ("heavy", 1, 10, 8),
        ("heavy", 0, 2, 1),
    ],
)
def test_on_the_screen_armor_costs_speed_as_a_round_ends(table, srd, weight, practice, speed, left):
    for playing, after in (table, left), (srd, speed):
        odessa = playing.pc(
            points=(10, speed, 10), edge=2, armor=wearing(weight), armor_practice=practice
        )
        playing.foe()
        playing.make(fight_moves.next_turn)
        assert playing.points(odessa)[1] == speed
        playing.does(odessa, fight_moves.end_turn)
        assert playing.points(odessa)[1] == after


@pytest.mark.parametrize(
    ("die", "expected"), [(9, ["Odessa", "The foes"]), (8, ["The foes", "Odessa"])]
)
def test_a_latecomer_joins_at_the_next_round_and_rolls_for_initiative(table, die, expected):
    table.foe(3)
    odessa = table.pc()
    table.make(fight_moves.next_turn)
    assert [one.title for one in table.prompts(odessa)] == ["Initiative: Speed, difficulty 3"]
    table.answers(odessa, calls.answer_call, die)
    assert (order(table), table.turn()) == (expected, f"Round 2 · {expected[0]}")


def test_a_latecomer_who_is_brought_in_rolls_at_once(table):
    table.foe(3)
    odessa = table.pc()
    table.make(fight_moves.join_fight, sheet=odessa, side="party")
    table.answers(odessa, calls.answer_call, 9)
    assert table.turn() == "Round 1 · Odessa"


def test_ending_a_fight_takes_back_its_initiative_rolls(table):
    odessa = table.pc()
    table.make(bestiary.call_up, name="Hound", count=3, fights=True)
    assert [hound.name for hound in table.made(Creature)] == ["Hound 1", "Hound 2", "Hound 3"]
    table.make(fight_moves.end_fight)
    assert (table.saga.find(Fight), table.prompts(odessa)) == (None, [])


def test_a_creatures_health_follows_hand_edits(table):
    foe = table.foe(3)
    table.make(editing.edit, record=foe, field="level", value=5)
    assert table.fresh(foe).health == 15
    table.make(editing.edit, record=foe, field="health", value=0)
    assert table.fresh(foe).fate == "defeated"
    table.make(editing.edit, record=foe, field="health", value=4)
    assert not table.fresh(foe).fate


def test_foes_of_one_name_can_be_told_apart(table):
    names = []
    for count in 1, 1, 2:
        table.make(bestiary.call_up, name="Hound", count=count, fights=True)
        names += [hound.name for hound in table.made(Creature)]
    assert names == ["Hound", "Hound 2", "Hound 3", "Hound 4"]


def test_the_turn_order_follows_a_new_name(table):
    odessa, _ = table.pc(), table.foe()
    table.make(editing.edit, record=odessa, field="name", value="Granny Vance")
    assert order(table) == ["The foes", "Granny Vance"]


@pytest.mark.parametrize(("pool", "weapon"), [("Might", HATCHET), ("Intellect", None)])
def test_an_ability_that_adds_damage_starts_with_a_weapon_of_its_pool(table, pool, weapon):
    odessa = table.pc(weapons=[Weapon(name="Rifle", weight="heavy", ranged=True), HATCHET])
    assert weapon_for(odessa, Ability(name="Harder", pool=pool, damage=2)) == weapon


@pytest.mark.parametrize(("ranged", "points"), [(True, (10, 7, 10)), (False, (7, 10, 10))])
def test_an_attack_is_rolled_with_its_weapons_pool(table, ranged, points):
    odessa = table.pc(weapons=[Weapon(name="It", ranged=ranged)])
    table.does(odessa, attack, 10, weapon=odessa.weapons[0], stat=None, effort=1)
    assert table.points(odessa) == points


def test_becoming_impaired_with_the_attack_form_open_never_charges_more_than_it_showed(srd):
    odessa, _ = srd.pc(edge=1), srd.foe(3)
    srd.up(odessa)
    inputs = {"sheet": odessa, "weapon": HATCHET, "effort": 1, "damage_effort": 1}
    shown = srd.rehearse(attack, odessa, **inputs)
    assert shown.button == "Spend 4 and roll"
    srd.make(take_damage, sheet=odessa, damage=10, stat="Intellect")
    tap = Tap(attack, encode_all(inputs), "the open form", terms=shown.terms)
    with pytest.raises(Refusal, match="just changed"):
        srd.send(srd.seat_of(odessa), tap)
    assert srd.rehearse(attack, odessa, **inputs).button == "Spend 6 and roll"
