import pytest

from games.common.sessions import start_session
from games.engine import Prompt
from games.frontier import checks
from games.frontier.combat import guns, initiative, joining, melee, tactics
from games.frontier.model.fight import Fight
from games.frontier.model.sheet import Injury, Limb, Sheet
from games.frontier.model.traits import Skill
from games.frontier.model.weapons import Arm, Weapon
from tests.games.frontier.posse import fight, fighter, folk, hero, lost, place


def acting(table):
    fighters = table.saga.get(Fight).fighters
    return [table.saga.get(Sheet, one.id).name for one in fighters if one.actions]


@pytest.fixture
def street(table):
    """Bo, Ada, then four strides on Near, Far."""
    ada, bo, near, far = hero(table), hero(table, "Bo"), folk(table, "Near"), folk(table, "Far")
    table.make(joining.start_fight, named=[far, near])
    table.make(tactics.shift, sheet=bo, strides=-1)
    table.make(tactics.shift, sheet=far, strides=1)
    return ada, bo


@pytest.mark.parametrize("faces", [[5, 4], [4, 4]])
def test_if_the_closest_comrade_wins_or_ties_the_sides_take_turns(table, street, faces):
    ada, bo = street
    assert "not on offer" in table.refusal(initiative.face_off, bo, sheet=bo).reason
    table.roll(faces, initiative.face_off, ada, sheet=ada)
    assert acting(table) == ["Ada", "Bo"]
    table.make(initiative.next_turn)
    assert acting(table) == ["Far", "Near"]
    table.make(initiative.next_turn)
    assert (acting(table), table.saga.get(Fight).round) == (["Ada", "Bo"], 2)


def test_if_the_foe_wins_they_go_alone_and_the_fight_spreads(table, street):
    ada, bo = street
    table.roll([4, 5], initiative.face_off, ada, sheet=ada)
    assert acting(table) == ["Near"]
    assert fighter(table, ada).held
    table.make(initiative.next_turn)
    table.roll([4, 5], initiative.face_off, bo, sheet=bo)
    assert acting(table) == ["Far"]
    table.make(initiative.next_turn)
    assert acting(table) == ["Ada", "Bo"]


def test_quick_draw_adds_a_die_to_a_face_off_which_fills_the_hand(table):
    ada = hero(table, skills=[Skill.QUICK_DRAW], weapons=[Weapon(name="Club")])
    table.make(joining.start_fight, named=[folk(table)])
    table.roll([2, 5, 4], initiative.face_off, ada, sheet=ada)
    assert acting(table) == ["Ada"]
    assert table.fresh(ada).in_hand


def test_an_ambush_needs_no_roll(table):
    hero(table)
    table.roll([], joining.start_fight, opening="foes", foe="Bandit", count=2)
    assert acting(table) == ["Bandit 1", "Bandit 2"]
    table.make(joining.add_foes, foe="Bandit")
    assert acting(table)[-1] == "Bandit 3"


def test_an_emergency_runs_in_turns_without_the_absent(table):
    ada, _ = hero(table), hero(table, "Bo")
    table.make(start_session, present=[table.seat_of(ada)])
    table.make(joining.start_fight)
    assert acting(table) == ["Ada"]


def test_a_turn_has_two_actions_unless_the_raconteur_waives_it(table):
    ada = hero(table)
    fight(table, folk(table))
    table.make(tactics.spend_action, ada, sheet=ada)
    table.make(checks.attempt, ada, sheet=ada, action="Kick in a door")
    assert table.refusal(tactics.take_cover, ada, sheet=ada).waivable
    assert table.make(tactics.take_cover, sheet=ada, waive=True).entry.override


def test_a_held_action_lasts_until_the_next_turn(table):
    ada = hero(table)
    fight(table, folk(table))
    table.make(tactics.hold_action, ada, sheet=ada)
    assert "not on offer" in table.refusal(tactics.hold_action, ada, sheet=ada).reason
    table.make(initiative.next_turn)
    assert fighter(table, ada).held
    table.make(initiative.next_turn)
    assert not fighter(table, ada).held


LAME = {limb: Injury(damage=3 * (limb is Limb.LEFT_LEG)) for limb in Limb}


@pytest.mark.parametrize(
    ("fields", "feet"), [({}, 6), ({"bleeding": True}, 3), ({"limbs": LAME}, 3)]
)
def test_an_action_moves_a_stride_or_half_of_one(table, fields, feet):
    ada = hero(table, **fields)
    fight(table, folk(table), strides=5)
    place(table, ada, cover=True)
    table.make(tactics.stride, ada, sheet=ada)
    moved = fighter(table, ada)
    assert (moved.feet, moved.actions, moved.cover) == (feet, 1, False)


def test_blitz_gives_one_free_stride_a_turn(table):
    ada = hero(table, skills=[Skill.BLITZ])
    fight(table, folk(table))
    for _ in range(3):
        table.make(tactics.stride, ada, sheet=ada, way="away")
    assert (fighter(table, ada).feet, fighter(table, ada).done) == (-18, True)


@pytest.mark.parametrize(("face", "covered"), [(4, True), (3, False)])
def test_diving_for_cover_takes_a_quickness_check(table, face, covered):
    ada = hero(table)
    fight(table, folk(table))
    table.roll([face], tactics.dive_for_cover, ada, sheet=ada)
    assert fighter(table, ada).cover is covered


def test_someone_hidden_in_cover_cannot_be_attacked_until_found(table):
    ada, foe = hero(table), folk(table)
    fight(table, foe)
    assert table.refusal(tactics.hide, ada, sheet=ada).rule == "Hiding"
    table.make(tactics.take_cover, ada, sheet=ada)
    table.roll([4], tactics.hide, ada, sheet=ada)
    assert table.refusal(melee.strike, sheet=foe, target=ada).rule == "Hiding"
    table.roll([4], tactics.seek, sheet=foe)
    table.roll([4], melee.strike, sheet=foe, target=ada)
    assert lost(table, ada) == 1


def test_a_sneaky_bastard_hides_without_cover(table):
    ada = hero(table, skills=[Skill.SNEAKY_BASTARD])
    fight(table, folk(table))
    table.roll([4], tactics.hide, ada, sheet=ada)
    table.make(initiative.next_turn)
    assert fighter(table, ada).sneaking


def test_a_quick_foe_dies_at_0_hp_with_no_luck_check(table):
    ada = hero(table, arm=Arm.SIX_GUN)
    table.make(joining.start_fight, opening="party", foe="Bandit", count=1)
    [bandit] = table.made(Sheet)
    table.roll([6], guns.shoot, ada, sheet=ada, weapon=ada.weapons[0], target=bandit)
    assert table.fresh(bandit).fate
    assert not table.saga.all(Prompt)


def test_of_those_equally_close_anyone_may_draw(table):
    _, bo = hero(table), hero(table, "Bo")
    table.make(joining.start_fight, named=[folk(table)])
    assert [pair[0].sheet.name for pair in initiative.facing_off(table.saga)] == ["Ada", "Bo"]
    table.roll([5, 4], initiative.face_off, bo, sheet=bo)
    assert acting(table) == ["Ada", "Bo"]


def test_a_stride_can_pass_the_nearest_foe_to_reach_another(table):
    ada, near, far = hero(table), folk(table, "Near"), folk(table, "Far")
    fight(table, near, far)
    place(table, far, feet=30)
    for _ in range(2):
        table.make(tactics.stride, ada, sheet=ada, mark=far)
    assert fighter(table, ada).feet == 12
