"""Turns, and what waits between two moves of a fight."""

import json

import pytest

from games.common import pages, talk
from games.engine import Prompt, undo
from games.engine.records.documents import Row
from games.frontier import creation, healing, wounds
from games.frontier.combat import guns, hits, initiative, joining, melee, tactics
from games.frontier.model.belongings import Gear, Use
from games.frontier.model.fight import Fight
from games.frontier.model.sheet import Injury, Limb, Sheet
from games.frontier.model.weapons import Arm, Weapon
from games.kit import conditions, fight_moves, foes
from tests.games.frontier.posse import fight, fighter, folk, hero, lost, place, screen


def turn(table):
    found = table.saga.get(Fight)
    return found.round, found.turn


def shot_at(table, **foe):
    """Ada holds an action, and a pumpgun's 4 damage waits on it."""
    ada, bandit = hero(table), folk(table, arm=Arm.PUMPGUN, **foe)
    fight(table, bandit)
    table.make(tactics.hold_action, ada, sheet=ada)
    table.make(initiative.next_turn)
    table.roll([4], guns.shoot, sheet=bandit, weapon=bandit.weapons[0], target=ada)
    return ada, bandit, table.made(hits.Incoming)[0]


def test_a_sides_turn_ends_once_all_of_it_have_spent_or_given_up_their_actions(table):
    ada, bo = hero(table), hero(table, "Bo")
    fight(table, folk(table))
    for _ in range(2):
        table.make(tactics.spend_action, ada, sheet=ada)
    assert (fighter(table, ada).done, turn(table)) == (True, (1, "party"))
    table.make(initiative.end_turn, bo, sheet=bo)
    assert turn(table) == (1, "foes")
    assert table.refusal(tactics.spend_action, bo, sheet=bo).rule == "Turns and actions"


def test_end_my_turn_and_next_turn_together_skip_nobody(table):
    ada = hero(table)
    fight(table, folk(table))
    moment = table.saga.get(Fight).moment
    table.make(initiative.end_turn, ada, sheet=ada, turn=moment)
    assert "over already" in table.refusal(initiative.next_turn, turn=moment).reason


def test_a_lone_foes_turn_ends_with_their_last_action_and_they_still_go_with_their_side(table):
    ada, foe = hero(table), folk(table)
    table.make(joining.start_fight, named=[foe])
    table.roll([4, 5], initiative.face_off, ada, sheet=ada)
    for _ in range(2):
        assert turn(table) == (1, foe.id)
        table.make(tactics.spend_action, sheet=foe)
    assert turn(table) == (1, "party")
    table.make(initiative.next_turn)
    assert (turn(table), fighter(table, foe).actions) == ((1, "foes"), 2)


def test_nobody_attacks_while_the_face_off_waits(table):
    ada, foe = hero(table), folk(table)
    table.make(joining.start_fight, named=[foe], strides=1)
    assert table.refusal(melee.strike, ada, sheet=ada, target=foe).rule == "Turns and actions"


@pytest.mark.parametrize("move", [fight_moves.end_fight, fight_moves.leave_fight])
def test_a_fight_is_neither_ended_nor_left_with_a_reaction_waiting(table, move):
    ada, _, prompt = shot_at(table)
    inputs = {"sheet": ada} if move is fight_moves.leave_fight else {}
    assert "Incoming: 4 damage" in table.refusal(move, **inputs).reason
    table.roll([4], hits.react, ada, prompt=prompt, how=hits.Reaction.DODGE)
    table.make(move, **inputs)
    assert lost(table, ada) == 0


def test_a_hit_lands_if_the_fight_is_ended_over_it(table):
    ada, *_ = shot_at(table)
    table.make(fight_moves.end_fight, waive=True)
    assert (lost(table, ada), table.saga.all(Prompt)) == (4, [])


def test_a_dismissed_reaction_takes_the_hit(table):
    ada, _, prompt = shot_at(table)
    table.make(talk.dismiss, prompt=prompt)
    assert lost(table, ada) == 4


def test_a_held_action_cannot_be_spent_elsewhere_while_a_hit_waits_on_it(table):
    ada, bandit, _ = shot_at(table)
    assert "settled first" in table.refusal(melee.strike, ada, sheet=ada, target=bandit).reason


def test_a_hit_that_was_rolled_lands_though_the_shooter_bleeds_to_death(table):
    ada, bandit, prompt = shot_at(table, hp=1, bleeding=True, nameless=True)
    assert table.fresh(bandit).fate
    table.make(hits.react, ada, prompt=prompt, how=hits.Reaction.NONE)
    assert lost(table, ada) == 4


def test_a_counter_to_the_enemys_last_action_is_not_lost_as_the_turn_passes(table):
    ada, bandit, prompt = shot_at(table)
    table.make(tactics.spend_action, sheet=bandit)
    assert turn(table) == (1, "foes")
    table.make(hits.react, ada, prompt=prompt, how=hits.Reaction.COUNTER)
    assert (turn(table), fighter(table, ada).actions) == ((2, "party"), 3)


def test_the_turn_waits_for_a_luck_check_at_deaths_door(table):
    ada, foe = hero(table, hp=1), folk(table)
    fight(table, foe)
    table.make(initiative.next_turn)
    table.make(tactics.spend_action, sheet=foe)
    table.roll([4], melee.strike, sheet=foe, target=ada)
    assert turn(table) == (1, "foes")
    table.roll([4], wounds.cheat_death, ada, sheet=ada)
    assert turn(table) == (2, "party")


def test_the_fight_tab_brings_in_a_replacement_character(table):
    ada, _ = hero(table), hero(table, "Bo")
    fight(table, folk(table), strides=4)
    table.arrange(lambda play: wounds.die(play, play.get(Sheet, ada.id)))
    assert "Make a character" in screen(table, ada)
    table.make(creation.make_character, ada, seat=table.seat_of(ada), name="Cass")
    [cass] = table.made(Sheet)
    assert "Bring in Cass" in screen(table)
    table.make(joining.join_fight, sheet=cass)
    joined = fighter(table, cass)
    assert (joined.side, joined.actions, joined.feet) == ("party", 2, 0)
    assert "Bring in Cass" not in screen(table)


def test_leaving_and_coming_back_gives_no_fresh_actions(table):
    ada, _ = hero(table), hero(table, "Bo")
    fight(table, folk(table))
    table.make(tactics.spend_action, ada, sheet=ada)
    table.make(fight_moves.leave_fight, ada, sheet=ada)
    table.make(joining.join_fight, sheet=ada)
    assert fighter(table, ada).actions == 1


def test_someone_who_has_fled_can_neither_attack_nor_give_aid(table):
    doc = hero(table, "Doc", gear=[Gear(name="Snake oil", use=Use.SNAKE_OIL)])
    ada, foe = hero(table, hp=1), folk(table)
    fight(table, foe)
    table.make(fight_moves.leave_fight, doc, sheet=doc)
    assert "not on offer" in table.refusal(melee.strike, doc, sheet=doc, target=foe).reason
    aid = table.refusal(healing.use_snake_oil, doc, sheet=doc, patient=ada)
    assert aid.reason == "Doc is not in the fight."


def test_only_someone_else_in_the_fight_can_be_attacked(table):
    ada, bystander = hero(table), folk(table, "Silas")
    fight(table, folk(table))
    assert table.refusal(melee.strike, ada, sheet=ada, target=ada).field == "target"
    assert (
        "not in the fight" in table.refusal(melee.strike, ada, sheet=ada, target=bystander).reason
    )


def test_foes_added_after_others_have_left_get_new_numbers(table):
    hero(table)
    table.make(joining.start_fight, foe="Bandit", count=2)
    table.make(fight_moves.leave_fight, sheet=table.made(Sheet)[0])
    table.make(joining.add_foes, foe="Bandit", strides=6)
    [third] = table.made(Sheet)
    assert (third.name, fighter(table, third).feet) == ("Bandit 3", 36)


def test_a_prepared_fight_is_unseen_until_it_opens_with_a_face_off(table):
    ada = hero(table)
    table.make(foes.prepare_fight, name="At the ford")
    [ford] = table.made(foes.PreparedFight)
    table.make(joining.make_foe, calling="Gambler", name="Silas", into=ford)
    assert (table.told(ada), table.seen_by(table.seat_of(ada)).npcs(Sheet)) == ("", [])
    table.make(foes.start_prepared, prepared=ford)
    assert "Ada faces Silas" in screen(table, ada)
    table.make(initiative.get_the_drop, side="foes")
    assert turn(table) == (1, "foes")


def test_a_foe_lying_in_wait_has_one_turn_a_round_and_is_revealed_by_attacking(table):
    ada = hero(table, hp=20, max_hp=20)
    fight(table, folk(table))
    table.make(joining.add_foes, foe="Deputy", hidden=True)
    [deputy] = table.made(Sheet)
    table.make(tactics.stride, sheet=deputy)
    assert "Deputy" not in table.told(ada) + screen(table, ada)
    table.roll([4, 2], guns.shoot, sheet=deputy, weapon=deputy.weapons[0], target=ada)
    assert "Deputy shoots at Ada" in table.told(ada)
    table.make(initiative.next_turn)
    assert table.refusal(tactics.spend_action, sheet=deputy).rule == "Turns and actions"


def test_hiding_a_foe_in_their_lone_turn_gives_nothing_away(table):
    ada, foe = hero(table), folk(table, "Silas")
    table.make(joining.start_fight, named=[foe])
    table.roll([4, 5], initiative.face_off, ada, sheet=ada)
    table.make(pages.hide_page, subject=foe)
    assert turn(table) == (1, "party")
    assert foe.id not in table.seen_by(table.seat_of(ada)).get(Fight).model_dump_json()


def test_a_conditions_modifier_changes_the_dice_and_the_odds_until_it_runs_out(table):
    ada, foe = hero(table, arm=Arm.SIX_GUN, dexterity=3), folk(table, hp=20, max_hp=20)
    fight(table, foe)
    table.make(initiative.next_turn)
    table.make(conditions.add_condition, sheet=ada, text="dazzled, -2, 1 round")
    table.make(initiative.next_turn)
    shot = {"sheet": ada, "weapon": ada.weapons[0], "target": foe}
    odds = table.rehearse(guns.shoot, ada, **shot).forecasts[0]
    assert ("1 die (Dexterity 3 −2 dazzled)" in odds.text, odds.chance) == (True, 0.5)
    for _ in range(2):
        table.roll([4], guns.shoot, ada, **shot)
    assert not fighter(table, ada).conditions


def test_foes_who_attack_together_each_do_what_their_weapon_allows(table):
    ada = hero(table, hp=20, max_hp=20)
    empty = Weapon(name="Carbine", arm=Arm.LEVERGUN, fired=1, drawn=True)
    gang = [folk(table, arm=Arm.SIX_GUN), folk(table, "Rifle", weapons=[empty])]
    gang += [folk(table, "Wolf", arm=Arm.KNIFE), folk(table, "Bear", arm=Arm.BLUDGEON)]
    fight(table, *gang, strides=3)
    place(table, gang[3], feet=6)
    table.make(initiative.next_turn)
    table.roll([4, 4], fight_moves.attack_together)
    assert lost(table, ada) == 2 + 2
    assert (table.fresh(gang[1]).weapons[0].shots, fighter(table, gang[2]).feet) == (1, 12)
    assert [fighter(table, one).actions for one in gang] == [1] * 4
    assert "Wolf closes in" in table.told()


def test_a_foes_row_has_its_named_attack_with_odds(table):
    hero(table)
    table.make(joining.start_fight, opening="foes", foe="Prairie wolf", count=1, strides=1)
    jaws = "Jaws, 1 damage, heavy stab 3, plus any Toughness bonus"
    assert f"Prairie wolf, {jaws}: Ada · 75%" in screen(table)


@pytest.mark.parametrize(("damage", "is_offered"), [(2, True), (3, False)])
def test_a_gun_that_needs_two_arms_is_not_offered_to_someone_with_one(table, damage, is_offered):
    limbs = {limb: Injury(damage=damage * (limb is Limb.LEFT_ARM)) for limb in Limb}
    ada, foe = hero(table, arm=Arm.LEVERGUN, limbs=limbs), folk(table)
    fight(table, foe, strides=4)
    assert ("moves/shoot" in screen(table, ada)) is is_offered
    form = table.rehearse(guns.shoot, ada, sheet=ada, weapon=ada.weapons[0], target=foe)
    assert bool(form.forecasts) is is_offered


def test_one_players_action_is_undone_alone_while_others_fight_on(table):
    ada, bo, foe = hero(table), hero(table, "Bo"), folk(table)
    fight(table, foe)
    cover = table.make(tactics.take_cover, ada, sheet=ada).entry
    table.roll([4], melee.strike, bo, sheet=bo, target=foe)
    table.make(undo.undo, ada, entry=cover)
    assert (fighter(table, ada).cover, fighter(table, ada).actions) == (False, 2)
    assert (lost(table, foe), fighter(table, bo).actions) == (1, 1)


@pytest.mark.parametrize(
    ("stage", "first", "now", "done"),
    [
        ("face-off", "posse", "", []),
        ("lone foe", "posse", "b", []),
        ("enemy", "posse", "foes", ["a"]),
        ("enemy", "enemy", "foes", []),
        ("posse", "enemy", "party", ["b"]),
    ],
)
def test_a_fight_stored_in_format_1_keeps_its_turn(stage, first, now, done):
    fighters = [
        {"id": "1", "who": "a", "name": "Ada", "side": "posse", "actions": 0, "hidden": True},
        {"id": "2", "who": "b", "name": "Bandit", "side": "enemy", "actions": 1, "hidden": False},
    ]
    stored = json.dumps({"fighters": fighters, "stage": stage, "first": first, "round": 3})
    found = Row("scene-Fight", "frontier.Fight", "", "", 0, stored).read()
    assert (found.round, found.turn) == (3, now)
    assert [one.id for one in found.fighters if one.done] == done
    assert found.fighters[0].side == {"posse": "party", "enemy": "foes"}[first]
    assert (found.of("a").sneaking, found.of("a").is_hidden) == (True, False)


def test_the_fallen_show_no_actions_to_spend(table):
    ada, bo = hero(table), hero(table, "Bo")
    fight(table, folk(table))
    table.make(wounds.take_damage, sheet=ada, damage=6)
    place(table, bo, actions=1)
    assert "2 actions" not in screen(table, path="fight")


def test_a_foe_keeps_its_action_when_its_target_falls_earlier_in_the_volley(table):
    ada, bo = hero(table, hp=2), hero(table, "Bo")
    gang = [folk(table, name, arm=Arm.SIX_GUN) for name in ("First", "Second")]
    fight(table, *gang, strides=3)
    table.make(initiative.next_turn)
    table.roll([4], fight_moves.attack_together, foes=gang, targets=[ada])
    assert [table.fresh(one).hp for one in (ada, bo)] == [0, bo.hp]
    assert [fighter(table, one).actions for one in gang] == [1, 2]
