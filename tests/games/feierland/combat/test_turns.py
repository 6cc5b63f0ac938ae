import pytest

from games.common.talk import dismiss
from games.engine import Cup, Prompt, Refusal, undo
from games.feierland import rerolls
from games.feierland.combat import aftermath, attacks, called_shots, initiative, shields
from games.feierland.harm import aid, graveyard
from games.feierland.model.arms import Grip, Weapon
from games.feierland.model.body import Wound
from games.feierland.model.fight import Fight
from games.feierland.model.sheet import Sheet
from games.feierland.party import followers
from games.feierland.rolls import checks
from games.kit import conditions, fight_moves, foes
from sagas.testing import drawn, screen_of

STUMP = Wound(location="left arm", severity="Mangled", state="severed")


def an_opening_at_the_head(table, **fields):
    bran, wolf = table.hero(**fields), table.foe(hp=0, hit_dice=3)
    table.fight(wolf)
    table.roll([12, 1, 6], attacks.attack, bran, sheet=bran, target=wolf)
    return bran, wolf


def on_screen(table, by=None):
    return drawn(screen_of(table.game, table.memory, table.seat_of(by)))


def test_a_fight_cannot_end_with_a_wound_unplaced(table):
    an_opening_at_the_head(table)
    assert "an opening at Wolf's head" in table.refusal(aftermath.end_fight).reason


def test_a_fight_ended_anyway_places_the_wound_and_gives_its_xp(table):
    bran, wolf = an_opening_at_the_head(table)
    table.roll([6], aftermath.end_fight, waive=True)
    assert (table.fresh(wolf).fate, table.fresh(bran).xp) == ("Head mangled by Bran", 90)


def test_a_foe_does_not_act_before_its_wound_is_placed(table):
    bran, wolf = an_opening_at_the_head(table)
    assert "settled first" in table.refusal(fight_moves.next_turn).reason
    assert "settled first" in table.refusal(attacks.attack, sheet=wolf, target=bran).reason
    table.roll([1], called_shots.take_opening, bran, prompt=table.prompt)
    assert table.turn == (1, "foes")


def test_a_wound_still_falls_if_its_dealer_dies_before_placing_it(table):
    bran, wolf = an_opening_at_the_head(table)
    table.roll([1], graveyard.lose_soul, sheet=bran)
    assert (len(table.fresh(wolf).wounds), table.saga.all(Prompt)) == (1, [])


def test_aggression_keeps_the_turn_until_it_is_used_or_declined(table):
    bran, rats = table.hero(Fighter=1), [table.foe(f"Rat {n}", hp=0) for n in range(2)]
    table.fight(*rats)
    table.roll([12, 1, 6], attacks.attack, bran, sheet=bran, target=rats[0])
    table.roll([8], called_shots.take_opening, bran, prompt=table.prompt)
    assert table.turn == (1, "party")
    assert "has acted" in table.refusal(initiative.overwatch, bran, sheet=bran).reason
    table.make(fight_moves.end_turn, bran, sheet=bran)
    assert (
        "had their turn" in table.refusal(attacks.attack, bran, sheet=bran, target=rats[1]).reason
    )


def test_a_blow_whose_shield_question_is_dismissed_lands(table):
    bran, wolf = table.hero(shield=True), table.foe()
    table.fight(wolf, first="foes")
    table.roll([12, 4], attacks.attack, sheet=wolf, target=bran)
    assert table.turn == (1, "foes")
    table.make(dismiss, prompt=table.prompt)
    assert (table.fresh(bran).hp, table.turn) == (6, (1, "party"))


def test_a_blow_is_dropped_with_its_dealer_and_the_turn_goes_on(table):
    bran, wolf = table.hero(shield=True), table.foe()
    table.fight(wolf, first="foes")
    table.roll([12, 4], attacks.attack, sheet=wolf, target=bran)
    table.make(graveyard.lose_soul, sheet=wolf)
    assert (table.fresh(bran).hp, table.saga.all(Prompt), table.turn) == (10, [], (1, "party"))


def test_a_blow_at_a_henchman_goes_to_the_gm_if_their_leader_dies(table):
    bran, wolf = table.hero(), table.foe()
    eamon = table.foe("Eamon", owner=bran.id, shield=True)
    table.fight(wolf, first="foes")
    table.roll([12, 4], attacks.attack, sheet=wolf, target=eamon)
    table.make(graveyard.lose_soul, sheet=bran)
    table.roll([], shields.take_blow, prompt=table.prompt)
    assert table.fresh(eamon).hp == 26


def test_nobody_acts_with_a_bleeding_save_unrolled(table):
    bran, wolf = table.hero(), table.foe()
    table.fight(wolf)
    table.wound(bran)
    assert "save against" in table.refusal(attacks.attack, bran, sheet=bran, target=wolf).reason


def test_fleeing_gives_no_free_actions_and_coming_back_no_second_one(table):
    bran, cy, wolf = table.hero(), table.hero("Cy"), table.foe()
    table.fight(wolf)
    wound = table.save(table.wound(cy), 1, 1).wounds[0]
    table.roll([1], attacks.attack, bran, sheet=bran, target=wolf)
    table.make(fight_moves.leave_fight, bran, sheet=bran)
    tending = {"sheet": bran, "patient": cy, "wound": wound, "aid": "First aid"}
    assert "not in the fight" in table.refusal(aid.give_aid, bran, **tending).reason
    table.make(fight_moves.join_fight, sheet=bran)
    assert "had their turn" in table.refusal(aid.give_aid, bran, **tending).reason


def test_a_dirty_trick_takes_the_action_and_a_fighter_has_plus_1(table):
    bran, wolf = table.hero(Fighter=1), table.foe()
    table.fight(wolf)
    table.roll([11], checks.dirty_trick, bran, sheet=bran)
    assert "needs 11 (10 DEX +1 mudfighting) Pass" in table.told()
    assert "had their turn" in table.refusal(attacks.attack, bran, sheet=bran, target=wolf).reason


def test_mudfighting_on_a_plain_check_takes_the_action_too(table):
    bran = table.hero(Fighter=1)
    table.fight(table.foe())
    table.make(checks.skill_check, bran, sheet=bran, attribute="STR")
    assert table.turn == (1, "party")
    table.make(checks.skill_check, bran, sheet=bran, attribute="STR", counting=["mudfighting"])
    assert table.turn == (1, "foes")


def test_initiative_asks_for_real_dice_when_the_foes_are_new(table):
    table.hero()
    with pytest.raises(Refusal, match="initiative for the party"):
        table.make(foes.add_foes, foe="Mad boar", dice=Cup(real=True))
    faces = {"initiative for the party": [2], "initiative for the foes": [5]}
    table.make(foes.add_foes, foe="Mad boar", dice=Cup(faces, real=True))
    assert table.turn == (1, "foes")
    assert 3 <= table.made(Sheet)[0].hp <= 18


def test_the_gm_can_give_a_side_the_surprise_until_someone_acts(table):
    bran = table.hero()
    table.fight(table.foe(), first="foes")
    table.make(initiative.change_initiative, first="party")
    table.make(initiative.spend_turn, bran, sheet=bran, pace="rush")
    assert "not on offer" in table.refusal(initiative.change_initiative).reason


def test_a_prepared_fight_starts_in_one_move_and_its_foes_are_cleared_away(table):
    bran = table.hero()
    table.make(foes.prepare_fight, name="The ford")
    [ford] = table.made(foes.PreparedFight)
    table.roll([1, 2, 3, 4], foes.add_foes, foe="Bog hound", count=2, into=ford)
    assert table.seen_by(table.seat_of(bran)).npcs(Sheet) == []
    table.roll([6, 1], foes.start_prepared, prepared=ford)
    assert table.told(bran).count("Tanned black") == 1
    assert [foe.hp for foe in table.saga.npcs(Sheet)] == [3, 7]
    table.make(aftermath.end_fight)
    assert table.saga.npcs(Sheet) == []


def test_a_prepared_fight_that_is_dropped_takes_its_foes_with_it(table):
    table.make(foes.prepare_fight, name="The ford")
    [ford] = table.made(foes.PreparedFight)
    table.make(foes.add_foes, foe="Bog hound", into=ford)
    table.make(foes.drop_prepared, prepared=ford)
    assert table.saga.npcs(Sheet) == []


def test_several_foes_attack_in_one_go(table):
    bran, cy = table.hero(), table.hero("Cy")
    table.fight(table.foe(), table.foe("Fox"), first="foes")
    table.roll([11, 2, 11, 3], fight_moves.attack_together)
    assert (table.fresh(bran).hp, table.fresh(cy).hp, table.turn) == (8, 7, (1, "party"))


def test_a_foe_with_an_empty_crossbow_reloads_when_they_attack_together(table):
    table.hero()
    archer = table.foe(weapons=[Weapon(name="Crossbow", grip=Grip.CROSSBOW, loaded=False)])
    table.fight(archer, first="foes")
    table.roll([], fight_moves.attack_together)
    assert (table.fresh(archer).weapons[0].loaded, table.turn) == (True, (1, "party"))


def test_a_condition_counts_in_attacks_checks_and_saves_and_runs_out(table):
    bran, wolf = table.hero(), table.foe()
    table.fight(wolf, first="foes")
    table.make(conditions.add_condition, sheet=bran, text="dazed -2, 1 round")
    table.make(fight_moves.next_turn)
    assert "Attack · 40%" in on_screen(table, bran)
    table.roll([5], checks.saving_throw, bran, sheet=bran, attribute="DEX")
    assert "needs 4 (5 half DEX +1 level −2 dazed)" in table.told()
    table.roll([12], attacks.attack, bran, sheet=bran, target=wolf)
    assert "−2 dazed = 10 vs AC 11 Miss" in table.told()
    assert conditions.on(table.saga, bran) == []


def test_a_foes_row_has_each_of_its_attacks_with_odds(table):
    table.hero(armour="Light")
    weapons = [Weapon(name="Teeth"), Weapon(name="Claws", bonus=2)]
    table.fight(table.foe(weapons=weapons), first="foes")
    assert "Wolf, Teeth: Bran · 40%" in on_screen(table)
    assert "Wolf, Claws: Bran · 50%" in on_screen(table)


def test_a_weapon_that_takes_two_arms_is_not_offered_to_someone_with_one(table):
    pike, knife = Weapon(name="Pike", grip="Two-handed"), Weapon(name="Knife")
    bran, wolf = table.hero(weapons=[pike, knife], wounds=[STUMP]), table.foe()
    table.fight(wolf)
    assert f"weapon={bran.weapons[1].id}" in on_screen(table, bran)
    form = table.rehearse(attacks.attack, bran, sheet=bran, target=wolf, weapon=bran.weapons[0])
    assert (form.forecasts, form.refusal.reason) == ([], "That takes both arms.")


def test_one_players_attack_is_undone_or_rerolled_alone(table):
    bran, cy, _ = table.hero(WIS=13), table.hero("Cy"), table.hero("Di")
    wolf, fox = table.foe(), table.foe("Fox")
    table.fight(wolf, fox)
    miss = table.roll([1], attacks.attack, bran, sheet=bran, target=wolf).entry
    table.roll([12, 3], attacks.attack, cy, sheet=cy, target=fox)
    hit = table.roll([12, 4], rerolls.reroll_die, bran, sheet=bran, entry=miss).entry
    assert (table.fresh(wolf).hp, table.fresh(fox).hp) == (26, 27)
    table.make(undo.undo, entry=hit)
    assert (table.fresh(wolf).hp, table.fresh(fox).hp) == (30, 27)


def test_a_reroll_still_works_after_its_roller_is_renamed(table):
    bran = table.hero(WIS=13)
    entry = table.roll([19], checks.skill_check, bran, sheet=bran, attribute="STR").entry
    table.put(bran.model_copy(update={"name": "Brandon"}))
    table.roll([2], rerolls.reroll_die, bran, sheet=bran, entry=entry)
    assert table.told().endswith("Pass")


def test_a_roll_cannot_be_rerolled_once_its_roller_has_done_something_else(table):
    bran = table.hero(WIS=13)
    entry = table.roll([19], checks.skill_check, bran, sheet=bran, attribute="STR").entry
    table.make(followers.reaction_roll, bran, sheet=bran)
    assert "moved on" in table.refusal(rerolls.reroll_die, bran, sheet=bran, entry=entry).reason


def test_a_format_1_fight_keeps_its_turn_and_who_has_acted():
    def combatant(id, side, **more):
        return {"sheet": id, "side": side, "acted": False, "pressing": False, **more}

    turns = [{"id": "foes", "name": "The foes"}, {"id": "party", "name": "The party"}]
    combatants = [
        combatant("a", "party", acted=True, overwatch=True),
        combatant("b", "party", acted=True, pressing=True),
        combatant("c", "party"),
        combatant("d", "foes"),
    ]
    [upgrade] = Fight.upgraders
    old = {"order": {"turns": turns, "at": 1, "round": 3}, "combatants": combatants}
    fight = Fight.model_validate(upgrade(old))
    assert (fight.round, fight.turn) == (3, "party")
    assert [one.id for one in fight.fighters if one.done] == ["d", "a"]
    assert [one.id for one in fight.fighters if fight.may_act(one)] == ["a", "c"]


def test_only_someone_else_who_is_alive_and_in_the_fight_can_be_attacked(table):
    bran, dead, fled, far = table.hero(), table.foe(), table.foe("Fox"), table.foe("Owl")
    table.fight(dead, fled)
    table.make(graveyard.lose_soul, sheet=dead)
    table.make(fight_moves.leave_fight, sheet=fled)
    for target in bran, dead, fled, far:
        assert table.refusal(attacks.attack, bran, sheet=bran, target=target).field == "target"
