"""Situations for co-GMs, and for players who come from far away."""

from games.common import gms, rolls, seats
from games.engine import Seat
from games.testing.table import MemoryTable


def a_co_gm_comes_and_goes(table: MemoryTable) -> None:
    table.begin("A Saga for two")
    table.make(gms.seat_co_gm, id="seat-gm2", name="Sam", owner_name="Jo")
    [sam] = table.made(Seat)
    table.make(rolls.say, sam, text="2d6")
    table.make(gms.hand_over_saga, seat=sam)
    table.make(gms.remove_co_gm, seat=sam)


def someone_asks_to_join(table: MemoryTable) -> None:
    table.begin("A Saga with a tunnel")
    table.make(seats.ask_to_join, name="Di", device="a phone")
    table.make(seats.let_in, prompt=table.made(seats.Knock)[0])
    table.make(seats.ask_to_join, name="Nobody we know", device="a laptop")
    table.make(seats.reset_the_link)


SITUATIONS = (a_co_gm_comes_and_goes, someone_asks_to_join)
