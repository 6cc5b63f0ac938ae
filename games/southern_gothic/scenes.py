"""What a character can be caught up in: a fight, a trial, a date on the calendar."""

from enum import StrEnum
from typing import Annotated

from games.engine import Ask, Event, Locked, Open, Part, Play, Scene, State, Turn, TurnOrder
from games.southern_gothic.belongings import Vehicle
from games.southern_gothic.sheet import Sheet

MOST_FIGHTERS = 40
JURORS = 12


class Ride(Part):
    """The vehicle is the driver's own."""

    driver: str
    vehicle: str
    aboard: list[str]


class Fight(Scene, kind="southern_gothic.Fight"):
    fighters: Open[Locked[list[str]]] = []
    order: Open[Locked[TurnOrder]] = TurnOrder()
    rides: Open[Locked[list[Ride]]] = []
    turns_taken: Open[Locked[int]] = 0

    def turn_order(self) -> TurnOrder | None:
        return self.order if self.order.turns else None

    def sheets(self, state: State) -> list[Sheet]:
        """In turn order once there is one, with the fallen last."""
        ids = dict.fromkeys([*(turn.id for turn in self.order.turns), *self.fighters])
        return [sheet for id in ids if (sheet := state.find(Sheet, id))]

    def join(self, sheet: Sheet) -> None:
        if sheet.id not in self.fighters:
            self.fighters.append(sheet.id)
        if self.order.turns and sheet.id not in self.order:
            self.order.turns.append(Turn(id=sheet.id, name=sheet.name))

    def pass_turn(self) -> None:
        self.turns_taken += 1
        self.order.advance()

    def drop(self, sheet: Sheet) -> None:
        if self.order.is_turn_of(sheet.id):
            self.pass_turn()
        self.order.drop(sheet.id)
        self.put_on_foot(sheet)

    def put_on_foot(self, sheet: Sheet) -> None:
        self.rides = [ride for ride in self.rides if ride.driver != sheet.id]
        for ride in self.rides:
            ride.aboard = [id for id in ride.aboard if id != sheet.id]


def ride_of(state: State, sheet: Sheet) -> tuple[Ride, Vehicle] | None:
    for ride in state.the(Fight).rides:
        if sheet.id in ride.aboard and (driver := state.find(Sheet, ride.driver)):
            return next(((ride, v) for v in driver.vehicles if v.id == ride.vehicle and v.hp), None)
    return None


class Evidence(StrEnum):
    WEAK = "weak"
    INCONCLUSIVE = "inconclusive"
    STRONG = "strong"

    @property
    def doubt_from(self) -> int:
        """The lowest face that votes Not Guilty."""
        return 3 + list(Evidence).index(self)


class Verdict(StrEnum):
    NOT_GUILTY = "Not guilty"
    HUNG = "Hung jury"
    GUILTY = "Guilty"


class Trial(Scene, kind="southern_gothic.Trial"):
    """Its owner is the accused."""

    title: Open[Locked[str]] = ""
    murders: Open[Annotated[int, Ask("Counts of murder", low=1, high=99)]] = 1
    evidence: Open[Evidence] = Evidence.INCONCLUSIVE
    swayed: Open[Annotated[int, Ask("Jurors swayed", low=0, high=JURORS)]] = 0
    votes: Open[Locked[list[int]]] = []
    verdict: Open[Locked[Verdict | None]] = None
    outcome: Open[Locked[str]] = ""

    @property
    def holds_time(self) -> bool:
        return self.verdict is None

    @property
    def is_over(self) -> bool:
        return self.verdict in {Verdict.NOT_GUILTY, Verdict.GUILTY}


class Fated(Event, kind="southern_gothic.Fated"):
    """Due to befall one character. They are not its owner, who could always see it."""

    who: Locked[str] = ""

    def happen(self, play: Play) -> None:
        if sheet := play.find(Sheet, self.who):
            self.befall(play, sheet)

    def befall(self, play: Play, sheet: Sheet) -> None:
        super().happen(play)


def call_off(play: Play, sheet: Sheet, kind: type[Fated] = Fated) -> None:
    for event in play.all(kind):
        if event.who == sheet.id:
            play.remove(event)
