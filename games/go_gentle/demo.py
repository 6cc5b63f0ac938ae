"""A Saga in mid-play, made of real moves. The fight's dice are given, so it never varies."""

import tomllib
from pathlib import Path
from typing import Any

from games.common import Group, demos, progress, stage, timekeeping
from games.common.sessions import start_session
from games.go_gentle.combat import rounds
from games.go_gentle.creation import cast, characters, ideas
from games.go_gentle.harm import wounds
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.rolls import contests
from games.go_gentle.rolls.checks import ROLL
from games.kit import fight_moves, foes

HERE = Path(__file__).parent


def play(group: Group) -> None:
    group.begin("The Harbour Lights")
    party = tomllib.loads((HERE / "demo.toml").read_text(encoding="utf-8"))
    odile, tobias, wren, amos = (_protagonist(group, *one) for one in party.items())
    group.make(start_session)
    ambush = demos.prepare_fight(group, "Ambush on Pier 9", {"Hired muscle": 2, "Mister Cinder": 1})
    _last_time(group)
    group.make(progress.start_progress, name="The Registry finds the clinic")
    tonight = group.saga.now.replace(hour=23)
    group.make(timekeeping.remind, title="The last ferry leaves", due=tonight, stops=False)
    group.make(wounds.deal_damage, sheet=wren, amount=4)
    group.make(timekeeping.step_clock, step="sundown")
    add_bystander(group)
    group.make(cast.cast_foe, foe="The Undertow")
    demos.prepare_fight(group, "The raid on the clinic", {"Registry agent": 2, "Sniper": 1})
    demos.tick(group, "The cranes have stopped")
    _ambush(group, ambush, odile, tobias, wren, amos)
    demos.put_notices_away(group)


def add_bystander(group: Group) -> None:
    group.make(cast.roll_bystander, hidden=False)


def _protagonist(group: Group, player: str, written: dict[str, Any]) -> Sheet:
    seat = group.seat(player)
    group.make(characters.make_character, seat, seat=seat, **written["who"])
    [sheet] = group.made(Sheet)
    for trait in ideas.read_traits(written["traits"]):
        group.make(characters.add_trait, seat, sheet=sheet, name=trait.name, rating=trait.rating)
    group.make(characters.add_power, seat, sheet=sheet, **written["power"])
    group.make(characters.add_flaw, seat, sheet=sheet, **written["flaw"])
    group.make(characters.finish_character, seat, sheet=sheet)
    return group.fresh(sheet)


def _last_time(group: Group) -> None:
    made = demos.prepare(group, HERE / "evening.md")
    demos.reveal(group, made, "The Saltmarket Clinic", "Sister Bernadette")
    demos.tick(group, "The window", "Milo's chart", "The empty bed")
    demos.hand_out(group, made["Milo's postcard"])
    group.make(stage.show_on_tv, subject=made["The harbour"])
    demos.wrap_up(
        group,
        left_off="On the way to Pier 9, with the postcard.",
        still_open=["Who copied Milo's chart?"],
        private={"Ben": "You know those hospital corners. You were taught them."},
    )


def _ambush(
    group: Group, ambush: foes.PreparedFight, odile: Sheet, tobias: Sheet, wren: Sheet, amos: Sheet
) -> None:
    muscle, _, cinder = (group.saga.get(Sheet, id) for id in ambush.foes)
    group.make(foes.start_prepared, prepared=ambush)

    _strike(group, odile, [6, 5, 4], muscle)
    for sheet in tobias, wren:
        group.make(fight_moves.end_turn, sheet, sheet=sheet)
    group.make(
        contests.rattle,
        amos,
        sheet=amos,
        target=cinder,
        traits=amos.traits[:1],
        power=amos.powers[0],
        dice={ROLL: [5, 5, 4]},
    )
    _defend(group, cinder, [4, 3, 2], "Spite")
    group.make(fight_moves.next_turn)
    group.make(fight_moves.next_turn)
    _strike(group, cinder, [6, 6, 5], odile)
    _defend(group, odile, [3, 2, 1], "Tough")
    group.make(rounds.end_round)


def _strike(group: Group, sheet: Sheet, faces: list[int], target: Sheet) -> None:
    best = sheet.traits[:1]
    group.make(contests.attack, sheet, sheet=sheet, target=target, traits=best, dice={ROLL: faces})


def _defend(group: Group, sheet: Sheet, faces: list[int], trait: str) -> None:
    [prompt] = group.made(contests.Challenge)
    traits = [one for one in sheet.traits if one.name == trait]
    group.make(contests.defend, sheet, prompt=prompt, traits=traits, dice={ROLL: faces})
