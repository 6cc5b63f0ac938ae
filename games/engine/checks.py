"""Mistakes in a game that would otherwise pass unnoticed until someone met them at the table."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from games.engine import rulebook
from games.engine.game import Game, KitPart, answers
from games.engine.moves.inputs import LOOK_FOR
from games.engine.moves.move import Move
from games.engine.moves.prompts import Prompt
from games.engine.records.asking import wants
from games.engine.records.documents import Record, Seen, marks

MOVE_LINK = re.compile(r"\]\(move:(\w*)\)")


class BrokenGame(Exception):
    """A game cannot be played as it is written."""


def check(game: Game) -> None:
    if found := [*_in_kit(game), *_in_moves(game), *_in_kinds(game), *_in_rules_pages(game)]:
        raise BrokenGame("\n  ".join([f"{game.name} has mistakes:", *found]))


def _in_kit(game: Game) -> Iterator[str]:
    for part in game.kit:
        if not isinstance(part, KitPart):
            yield f"`kit` takes instances, such as `Fighting()`, and not {part}."


def _in_moves(game: Game) -> Iterator[str]:
    for move in game.moves.values():
        yield from _unknown(move, "`when`", move.when, move.inputs)
        earlier: list[str] = []
        for name, spec in move.inputs.items():
            what, searched = f"the `Ask` of {name}", [LOOK_FOR] if spec.takes_any else []
            yield from _unknown(move, what, spec.ask.options, [*earlier, *searched])
            for function in spec.ask.initial, spec.ask.like:
                yield from _unknown(move, what, function, earlier)
            earlier.append(name)
        if sum(spec.ask.hides for spec in move.inputs.values()) > 1:
            yield f"{move.name} has two `Hidden` inputs."
    for fields in game.fields.values():
        known = [*fields.move.inputs, "rehearsal"]
        yield from _unknown(fields.move, fields.template, fields.view, known)


def _unknown(move: Move[...], what: str, function: Any, known: Iterable[str]) -> Iterator[str]:
    if isinstance(function, Callable) and not isinstance(function, type):  # type: ignore[arg-type]
        offered = ["play", *known]
        for name in sorted(wants(function) - {*offered}):
            yield f"In {move.name}, {what} wants `{name}`, but can have: {', '.join(offered)}."


def _in_kinds(game: Game) -> Iterator[str]:
    by_id: dict[str, type[Record]] = {}
    bases = {base for shape in game.kinds.values() for base in shape.__mro__[1:]}
    for kind, shape in game.kinds.items():
        if shape.__module__.startswith(f"{game.module and game.module.__name__}.") and (
            not kind.startswith(f"{game.package}.")
        ):
            yield f'{shape.__name__} should be stored as kind="{game.package}.{shape.__name__}".'
        if shape in bases:
            continue
        if (other := by_id.setdefault(shape.only_id(), shape)) is not shape:
            yield f"{kind} and {other.kind} would be stored over each other. Rename one's kind."
        for name, field in shape.model_fields.items():
            if field.is_required() and marks(shape)[name] > Seen.ALL:
                yield f"{kind}.{name} is hidden from some seats, so it needs a default."
        # The kit's prompts are there to be subclassed, and a game may have no use for one.
        is_a_base = shape is Prompt or kind.startswith("kit.")
        if issubclass(shape, Prompt) and not is_a_base and not answers(game, shape):
            yield f"No move answers {kind}."


def _in_rules_pages(game: Game) -> Iterator[str]:
    if not rulebook.readable(game, gm=False):
        yield f"It has no rules page for players. Add a Markdown file to {game.folder / 'rules'}."
    for page in rulebook.pages(game):
        text = "".join([page.opening, *(rule.markdown for rule in page.rules)])
        for name in sorted(set(MOVE_LINK.findall(text)) - game.moves.keys()):
            yield f"The rules page “{page.title}” links to {name}, which is not a move."
        for key in sorted(set(rulebook.TABLE.findall(text)) - game.tables.keys()):
            yield f"The rules page “{page.title}” shows {key}, which is not a table."
