"""Which side goes first, and the actions that are not attacks."""

from typing import Annotated, Literal

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Mine,
    Play,
    State,
    aside,
    bad,
    good,
    move,
    overall,
    signed,
    total,
)
from games.feierland.model.classes import Attribute
from games.feierland.model.fight import Fight, in_the_fray, place_of, take_action
from games.feierland.model.sheet import Sheet
from games.kit import Side, fights, turns

FIRST = {"roll": "Roll for it", "party": "The party", "foes": "The foes"}
PACES = {
    "rush": "rushes 20 yards",
    "sprint": "sprints 40 yards",
    "sneak": "sneaks 10 yards",
    "other": "does something else",
}

First = Literal["roll", "party", "foes"]


def in_sight(play: State, side: Side) -> list[Sheet]:
    """Those still standing. One who lies in wait must not sway what everyone sees."""
    roster = fights.roster(play, Sheet, side)
    return [sheet for sheet in roster if sheet.audience is None and not sheet.is_dropped]


def _roll(play: Play, side: Side) -> int:
    best = max((sheet.modifier(Attribute.DEX) for sheet in in_sight(play, side)), default=0)
    die = play.roll(f"initiative for the {side}", "d6")
    play.say(f"The {side}", die, aside(f"{signed(best)} DEX ="), total(die.total + best))
    return die.total + best


def settle(play: Play, fight: Fight, first: First) -> None:
    while first == "roll":
        if lead := _roll(play, "party") - _roll(play, "foes"):
            first = "party" if lead > 0 else "foes"
    tone = good if first == "party" else bad
    play.say(overall(tone(f"The {first} will go first.")))
    turns.set_order(play, fight, fights.roster(play, Sheet, first))


def _nobody_has_acted(play: State) -> bool:
    fight = play.find(Fight)
    return bool(fight and fight.round == 1 and not any(f.done or f.acted for f in fight.fighters))


@move("Change initiative", by=GM, when=_nobody_has_acted)
def change_initiative(
    play: Play, first: Annotated[First, Ask("Who goes first", options=FIRST)] = "roll"
) -> None:
    """For a surprise, or for foes who came in after the fight began."""
    play.title = "Initiative"
    settle(play, play.get(Fight), first)


@move("Overwatch", by=PLAYERS, when=in_the_fray)
def overwatch(play: Play, sheet: Mine[Sheet]) -> None:
    """Hold your action, to take it as an interrupt before your side's next turn."""
    take_action(play, sheet)
    play.title = f"{sheet} holds on overwatch"
    if place := place_of(play, sheet):
        place.overwatch = True


@move("Move", by=PLAYERS, when=in_the_fray)
def spend_turn(play: Play, sheet: Mine[Sheet], pace: Annotated[str, Ask(options=PACES)]) -> None:
    """This takes the whole round. Half a rush is free with any other action."""
    take_action(play, sheet)
    play.title = f"{sheet} {PACES[pace]}"
