"""Situations for the moves of the GM's evening."""

from games.common import improvising
from games.engine import Character
from games.testing.table import MemoryTable


def making_things_up(table: MemoryTable) -> None:
    table.game.demo(table)
    table.make(improvising.improvise_person)
    person = table.saga.get(Character, table.made(improvising.Improvised)[0].subject)
    table.make(improvising.reroll_name, person=person)
    table.make(improvising.reroll_detail, person=person, detail="want")
    table.make(improvising.put_ideas_away)


SITUATIONS = [making_things_up]
