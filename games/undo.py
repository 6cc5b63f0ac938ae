"""Taking an entry back, and running it again for a reroll."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from games.asking import Ask
from games.chronicle import FORMAT, Attempt, Entry, Trace, aside
from games.cup import Replay
from games.moves import PLAYERS, move
from games.play import Play
from games.records import Seat
from games.refusals import Forbidden, Refusal

REACH = 500

History = list[tuple[Entry, Trace]]


@move("Undo", by=PLAYERS, final=True)
def undo(
    play: Play, entry: Entry, back_to_here: Annotated[bool, Ask(gm=True, hidden=True)] = False
) -> None:
    history = _history(play, entry)
    (entry, _), *later = history
    if not play.is_gm:
        if entry.rolled or entry.seat != play.seat.id:
            raise Refusal(f"Only {play.game.gm} can undo that.")
        if any(other.seat == entry.seat and _stands(other) for other, _ in later):
            raise Refusal("You can undo only your last move.")
    if not back_to_here:
        _require_nothing_built_on(play, history, offer_more=play.is_gm)
        history = history[:1]

    play.title = "Undo"
    play.audience = entry.audience
    for earlier, trace in reversed(history):
        earlier = play.amended.get(earlier.id, earlier)
        if _stands(earlier):
            _strike(play, earlier, trace)


def take_back(play: Play, entry: Entry) -> Attempt:
    """The first half of a reroll: put things as they were just before the entry's dice fell."""
    history = _history(play, entry)
    _require_nothing_built_on(play, history, offer_more=False)
    entry, trace = history[0]
    for id, before, _ in trace.changes:
        play.restore(id, before)
    for id, row in trace.attempt.start.items():
        play.restore(id, row)
    play.amended[entry.id] = entry.model_copy(update={"undone": True})
    play.audience = entry.audience
    return trace.attempt


def run_again(play: Play, attempt: Attempt, faces: Mapping[str, Sequence[int]]) -> None:
    """The second half, once paid for: the same move and dice, but for the rolls in `faces`."""
    start = {
        id: row for id, row in play.rows().items() if id in attempt.start or row != play.stored[id]
    }
    again, fresh = play.game.moves[attempt.move], play.cup
    play.cup = Replay({**attempt.dice, **faces}, fresh)
    # It runs with the rights it first had, which were the GM's if the GM rolled for a player.
    rights = play.viewer, play.waive
    play.viewer, play.waive = play.viewer_for(play.get(Seat, attempt.seat)), attempt.waive
    again.run(play, again.arguments(play, attempt.inputs))
    play.viewer, play.waive = rights
    play.replayed = attempt.model_copy(update={"dice": play.cup.rolled, "start": start})
    play.cup = fresh


def _history(play: Play, entry: Entry) -> History:
    mine = entry.seat == play.seat.id or play.viewer.is_one_of([entry.actor])
    if not (play.is_gm or mine):
        raise Forbidden("That was someone else's move.")
    if not _stands(entry):
        raise Refusal("That is undone already." if entry.undone else "That cannot be undone.")
    history = play.store.since(entry.id, REACH + 1)
    if len(history) > REACH:
        raise Refusal(f"Undo reaches back {REACH} entries. Edit the sheet instead.")
    if history[0][1].format != FORMAT:
        raise Refusal("That was made before Haint was upgraded, and cannot be undone.")
    return history


def _require_nothing_built_on(play: Play, history: History, *, offer_more: bool) -> None:
    (_, trace), *later = history
    changed = {change.id for change in trace.changes} | trace.attempt.start.keys()
    standing = [other for entry, other in later if _stands(entry)]
    if all(changed.isdisjoint(other.refers_to) for other in standing):
        return
    if not offer_more:
        raise Refusal(f"Play has moved on since. Ask {play.game.gm} to undo it.")
    raise Refusal(
        "Later moves depend on this one.",
        retry={"back_to_here": "on"},
        retry_label=f"Undo back to here ({len(standing) + 1} moves)",
    )


def _stands(entry: Entry) -> bool:
    return not (entry.undone or entry.final)


def _strike(play: Play, entry: Entry, trace: Trace) -> None:
    for id, before, _ in trace.changes:
        play.restore(id, before)
    play.amended[entry.id] = entry.model_copy(update={"undone": True})
    play.say(aside(entry.title), to=entry.audience)
    # Undoing a reroll lets the first roll stand again.
    for id in trace.undoes:
        if first := play.store.entry(id):
            play.amended[id] = first.model_copy(update={"undone": False})
