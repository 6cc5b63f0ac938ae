from datetime import timedelta

import pytest

from games.common import timekeeping
from games.kit import fight_moves
from games.old_gods.characters import cyphers
from games.old_gods.combat import defence
from games.old_gods.combat.attacks import attack
from games.old_gods.health import harm, recovery
from games.old_gods.model import workings
from games.old_gods.model.creatures import Creature
from games.old_gods.model.sheet import Track
from games.old_gods.rolls.tasks import task
from tests.games.old_gods.holler import HATCHET


@pytest.mark.parametrize(
    ("name", "level", "minutes"),
    [
        ("Spirit Conjuration", 3, 30),
        ("Midsummer Bundle", 7, None),
        ("Blessed Darkness", 3, 24 * 60),
        ("Danger Bone", 6, None),
        ("Gift of the Green", 5, 5 * 60),
        ("Veil Lifter", 3, 30),
        ("Sigil and Thread", 5, None),
        ("Beast Shape", 3, 60),
        ("Charm of Retaliation", 3, 24 * 60),
        ("Jag of Luck", 3, None),
        ("All My Enemies", 3, 10),
        ("Witch Ward", 3, 60),
    ],
)
def test_on_a_3_each_cypher_has_its_level_and_works_once_for_its_time(table, name, level, minutes):
    table.foe()
    odessa = table.uses(table.pc(), name, 3)
    assert table.last.entry.title == f"Odessa uses {name}, level {level}"
    lasts = [working.due - table.saga.now for working in workings.upon(table.saga, odessa)]
    assert (odessa.cyphers, lasts) == ([], [timedelta(minutes=minutes)] if minutes else [])


def test_nobody_is_given_more_than_they_can_carry(table):
    odessa, junie = table.pc(cypher_limit=1), table.pc("Junie")
    for sheet in odessa, junie:
        table.make(cyphers.hand_out, sheet=sheet)
    spare = table.fresh(junie).cyphers[0]
    assert table.refusal(cyphers.hand_out, sheet=odessa).waivable
    assert table.refusal(cyphers.invent_cypher, sheet=odessa, name="Nail").waivable
    assert table.refusal(cyphers.pass_cypher, junie, sheet=junie, cypher=spare, to=odessa).waivable
    table.does(odessa, cyphers.pass_cypher, cypher=table.fresh(odessa).cyphers[0], to=junie)
    assert [len(table.fresh(sheet).cyphers) for sheet in (odessa, junie)] == [0, 2]


def test_the_gms_own_cypher_has_a_rolled_level(table):
    odessa = table.pc()
    table.roll([4], cyphers.invent_cypher, sheet=odessa, name="Coffin Nail", level="1d6+2")
    assert [(c.name, c.level) for c in table.fresh(odessa).cyphers] == [("Coffin Nail", 6)]


def test_the_hex_bag_adds_2_damage_until_it_wears_off(table):
    odessa, foe = table.uses(table.pc(), "All My Enemies"), table.foe(4)
    table.acts(odessa, attack, 12, weapon=HATCHET)
    assert table.fresh(foe).health == 6
    table.make(timekeeping.step_clock, step="10 minutes")
    table.acts(odessa, attack, 12, weapon=HATCHET)
    assert table.fresh(foe).health == 2


@pytest.mark.parametrize(("magical", "might"), [(True, 9), (False, 6)])
def test_the_witch_ward_is_armor_against_magical_creatures_only(table, magical, might):
    odessa, _ = table.uses(table.pc(), "Witch Ward", 3), table.foe(3, magical=magical)
    assert table.points(table.does(odessa, defence.defend, 2))[0] == might


@pytest.mark.parametrize(("level", "shock"), [(3, 1), (4, 2), (5, 2), (6, 3)])
def test_the_charm_shocks_whatever_strikes(table, level, shock):
    odessa, foe = table.uses(table.pc(), "Charm of Retaliation", level), table.foe(3)
    table.does(odessa, defence.defend, 15)
    table.does(odessa, defence.defend, 2)
    assert table.fresh(foe).health == 9 - shock


def test_the_gift_is_an_asset_on_green_tasks_while_it_lasts(table):
    odessa = table.does(table.pc(), task, 6, green=True)
    assert "Failure" in table.told()
    table.does(table.uses(odessa, "Gift of the Green"), task, 6, green=True)
    assert "Success" in table.told()


def test_the_bundle_restores_its_level_or_everything_after_a_witch(table):
    odessa, junie = table.pc(), table.does(table.pc("Junie"), harm.take_damage, damage=18)
    table.uses(odessa, "Midsummer Bundle", 1, patient=junie)
    assert sum(table.points(table.answers(junie, recovery.place_points))) == 12 + 5
    table.uses(odessa, "Midsummer Bundle", 1, patient=junie, witch=True)
    assert (table.points(junie), table.fresh(junie).track) == ((10, 10, 10), Track.HALE)


@pytest.mark.parametrize(
    ("level", "vessel", "fate", "bound"),
    [(3, True, "turned to ash", 0), (4, True, "", 3), (1, False, "", 0)],
)
def test_a_level_3_sigil_ends_or_binds_an_empty_vessel(table, level, vessel, fate, bound):
    foe = table.foe(level, vessel=vessel)
    table.uses(table.pc(), "Sigil and Thread", 1)
    assert (table.fresh(foe).fate, table.fresh(foe).bound) == (fate, bound)


def test_a_bound_creature_loses_its_turns(table):
    odessa, foe = table.pc(), table.foe(bound=1)
    assert "bound" in table.refusal(defence.strike, creature=foe).reason
    for _ in range(2):
        table.make(fight_moves.next_turn)
    table.make(defence.strike, creature=foe)
    assert table.prompts(odessa)


def test_the_conjured_spirit_is_level_2(table):
    table.uses(table.pc(), "Spirit Conjuration", 6)
    assert [spirit.level for spirit in table.made(Creature)] == [2]
