import pytest

from games.common import timekeeping
from games.frontier.combat import joining, melee
from games.frontier.model.sheet import Limb
from games.frontier.model.traits import Skill
from games.frontier.model.weapons import Arm
from tests.games.frontier.posse import fight, fighter, folk, hero, lost


@pytest.mark.parametrize(
    ("arm", "toughness", "heavy", "faces", "dealt"),
    [
        (Arm.SWORD, 3, False, [4, 2], 4),
        (Arm.BLUDGEON, 3, False, [4, 2], 4),
        (Arm.SWORD, 1, False, [3, 2], 0),
        (Arm.SWORD, 1, False, [6, 2], 6),
        (Arm.SWORD, 2, True, [4, 2, 4, 2], 5),
        (Arm.SWORD, 2, True, [4, 2, 3, 2], 0),
        (Arm.BLUDGEON, 2, False, [6, 2], 5),
        (Arm.KNIFE, 1, False, [6, 2], 1),
        (Arm.KNIFE, 1, True, [4, 2, 4, 2], 3),
        (Arm.KNIFE, 2, False, [4, 2, 4, 2], 2),
        (Arm.KNIFE, 2, False, [4, 2, 3, 2], 1),
        (None, 2, False, [4, 2], 2),
    ],
)
def test_melee_deals_its_damage_plus_bonus_toughness(table, arm, toughness, heavy, faces, dealt):
    ada, foe = hero(table, arm=arm, dexterity=2, toughness=toughness), folk(table, hp=9, max_hp=9)
    fight(table, foe)
    table.roll(faces, melee.strike, ada, sheet=ada, target=foe, heavy=heavy)
    assert lost(table, foe) == dealt


def test_thick_headed_shrugs_off_a_bludgeon_to_the_head(table):
    ada, foe = hero(table, arm=Arm.BLUDGEON), folk(table, skills=[Skill.THICK_HEADED])
    fight(table, foe)
    table.roll([6], melee.strike, ada, sheet=ada, target=foe)
    assert lost(table, foe) == 2


def test_a_blow_may_take_a_limb_in_place_of_the_head(table):
    ada, foe = hero(table, arm=Arm.SWORD), folk(table)
    fight(table, foe)
    table.roll([6], melee.strike, ada, sheet=ada, target=foe, limb=Limb.LEFT_LEG)
    assert (lost(table, foe), table.fresh(foe).limbs[Limb.LEFT_LEG].damage) == (0, 2)


def test_melee_reaches_one_stride(table):
    ada, foe = hero(table), folk(table)
    fight(table, foe, strides=2)
    assert "Move closer" in table.refusal(melee.strike, ada, sheet=ada, target=foe).reason


def creep_up(table):
    ada, foe = hero(table, arm=Arm.KNIFE), folk(table)
    table.make(joining.start_fight, opening="party", named=[foe], strides=1)
    return ada, foe, {"sheet": ada, "target": foe, "weapon": ada.weapons[0]}


def test_a_takedown_can_execute(table):
    ada, foe, takedown = creep_up(table)
    table.roll([4, 4], melee.takedown, ada, **takedown, intent="execute")
    assert table.fresh(foe).fate == "was killed from behind"


def test_a_knockout_lasts_an_hour(table):
    ada, foe, takedown = creep_up(table)
    table.roll([4, 4], melee.takedown, ada, **takedown)
    assert table.fresh(foe).out_cold
    table.make(timekeeping.step_clock, step="an hour")
    assert not table.fresh(foe).out_cold


@pytest.mark.parametrize("faces", [[3], [4, 3]])
def test_a_takedown_needs_both_checks_and_to_be_unseen(table, faces):
    ada, foe, takedown = creep_up(table)
    table.roll(faces, melee.takedown, ada, **takedown)
    assert not table.fresh(foe).out_cold
    assert not fighter(table, ada).sneaking
    assert table.refusal(melee.takedown, ada, **takedown).rule == "Takedowns"


@pytest.mark.parametrize(("arm", "shown"), [(Arm.SWORD, "4"), (Arm.KNIFE, "1 or 3")])
def test_the_form_counts_toughness_in_the_damage(table, arm, shown):
    ada, foe = hero(table, arm=arm, toughness=3), folk(table)
    fight(table, foe)
    first, *_ = table.rehearse(melee.strike, ada, sheet=ada, target=foe).forecasts
    assert f"Hit for {shown}, " in first.text


def test_the_form_promises_no_headshot_on_a_thick_head(table):
    ada, foe = hero(table, arm=Arm.BLUDGEON), folk(table, skills=[Skill.THICK_HEADED])
    fight(table, foe)
    assert len(table.rehearse(melee.strike, ada, sheet=ada, target=foe).forecasts) == 1
