"""The stand-in tables behind one-tap characters and quick foes."""

import re
from collections.abc import Collection
from typing import TypeVar

from games.engine import Play, Table, TableRow
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Trait, Use

TRAIT = re.compile(r"(?P<name>.+?) \+?(?P<rating>[0-9]{1,2})(?P<uses>(?: [a-z]+)*)")

MOST_DRAWS = 200

T = TypeVar("T", bound=TableRow)


class Idea(TableRow):
    detail: str = ""
    big: bool = False


class Concept(TableRow):
    traits: str = "Fighting 5 attack, Reflexes 5 defend, Nerve 4 resist, Presence 4 rattle steady"
    # Whether the Trait that attacks is a weapon.
    lethal: bool = False


class Foe(TableRow):
    role: Role = Role.EXTRA
    traits: str = "Fighting 4 attack, Reflexes 2 defend, Nerve 2 resist"
    lethal: bool = False
    power: str = ""
    flaw: str = ""
    detail: str = ""
    # Any of these that is empty is rolled.
    look: str = ""
    manner: str = ""
    want: str = ""
    secret: str = ""


NAMES = Table.load(__file__, "names", TableRow)
CONCEPTS = Table.load(__file__, "concepts", Concept)
TRAITS = Table.load(__file__, "traits", TableRow)
POWERS = Table.load(__file__, "powers", Idea)
FLAWS = Table.load(__file__, "flaws", Idea)
FOES = Table.load(__file__, "foes", Foe)


def read_traits(text: str) -> list[Trait]:
    """From a cell such as "Boxing 4 attack defend, Cooking 2". One with no number gets a 1."""
    return [_read_trait(part.strip()) for part in text.split(",") if part.strip()]


def draw(play: Play, table: Table[T], unwanted: Collection[str]) -> T:
    """Roll the table's own die, and roll again on an unwanted row while there are others."""
    has_others = any(row.text not in unwanted for row in play.table(table).rows)
    for _ in range(MOST_DRAWS):
        _, row = play.draw(table, secret=True)
        if row.text not in unwanted or not has_others:
            break
    return row


def draw_afresh(play: Play, table: Table[T], in_use: Collection[str]) -> T:
    """Avoid those in use, though a row that spans several numbers is meant to come up often."""
    rows = play.table(table).rows
    return draw(play, table, {row.text for row in rows if row.low == row.high} & {*in_use})


def _read_trait(text: str) -> Trait:
    if not (found := TRAIT.fullmatch(text)):
        return Trait(name=text)
    uses = [use for use in Use if use in found["uses"].split()]
    return Trait(name=found["name"], rating=int(found["rating"]), uses=uses)
