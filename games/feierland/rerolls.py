"""Second chances: the rerolls that WIS gives, and a Rogue's "Guys. I've Got This."."""

import re
from typing import Annotated, Any, NamedTuple

from games.engine import (
    PLAYERS,
    REQUIRED,
    Ask,
    Entry,
    Mine,
    Move,
    Play,
    Refusal,
    State,
    aside,
    move,
    undo,
)
from games.feierland import (
    adversity,
    aid,
    attacks,
    called_shots,
    calls,
    channelling,
    checks,
    cures,
    followers,
    levels,
    opposed,
    shields,
)
from games.feierland.classes import Attribute, Boon, Calling
from games.feierland.sheet import Sheet

SKILL_CHECKS: list[Move[...]] = [
    checks.skill_check,
    calls.answer_check,
    opposed.opposed_check,
    aid.give_aid,
    shields.sacrifice_shield,
]
OWN_ROLLS: list[Move[...]] = [
    *SKILL_CHECKS,
    checks.saving_throw,
    calls.answer_save,
    adversity.answer_adversity,
    adversity.save_now,
    attacks.attack,
    attacks.curbstomp,
    called_shots.take_opening,
    called_shots.call_shot,
    channelling.channel,
    cures.cast_cure,
    followers.reaction_roll,
    levels.level_up,
]


class OwnDie(NamedTuple):
    roll: str
    place: int
    what: str
    sides: int
    face: int


def rerolls_a_session(sheet: Sheet) -> int:
    return sheet.bonus(Attribute.WIS) + sheet.picked(Boon.REROLL)


def rerolls_left(sheet: Sheet) -> int:
    return max(0, rerolls_a_session(sheet) - sheet.rerolls_used)


def boasts_left(sheet: Sheet) -> int:
    return max(0, sheet.levels[Calling.ROGUE] - sheet.boasts_used)


def refresh(play: Play) -> None:
    for sheet in play.party(Sheet):
        sheet.rerolls_used = sheet.boasts_used = 0
    play.say("Rerolls are restored.")


def own_dice(play: State, sheet: Sheet, entry: Entry) -> dict[str, OwnDie]:
    """The dice that `telling.roll_for` rolled for this character in that entry."""
    trace = play.store.trace(entry.id)
    if entry.actor != sheet.id or not trace:
        return {}
    named = re.compile(rf"{re.escape(sheet.name)}'s (.+) \(d(\d+)\)( #\d+)?")
    dice = [
        OwnDie(roll, place, found[1], int(found[2]), face)
        for roll, faces in trace.repeats.dice.items()
        if (found := named.fullmatch(roll))
        for place, face in enumerate(faces)
    ]
    return {str(number): die for number, die in enumerate(dice, 1)}


def _labels(play: State, sheet: Sheet, entry: Entry) -> dict[str, str]:
    dice = own_dice(play, sheet, entry)
    return {key: f"The {die.face} for {die.what}" for key, die in dice.items()}


def _the_only_die(play: State, sheet: Sheet, entry: Entry) -> Any:
    return "1" if len(own_dice(play, sheet, entry)) == 1 else REQUIRED


@move("Reroll", by=PLAYERS, when=rerolls_left, rerolls=OWN_ROLLS)
def reroll_die(
    play: Play,
    sheet: Mine[Sheet],
    entry: Entry,
    which: Annotated[str, Ask("Which die", options=_labels, initial=_the_only_die)],
) -> None:
    """The new face stands, better or worse."""
    if entry.repeats not in reroll_die.rerolls:
        raise Refusal("That roll cannot be made again.")
    die = own_dice(play, sheet, entry)[which]
    play.foresee(f"Rerolls left this session: {rerolls_left(sheet)}.")
    face = play.roll("the reroll", f"d{die.sides}").total
    attempt = undo.take_back(play, entry)
    sheet.rerolls_used += 1
    play.say(aside(f"Rerolls the {die.face} for {die.what}, with {rerolls_left(sheet)} left."))
    faces = list(attempt.dice[die.roll])
    faces[die.place] = face
    undo.run_again(play, attempt, {die.roll: faces})


@move("Guys. I've Got This.", by=PLAYERS, when=boasts_left, rerolls=SKILL_CHECKS)
def got_this(play: Play, sheet: Mine[Sheet], entry: Entry) -> None:
    """Roll the check again. An even face counts as trained, and an odd one is a disaster."""
    checked = [die for die in own_dice(play, sheet, entry).values() if die.what == "check"]
    if entry.repeats not in got_this.rerolls or not checked:
        raise Refusal("That works only on a skill check of your own.")
    face = play.roll("the reroll", "d20").total
    attempt = undo.take_back(play, entry)
    sheet.boasts_used += 1
    sheet.boasting = True
    play.say(aside(f"“Guys. I've Got This.” {boasts_left(sheet)} left."))
    undo.run_again(play, attempt, {checked[0].roll: [face]})
