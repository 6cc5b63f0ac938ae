"""The stand-in tables behind one-tap characters and quick foes."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import TypeVar

from games.engine import Play, Table, TableRow
from games.go_gentle.roles import Role
from games.go_gentle.sheet import Trait, Use

FOLDER = Path(__file__).parent / "tables"
TRAIT = re.compile(r"(?P<name>.+?) \+?(?P<rating>[0-9]{1,2})(?P<uses>(?: [a-z]+)*)")

T = TypeVar("T", bound=TableRow)


class Idea(TableRow):
    detail: str = ""
    big: bool = False


class Concept(TableRow):
    traits: str = "Fighting 5 attack, Reflexes 5 defend, Nerve 4 resist, Presence 4 rattle steady"


class Foe(TableRow):
    role: Role = Role.EXTRA
    traits: str = "Fighting 4 attack, Reflexes 2 defend, Nerve 2 resist"
    lethal: bool = False
    power: str = ""
    flaw: str = ""
    detail: str = ""


NAMES = Table.load(FOLDER / "names.toml", TableRow)
CONCEPTS = Table.load(FOLDER / "concepts.toml", Concept)
TRAITS = Table.load(FOLDER / "traits.toml", TableRow)
POWERS = Table.load(FOLDER / "powers.toml", Idea)
FLAWS = Table.load(FOLDER / "flaws.toml", Idea)
FOES = Table.load(FOLDER / "foes.toml", Foe)


def read_traits(text: str) -> list[Trait]:
    """From a cell such as "Boxing 4 attack defend, Cooking 2". One with no number gets a 1."""
    return [_read_trait(part.strip()) for part in text.split(",") if part.strip()]


def pick_new(play: Play, table: Table[T], taken: Collection[str]) -> T:
    """A row at random, and one that is not taken for as long as there are any."""
    rows = play.table(table).rows
    return play.pick(table.name, [row for row in rows if row.text not in taken] or rows)


def _read_trait(text: str) -> Trait:
    if not (found := TRAIT.fullmatch(text)):
        return Trait(name=text)
    uses = [use for use in Use if use in found["uses"].split()]
    return Trait(name=found["name"], rating=int(found["rating"]), uses=uses)
