"""Making a move, for real or in rehearsal. Saving the outcome is the caller's job."""

from dataclasses import dataclass, field

from games import calendar
from games.chronicle import Attempt, Entry, Trace
from games.cup import Cup, Empty, NeedsDice
from games.game import Game
from games.inputs import Known, Raw, encode_all
from games.moves import HAINT, Move
from games.play import Forecast, Play, digest
from games.records import GM_SEAT, Character, Prompt, Seat
from games.refusals import Forbidden, Refusal
from games.state import State
from games.store import Outcome, Store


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

    def entry_id(self, seat: Seat) -> str:
        return f"entry-{digest(GM_SEAT if self.move.anonymous else seat.id, self.key)}"


@dataclass(frozen=True)
class Rehearsal:
    title: str
    forecasts: list[Forecast]
    button: str
    refusal: Refusal | None
    # Whether it stopped at dice that could be rolled at the table.
    rolls: bool


def make(game: Game, store: Store, seat: Seat, tap: Tap, number: int) -> Outcome:
    move, id = tap.move, tap.entry_id(seat)
    if not (move.by is HAINT if tap.by_haint else move.open_to(seat)):
        raise Forbidden(f"That move is for {game.gm}.")
    if move.anonymous:
        seat = State(game, store, seat, whole=True).get(Seat, GM_SEAT)
    play = Play(game, store, seat, tap.cup, key=id, number=number, waive=tap.waive)
    arguments = move.arguments(play, tap.inputs)
    if tap.secret and move.has_its_own_secrecy:
        arguments["secret"] = True
    inputs = encode_all(arguments)
    actor = _actor(play, move, arguments)
    move.run(play, arguments)
    play.title = play.title or (f"{actor} · {move.label}" if actor else move.label)
    if play.audience is None and tap.secret and not move.final:
        play.audience = [] if play.is_gm else [seat.id]
    elif play.audience is None and actor and actor.audience is not None:
        play.audience = [*actor.audience, *([actor.id] if actor.owner else [])]
    if not move.final and (jump := calendar.settled(play)):
        actor = actor if play.audience is None else None
        play.go_public("Time passes")
        calendar.go_on(play, jump)
    refers_to, changes = list(play.stored), play.changes()

    attempt = play.replayed or Attempt(
        move=move.name, seat=seat.id, inputs=inputs, dice=tap.cup.rolled, waive=play.waive
    )
    entry = Entry(
        id=id,
        move=move.name,
        seat=seat.id,
        by=seat.name,
        actor=actor.id if actor else "",
        title=play.title,
        lines=play.lines,
        audience=play.audience,
        at=play.now,
        session=play.session,
        rolled=bool(tap.cup.rolled or attempt.dice),
        real_dice=tap.cup.typed,
        override=play.override,
        repeats=attempt.move,
        final=move.final,
        quiet=play.quiet,
    )
    amended = list(play.amended.values())
    if move.final:
        trace = Trace(attempt=Attempt(move=move.name, seat=seat.id, inputs={}))
    else:
        undoes = [earlier.id for earlier in amended if earlier.undone]
        trace = Trace(attempt=attempt, changes=changes, refers_to=refers_to, undoes=undoes)
    return Outcome(entry, trace, changes, amended, play.turned_to)


def rehearse(state: State, move: Move[...], inputs: Raw) -> Rehearsal:
    """Run a move up to its first roll on what the seat can see, to show its cost and odds."""
    play = Play(state.game, state.store, state.seat, Empty(), rehearsal=True)
    refusal = None
    try:
        move.run(play, move.arguments(play, inputs))
    except NeedsDice:
        pass
    except Refusal as refused:
        refusal = refused
    return Rehearsal(play.title, play.forecasts, play.button, refusal, rolls=play.cup.real)


def _actor(play: Play, move: Move[...], arguments: Known) -> Character | None:
    """The character that the move was made for, named outright or by the prompt it answers."""
    for name, value in arguments.items():
        if isinstance(value, Prompt) and value.owner:
            value = play.find(Character, value.owner)
        if isinstance(value, Character) and move.inputs[name].is_mine:
            return value
    return None
