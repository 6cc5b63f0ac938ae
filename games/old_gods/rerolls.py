"""Rolling again, for 1 XP or with a Jag of Luck."""

from games import undo
from games.asking import Mine
from games.chronicle import Entry, aside
from games.moves import PLAYERS, move
from games.old_gods import xp
from games.old_gods.attacks import attack
from games.old_gods.calls import answer_call, defend
from games.old_gods.recovery import recover
from games.old_gods.roller import SUCCESS, THE_DIE
from games.old_gods.sheet import Sheet
from games.old_gods.tasks import task
from games.play import Play
from games.refusals import Refusal

D20_ROLLS = (task, attack, defend, answer_call)
D20_NAMES = frozenset(roll.name for roll in D20_ROLLS)
# Once the Jag has spoken, its result stands.
JAG = "lucky_reroll"


def _is_theirs(entry: Entry, sheet: Sheet) -> bool:
    return entry.rolled and entry.actor == sheet.id and entry.move != JAG


def _can_pay(entry: Entry, sheet: Sheet) -> bool:
    rerollable = entry.repeats in {*D20_NAMES, recover.name} and _is_theirs(entry, sheet)
    return rerollable and sheet.xp > 0


def _can_try_luck(entry: Entry, sheet: Sheet) -> bool:
    """Only what everyone was told counts, or the offer would betray a secret outcome."""
    succeeded = any(SUCCESS in line.words for line in entry.lines if line.audience is None)
    rerollable = entry.repeats in D20_NAMES and _is_theirs(entry, sheet)
    return rerollable and sheet.luck > 0 and not succeeded


@move("Reroll for 1 XP", by=PLAYERS, when=_can_pay, rerolls=[*D20_ROLLS, recover])
def reroll(play: Play, entry: Entry, sheet: Mine[Sheet]) -> None:
    """The better die counts."""
    attempt = undo.take_back(play, entry)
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
    attempt = undo.take_back(play, entry)
    sheet.luck -= 1
    again = play.roll("the reroll", "d20")
    play.say(aside("The Jag of Luck is spent, and the new die stands."))
    undo.run_again(play, attempt, {THE_DIE: again.faces})
