"""Spells, and the slots that each class has for them."""

from enum import StrEnum
from typing import Annotated

from games.engine import Ask, Item, Part
from games.feierland.model.classes import Calling

TOP_SPELL_LEVEL = 5
SLOTS = {
    Calling.MAGICIAN: "1 2 2/1 2/2 2/2/1 2/2/2 3/2/2/1 3/3/2/2 3/3/3/2/1 3/3/3/3/2",
    Calling.CLERIC: "1 1 2 2/1 2/2 2/2/1/1 2/2/2/1/1 3/3/2/2/1 3/3/3/2/2 4/4/3/3/2",
}

SpellLevel = Annotated[int, Ask("Spell level", low=1, high=9)]
Uses = Annotated[int, Ask(low=0, high=99)]


class Cure(StrEnum):
    """In order of spell level."""

    LIGHT = "Cure Light Wounds"
    MODERATE = "Cure Moderate Wounds"
    SERIOUS = "Cure Serious Wounds"
    CRITICAL = "Cure Critical Wounds"
    HEAL = "Heal"

    @property
    def level(self) -> int:
        return list(Cure).index(self) + 1

    @property
    def saves(self) -> int:
        return min(self.level, 3)

    def dice(self, level: int) -> int:
        """How many hit dice it heals in someone of this level."""
        levels_a_die = {Cure.LIGHT: 3, Cure.MODERATE: 2}.get(self, 1)
        return max(level // levels_a_die, self.saves)


class Spell(Item):
    name: Annotated[str, Ask(low=1)]
    level: SpellLevel = 1
    calling: Annotated[Calling, Ask("Class", options=tuple(SLOTS))] = Calling.MAGICIAN
    effect: str = ""
    cure: Cure | None = None
    known: Annotated[bool, Ask("Known (not just read from a scroll)")] = True
    found: Annotated[bool, Ask("Found in play")] = False
    prepared: Uses = 0
    spent: Annotated[Uses, Ask("Cast since resting")] = 0
    ever_cast: bool = False


class Magic(Part):
    spells: list[Spell] = []
    icon: Annotated[bool, Ask("Has a religious icon")] = False
    channellings: Annotated[Uses, Ask("Channellings today")] = 0
    # Slots over or under the table's, as in {"Magician 2": 1}.
    extra_slots: dict[str, Annotated[int, Ask(low=-20, high=20)]] = {}

    def of(self, calling: Calling, level: int) -> list[Spell]:
        return [s for s in self.spells if s.calling is calling and s.level == level]


def table_slots(calling: Calling, level: int) -> list[int]:
    return [int(count) for count in SLOTS[calling].split()[level - 1].split("/")] if level else []
