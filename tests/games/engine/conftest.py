import pytest

from games.testing import MemoryTable


@pytest.fixture
def pair():
    """Two players at a game of Old Gods, with its moves by name."""
    table = MemoryTable.begun("old_gods")
    table.moves = table.game.moves
    table.ana, table.ben = (
        table.put(table.game.sheet(name=name, xp=3, owner=table.seat(name).id))
        for name in ("Ana", "Ben")
    )
    return table
