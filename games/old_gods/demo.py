"""A Saga in mid-play, made of real moves."""

from games.common import Group, editing, timekeeping
from games.common.sessions import start_session
from games.kit import fight_moves
from games.old_gods import calls, intrusions, xp
from games.old_gods.characters import creation, cyphers, goods
from games.old_gods.combat import attacks, bestiary, defence
from games.old_gods.model.calls import Call
from games.old_gods.model.creatures import Creature
from games.old_gods.model.sheet import Sheet
from games.old_gods.rolls.roller import THE_DIE


def play(group: Group) -> None:
    group.begin("Sorrel Gap, West Virginia")
    for player in "Ana", "Ben", "Cy", "Di":
        seat = group.seat(player)
        name = next(iter(creation.unclaimed(group.saga)))
        group.make(creation.claim_character, seat, seat=seat, name=name)
    odessa, harlan, junie, amos = group.saga.party(Sheet)
    group.make(start_session)
    group.make(xp.begin_arc, odessa, sheet=odessa, hook="Cleanse", aim="the spring at Sorrel Gap")
    group.make(goods.buy, junie, sheet=junie, name="Compass")
    group.make(xp.award_xp, reason="an adventure", xp=3)
    group.make(bestiary.bring_faction, name="Barrow & Locke")
    group.make(bestiary.call_up, name="The Railroad Man", secret=True)
    group.make(timekeeping.step_clock, step="sundown")
    group.make(timekeeping.remind, title="The company train comes for the night shift")

    group.make(editing.remove_item, harlan, record=harlan, field="cyphers", item=harlan.cyphers[0])
    group.make(cyphers.hand_out, sheet=harlan, name="Witch Ward", dice={"its level": [1]})
    group.make(cyphers.use_cypher, harlan, sheet=harlan, cypher=group.fresh(harlan).cyphers[-1])

    group.make(bestiary.call_up, name="Hollow Man", count=2, fights=True)
    hollow = group.made(Creature)[0]
    for call, die in zip(group.made(Call), (5, 14, 8, 4), strict=True):
        group.make(calls.answer_call, prompt=call, dice={THE_DIE: [die]})
    weapon = harlan.weapons[0]
    group.make(attacks.attack, harlan, sheet=harlan, weapon=weapon, effort=1, dice={THE_DIE: [13]})
    group.make(fight_moves.end_turn, harlan, sheet=harlan)
    group.make(defence.strike, creature=hollow, sheets=[junie], attack=hollow.attacks[0])
    group.make(calls.answer_call, junie, prompt=group.made(Call)[0], effort=1, dice={THE_DIE: [4]})
    group.make(fight_moves.next_turn)
    group.make(intrusions.draw_complication)
    group.make(
        intrusions.intrude, sheet=amos, text="The second one is wearing your brother's boots."
    )


def add_neighbour(group: Group) -> None:
    saga = group.saga
    born = saga.now.date().replace(year=saga.now.year - group.source.randint(18, 85), day=1)
    group.make(bestiary.make_creature, level=2, name="A neighbour")
    group.make(editing.edit, record=group.made(Creature)[0], field="born", value=born)
