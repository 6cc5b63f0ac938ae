"""Finding games through the `haint.games` entry point, whether they are Haint's or installed."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from pkgutil import walk_packages
from types import ModuleType
from typing import Any, TypeVar

from games import common
from games.common import voice
from games.common.improvising import Improviser
from games.engine import Game, KitPart, Move, Panel, Record, Table
from games.engine.checks import BrokenGame, check
from games.engine.screens.panels import Fields

T = TypeVar("T")
SHARED_CODE = ("games.engine.", "games.common.")


class NotInstalled(LookupError):
    def __init__(self, package: str) -> None:
        super().__init__(f"The game “{package[:40]}” is not installed on this Haint.")


@cache
def folders() -> dict[str, Path]:
    """Each installed game's folder by its package name, without loading any."""
    found = {name: find_spec(point.module) for name, point in _entry_points().items()}
    return {name: Path(spec.origin).parent for name, spec in found.items() if spec and spec.origin}


def installed() -> list[Game]:
    return sorted(map(load, _entry_points()), key=lambda game: (game.place, game.name))


@cache
def load(package: str) -> Game:
    point = _entry_points().get(package)
    if point is None:
        raise NotInstalled(package)
    game = point.load()
    if not isinstance(game, Game) or game.package != package:
        raise BrokenGame(f'{point.value} must be a Game whose package is "{package}".')
    return assemble(game, import_module(point.module))


def assemble(game: Game, root: ModuleType) -> Game:
    """The game with all that its modules declare, and all that every game has, once checked."""
    found = walk_packages(root.__path__, f"{root.__name__}.")
    own = [root, *(import_module(module.name) for module in found)]
    kit = [module for part in game.using(KitPart) for module in part.modules]
    own_moves = [move for move in _declared(Move, own) if _is_within(move.rule, root)]
    left_out = [move for part in game.using(KitPart) for move in part.leaves_out]
    kit_moves = {move.name: move for move in _declared(Move, kit) if move not in left_out}
    every = [*common.MODULES, *kit, *own]
    folder, tables = Path(root.__path__[0]), _by_name(game, _declared(Table, own), "key")
    unused = [key for part in game.using(Improviser) for key in part.unused_tables]
    game = replace(
        game,
        module=root,
        looks=tuple(name for name, at in folders().items() if (at / "static/look.css").exists()),
        folder=folder,
        moves=kit_moves | _by_name(game, [*own_moves, *_declared(Move, common.MODULES)], "name"),
        tables=tables | voice.tables_in(folder / "tables", but=[*tables, *unused]),
        kinds={
            kind: shape
            for kind, shape in Record.kinds.items()
            if shape.__module__.startswith(SHARED_CODE)
            or _is_within(shape, root)
            or any(shape.__module__ == module.__name__ for module in kit)
        },
        panels=[panel for panel in _declared(Panel, every) if panel.template],
        fields={fields.move.name: fields for fields in _declared(Fields, every)},
    )
    check(game)
    return game


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="haint.games")}


def _is_within(thing: Any, root: ModuleType) -> bool:
    return f"{thing.__module__}.".startswith(f"{root.__name__}.")


def _declared(kind: type, modules: Iterable[ModuleType]) -> list[Any]:
    values = (value for module in modules for value in vars(module).values())
    return list(dict.fromkeys(value for value in values if isinstance(value, kind)))


def _by_name(game: Game, things: Iterable[T], attribute: str) -> dict[str, T]:
    named: dict[str, T] = {}
    for thing in things:
        name = getattr(thing, attribute)
        if named.setdefault(name, thing) is not thing:
            raise BrokenGame(f"{game.name} has two {type(thing).__name__.lower()}s called {name}.")
    return named
