"""Clothes, packs and what goes in them."""

from enum import StrEnum
from typing import Annotated

from games.engine import Ask, Item
from games.frontier.model.traits import Attribute, Purpose

Name = Annotated[str, Ask(low=1)]
Fists = Annotated[int, Ask(low=0, high=99, help="0 fits in a pocket.")]


class Use(StrEnum):
    """The things that a rule asks for by name."""

    ACE = "ace"
    BANDAGES = "bandages"
    BIBLE = "bible"
    PERFUME = "perfume"
    PLASMA = "plasma"
    POULTICE = "poultice"
    REMEDY = "remedy"
    SNAKE_OIL = "snake oil"
    WHIPSNAKE_FAT = "whipsnake fat"


EFFECTS = {
    Use.ACE: "+1 die on a Luck check, once a day",
    Use.BANDAGES: "dresses a bleeding wound",
    Use.BIBLE: "+1 die on anyone's next roll, once a day",
    Use.PERFUME: "+1 die on a Charm check, once a day",
    Use.PLASMA: "for brewing snake oil",
    Use.POULTICE: "heals 1 HP a day",
    Use.REMEDY: "heals 1 HP overnight",
    Use.SNAKE_OIL: "heals the body or one limb outright",
    Use.WHIPSNAKE_FAT: "for brewing snake oil",
}


class Gear(Item):
    name: Name
    count: Annotated[int, Ask("How many", low=1, high=99)] = 1
    fists: Annotated[Fists, Ask("Fists, each")] = 0
    holds: Annotated[int, Ask("Fists it holds, if a pack", low=0, high=99)] = 0
    use: Annotated[Use | None, Ask("Counts as")] = None
    helps: Annotated[Purpose | None, Ask("Adds a die for")] = None
    out: Annotated[bool, Ask("Out of the pack")] = False

    @property
    def is_packed(self) -> bool:
        return self.fists > 0 and not self.out

    @property
    def effect(self) -> str:
        if self.holds:
            return f"holds {self.holds} fists"
        return EFFECTS[self.use] if self.use else f"+1 die for {self.helps}" if self.helps else ""


class Garment(Item):
    name: Name
    worn: bool = True
    lightiron: Annotated[int, Ask("Layers of Lightiron", low=0, high=9)] = 0
    raises: Annotated[Attribute | None, Ask("Raises by 1")] = None
    only_for: Purpose | None = None

    @property
    def effect(self) -> str:
        effects = [f"stops {self.lightiron} from each gunshot"] if self.lightiron else []
        if self.raises:
            effects.append(f"+1 {self.raises}" + (f" for {self.only_for}" if self.only_for else ""))
        return ", ".join(effects)
