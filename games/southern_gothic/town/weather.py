"""The day's weather, when it matters."""

from datetime import date

from games.engine import GM, Fact, Locked, Open, Play, State, Table, TableRow, move

WEATHER = Table.load(__file__, "weather", TableRow)


class Weather(Fact, kind="southern_gothic.Sky"):
    day: Open[Locked[date | None]] = None
    text: Open[str] = ""


def today(state: State) -> str:
    sky = state.the(Weather)
    return sky.text if sky.day == state.now.date() else ""


@move("Roll the weather", by=GM)
def roll_weather(play: Play) -> None:
    roll, row = play.draw(WEATHER)
    sky = play.keep(Weather)
    sky.day, sky.text = play.now.date(), row.text
    play.title = "The weather"
    play.say(roll, row.text)
