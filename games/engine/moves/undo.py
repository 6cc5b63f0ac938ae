"""Taking an entry back, and running it again for a reroll."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from games.engine.chronicle.entries import Entry
from games.engine.chronicle.traces import REACH, Attempt, Trace
from games.engine.chronicle.words import aside
from games.engine.dice.cup import Replay
from games.engine.digests import digest
from games.engine.moves import dependence
from games.engine.moves.dependence import UndoPlan
from games.engine.moves.move import PLAYERS, move
from games.engine.moves.play import GM_ONLY, Play
from games.engine.records.asking import Ask
from games.engine.records.documents import Record
from games.engine.records.families import FIRST_GM, Seat
from games.engine.refusals import Forbidden, Refusal
from games.engine.state.rewinding import MadeEntry

History = list[tuple[Entry, Trace]]


@move("Undo", by=PLAYERS)
def undo(
    play: Play, entry: Entry, along_with: Annotated[str, Ask(gm=True, hidden=True)] = ""
) -> None:
    history = history_of(play, entry)
    if not play.is_gm:
        _require_own_last_move(play, history)
    if play.rehearsal:
        return
    plan = dependence.plan(play, history)
    if plan.dependents and not play.is_gm:
        raise _moved_on(play)
    # It stands for the very moves that were listed, so that a newer one is never undone unseen.
    listed = digest(*(other.id for other in plan.dependents))
    if plan.dependents and along_with != listed:
        raise Refusal(
            "Later moves depend on this one, and would be undone with it:",
            listing=[other.title for other in plan.dependents],
            retry={"along_with": listed},
            retry_label=f"Undo all {len(plan.dependents) + 1}",
        )
    _restore(play, plan)
    for made in reversed(plan.going):
        _strike(play, made)
    _tell(play, plan)


def take_back(play: Play, entry: Entry) -> Attempt:
    """The first half of a reroll: put things as they were just before the entry's dice fell."""
    history = history_of(play, entry)
    trace = history[0][1]
    if play.rehearsal:
        return trace.repeats
    if trace.rerun:
        # What the earlier reroll cost stays paid.
        history[0] = entry, trace.model_copy(update={"reversals": trace.rerun.reversals})
    plan = dependence.plan(play, history)
    if plan.dependents:
        raise _moved_on(play)
    _restore(play, plan)
    play.amended[entry.id] = entry.model_copy(update={"undone": True})
    if entry.audience is not None:
        play.secret_among = entry.audience
    return trace.repeats


def run_again(play: Play, attempt: Attempt, faces: Mapping[str, Sequence[int]]) -> None:
    """The second half, once paid for: the same move and dice, but for the rolls in `faces`."""
    paid, again, fresh = play.rows(), play.game.moves[attempt.move], play.cup
    play.cup = Replay({**attempt.dice, **faces}, fresh)
    # It runs with the rights it first had, which were the GM's if the GM rolled for a player.
    rights = play.viewer, play.waive
    play.viewer = play.viewer_for(play.find(Seat, attempt.seat) or FIRST_GM)
    play.waive = attempt.waive
    again.run(play, again.arguments(play, attempt.inputs))
    play.viewer, play.waive = rights
    dice = {"dice": play.cup.rolled, "throws": play.cup.throws}
    play.rerun, play.cup = (attempt.model_copy(update=dice), paid), fresh


def history_of(play: Play, entry: Entry) -> History:
    """The entry and all after it, if this seat may take it back."""
    mine = entry.seat == play.seat.id or play.viewer.is_one_of([entry.actor])
    if not (play.is_gm or mine):
        raise Forbidden("That was someone else's move.")
    if not entry.stands:
        raise Refusal("That is undone already." if entry.undone else "That cannot be undone.")
    if history := play.store.since(entry.id):
        return history
    raise Refusal(f"Undo reaches back {REACH} entries. Edit the sheet instead.")


def _require_own_last_move(play: Play, history: History) -> None:
    (entry, _), *later = history
    if entry.rolled or entry.seat != play.seat.id:
        raise Refusal(f"Only {play.wording.gm} can undo that.")
    own = (other for other, _ in later if other.seat == entry.seat and other.stands)
    if any(entry.is_undo or not other.is_undo for other in own):
        raise Refusal("You can undo only your last move.")


def _moved_on(play: Play) -> Refusal:
    way_out = "Undo the moves that depend on it first" if play.is_gm else f"Ask {play.wording.gm}"
    return Refusal(f"Play has moved on since. {way_out}.")


def _restore(play: Play, plan: UndoPlan) -> None:
    for id in plan.taken.fields:
        play.restore(id, plan.taken.from_row(id, play.store.row(id)))
    for entry in plan.unseen:
        play.say(aside(f"This came after it, and is left as it is: {entry.title}"), to=GM_ONLY)


def _strike(play: Play, made: MadeEntry) -> None:
    """Whatever the entry struck out stands again, such as the first roll of a reroll."""
    states = {made.entry.id: True}
    states |= dict.fromkeys(made.trace.struck, False) | dict.fromkeys(made.trace.restored, True)
    for id, undone in states.items():
        at_hand = made.entry if id == made.entry.id else None
        if entry := play.amended.get(id) or at_hand or play.store.entry(id):
            play.amended[id] = entry.model_copy(update={"undone": undone})
    # Undoing this in turn depends on all that those moves did.
    play.also_read += made.trace.read


def _tell(play: Play, plan: UndoPlan) -> None:
    entry = plan.going[0].entry
    play.title = "An undo is taken back" if entry.is_undo else "Undo"
    play.keep_between(entry.audience)
    if entry.is_undo:
        return
    undoer: list[Record] = [] if play.is_gm else [play.seat]
    for one in entry, *plan.dependents:
        play.say(aside(one.title), to=one.audience if _stays_in_sight(one) else undoer)


def _stays_in_sight(entry: Entry) -> bool:
    return any(line.shows_dice for line in entry.lines if line.audience is None)
