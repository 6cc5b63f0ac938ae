"""Rolling one of a character's own dice again, in a move declared with `rerolls=[...]`."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from games.engine import (
    REQUIRED,
    Ask,
    Character,
    Die,
    Entry,
    Play,
    Refusal,
    Roll,
    State,
    die_name,
    undo,
)

# Changing a sheet by hand is not acting again.
BOOKKEEPING = {"edit", "adjust", "add_item", "remove_item"}
# For `require_fresh`, in a game whose rolls stand once the GM has moved the fight on.
PASSING_THE_TURN = ("next_turn", "end_fight")


class OwnDie(NamedTuple):
    roll: str
    # Which of that roll's dice it is.
    place: int
    what: str
    sides: int
    face: int

    def showing(self, face: int) -> Roll:
        return Roll((Die(self.sides, face),), face)


def own_dice(play: State, sheet: Character, entry: Entry) -> dict[str, OwnDie]:
    """Those rolled `by` this character in the entry, by keys that a form can send."""
    trace = play.store.trace(entry.id) if entry.actor == sheet.id else None
    if trace is None:
        return {}
    dice = [
        OwnDie(roll, place, throw.what, sides, trace.repeats.dice[roll][place])
        for roll, throw in trace.repeats.throws.items()
        if throw.by == sheet.id
        for place, sides in enumerate(throw.sides)
    ]
    return {str(number): die for number, die in enumerate(dice, 1)}


def _labels(play: State, sheet: Character, entry: Entry) -> dict[str, str]:
    dice = own_dice(play, sheet, entry)
    return {key: f"The {die.face} for {die.what}" for key, die in dice.items()}


def _the_only_die(play: State, sheet: Character, entry: Entry) -> Any:
    return "1" if len(own_dice(play, sheet, entry)) == 1 else REQUIRED


# A key of `own_dice`, for a move whose earlier inputs are `sheet` and `entry`.
WhichDie = Annotated[str, Ask("Which die", options=_labels, initial=_the_only_die)]


def reroll(
    play: Play,
    entry: Entry,
    die: OwnDie,
    pay: Callable[[int], object],
    keep: Callable[[int, int], int] = lambda old, new: new,
) -> None:
    """Take the entry back, roll the die, `pay` with the new face, and run its move again.

    Paying comes after the taking back, which would otherwise undo it.
    """
    attempt = undo.take_back(play, entry)
    again = play.roll("the reroll", die_name(die.sides)).total
    pay(again)
    faces = list(attempt.dice[die.roll])
    faces[die.place] = keep(die.face, again)
    undo.run_again(play, attempt, {die.roll: faces})


def is_recent(play: State, entry: Entry) -> bool:
    """Whether the clock and the session are still where they were."""
    return (entry.at, entry.session) == (play.now, play.session)


def require_fresh(play: Play, entry: Entry, *closing: str, rule: str = "") -> None:
    """Its moment passes once its roller acts again, or a move named in `closing` is made.

    Only what this seat has seen counts, so that a refusal never tells of a secret move.
    """
    _, *later = (other for other, _ in undo.history_of(play, entry))
    moved_on = any(
        other.move in closing or (other.actor == entry.actor and other.move not in BOOKKEEPING)
        for other in later
        if other.stands and not other.is_undo and play.viewer.hears(other.audience)
    )
    play.require(not moved_on, "Play has moved on since that roll.", rule=rule)


def the_die(play: State, sheet: Character, entry: Entry) -> OwnDie:
    """For a roll of one die."""
    for die in own_dice(play, sheet, entry).values():
        return die
    raise Refusal("That roll cannot be made again.")
