"""Where the game's tables are."""

from pathlib import Path
from typing import TypeVar

from games.engine import Table, TableRow

T = TypeVar("T", bound=TableRow)


def load(key: str, shape: type[T]) -> Table[T]:
    return Table.load(Path(__file__).parents[1] / "tables" / f"{key}.toml", shape)
