"""Two Sagas that differ only in what the GM keeps back must look the same to a player."""

import pytest

from games.common.editing import edit
from games.common.timekeeping import jump_ahead
from games.engine import Event, Prompt
from games.go_gentle.creation import cast, characters
from games.go_gentle.harm.fates import die
from games.go_gentle.harm.wounds import DeathsDoor, deal_damage
from games.go_gentle.model.fight import Fight
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Flaw, Power, Sheet, Trait, Use
from games.go_gentle.rolls.contests import Challenge, attack, defend
from games.go_gentle.rolls.steadying import steady
from games.kit import fight_moves, foes
from games.testing import MemoryTable
from tests.games.go_gentle.people import hero, npc


def all_that_is_seen(table, sheet):
    saga = table.seen_by(table.seat_of(sheet))
    entries = filter(None, (saga.viewer.entry(entry) for entry, _ in table.memory.entries.values()))
    records = [record for kind in (Sheet, Prompt, Event) for record in saga.all(kind)]
    return records, [entry.text for entry in entries]


def twins(story, *secrets):
    seen = []
    for secret in secrets:
        table = MemoryTable.begun("go_gentle")
        ada = hero(table, Law=2)
        seen.append((story(table, ada, secret), all_that_is_seen(table, ada)))
    return seen


def test_an_npcs_traits_powers_and_flaws_show_in_neither_sheet_nor_odds():
    def story(table, ada, rating):
        traits = [Trait(name="Dodge", rating=rating, uses=[Use.DEFEND])]
        vane = npc(table, traits=traits, powers=[Power(name=f"Power {rating}")])
        table.make(characters.add_flaw, sheet=vane, name=f"Flaw {rating}")
        table.make(characters.add_trait, sheet=vane, name="Cunning", rating=rating)
        return table.rehearse(attack, ada, target=vane)

    first, second = twins(story, 1, 9)
    assert first == second
    assert first[0].forecasts[0].text.endswith("before their Traits")


def test_a_hidden_npc_attacks_is_hurt_heals_and_dies_unnamed():
    def story(table, ada, name):
        lurker = npc(table, name, Role.SUPPORTING, audience=[], condition_penalty=3)
        table.make(attack, sheet=lurker, target=ada)
        [challenge] = table.made(Challenge)
        table.make(defend, ada, prompt=challenge)
        table.make(steady, sheet=ada, target=lurker)
        table.make(attack, sheet=ada, target=lurker)
        table.make(defend, prompt=table.made(Challenge)[0])
        table.make(deal_damage, sheet=lurker, amount=1)
        table.make(jump_ahead, amount=40)
        table.make(deal_damage, sheet=lurker, amount=15)
        table.make(die, prompt=table.made(DeathsDoor)[0])
        return challenge.title

    first, second = twins(story, "Vane", "Grey")
    assert first == second
    assert first[0].startswith("Someone unseen attacks Ada")


@pytest.mark.parametrize("adding", [cast.cast_foe, foes.add_foes])
def test_a_foes_number_does_not_count_hidden_ones(adding):
    def story(table, ada, hidden):
        table.make(fight_moves.start_fight)
        for _ in range(hidden):
            table.make(adding, foe="Gunman", hidden=True)
        table.make(adding, foe="Gunman", hidden=False)
        return [one.name for one in table.seen_by(table.seat_of(ada)).npcs(Sheet)]

    (first, _), (second, _) = twins(story, 1, 3)
    assert first == second == ["Gunman"]


@pytest.mark.parametrize(
    ("move", "inputs"),
    [
        (cast.roll_bystander, {}),
        (cast.cast_foe, {"foe": "Gunman"}),
        (cast.build_npc, {"name": "V"}),
    ],
)
def test_whoever_the_gm_makes_is_hidden_until_met(table, move, inputs):
    ada = hero(table)
    table.make(move, **inputs)
    assert table.told(ada) == ""
    assert table.seen_by(table.seat_of(ada)).npcs(Sheet) == []


def test_the_gm_can_show_an_npcs_sheet(table):
    ada, vane = hero(table), npc(table, Cunning=5, flaws=[Flaw(name="Salt")])
    table.make(edit, record=vane, field="studied", value=True)
    seen = table.seen_by(table.seat_of(ada)).get(Sheet, vane.id)
    assert (seen.traits, seen.flaws) == (vane.traits, vane.flaws)


def test_a_waiting_blow_follows_its_attacker_being_renamed_or_hidden(table):
    ada, vane = hero(table), npc(table)
    table.make(fight_moves.start_fight, foes=[vane])
    table.roll([3, 3, 3], attack, sheet=vane, target=ada, waive=True)
    [blow] = table.made(Challenge)
    table.make(edit, record=vane, field="name", value="Nightjar")
    assert table.fresh(blow).title == "Nightjar attacks Ada: 9, non-lethal"
    table.make(fight_moves.hide_fighter, sheet=vane)
    assert table.fresh(blow).title == "Someone unseen attacks Ada: 9, non-lethal"
    table.roll([1, 1, 1], defend, ada, prompt=blow)
    assert "Someone unseen wins by 6" in table.told(ada)


def test_the_round_does_not_wait_on_a_hidden_foes_wounds(table):
    ada, vane = hero(table), npc(table, damage=20, audience=[])
    table.make(fight_moves.start_fight)
    table.make(fight_moves.join_fight, sheet=vane, hidden=True)
    table.make(fight_moves.end_turn, ada)
    assert (table.saga.get(Fight).round, table.fresh(vane).condition_penalty) == (2, 1)
    assert "Vane" not in table.told(ada)


def test_a_hidden_foe_who_attacks_with_the_others_is_not_heard(table):
    ada, vane, lurker = hero(table), npc(table), npc(table, "Grey", audience=[])
    table.make(fight_moves.start_fight, foes=[vane])
    table.make(fight_moves.join_fight, sheet=lurker, hidden=True)
    table.roll([6, 6, 6, 1, 1, 1], fight_moves.attack_together, foes=[vane, lurker], targets=[ada])
    assert "= 3" in table.told(ada)
    assert not any(secret in table.told(ada) for secret in ("Grey", "18"))


def test_everyone_hears_who_fell_and_died_of_a_secret_blow_but_not_who_struck(table):
    ada, bram, cy = hero(table), hero(table, "Bram", damage=29), hero(table, "Cy")
    table.roll([6, 6, 6], attack, ada, target=bram, lethal=True, secretly=True)
    assert table.told(cy) == ""
    table.roll([1, 1, 1], defend, bram, prompt=table.made(Challenge)[0])
    assert "Bram is out of action." in table.told(cy)
    assert "Ada" not in table.told(cy)
    table.make(die, prompt=table.made(DeathsDoor)[0])
    assert "Bram dies of their wounds." in table.told(cy)
