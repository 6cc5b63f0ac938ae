"""Random play: any move on offer, with inputs drawn from its types."""

from collections.abc import Callable, Collection, Mapping
from datetime import date, datetime, timedelta
from typing import Any

from games.common import Group
from games.engine import HAINT, REQUIRED, Entry, Input, Move, Record, Refusal, State

BY_HAND = {"edit", "adjust", "add_item", "remove_item", "set_clock", "hand_over"}
# These would soon leave nobody to play.
SPARINGLY = {"remove_seat", "add_seat", "jump_ahead", "go_to_date", "hand_over", "dismiss"}
SPARINGLY |= {"save_table", "add_tables", "hide_page", "hand_out_page", "shut_out"}
WORDS = ["Tibbs", "a crow", "<b>&\"'{{ 7 }}", "2d6", "Zoë"]


def wander(
    table: Group,
    steps: int,
    *,
    leaving_out: Collection[str] = (),
    after_each: Callable[[Any], object] | None = None,
    rarely: Collection[str] = (),
) -> int:
    """Try this many moves, favouring those made least. Gives how many went through."""
    source = table.source
    moves = [
        m for m in table.game.moves.values() if m.by is not HAINT and m.name not in leaving_out
    ]
    made = dict.fromkeys(moves, 0)
    for _ in range(steps):
        weights = [
            (0.1 if move.name in {*SPARINGLY, *rarely} else 1) / (1 + made[move] / 4)
            for move in moves
        ]
        [move] = source.choices(moves, weights)
        players = table.saga.players
        player = source.choice(players) if players and source.random() < 0.5 else None
        seat = table.seat_of(player if player and move.open_to(player) else None)
        inputs = draw_inputs(table, move, table.seen_by(seat))
        if inputs is None:
            continue
        try:
            table.make(move, seat, **inputs)
        except Refusal:
            continue
        made[move] += 1
        if after_each:
            after_each(table)
    return sum(made.values())


def draw_inputs(
    table: Group, move: Move[...], state: State, given: Mapping[str, Any] | None = None
) -> dict[str, Any] | None:
    known: dict[str, Any] = {"play": state, **(given or {})}
    if not move.applies(known):
        return None
    for name, spec in move.inputs.items():
        spec = spec.given(known)
        value = known[name] if name in known else _draw(table, move, spec, known)
        if value is REQUIRED:
            return None
        known[name] = value
    del known["play"]
    return known


def _draw(table: Group, move: Move[...], spec: Input, known: Mapping[str, Any]) -> Any:
    source, initial = table.source, spec.initial(known)
    keeps_default = spec.ask.hidden or spec.ask.file or source.random() < 0.5
    if initial is not REQUIRED and keeps_default:
        return initial
    if not spec.is_choice:
        one = [_value(table, spec, known["play"]) for _ in range((spec.many and spec.ask.low) or 1)]
        return one if spec.many else one[0]
    values = [value for value, _ in spec.choices(known).values()]
    if spec.is_a(Record):
        # A form may offer records by their ids, but later inputs are given the records.
        values = [known["play"].get(Record, one) if type(one) is str else one for one in values]
    if spec.many:
        least = spec.ask.low or 1
        count = source.randint(least, max(least, min(spec.ask.high or 3, len(values))))
        return source.sample(values, count) if count <= len(values) else initial
    values = [value for value in values if move.applies({**known, spec.name: value})]
    return source.choice(values) if values else initial


def _value(table: Group, spec: Input, state: State) -> Any:
    source, ask = table.source, spec.ask
    if spec.type is Entry:
        return (
            source.choice([*table.recent, *list(table.recent)[-1:]]) if table.recent else REQUIRED
        )
    if spec.type is bool:
        return source.random() < 0.5
    if spec.type is int and spec.many:
        return source.randint(1, 6)
    if spec.type is int:
        low = -2 if ask.low is None else ask.low
        high = low + 8 * ask.step if ask.high is None or source.random() < 0.9 else ask.high
        return source.randrange(low, min(high, ask.high or high) + 1, ask.step)
    if spec.type is datetime:
        return state.now + timedelta(hours=source.randint(1, 900))
    if spec.type is date:
        return date(max(1, state.now.year - source.randint(18, 85)), source.randint(1, 12), 28)
    return source.choice(["d6", "d4+1"] if ask.dice else WORDS)
