"""Situations for co-GMs, players who come from far away, and Discord."""

from games.common import discord, gms, rolls, seats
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


def discord_fails(table: MemoryTable) -> None:
    table.begin("A Saga with a channel")
    table.make(discord.choose_posts, sorts="recaps")
    table.make(discord.report_posts, trouble="Nothing gets through.")
    table.make(discord.look_into_posts, prompt=table.made(discord.PostsFailing)[0])


SITUATIONS = (a_co_gm_comes_and_goes, someone_asks_to_join, discord_fails)
