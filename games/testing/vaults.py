"""A situation for the move that brings notes in, which no screen offers."""

from games.common.arrivals import ARRIVALS, Arrival, Writing, bring_in
from games.testing.table import MemoryTable


def notes_arrive(table: MemoryTable) -> None:
    table.begin("A Saga with a vault")
    for is_new, text in (True, "The wheel turns."), (False, "The wheel has stopped."):
        mill = Arrival(
            id="place-mill",
            is_new=is_new,
            sort="note",
            name="The mill",
            folder="Town",
            source="Town/The mill.md",
            writing=Writing(notes=text),
            file=text,
        )
        table.make(bring_in, arrivals=ARRIVALS.dump_json([mill]).decode())
