from fractions import Fraction

import pytest

from games.common import editing, pages
from games.engine import Screen
from games.kit import conditions, fight_moves, fight_panels, fights, foes
from games.southern_gothic.checks import opposed, theft
from games.southern_gothic.combat import attacks, bestiary, initiative
from games.southern_gothic.combat.attacks import IncomingBlow
from games.southern_gothic.model import death
from games.southern_gothic.model.belongings import Vehicle
from games.southern_gothic.model.fight import Fight, ride_of
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.supernatural import anti_christ, witches
from games.southern_gothic.town import killer
from games.testing.promises import known_to
from tests.games.southern_gothic.play_helpers import (
    act,
    answer,
    beast,
    foe,
    npc,
    odds,
    pc,
    prompts,
    refused,
    up_next,
)


def names_in(table):
    return [sheet.name for sheet in fights.roster(table.saga, Sheet)]


def rows_of_the_fight(table, by=None):
    screen = Screen(table.game, table.store, table.seat_of(by))
    return {
        row.name.name: row
        for row in (slot.view(screen) for slot in fight_panels.fight().view(screen).rows)
    }


@pytest.mark.parametrize("in_a_fight", [True, False])
def test_nobody_attacks_with_a_defence_unrolled(table, in_a_fight):
    earl, dog = pc(table), (foe if in_a_fight else beast)(table, "Mangy Dog")
    if in_a_fight:
        up_next(table, dog)
    act(table, dog, attacks.attack, target=earl)
    assert "must be settled first" in refused(table, earl, attacks.attack, target=dog)


def test_a_blow_is_dropped_when_its_attacker_dies(table):
    earl, darla, dog = pc(table), pc(table, "Darla"), foe(table, "Mangy Dog")
    up_next(table, dog, darla)
    act(table, dog, attacks.attack, target=earl)
    act(table, darla, attacks.attack, [6, 6, 2], target=dog)
    assert prompts(table, earl) == []


def test_nobody_attacks_before_initiative_or_after_fleeing(table):
    earl, dog = pc(table), foe(table, "Mangy Dog")
    assert refused(table, earl, attacks.attack, target=dog) == "The turns have not begun."
    up_next(table, earl)
    act(table, earl, fight_moves.leave_fight)
    assert refused(table, earl, attacks.attack, target=dog) == "Earl is not in the fight."


def test_a_new_ghost_has_a_ghosts_row_and_the_turn_passes_over_them(table):
    earl, darla, dog = pc(table), pc(table, "Darla"), foe(table, "Mangy Dog")
    up_next(table, dog, earl)
    table.make(death.smite, sheet=earl)
    answer(table, earl, death.pass_on, then=death.Hereafter.GHOST)
    table.make(fight_moves.next_turn)
    row = rows_of_the_fight(table)["Earl"].parts
    assert ([tag.text for tag in row.tags], row.meters[0].name) == (["ghost"], "Spirit")
    assert table.saga.get(Fight).is_turn_of(darla)


def test_a_killer_brought_back_in_mid_fight_gets_a_turn(table):
    earl, vern = pc(table), npc(table, "Vern", killer=True)
    table.make(fight_moves.start_fight, foes=[vern])
    up_next(table, earl)
    table.make(death.smite, sheet=vern)
    table.make(killer.killer_returns, sheet=vern)
    table.make(fight_moves.next_turn)
    assert table.saga.get(Fight).is_turn_of(vern)


def test_no_two_foes_get_one_number(table):
    first, _ = foe(table, "Mangy Dog"), foe(table, "Mangy Dog")
    table.make(fight_moves.leave_fight, sheet=first)
    foe(table, "Mangy Dog")
    assert names_in(table) == ["Mangy Dog 2", "Mangy Dog 3"]


def test_a_new_name_or_hiding_follows_through_the_fight_and_its_prompts(table):
    earl, otis = pc(table), npc(table)
    table.make(fight_moves.start_fight, foes=[otis])
    up_next(table, otis)
    act(table, otis, attacks.attack, target=earl)

    def known():
        return known_to(table.game, table.store, table.seat_of(earl))

    table.make(editing.edit, record=otis, field="name", value="Vern")
    assert ("Otis" in known(), "Vern attacks" in known()) == (False, True)
    table.make(pages.hide_page, subject=otis)
    assert ("Vern" in known(), list(rows_of_the_fight(table, earl))) == (False, ["Earl"])
    assert answer(table, earl, attacks.defend, [2, 2, 2]).hp == 5
    assert "Earl: HP 7 → 5" in table.told(earl)
    assert "Vern" not in table.told(earl)


def test_a_conditions_modifier_counts_in_a_test_and_a_foes_in_the_dr(table):
    earl, dog = pc(table), foe(table, "Mangy Dog")
    up_next(table, earl)
    table.make(conditions.add_condition, sheet=earl, text="dazed -1, 1 round")
    table.make(conditions.add_condition, sheet=dog, text="tangled -2")
    assert odds(table, attacks.attack, earl, sheet=earl, target=dog) == [Fraction(26, 36)]
    act(table, earl, attacks.attack, [3, 3, 1], target=dog)
    assert "+3 Brawn −1 dazed = 8 vs 8 Hit" in table.told()
    assert conditions.on(table.saga, earl)[0].rounds == 1


def test_a_foes_row_has_its_attack_and_several_attack_together(table):
    earl, darla = pc(table), pc(table, "Darla")
    foe(table, "Mangy Dog", count=2)
    table.roll([2, 3, 3, 2, 2], initiative.roll_initiative)
    [bite] = rows_of_the_fight(table)["Mangy Dog 1"].parts.attacks
    assert (bite.name[-2:], [one.text for one in bite.targets]) == ("d2", ["Earl", "Darla"])
    table.make(fight_moves.attack_together)
    assert prompts(table, earl) == prompts(table, darla) == [IncomingBlow]
    assert table.saga.get(Fight).is_turn_of(earl)


def test_a_foe_of_gods_own_can_wait_in_a_prepared_fight(table):
    earl = pc(table)
    table.make(foes.prepare_fight, name="The quarry")
    [quarry] = table.made(foes.PreparedFight)
    table.make(bestiary.add_own_foe, name="Gator", count=2, into=quarry)
    assert "Gator" not in known_to(table.game, table.store, table.seat_of(earl), table.recent)
    table.make(foes.start_prepared, prepared=quarry)
    assert names_in(table) == ["Earl", "Gator 1", "Gator 2"]


def test_a_fight_stored_before_the_kit_keeps_its_turn_and_its_rides(table):
    earl, otis = pc(table, vehicles=[Vehicle(name="Truck")]), npc(table)
    order = {
        "turns": [{"id": one.id, "name": one.name} for one in (otis, earl)],
        "at": 1,
        "round": 3,
    }
    ride = {"driver": earl.id, "vehicle": earl.vehicles[0].id, "aboard": [earl.id]}
    old = {"fighters": [earl.id, otis.id], "order": order, "rides": [ride], "turns_taken": 5}
    upgraded = Fight.model_validate(Fight.upgraders[0](old))
    table.arrange(lambda play: play.begin(upgraded))
    fight = table.saga.get(Fight)
    assert [one.done for one in fight.fighters] == [True, False]
    assert (fight.round, fight.is_turn_of(earl)) == (3, True)
    assert ride_of(table.saga, earl).vehicle.name == "Truck"
    act(table, earl, fight_moves.end_turn)
    assert [one.side for one in table.saga.get(Fight).fighters] == ["foes", "party"]


@pytest.mark.parametrize(
    ("move", "field"),
    [
        (attacks.attack, "target"),
        (attacks.call_cats, "target"),
        (opposed.oppose, "rival"),
        (theft.steal, "victim"),
        (anti_christ.use_blessing, "target"),
        (witches.cast_hex, "target"),
    ],
    ids=lambda one: getattr(one, "name", one),
)
def test_a_form_offers_the_foes_in_sight_before_anyone_else(table, move, field):
    earl, _, _ = pc(table), pc(table, "Darla"), npc(table)
    dog = foe(table, "Mangy Dog")
    lurker = foe(table, "Banjo Boy", hidden=True)
    known = {"play": table.seen_by(table.seat_of(earl)), "sheet": earl}
    offered = list(move.inputs[field].choices(known))
    assert (offered[0], len(offered), lurker.id in offered) == (dog.id, 4, False)


def test_foes_who_attack_together_are_each_named(table):
    earl = pc(table)
    dogs = [foe(table, "Mangy Dog") for _ in range(2)]
    up_next(table, *dogs)
    table.make(fight_moves.attack_together, foes=dogs, targets=[earl])
    assert all(f"{dog} attacks Earl." in table.told(earl) for dog in dogs)


def test_no_two_foes_are_kept_in_town_under_one_name(table):
    table.make(bestiary.keep_foe, sheet=foe(table, "Mangy Dog"))
    table.make(initiative.end_fight)
    assert (
        "in town already" in table.refusal(bestiary.keep_foe, sheet=foe(table, "Mangy Dog")).reason
    )


@pytest.mark.parametrize("audience", [None, []])
def test_whoever_knows_the_killer_hears_that_they_are_back(table, audience):
    earl, otis = pc(table), npc(table, killer=True, fate="died", audience=audience)
    table.make(killer.killer_returns, sheet=otis)
    assert ("not dead" in table.told(earl)) == (audience is None)


def test_a_fight_stored_with_no_sides_is_sorted_and_an_ally_who_joins_it_stays_one(table):
    earl, otis = pc(table), npc(table)
    dog = foe(table, "Mangy Dog")
    fight = table.saga.get(Fight)
    fight.has_sides = False
    for fighter in fight.fighters:
        fighter.side = "foes"
    table.memory.families[fight.family][fight.id] = fight.as_row()
    assert [one.id for one in fights.roster(table.saga, Sheet, "party")] == [earl.id]
    table.make(fight_moves.join_fight, sheet=otis, side="party")
    sides = {one.id: one.side for one in table.saga.get(Fight).fighters}
    assert sides == {earl.id: "party", dog.id: "foes", otis.id: "party"}
