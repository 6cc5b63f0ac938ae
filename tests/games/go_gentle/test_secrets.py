"""Two Sagas that differ only in what the GM keeps back must look the same to a player."""

from games.common.editing import edit
from games.common.timekeeping import jump_ahead
from games.engine import Event, Prompt
from games.go_gentle import cast, creation
from games.go_gentle.condition import steady
from games.go_gentle.contests import Challenge, attack, defend
from games.go_gentle.fates import die
from games.go_gentle.fight import Fight, join_fight, start_fight
from games.go_gentle.roles import Role
from games.go_gentle.sheet import Flaw, Power, Sheet, Trait, Use
from games.go_gentle.wounds import DeathsDoor, deal_damage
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
        table.make(creation.add_flaw, sheet=vane, name=f"Flaw {rating}")
        table.make(creation.add_trait, sheet=vane, name="Cunning", rating=rating)
        return table.rehearse(attack, ada, target=vane)

    first, second = twins(story, 1, 9)
    assert first == second
    assert first[0].forecasts[0].text.endswith("before their Traits")


def test_a_hidden_npc_attacks_is_hurt_heals_and_dies_unnamed():
    def story(table, ada, name):
        lurker = npc(table, name, Role.SUPPORTING, audience=[], condition=3)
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


def test_a_foes_number_does_not_count_hidden_ones():
    def story(table, ada, hidden):
        table.make(cast.add_foes, foe=0, count=hidden, hidden=True)
        table.make(cast.add_foes, foe=0)

    first, second = twins(story, 1, 3)
    assert first == second


def test_the_gm_can_show_an_npcs_sheet(table):
    ada, vane = hero(table), npc(table, Cunning=5, flaws=[Flaw(name="Salt")])
    table.make(edit, record=vane, field="studied", value=True)
    seen = table.seen_by(table.seat_of(ada)).get(Sheet, vane.id)
    assert (seen.traits, seen.flaws) == (vane.traits, vane.flaws)


def test_joining_a_fight_reveals_a_hidden_npc(table):
    ada, vane = hero(table), npc(table, audience=[])
    table.make(start_fight)
    table.make(join_fight, sheet=vane)
    assert table.told(ada) == "Vane joins the fight"


def test_a_fighter_who_is_hidden_again_leaves_the_turn_order(table):
    ada, vane = hero(table), npc(table)
    table.make(start_fight, sheets=[ada, vane])

    def hide(play):
        sheet = play.get(Sheet, vane.id)
        sheet.audience = []
        play.edited(sheet, "audience", None)

    table.arrange(hide)
    assert table.saga.get(Fight).ids == [ada.id]
