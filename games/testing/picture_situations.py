"""Situations for the moves of maps, the TV and secret ties."""

from games.common import pages, pictures, stage, ties
from games.engine import Character, Note, Place
from games.testing.table import MemoryTable

A_PICTURE = f"picture-{'0' * 24}"


def a_map_on_the_tv(table: MemoryTable) -> None:
    table.game.demo(table)
    table.make(pictures.add_picture, name="The county", portrait=A_PICTURE)
    [county] = table.made(Note)
    table.make(pictures.add_pin, subject=county, name="The ford", x=100, y=200)
    [pin], [ford] = table.made(pictures.MapPin), table.made(Place)
    table.make(stage.show_on_tv, subject=county)
    table.make(pictures.move_pin, pin=pin, x=300, y=400)
    table.make(pages.reveal_page, subject=ford)
    table.make(pictures.remove_pin, pin=pin)
    table.make(stage.clear_tv)


def a_secret_tie(table: MemoryTable) -> None:
    table.game.demo(table)
    first, second = table.saga.party(Character)[:2]
    table.make(ties.add_tie, first=first, second=second, text="Twins", kin="sibling", secret=True)
    [tie] = table.made(ties.Tie)
    table.make(ties.reveal_tie, tie=tie)
    table.make(ties.hide_tie, tie=tie)


SITUATIONS = [a_map_on_the_tv, a_secret_tie]
