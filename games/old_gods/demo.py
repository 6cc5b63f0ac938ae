"""A Saga in mid-play, made of real moves."""

from pathlib import Path

from games.common import Group, demos, editing, progress, stage, timekeeping
from games.common.sessions import start_session
from games.kit import fight_moves, foes
from games.old_gods import calls, intrusions, xp
from games.old_gods.characters import creation, cyphers, goods
from games.old_gods.combat import attacks, bestiary, defence
from games.old_gods.model.calls import Call
from games.old_gods.model.creatures import Creature
from games.old_gods.model.sheet import Sheet
from games.old_gods.rolls.roller import THE_DIE

ARCS = (
    ("Cleanse", "the spring at Sorrel Gap"),
    ("Justice", "for the family he put out"),
    ("Uncover a Secret", "who keeps her father's lamp lit"),
    ("Finish a Great Work", "the ballad with no last verse"),
)


def play(group: Group) -> None:
    group.begin("Sorrel Gap, West Virginia")
    for player in "Ana", "Ben", "Cy", "Di":
        seat = group.seat(player)
        name = next(iter(creation.unclaimed(group.saga)))
        group.make(creation.claim_character, seat, seat=seat, name=name)
    _, harlan, junie, _ = party = group.saga.party(Sheet)
    group.make(start_session)
    for sheet, (hook, aim) in zip(party, ARCS, strict=True):
        group.make(xp.begin_arc, sheet, sheet=sheet, hook=hook, aim=aim)
    group.make(goods.buy, junie, sheet=junie, name="Compass")
    group.make(bestiary.bring_faction, name="Barrow & Locke")
    group.make(bestiary.call_up, name="The Railroad Man", secret=True)
    night_shift = demos.prepare_fight(group, "The night shift", {"Hollow Man": 2})
    demos.prepare_fight(group, "The ninth man", {"Lamp-Eyed Dead": 1, "Hound": 2})
    _last_time(group)
    group.make(progress.start_progress, name="The company opens Number Four")
    group.make(timekeeping.step_clock, step="sundown")
    group.make(timekeeping.remind, title="The company train comes for the night shift")

    group.make(editing.remove_item, harlan, record=harlan, field="cyphers", item=harlan.cyphers[0])
    group.make(cyphers.hand_out, sheet=harlan, name="Witch Ward", dice={"its level": [1]})
    group.make(cyphers.use_cypher, harlan, sheet=harlan, cypher=group.fresh(harlan).cyphers[-1])

    demos.tick(group, "Nine tags hang")
    hollow = group.saga.get(Creature, night_shift.foes[0])
    group.make(foes.start_prepared, prepared=night_shift)
    for call, die in zip(group.made(Call), (5, 14, 8, 4), strict=True):
        group.make(calls.answer_call, prompt=call, dice={THE_DIE: [die]})
    weapon = harlan.weapons[0]
    group.make(attacks.attack, harlan, sheet=harlan, weapon=weapon, effort=1, dice={THE_DIE: [13]})
    group.make(fight_moves.end_turn, harlan, sheet=harlan)
    group.make(defence.strike, creature=hollow, sheets=[junie], attack=hollow.attacks[0])
    group.make(calls.answer_call, junie, prompt=group.made(Call)[0], effort=1, dice={THE_DIE: [4]})
    group.make(fight_moves.next_turn)
    group.make(intrusions.draw_complication)


def _last_time(group: Group) -> None:
    made = demos.prepare(group, Path(__file__).parent / "evening.md")
    demos.reveal(group, made, "The church spring", "Erzsi Takács")
    demos.tick(group, "The water tastes", "Somebody has drawn", "The bitter spring")
    demos.hand_out(group, made["A pay envelope"])
    group.make(stage.show_on_tv, subject=made["Sorrel Gap"])
    group.make(xp.award_xp, reason="an adventure", xp=3)
    demos.wrap_up(
        group,
        left_off="On the way up to the lamp house, with a dead man's wages.",
        still_open=["Who is paying the dead?"],
        private={"Cy": "Your father's lamp leans toward the mine now, whichever way you hold it."},
    )


def add_neighbour(group: Group) -> None:
    saga = group.saga
    born = saga.now.date().replace(year=saga.now.year - group.source.randint(18, 85), day=1)
    group.make(bestiary.make_creature, level=2, name="A neighbour")
    group.make(editing.edit, record=group.made(Creature)[0], field="born", value=born)
