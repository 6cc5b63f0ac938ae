"""A situation in which characters are moved in from paper, whatever the game's sheet holds."""

import json
from datetime import date

from games.common.paper import filling, moves
from games.common.paper.layout import paper_of
from games.testing.table import MemoryTable

WRITTEN = {int: "2", date: "1950-06-01"}


def from_paper(table: MemoryTable) -> None:
    table.game.demo(table)
    boxes = [box for section in filling.read(table.saga, {}).values() for box in section]
    # A game may want one of a group of numbers filled in, such as a level in some class.
    grouped = (box.field for box in boxes if isinstance(box.field.holder, dict))
    numbers = {field.path: "1" for field in grouped if field.value == 0}
    needed = {
        box.field.path: WRITTEN.get(box.field.spec.type, "Something")
        for box in boxes
        if box.field.path in paper_of(table.saga).required
    }
    for name, answer in ("Wren", moves.let_paper_in), ("Finch", moves.look_paper_over):
        seat = table.seat(f"{name}'s player")
        written = json.dumps(numbers | needed | {"name": name})
        table.make(moves.move_in, seat, seat=seat, paper=written)
        table.make(answer, prompt=table.made(moves.MovingIn)[0])
