"""Which later moves depend on an entry: those that would have gone another way without it.

Each one that could have been affected is made again, with its own inputs and dice, on the Saga as
it would have stood. Merely having looked at a record is not depending on it.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from games.engine.chronicle.entries import Entry
from games.engine.chronicle.traces import Change, Trace
from games.engine.dice.cup import Empty, Replay
from games.engine.moves import referee
from games.engine.moves.move import Move
from games.engine.moves.play import Play
from games.engine.records.differences import is_order
from games.engine.records.documents import Row, family_of
from games.engine.records.families import FIRST_GM, Seat
from games.engine.refusals import Refusal
from games.engine.state import rewinding
from games.engine.state.rewinding import MadeEntry, Supposed, TakenBack
from games.engine.state.state import State
from games.engine.state.store import Store


class UndoPlan(NamedTuple):
    """What taking back an entry comes to."""

    # The entry itself, then those that depend on it.
    going: list[MadeEntry]
    # Secret ones that depend on it, and stay because a refusal would give them away.
    unseen: list[Entry]
    taken: TakenBack

    @property
    def dependents(self) -> list[Entry]:
        return [one.entry for one in self.going[1:] if not one.entry.undone]


def plan(play: Play, history: Sequence[tuple[Entry, Trace]]) -> UndoPlan:
    made, rows = rewinding.rewind(play.store, history)
    found = UndoPlan([], [], TakenBack())
    alive = _alive(made)
    for one in made:
        if one is made[0] or (one.entry.id in alive and _depends(play, one, found, rows)):
            if one is made[0] or (play.viewer.hears(one.entry.audience) and not one.entry.quiet):
                found.going.append(one)
                found.taken.add(one.changes)
            else:
                found.unseen.append(one.entry)
        rows.update((id, after) for id, _, after in one.changes)
    return found


def _alive(made: list[MadeEntry]) -> set[str]:
    """The entries that stand, and the first rolls of the rerolls among them."""
    alive: set[str] = set()
    for entry, trace, _ in reversed(made):
        if entry.stands or entry.id in alive:
            alive |= {entry.id, *(trace.struck if trace.rerun else ())}
    return alive


def _depends(play: Play, one: MadeEntry, plan: UndoPlan, rows: dict[str, Row | None]) -> bool:
    first = plan.going[0]
    if one.entry.is_undo:
        # Bringing moves back is safe only if what they stood on has not been undone since.
        changed = [change.id for change in one.changes]
        return first.entry.is_undo and _any_read(first.trace, changed)
    if any(other.entry.id in one.trace.struck for other in plan.going):
        return True
    if plan.taken.overlaps(one.changes):
        return True
    move = play.game.moves.get(one.trace.attempt.move)
    if move and move.stands_alone:
        gone = [id for other in plan.going for id, before, _ in other.changes if not before]
        if any(id in after.document for _, _, after in one.changes if after for id in gone):
            return True
        return not _on_offer(play, move, one, Supposed(play.store, rows, plan.taken))
    if not _any_read(one.trace, plan.taken.fields):
        return False
    as_made = _gist(one.entry, one.changes)
    return _replayed(play, one, Supposed(play.store, rows, plan.taken)) != as_made


def _any_read(trace: Trace, ids: Iterable[str]) -> bool:
    read = set(trace.read)
    return any(id in read or family_of(id) in read for id in ids)


def _seat_of(play: Play, one: MadeEntry, store: Store) -> Seat:
    return State(play.game, store, FIRST_GM).find(Seat, one.trace.attempt.seat) or FIRST_GM


def _on_offer(play: Play, move: Move[...], one: MadeEntry, store: Store) -> bool:
    state = State(play.game, store, _seat_of(play, one, store), whole=True)
    try:
        return move.applies(move.read(state, one.trace.attempt.inputs)[0])
    except Refusal:
        return False


def _replayed(play: Play, one: MadeEntry, store: Store) -> object:
    attempt, id = one.trace.attempt, one.entry.id
    move = play.game.moves.get(attempt.move)
    if move is None:
        return None
    seat, cup = _seat_of(play, one, store), Replay(attempt.dice, Empty())
    again = Play(play.game, store, seat, cup, key=id, number=referee.LATEST, waive=attempt.waive)
    try:
        outcome = referee.run(again, move, attempt.inputs, id)
    except Refusal:
        return None
    return _gist(outcome.entry, outcome.changes)


def _gist(entry: Entry, changes: Iterable[Change]) -> object:
    """The dice, the results and the changes, whatever words they were told in and to whom."""
    results = [words for line in entry.lines for words in line.words if words.is_a_result]
    values = {
        (change.id, found.path): _bare(found.after) if not found.path else found.after
        for change in changes
        for found in rewinding.differences_of(change)
        if not is_order(found.path) and found.path != ("rank",)
    }
    return results, values


def _bare(document: Any) -> Any:
    incidental = {"rank", "title", "audience", "kept_between"}
    if not isinstance(document, dict):
        return document
    return {name: value for name, value in document.items() if name not in incidental}
