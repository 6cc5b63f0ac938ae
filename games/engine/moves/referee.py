"""Making a move. Saving the outcome is the caller's job."""

from dataclasses import dataclass, field

from games.engine.chronicle.entries import UNDO, Entry
from games.engine.chronicle.traces import Attempt, Change, Rerun, Reversal, Trace
from games.engine.dice.cup import Cup
from games.engine.digests import digest
from games.engine.moves import audiences, events, harm, prompts, renaming
from games.engine.moves.inputs import Known, Raw, encode_all
from games.engine.moves.move import HAINT, Move
from games.engine.moves.play import Hooks, Play
from games.engine.moves.prompts import Prompt
from games.engine.moves.rehearsal import Rehearsal
from games.engine.records.documents import Record, family_of
from games.engine.records.families import FIRST_GM, GM_SEAT, Character, Seat
from games.engine.refusals import Forbidden, Refusal
from games.engine.state.state import State
from games.engine.state.store import Outcome, Store

# Ranks what a replay adds after everything that the Saga holds.
LATEST = 2**32


class Upkeep:
    """A part of the kit that has something to keep true after each move."""

    def after_move(self, play: Play) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Tap:
    """One request to make a move. A retry has the same `key`."""

    move: Move[...]
    inputs: Raw
    key: str
    cup: Cup = field(default_factory=Cup)
    secret: bool = False
    waive: bool = False
    by_haint: bool = False
    # The `Rehearsal.terms` that its form showed.
    terms: str = ""

    def entry_id(self, seat: Seat) -> str:
        return entry_id(GM_SEAT if self.move.anonymous else seat.id, self.key)


def entry_id(seat: str, key: str) -> str:
    return f"entry-{digest(seat, key)}"


def make(game: Hooks, store: Store, seat: Seat, tap: Tap, number: int) -> Outcome:
    move, id = tap.move, tap.entry_id(seat)
    if not (move.by is HAINT if tap.by_haint else move.open_to(seat)):
        raise Forbidden(f"That move is for {State(game, store, seat).wording.gm}.")
    if tap.terms and Rehearsal(game, store, seat, move, tap.inputs).has_changed_since(tap.terms):
        raise Refusal("The cost or the odds have just changed. Look again, then tap once more.")
    if move.anonymous:
        seat = State(game, store, seat, whole=True).find(Seat, GM_SEAT) or FIRST_GM
    play = Play(game, store, seat, tap.cup, key=id, number=number, waive=tap.waive)
    return run(play, move, tap.inputs, id, secret=tap.secret)


def allows(game: Hooks, store: Store, seat: Seat, move: Move[...], raw: Raw) -> bool:
    """It is made in earnest and thrown away, since a rehearsal stops short of what came since."""
    play = Play(game, store, seat, Cup(real=False), key="trial", number=LATEST)
    try:
        move.run(play, move.arguments(play, raw))
    except Refusal:
        return False
    return move.open_to(seat)


def run(play: Play, move: Move[...], raw: Raw, id: str, *, secret: bool = False) -> Outcome:
    arguments = move.arguments(play, raw)
    if secret and not move.final:
        play.secret_among = [] if play.is_gm else [play.seat.id]
        arguments |= {move.hiding_flag: True} if move.hiding_flag else {}
    if move.rerolls and play.cup.real is None:
        play.cup.real = any(isinstance(one, Entry) and one.real_dice for one in arguments.values())
    inputs, actor = encode_all(arguments), _actor(play, move, arguments)
    move.run(play, arguments)
    play.title = play.title or (f"{actor} · {move.label}" if actor else move.label)
    if play.has_changed():
        _follow_up(play, move)
    listed = {id for ids in play.listed.values() for id in ids}
    named = [text for texts in inputs.values() for text in texts if text in listed]
    changes = play.changes()
    touched = [*(play.stored.keys() - listed), *named, *(change.id for change in changes)]
    audiences.decide(play, actor, touched)
    if move.name != UNDO:
        harm.notice(play, changes, by_hand=move.small)
    relinked = move.name != UNDO and renaming.follow(play, changes)
    if relinked:
        changes = play.changes()
    elif play.added:
        # Deciding may have made these secret, and harm may have added to them.
        added = dict.fromkeys(record.id for record, _ in play.added)
        changes = [*(one for one in changes if one.id not in added), *play.changes(added)]

    attempt = Attempt(move=move.name, seat=play.seat.id, inputs={} if move.final else inputs)
    attempt.dice, attempt.throws, attempt.waive = play.cup.rolled, play.cup.throws, play.waive
    trace = _trace(play, attempt, changes)
    entry = _entry(play, id, move, actor, trace)
    return Outcome(entry, trace, changes, list(play.amended.values()), play.turned_to)


def _follow_up(play: Play, move: Move[...]) -> None:
    """What must hold between any two moves, whichever they are."""
    _keep_up(play)
    if not move.final and move.name != UNDO and (jump := events.settled(play)):
        if not play.is_gm:
            # What the days bring to everyone else is not for this player's dice to say.
            play.cup.stop_asking()
        with play.aloud("Time passes"):
            events.go_on(play, jump)
            _keep_up(play)


def _keep_up(play: Play) -> None:
    play.game.after_move(play)
    prompts.drop_outdated(play)
    for part in play.game.using(Upkeep):
        part.after_move(play)
        # A turn may have been waiting for a prompt, and its passing may outdate another.
        prompts.drop_outdated(play)


def _entry(play: Play, id: str, move: Move[...], actor: Record | None, trace: Trace) -> Entry:
    for line in play.lines:
        line.at = line.at if line.at and line.at.date() != play.now.date() else None
    return Entry(
        id=id,
        move=move.name,
        seat=play.seat.id,
        by=play.seat.name,
        actor=actor.id if actor else "",
        title=play.title,
        lines=play.lines,
        audience=play.audience,
        public_title=play.public_title,
        at=play.now,
        session=play.session,
        rolled=bool(play.cup.rolled or trace.repeats.dice),
        real_dice=play.cup.typed,
        reveal=play.reveal,
        override=play.override,
        repeats=trace.repeats.move,
        final=move.final,
        quiet=play.quiet,
    )


def _trace(play: Play, attempt: Attempt, changes: list[Change]) -> Trace:
    families = {listing.family for listing in play.listed}
    read = {*families, *play.also_read, *(i for i in play.stored if family_of(i) not in families)}
    trace = Trace(
        attempt=attempt,
        reversals=[*map(Reversal.of, changes)],
        read=sorted(read),
    )
    for id, entry in play.amended.items():
        if (before := play.store.entry(id)) and before.undone != entry.undone:
            (trace.struck if entry.undone else trace.restored).append(id)
    if play.rerun:
        again, paid = play.rerun
        since = [Change(id, paid.get(id, play.stored[id]), row) for id, row in play.rows().items()]
        reversals = [Reversal.of(change) for change in since if change.before != change.after]
        trace.rerun = Rerun(attempt=again, reversals=reversals)
    return trace


def _actor(play: Play, move: Move[...], arguments: Known) -> Character | None:
    """The character that the move was made for, named outright or by the prompt it answers."""
    for name, value in arguments.items():
        if isinstance(value, Prompt) and value.owner:
            value = play.find(Character, value.owner)
        if isinstance(value, Character) and move.inputs[name].is_mine:
            return value
    return None
