import pytest
from markupsafe import Markup

from games.common import editing, talk, timekeeping
from games.common.sessions import start_session
from games.engine import Event, Prompt
from games.frontier import checks, healing, remedies, wounds
from games.frontier.combat import guns, initiative
from games.frontier.model.belongings import Gear, Use
from games.frontier.model.sheet import Injury, Limb
from games.frontier.model.traits import DEXTERITY, QUICKNESS, Skill
from games.frontier.model.weapons import Arm
from tests.games.frontier.posse import fight, fighter, folk, hero, lost, screen

ARM, LEG = Limb.RIGHT_ARM, Limb.LEFT_LEG


def kit(*uses):
    return [Gear(name=use, use=use) for use in uses]


def hurt(table, sheet, damage, limb=None):
    table.make(wounds.take_damage, sheet=sheet, damage=damage, limb=limb)
    return table.fresh(sheet)


@pytest.mark.parametrize(("face", "after"), [(4, (1, True, "")), (3, (0, False, "died of wounds"))])
def test_at_0_hp_a_luck_check_leaves_you_on_1_and_bleeding(table, face, after):
    ada = hurt(table, hero(table), 9)
    table.roll([face], wounds.answer_deaths_door, ada, prompt=table.made(Prompt)[0])
    ada = table.fresh(ada)
    assert (ada.hp, ada.bleeding, ada.fate) == after
    assert table.last.entry.lines[-1].milestone


def test_the_ace_is_played_at_deaths_door(table):
    ada = hurt(table, hero(table, gear=kit(Use.ACE)), 6)
    table.roll([2, 4], wounds.cheat_death, ada, sheet=ada)
    assert table.fresh(ada).hp == 1
    assert not table.saga.all(Prompt)


def test_a_named_npc_makes_the_luck_check_at_once(table):
    boss = folk(table)
    table.roll([4], wounds.take_damage, sheet=boss, damage=6)
    assert table.fresh(boss).hp == 1


def test_hp_set_by_hand_opens_and_shuts_deaths_door(table):
    ada = hero(table, hp=1)
    table.make(editing.adjust, ada, record=ada, field="hp", by=-1)
    assert table.saga.all(wounds.DeathsDoor)
    table.make(editing.adjust, record=ada, field="hp", by=1)
    assert not table.saga.all(Prompt)


@pytest.mark.parametrize(("damage", "state"), [(2, "hurt"), (3, "crippled"), (6, "severed")])
def test_limbs_count_damage_apart_from_the_body(table, damage, state):
    ada = hurt(table, hero(table), damage, ARM)
    assert (str(ada.limbs[ARM]), ada.hp, ada.bleeding) == (state, 6, state == "severed")


def test_an_undressed_stump_bleeds_out_but_death_waits_for_the_player(table):
    ada = hurt(table, hero(table), 6, LEG)
    table.make(start_session, present=[])
    table.make(timekeeping.end_day)
    assert (table.fresh(ada).hp, table.fresh(ada).fate) == (0, "")
    assert (table.saga.now.hour, table.saga.now.minute) == (22, 5)


def test_an_undressed_stump_costs_1_hp_a_round(table):
    ada = hurt(table, hero(table), 6, LEG)
    fight(table, folk(table))
    table.make(initiative.next_turn)
    table.make(initiative.next_turn)
    assert lost(table, ada) == 1


def test_bleeding_costs_1_hp_for_each_use_of_the_hands(table):
    ada, foe = hero(table, arm=Arm.SIX_GUN, bleeding=True), folk(table)
    table.make(checks.attempt, ada, sheet=ada, action="Tell a bald lie")
    assert lost(table, ada) == 0
    table.make(checks.attempt, ada, sheet=ada, action="Pick a lock")
    fight(table, foe)
    table.roll([2], guns.shoot, ada, sheet=ada, weapon=ada.weapons[0], target=foe)
    table.make(guns.recharge, ada, sheet=ada, weapon=ada.weapons[0])
    assert lost(table, ada) == 3


def test_dressing_takes_bandages_and_two_turns_in_a_fight(table):
    doc, ada = hero(table, "Doc", gear=kit(Use.BANDAGES)), hurt(table, hero(table), 6, ARM)
    fight(table, folk(table))
    assert table.refusal(healing.dress_wound, ada, sheet=ada, patient=ada).rule == "Bleeding"
    table.make(healing.dress_wound, doc, sheet=doc, patient=ada)
    assert (table.fresh(ada).bleeding, fighter(table, doc).actions) == (True, 0)
    table.make(initiative.next_turn)
    table.make(initiative.next_turn)
    table.make(healing.dress_wound, doc, sheet=doc, patient=ada)
    assert not table.fresh(ada).bleeding
    assert table.fresh(doc).gear == table.saga.all(Event) == []


@pytest.mark.parametrize(
    ("limb", "quickness", "after"), [(ARM, 3, (1, 3)), (LEG, 3, (3, 2)), (LEG, 1, (3, 1))]
)
def test_prosthetics_lower_dexterity_to_1_or_quickness_by_1(table, limb, quickness, after):
    limbs = {one: Injury(damage=6 * (one is limb)) for one in Limb}
    ada = hero(table, dexterity=3, quickness=quickness, limbs=limbs)
    table.make(healing.fit_prosthetic, ada, sheet=ada, limb=limb)
    ada = table.fresh(ada)
    assert (ada.score(DEXTERITY), ada.score(QUICKNESS)) == after
    assert ada.limbs[limb].works


@pytest.mark.parametrize(("limb", "after"), [(None, (6, 4)), (ARM, (1, 0))])
def test_snake_oil_restores_the_body_or_one_limb(table, limb, after):
    ada = hurt(table, hero(table, hp=1, gear=kit(Use.SNAKE_OIL)), 4, ARM)
    table.make(healing.use_snake_oil, ada, sheet=ada, patient=ada, limb=limb)
    ada = table.fresh(ada)
    assert (ada.hp, ada.limbs[ARM].damage) == after
    assert not ada.gear


def test_snake_oil_regrows_no_limb(table):
    ada = hurt(table, hero(table, hp=1, gear=kit(Use.SNAKE_OIL)), 6, ARM)
    assert (
        table.refusal(healing.use_snake_oil, ada, sheet=ada, patient=ada, limb=ARM).field == "limb"
    )


@pytest.mark.parametrize(("face", "left"), [(6, ["Snake oil"]), (5, [])])
def test_brewing_is_a_difficult_check_that_uses_its_makings(table, face, left):
    ada = hero(table, gear=[Gear(name="Satchel", holds=3), *kit(*healing.INGREDIENTS)])
    table.roll([face], healing.brew_snake_oil, ada, sheet=ada)
    assert [item.name for item in table.fresh(ada).gear[1:]] == left


def test_a_meal_and_a_remedy_each_heal_1_hp_for_one_day(table):
    cook = hero(table, "Cook", skills=[Skill.CAMPFIRE_COOK], gear=kit(Use.REMEDY))
    ada = hero(table, hp=1)
    table.make(remedies.cook, cook, sheet=cook)
    assert table.refusal(remedies.cook, cook, sheet=cook).rule == "Once a day"
    table.make(remedies.give_remedy, cook, sheet=cook, patient=ada)
    table.make(timekeeping.jump_ahead, amount=3, unit="days")
    assert table.fresh(ada).hp == 3


def test_the_poultice_heals_1_hp_a_day_body_first(table):
    ada = hurt(table, hero(table, hp=4, gear=kit(Use.POULTICE)), 3, ARM)
    table.make(remedies.apply_poultice, ada, sheet=ada, patient=ada)
    table.make(timekeeping.jump_ahead, amount=3, unit="days")
    assert (table.fresh(ada).hp, table.fresh(ada).limbs[ARM].damage) == (6, 2)


def test_rest_alone_heals_1_hp_a_week_and_none_while_bleeding(table):
    ada, bo = hero(table, hp=1), hero(table, "Bo", hp=1, bleeding=True)
    table.make(timekeeping.jump_ahead, amount=2, unit="weeks")
    assert (table.fresh(ada).hp, table.fresh(bo).hp) == (3, 1)


def test_a_called_check_that_takes_the_hands_costs_a_bleeding_character_1_hp(table):
    ada = hero(table, bleeding=True)
    table.make(checks.call_check, attribute=DEXTERITY, what="Pick a lock", hands=True)
    table.make(checks.answer_check, ada, prompt=table.made(Prompt)[0])
    assert lost(table, ada) == 1


@pytest.mark.parametrize(
    ("use", "move"),
    [
        (Use.SNAKE_OIL, healing.use_snake_oil),
        (Use.REMEDY, remedies.give_remedy),
        (Use.POULTICE, remedies.apply_poultice),
    ],
)
def test_a_medicine_in_the_pack_takes_an_action_to_get_and_one_to_use(table, use, move):
    ada = hero(table, hp=1, gear=[Gear(name=use, use=use, fists=1)])
    fight(table, folk(table))
    table.make(move, ada, sheet=ada, patient=ada)
    assert fighter(table, ada).actions == 0


@pytest.mark.parametrize(("damage", "shown"), [(2, "hurt, 2 damage"), (4, "crippled, 4 damage")])
def test_limb_damage_is_shown_on_the_sheet_the_card_and_the_fighters_row(table, damage, shown):
    ada = hurt(table, hero(table), damage, ARM)
    seen = [screen(table, ada, "sheet"), screen(table, None, "posse")]
    fight(table, folk(table))
    for html in *seen, screen(table), screen(table, ada):
        assert f"right arm {shown}" in Markup(html).striptags()


def test_nobody_rolls_on_at_deaths_door_even_once_its_question_is_dismissed(table):
    ada = hurt(table, hero(table), 6)
    assert "Luck check" in table.refusal(timekeeping.end_day).reason
    table.make(talk.dismiss, prompt=table.saga.all(Prompt)[0])
    assert table.refusal(checks.check, ada, sheet=ada, attribute=DEXTERITY).rule == "HP and death"
    assert "moves/cheat_death" in screen(table, ada)


def test_a_called_check_lapses_with_the_day(table):
    hero(table)
    table.make(checks.call_check, attribute=DEXTERITY)
    table.make(timekeeping.end_day)
    assert not table.saga.all(Prompt)
