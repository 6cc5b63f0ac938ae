"""Carrying things, using them up, and mending Protection."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, aside, bad, move
from games.southern_gothic.model import arms, health
from games.southern_gothic.model.belongings import Thing, stepped
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Vibe
from games.southern_gothic.money import purses

RUNS_LOW_ON = 2

Owned = Annotated[Thing, Ask("What")]


def wear(play: Play, sheet: Sheet, thing: Thing) -> None:
    """Roll the Limit Die of something that was just used, if it has one."""
    if thing.limit == "none":
        return
    roll = play.roll("Limit Die", thing.limit, by=sheet)
    if roll.total > RUNS_LOW_ON:
        play.say(roll, aside(f"{thing} holds at {thing.limit}."))
        return
    thing.limit = stepped(thing.limit, -1)
    if thing.limit == "none":
        sheet.gear.remove(thing)
        play.say(roll, f"{thing}:", bad("all gone."))
    else:
        play.say(roll, f"{thing} drops to {thing.limit}.")


def _is_usable(sheet: Sheet, thing: Thing) -> bool:
    does_something = thing.limit != "none" or thing.heals or thing.use == "pills"
    return has_a_body(sheet) and bool(does_something) and not thing.stowed


@move("Use", by=PLAYERS, when=_is_usable)
def use_thing(play: Play, sheet: Mine[Sheet], thing: Owned) -> None:
    play.title = f"{sheet} uses {thing}"
    if thing.effect:
        play.say(aside(thing.effect))
    health.heal(play, sheet, thing.heals)
    sheet.high |= thing.use == "pills"
    wear(play, sheet, thing)
    if thing.use == "pills" and sheet.vibe is Vibe.PILLBILLY:
        wear(play, sheet, thing)


@move("Leave or carry", by=PLAYERS, when=has_a_body, small=True)
def stow_thing(play: Play, sheet: Mine[Sheet], thing: Owned, stowed: bool = True) -> None:
    thing.stowed = stowed
    play.title = f"{sheet} {'puts down' if stowed else 'picks up'} {thing}"
    if health.can_bear(sheet):
        play.keep_between(sheet)
        play.say(aside(f"Carrying {sheet.load} of {sheet.capacity}."))
    health.collapse_if_overloaded(play, sheet)


@move(
    "Repair",
    by=PLAYERS,
    when=lambda sheet, thing: has_a_body(sheet) and thing.protection < thing.protection_when_new,
    small=True,
)
def repair_protection(play: Play, sheet: Mine[Sheet], thing: Owned) -> None:
    """At a place that can do the work, for half of what it cost new."""
    play.keep_between(sheet)
    purses.charge(play, sheet, thing.cost // 2, f"Repaired {thing}")
    thing.protection = thing.protection_when_new
    play.say(f"{thing} is {arms.protection(play, thing.protection).text} Protection again.")
