"""The families of record. A game subclasses these with its own fields."""

from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated, Literal

from games.asking import Ask, Locked, Prose
from games.documents import Open, Own, Record
from games.turns import TurnOrder

if TYPE_CHECKING:
    from games.play import Play

GM_SEAT = "seat-gm"

Kin = Literal["none", "parent", "spouse", "sibling", "other kin"]


class Seat(Record):
    family = "seat"

    name: Open[Locked[str]]
    role: Open[Locked[Literal["gm", "player", "display", "removed"]]] = "player"
    # Digests of the cookies of the phones that sit here.
    devices: Locked[list[str]] = []

    @property
    def shelf(self) -> str:
        return self.role


# Plays no character and is in no audience, so sees just what everyone does.
ANYONE = Seat(id="seat-anyone", name="Anyone")


class Fact(Record):
    """Whatever else a Saga keeps: its clock, a game's settings, a quest."""

    family = "fact"


class Title(Fact):
    name: Open[Annotated[str, Ask("Name of the Saga", low=1)]] = "A new Saga"


class Clock(Fact):
    now: Open[Locked[datetime]] = datetime(2000, 1, 1)
    session: Open[Locked[int]] = 0


class Attendance(Fact):
    # The absent are listed, so that a latecomer counts as here.
    absent: Open[Locked[list[str]]] = []


class Subject(Record):
    """Someone or something with a page of its own."""

    name: Open[Annotated[str, Ask(low=1)]]
    notes: Open[Annotated[Prose, Ask("Notes, for everyone")]] = ""
    gm_notes: Annotated[Prose, Ask("Notes, for the GM only")] = ""
    portrait: Open[Locked[str]] = ""

    @property
    def summary(self) -> str:
        """A few words to go under the name."""
        return ""


class Place(Subject):
    family = "place"


class Faction(Subject):
    family = "place"


class Note(Subject):
    """A page of the GM's own. Shown to the players, it is a handout."""

    family = "place"


class Character(Subject):
    """Played by the seat in `owner`, or by the GM if that is empty."""

    family = "character"

    born: Open[Annotated[date | None, Ask("Birthday")]] = None
    # Why they are out of the story for good: "died of old age". Empty while they are in it.
    fate: Open[Annotated[str, Ask(help="Leave empty while they are in the story.")]] = ""

    @property
    def shelf(self) -> str:
        return "gone" if self.fate else "party" if self.owner else "npcs"

    def fortunes(self) -> dict[str, int]:
        """The numbers worth plotting from session to session."""
        return {}


def is_living(sheet: Character) -> bool:
    """Still in the story, if only as a ghost."""
    return not sheet.fate


class Person(Character):
    """Someone in the story who needs no sheet."""


class Bond(Record):
    """A tie between two characters. With `kin` of "parent", `first` is the parent."""

    family = "bond"

    first: Open[Locked[str]]
    second: Open[Locked[str]]
    text: Open[Annotated[str, Ask("Bond", low=1)]]
    kin: Open[Kin] = "none"

    def __str__(self) -> str:
        return self.text

    @property
    def ends(self) -> tuple[str, str]:
        return self.first, self.second


class LedgerLine(Record):
    """One movement of its owner's money. `Play.add` shows it to them and the GM alone."""

    family = "ledger"

    at: Own[Locked[datetime]] = datetime.min
    reason: Own[Locked[str]] = ""
    amount: Own[Locked[int]] = 0
    balance: Own[Locked[int]] = 0


class Scene(Record):
    """Something under way, such as a fight or a trial, which decides what is on offer."""

    family = "scene"

    def turn_order(self) -> TurnOrder | None:
        """Who acts when, for the table's display."""
        return None


class Prompt(Record):
    """A choice waiting for its `owner`, or for the GM. Any move that takes it answers it."""

    family = "prompt"

    title: Open[Locked[str]]


class Event(Record):
    """Something due on the calendar. It is removed as it happens."""

    family = "event"

    title: Open[Annotated[str, Ask("What", low=1)]]
    due: Open[datetime]

    def happen(self, play: "Play") -> None:
        play.say(self.title, to=self.audience)
