"""Braving the river, and who comes aboard."""

from datetime import timedelta
from typing import Annotated

from games.common.improvising import flesh_out
from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Hidden,
    Mine,
    Person,
    Play,
    Table,
    TableRow,
    aside,
    bad,
    chance,
    good,
    is_living,
    move,
    pass_time,
    signed,
    total,
)
from night_ferry.sheet import FULL_LAMP, Knack, Sheet

TARGET = 8
LAMPLIGHT = 2


class Passenger(TableRow):
    fare: str = ""


PASSENGERS = Table.load(__file__, "passengers", Passenger)


@move("Brave it", by=PLAYERS, when=is_living)
def brave(
    play: Play,
    sheet: Mine[Sheet],
    knack: Knack,
    burn: Annotated[bool, Ask("Burn 1 oil for +2")] = False,
) -> None:
    play.title, play.button = f"{sheet} · {knack}", "Roll"
    if burn:
        play.require(sheet.oil, f"{sheet}'s lamp is dry.", field="burn", rule="Lamp oil")
        before, sheet.oil = sheet.oil, max(0, sheet.oil - 1)
        play.changed("Oil", before, sheet.oil)
        play.spends(sheet, "Oil", before - sheet.oil)
    bonus = sheet.knacks[knack] + LAMPLIGHT * burn

    def succeeds(dice: int) -> bool:
        return dice + bonus >= TARGET

    play.foresee(f"2d6 {signed(bonus)} against {TARGET}", chance("2d6", succeeds))
    roll = play.roll(f"{knack} roll", "2d6", by=sheet)
    verdict = good("Safe across") if succeeds(roll.total) else bad("The river takes its due")
    play.say(roll, aside(f"{signed(bonus)} ="), total(roll.total + bonus), verdict)


@move("Roll a passenger", by=GM)
def roll_passenger(play: Play, hidden: Hidden = True) -> None:
    roll, row = play.draw(PASSENGERS)
    passenger = Person(name=row.text, gm_notes=f"Pays with {row.fare}.")
    passenger.audience = [] if hidden else None
    flesh_out(play, play.add(passenger))
    play.title = f"On the landing: {passenger}"
    play.say(roll, aside(passenger.gm_notes), to=GM_ONLY)


@move("Tie up for an hour", by=GM)
def tie_up(play: Play) -> None:
    play.title = "The ferry waits at the landing"
    pass_time(play, play.now + timedelta(hours=1))


def fill_the_lamps(play: Play) -> None:
    for sheet in play.party(Sheet):
        sheet.oil = FULL_LAMP
