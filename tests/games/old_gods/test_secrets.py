"""Two Sagas that differ only in a secret look the same to a player."""

import pytest

from games.common import editing
from games.engine import Record
from games.kit import fight_moves
from games.old_gods import calls, rerolls, xp
from games.old_gods.characters import cyphers
from games.old_gods.combat import bestiary, defence
from games.old_gods.combat.attacks import attack
from games.old_gods.model.creatures import Creature
from games.old_gods.rolls import effects
from games.testing.table import rows_of
from tests.games.old_gods.holler import Holler

RULES = ["Reference screen", "Cypher SRD"]


def seen(table, sheet):
    saga = table.seen_by(table.seat_of(sheet))
    records = [saga.find(Record, id) for id in sorted(rows_of(table.memory))]
    entries = [saga.viewer.entry(entry) for entry, _ in table.memory.entries.values()]
    return list(filter(None, [*records, *entries]))


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("die", [1, 10, 19, 20])
def test_a_secret_difficulty_shows_only_what_the_roll_beat(rules, die):
    def played(difficulty):
        table = Holler.playing(rules)
        odessa = table.pc(luck=1)
        table.make(calls.call_roll, difficulty=difficulty, secret=True)
        before = table.rehearse(
            calls.answer_call, odessa, prompt=table.prompts(odessa)[0], effort=1
        )
        assert [forecast.chance for forecast in before.forecasts] == [None, None]
        odessa = table.answers(odessa, calls.answer_call, die, effort=1)
        lucky = rerolls.lucky_reroll.offered(
            table.saga, {"entry": table.last.entry, "sheet": odessa}
        )
        return before, lucky, seen(table, odessa)

    assert played(0) == played(4) == played(10)


def test_a_10_with_one_effort_beats_a_secret_difficulty_4(table):
    odessa = table.pc()
    table.make(calls.call_roll, difficulty=5, secret=True)
    table.answers(odessa, calls.answer_call, 10, effort=1)
    assert "beats difficulty 4" in table.told(odessa)
    assert "Failure" in table.told()


@pytest.mark.parametrize("rules", RULES)
def test_a_creatures_secret_level_stays_secret_through_a_round(rules):
    def played(level):
        table = Holler.playing(rules)
        odessa = table.pc()
        table.make(bestiary.make_creature, level=level, secret=True, fights=True)
        [foe] = table.made(Creature)
        table.answers(odessa, calls.answer_call, 2)
        table.make(fight_moves.next_turn)
        before = table.rehearse(attack, odessa, sheet=odessa)
        table.does(odessa, attack, 16)
        table.make(fight_moves.next_turn)
        table.make(defence.strike, creature=foe)
        table.answers(odessa, calls.answer_call, 16)
        return before, seen(table, odessa)

    assert played(2) == played(5)


def test_a_hidden_creature_strikes_without_a_name():
    def played(name):
        table = Holler.begun("old_gods")
        odessa = table.pc()
        table.make(bestiary.call_up, name=name)
        table.make(defence.strike, creature=table.made(Creature)[0])
        table.answers(odessa, calls.answer_call, 18)
        return seen(table, odessa)

    assert played("Hound") == played("Gray Lady")


def test_a_foe_hidden_in_mid_fight_is_nobodys_target(table):
    odessa, foe = table.pc(), table.foe(audience=[])
    table.acts(odessa, attack, 16)
    assert table.fresh(foe).health == foe.health


def test_an_unidentified_cypher_can_be_passed_and_dropped_without_telling():
    def played(name, die):
        table = Holler.begun("old_gods")
        odessa, junie = table.pc(), table.pc("Junie")
        table.roll([die], cyphers.hand_out, sheet=odessa, name=name, unidentified=True)
        [cypher], carrying = table.fresh(odessa).cyphers, seen(table, odessa)
        refusal = table.refusal(cyphers.use_cypher, odessa, sheet=odessa, cypher=cypher)
        table.does(odessa, cyphers.pass_cypher, cypher=cypher, to=junie)
        table.make(editing.remove_item, junie, record=junie, field="cyphers", item=cypher)
        return carrying, refusal.reason, seen(table, junie)

    assert played("Witch Ward", 1) == played("Danger Bone", 6)


def test_an_arc_is_between_its_player_and_the_gm():
    def played(hook):
        table = Holler.begun("old_gods")
        junie, odessa = table.pc("Junie"), table.does(table.pc(), xp.begin_arc, hook=hook)
        table.make(xp.complete_step, sheet=odessa, arc=odessa.arcs[0], last=True)
        return seen(table, junie)

    assert played("Justice") == played("Cleanse")


def test_a_roll_called_in_secret_stays_so_through_its_effect_and_its_reroll(table):
    odessa, junie = table.pc(xp=1), table.pc("Junie")
    table.make(calls.call_roll, sheets=[odessa], secretly=True)
    table.answers(odessa, calls.answer_call, 2)
    assert ("Failure" in table.told(odessa), table.told(junie)) == (True, "")
    table.does(odessa, rerolls.reroll, 19, entry=table.last.entry)
    assert table.told(junie) == ""
    table.answers(odessa, effects.choose_effect, choice="A telling discovery")
    assert ("A telling discovery" in table.told(odessa), table.told(junie)) == (True, "")


def test_everyone_hears_of_a_death_that_a_secret_roll_brings_and_nothing_more(table):
    odessa, junie = table.pc(points=(0, 0, 1), track="Debilitated"), table.pc("Junie")
    table.foe(1)
    table.up(junie)
    table.roll([16], attack, junie, sheet=junie, weapon=junie.weapons[0], secretly=True)
    assert "Thing is defeated." in table.told(odessa)
    assert "Junie" not in table.told(odessa)
    table.roll([2], defence.defend, odessa, sheet=odessa, secretly=True)
    assert "Odessa is dead." in table.told(junie)
    assert "Failure" not in table.told(junie)
