"""The families of record. A game subclasses these with its own fields."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Annotated, Literal, Self

from games.engine.records.asking import Ask, Locked, Markdown, Mine
from games.engine.records.documents import Item, Open, Own, Record, Seen
from games.engine.records.versions import Document

GM_SEAT = "seat-gm"

Kin = Literal["none", "parent", "spouse", "sibling", "other kin"]


class Device(Item):
    """A browser that sits at a seat."""

    # Of its cookie, so that no backup holds a way in.
    digest: str
    make: str = ""
    since: date | None = None

    def __str__(self) -> str:
        return self.make or "device"


def _describe_devices(seat: Document) -> Document:
    return seat | {"devices": [{"id": one[:14], "digest": one} for one in seat["devices"]]}


class Seat(Record, kind="Seat", upgraders=[_describe_devices]):
    family = "seat"

    name: Open[Locked[str]]
    role: Open[Locked[Literal["gm", "player", "display", "removed"]]] = "player"
    devices: Locked[list[Device]] = []

    def admits(self, digest: str | None) -> bool:
        return any(device.digest == digest for device in self.devices)

    @property
    def shelf(self) -> str:
        return self.role


# The seat that a character is made for: a player's own, or any player's for the GM.
Player = Annotated[Mine[Seat], Ask("For", only=lambda seat: seat.role == "player")]
# Plays no character and is in no audience, so sees just what everyone does.
ANYONE = Seat(id="seat-anyone", name="Anyone")
# Stands in for the GM's seat until the first move has made it, or if it is ever damaged.
FIRST_GM = Seat(id=GM_SEAT, name="The GM", role="gm")


class Fact(Record, kind="Fact"):
    """Whatever else a Saga keeps: its clock, a game's settings, a quest."""

    family = "fact"


class Title(Fact, kind="Title"):
    name: Open[Annotated[str, Ask("Name of the Saga", low=1)]] = "A new Saga"


class Clock(Fact, kind="Clock"):
    now: Open[Locked[datetime]] = datetime(2000, 1, 1)
    session: Open[Locked[int]] = 0


class Attendance(Fact, kind="Attendance"):
    # The absent are listed, so that a latecomer counts as here.
    absent: Open[Locked[list[str]]] = []


class Subject(Record, kind="Subject"):
    """Someone or something with a page of its own."""

    name: Open[Annotated[str, Ask(low=1)]]
    notes: Open[Annotated[Markdown, Ask("Notes, for everyone")]] = ""
    gm_notes: Annotated[Markdown, Ask("Notes, for the GM only")] = ""
    portrait: Open[Locked[str]] = ""
    aliases: Open[Locked[list[str]]] = []
    tags: Locked[list[str]] = []
    # Such as "Town/Mill".
    folder: Locked[str] = ""
    # The path that it was imported from.
    source: Locked[str] = ""
    # Folders and names that it had when more pages linked to it than a rename rewrites.
    formerly: Locked[list[tuple[str, str]]] = []
    # Digests of that file and of this page at the last import, to tell which has changed since.
    imported: Locked[dict[str, str]] = {}

    @property
    def sort(self) -> str:
        """Which list of pages it is in."""
        return self.family

    @property
    def summary(self) -> str:
        """A few words to go under the name."""
        return ""


class Place(Subject, kind="Place"):
    family = "place"


class Faction(Subject, kind="Faction"):
    family = "place"

    @property
    def sort(self) -> str:
        return "faction"


class Note(Subject, kind="Note"):
    """A page of the GM's own. Shown to the players, it is a handout."""

    family = "place"

    @property
    def sort(self) -> str:
        return "note"


class OwnNote(Note, kind="OwnNote"):
    """A page of the notebook of the seat in `owner`. Nobody else writes in it."""

    is_private = True

    # The page that it is about, if it is about one.
    about: Own[Locked[str]] = ""

    def who_sees(self, field: str) -> Seen:
        return Seen.OWNER if field == "audience" else super().who_sees(field)

    @property
    def sort(self) -> str:
        return "notebook"


class Character(Subject, kind="Character"):
    """Played by the seat in `owner`, or by the GM if that is empty."""

    family = "character"

    born: Open[Annotated[date | None, Ask("Birthday")]] = None
    # Why they are out of the story for good: "died of old age". Empty while they are in it.
    fate: Open[Annotated[str, Ask(help="Leave empty while they are in the story.")]] = ""
    look: Open[str] = ""
    manner: Open[str] = ""
    want: str = ""
    secret: str = ""

    @property
    def shelf(self) -> str:
        return "gone" if self.fate else "party" if self.owner else "npcs"

    @property
    def sort(self) -> str:
        return self.shelf

    def numbers(self) -> dict[str, int]:
        """What a typed roll may name, as in `2d6 + Brawn`."""
        return {}

    def fortunes(self) -> dict[str, int]:
        """The numbers worth plotting from session to session."""
        return {}


def is_living(sheet: Character) -> bool:
    """Still in the story, if only as a ghost."""
    return not sheet.fate


class Person(Character, kind="Person"):
    """Someone in the story who needs no sheet."""


class Bond(Record, kind="Bond"):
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

    def as_known(self, knows: Callable[[str], bool]) -> Self | None:
        return self if all(map(knows, self.ends)) else None


class LedgerLine(Record, kind="LedgerLine"):
    """One movement of its owner's money."""

    family = "ledger"
    is_private = True

    at: Own[Locked[datetime]] = datetime.min
    reason: Own[Locked[str]] = ""
    amount: Own[Locked[int]] = 0
    balance: Own[Locked[int]] = 0


class Scene(Record, kind="Scene"):
    """Something under way, such as a fight or a trial, which decides what is on offer."""

    family = "scene"
