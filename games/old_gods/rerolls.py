"""Rolling again, for 1 XP or with a Jag of Luck."""

from games.common.paper import moves as paper
from games.engine import PLAYERS, Entry, Mine, Play, State, aside, move
from games.kit import rerolls
from games.old_gods import xp
from games.old_gods.calls import answer_call
from games.old_gods.characters import creation
from games.old_gods.combat.attacks import attack
from games.old_gods.combat.defence import defend
from games.old_gods.health.recovery import recover
from games.old_gods.importing.foundry import import_character
from games.old_gods.model.sheet import Sheet
from games.old_gods.rolls.roller import SUCCESS
from games.old_gods.rolls.tasks import task

D20_ROLLS = (task, attack, defend, answer_call)
# Once the Jag has spoken, its result stands.
JAG = "lucky_reroll"
NEWCOMERS = (
    creation.make_character.name,
    creation.quick_character.name,
    creation.claim_character.name,
    import_character.name,
    paper.move_in.name,
    paper.let_paper_in.name,
    paper.look_paper_over.name,
)


def _is_open(play: State, entry: Entry, sheet: Sheet) -> bool:
    is_theirs = entry.rolled and entry.actor == sheet.id and entry.move != JAG
    return is_theirs and rerolls.is_recent(play, entry)


def _can_pay(play: State, entry: Entry, sheet: Sheet) -> bool:
    return _is_open(play, entry, sheet) and sheet.xp > 0


def _can_try_luck(play: State, entry: Entry, sheet: Sheet) -> bool:
    """Only what everyone was told counts, or the offer would betray a secret outcome."""
    succeeded = any(SUCCESS in line.words for line in entry.lines if line.audience is None)
    return _is_open(play, entry, sheet) and sheet.luck > 0 and not succeeded


@move("Reroll for 1 XP", by=PLAYERS, when=_can_pay, rerolls=[*D20_ROLLS, recover])
def reroll(play: Play, entry: Entry, sheet: Mine[Sheet]) -> None:
    """The better die counts."""
    die = _the_die(play, entry, sheet)

    def pay(face: int) -> None:
        xp.spend(play, sheet, 1, rule="Rerolls")
        again = die.showing(face)
        play.say(aside("Rerolls"), again, aside(f"against {die.face}, and keeps the better"))

    rerolls.reroll(play, entry, die, pay, keep=max)


@move("Use the Jag of Luck", by=PLAYERS, when=_can_try_luck, rerolls=D20_ROLLS)
def lucky_reroll(play: Play, entry: Entry, sheet: Mine[Sheet]) -> None:
    """The new die counts, better or worse."""

    def pay(face: int) -> None:
        sheet.luck -= 1
        play.say(aside("The Jag of Luck is spent, and the new die stands."))

    rerolls.reroll(play, entry, _the_die(play, entry, sheet), pay)


def _the_die(play: Play, entry: Entry, sheet: Sheet) -> rerolls.OwnDie:
    # The dead stay dead once someone new has come, or a player would have two characters.
    closing = rerolls.PASSING_THE_TURN + (NEWCOMERS if sheet.fate else ())
    rerolls.require_fresh(play, entry, *closing, rule="Rerolls")
    return rerolls.the_die(play, sheet, entry)
