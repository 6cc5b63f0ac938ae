"""Making a character."""

from typing import Annotated

from games.asking import Ask, Mine
from games.moves import GM, PLAYERS, move
from games.play import Play
from games.records import Seat
from games.southern_gothic.sheet import Attribute, Sheet

AFTER_A_HIGH_ROLL = 2


def roll_attributes(play: Play) -> dict[Attribute, int]:
    scores, last = {}, 0
    for attribute in Attribute:
        last = AFTER_A_HIGH_ROLL if last >= 5 else play.roll(attribute, "d6").total
        scores[attribute] = last
    return scores


@move("Make a character", by=PLAYERS)
def make_character(play: Play, seat: Annotated[Mine[Seat], Ask("For")], name: str) -> None:
    _arrive(play, Sheet(name=name, owner=seat.id, attributes=roll_attributes(play)))


@move("Add a townsperson", by=GM)
def make_townsperson(play: Play, name: str) -> None:
    _arrive(play, Sheet(name=name, attributes=roll_attributes(play)))


def _arrive(play: Play, sheet: Sheet) -> None:
    sheet.hp = sheet.max_hp
    play.add(sheet)
    play.title = f"{sheet} comes to town"
