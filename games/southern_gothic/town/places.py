"""The Shithole, Town, the Rival, and wherever else the story drives to."""

from typing import Annotated, Literal

from games.engine import (
    GM,
    GM_ONLY,
    Ask,
    Hidden,
    Locked,
    Open,
    Place,
    Play,
    State,
    Table,
    TableRow,
    move,
)
from games.southern_gothic.model.dice_pool import row_for

NO_DEATH_PENALTY = {"iowa", "west virginia"}

Standing = Literal["The Shithole", "Town", "The Rival", "Elsewhere"]
FOUNDED: tuple[Standing, ...] = ("The Shithole", "Town", "The Rival")


class Problem(TableRow):
    goal: str = ""


class PlaceName(TableRow):
    second: str = ""

    @property
    def words(self) -> tuple[str, str]:
        """A pasted row with one column gives its first word and its last."""
        if self.second:
            return self.text, self.second
        return self.text.partition(" ")[0], self.text.rpartition(" ")[2]


STATES = Table.load(__file__, "shithole_state", TableRow)
PROBLEMS = Table.load(__file__, "shithole_problem", Problem)
PLACE_NAMES = Table.load(__file__, "shithole_name", PlaceName)


class Locale(Place, kind="southern_gothic.Locale"):
    standing: Open[Locked[Standing]] = "Elsewhere"
    state: Open[str] = ""
    problem: Open[str] = ""
    goal: Open[Annotated[str, Ask("A Goal that its Problem suggests")]] = ""

    @property
    def summary(self) -> str:
        return " · ".join(filter(None, [self.standing, self.state]))

    @property
    def executes(self) -> bool:
        """The rulebook's own table marks the States that do not with an asterisk."""
        return not ("*" in self.state or self.state.casefold() in NO_DEATH_PENALTY)


def id_of(standing: Standing) -> str:
    return f"place-{standing.split()[-1].lower()}"


def home(state: State) -> Locale | None:
    return state.find(Locale, id_of("The Shithole"))


def founded(state: State) -> list[Locale]:
    return list(filter(None, (state.find(Locale, id_of(standing)) for standing in FOUNDED)))


def has_death_penalty(state: State) -> bool:
    shithole = home(state)
    return shithole is None or shithole.executes


def word(state: State, reading: int, place: Literal[0, 1]) -> str:
    return row_for(state.table(PLACE_NAMES), reading).words[place]


def roll_state(play: Play, locale: Locale) -> None:
    roll, row = play.draw(STATES)
    locale.state = row.text
    play.say(roll, row.text, "" if locale.executes else "(no death penalty)")


def roll_problem(play: Play, locale: Locale) -> None:
    roll, row = play.draw(PROBLEMS)
    locale.problem, locale.goal = row.text, row.goal
    play.say(roll, row.text)


@move("Add a place", by=GM)
def add_locale(
    play: Play,
    name: Annotated[str, Ask(help="Leave it empty to roll one.")] = "",
    far: Annotated[bool, Ask("In another State")] = False,
    troubled: Annotated[bool, Ask("It has a Problem")] = True,
    hidden: Hidden = True,
) -> None:
    play.keep_between(GM_ONLY if hidden else None)
    if not name:
        first, second = (play.draw(PLACE_NAMES) for _ in range(2))
        name = f"{first[1].words[0]} {second[1].words[1]}"
        play.say(first[0], second[0], name)
    locale, shithole = play.add(Locale(name=name, audience=play.audience)), home(play)
    play.title = f"{name} is on the map"
    if shithole and not far:
        locale.state = shithole.state
    else:
        roll_state(play, locale)
    if troubled:
        roll_problem(play, locale)


@move("Roll another Problem", by=GM, when=lambda locale: locale.standing != "Town")
def reroll_problem(play: Play, locale: Locale) -> None:
    play.keep_between(locale.audience)
    play.title = f"Trouble in {locale}"
    roll_problem(play, locale)
