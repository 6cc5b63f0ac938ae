"""Rolling again, for 1 XP or with a Jag of Luck."""

from games import undo
from games.asking import Mine
from games.chronicle import Attempt, Entry, aside
from games.common.editing import adjust, edit
from games.moves import PLAYERS, move
from games.old_gods import xp
from games.old_gods.attacks import attack
from games.old_gods.calls import answer_call, defend
from games.old_gods.fight import end_fight, next_turn
from games.old_gods.recovery import recover
from games.old_gods.roller import SUCCESS, THE_DIE
from games.old_gods.sheet import Sheet
from games.old_gods.tasks import task
from games.play import Play
from games.refusals import Refusal
from games.state import State

D20_ROLLS = (task, attack, defend, answer_call)
D20_NAMES = frozenset(roll.name for roll in D20_ROLLS)
# Once the Jag has spoken, its result stands.
JAG = "lucky_reroll"
PASSES_THE_TURN = {next_turn.name, end_fight.name}
BOOKKEEPING = {edit.name, adjust.name}


def _is_open(play: State, entry: Entry, sheet: Sheet) -> bool:
    is_theirs = entry.rolled and entry.actor == sheet.id and entry.move != JAG
    return is_theirs and (entry.at, entry.session) == (play.now, play.session)


def _can_pay(play: State, entry: Entry, sheet: Sheet) -> bool:
    rerollable = entry.repeats in {*D20_NAMES, recover.name} and _is_open(play, entry, sheet)
    return rerollable and sheet.xp > 0


def _can_try_luck(play: State, entry: Entry, sheet: Sheet) -> bool:
    """Only what everyone was told counts, or the offer would betray a secret outcome."""
    succeeded = any(SUCCESS in line.words for line in entry.lines if line.audience is None)
    rerollable = entry.repeats in D20_NAMES and _is_open(play, entry, sheet)
    return rerollable and sheet.luck > 0 and not succeeded


@move("Reroll for 1 XP", by=PLAYERS, when=_can_pay, rerolls=[*D20_ROLLS, recover])
def reroll(play: Play, entry: Entry, sheet: Mine[Sheet]) -> None:
    """The better die counts."""
    attempt = _take_back(play, entry, sheet)
    if not attempt.dice:
        raise Refusal("That needed no roll in the end.")
    [(name, [first])] = attempt.dice.items()
    xp.spend(play, sheet, 1, rule="Rerolls")
    again = play.roll("the reroll", "d20" if name == THE_DIE else "d6")
    play.say(aside("Rerolls"), again, aside(f"against {first}, and keeps the better"))
    undo.run_again(play, attempt, {name: [max(first, again.total)]})


@move("Use the Jag of Luck", by=PLAYERS, when=_can_try_luck, rerolls=D20_ROLLS)
def lucky_reroll(play: Play, entry: Entry, sheet: Mine[Sheet]) -> None:
    """The new die counts, better or worse."""
    attempt = _take_back(play, entry, sheet)
    sheet.luck -= 1
    again = play.roll("the reroll", "d20")
    play.say(aside("The Jag of Luck is spent, and the new die stands."))
    undo.run_again(play, attempt, {THE_DIE: again.faces})


def _take_back(play: Play, entry: Entry, sheet: Sheet) -> Attempt:
    """A miss changes nothing, so nothing is built on it. Its moment passes all the same."""
    attempt = undo.take_back(play, entry)
    _, *later = (other for other, _ in play.store.since(entry.id, undo.REACH))
    moved_on = any(
        other.move in PASSES_THE_TURN or (other.actor == sheet.id and other.move not in BOOKKEEPING)
        for other in later
        if not (other.undone or other.final)
    )
    play.require(not moved_on, "Play has moved on since that roll.", rule="Rerolls")
    return attempt
