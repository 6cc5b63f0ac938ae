"""A character's sheet, for players and townsfolk alike."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from games.asking import Ask
from games.documents import Item, Open, Own, Part
from games.records import Character

if TYPE_CHECKING:
    from games.play import Play

Count = Annotated[int, Ask(low=0, high=99)]


class Attribute(StrEnum):
    BEING = "Being"
    BRAWN = "Brawn"
    BOUNCE = "Bounce"
    BRAINS = "Brains"
    BOAST = "Boast"
    BIBLE = "Bible"


class Grace(StrEnum):
    """In the order of the sixes that a d666 shows."""

    PROTESTANT = "Protestant"
    LAPSED = "Lapsed, or another faith"
    LIBERAL = "Liberal"
    ANTI_CHRIST = "Anti-Christ"


class Goal(Item):
    text: Annotated[str, Ask("Goal", low=1)]
    done: bool = False


class Purse(Part):
    wealth: Annotated[int, Ask(low=0)] = 0
    tier: Annotated[int, Ask("EC Tier", low=0, high=8)] = 0
    debt: Annotated[int, Ask(low=0)] = 0
    instalment: Annotated[int, Ask(low=0)] = 0
    bankruptcies: Count = 0


class Sheet(Character):
    job: Open[str] = ""
    attributes: Open[dict[Attribute, Count]] = dict.fromkeys(Attribute, 1)
    hp: Open[Annotated[Count, Ask("HP")]] = 5
    shocks: Open[Count] = 0
    grace: Own[Grace | None] = None
    goals: Own[list[Goal]] = []
    purse: Own[Purse] = Purse()

    @property
    def summary(self) -> str:
        return self.job

    @property
    def max_hp(self) -> int:
        return (self.attributes[Attribute.BEING] + self.attributes[Attribute.BRAWN] + 6) // 2 + 1

    @property
    def shock_threshold(self) -> int:
        return self.attributes[Attribute.BEING]

    def fortunes(self) -> dict[str, int]:
        return {"Wealth": self.purse.wealth, "EC Tier": self.purse.tier, "HP": self.hp}

    def edited(self, play: "Play", path: str, before: Any) -> None:
        from games.southern_gothic import money  # That chapter imports this one.

        if path == "purse.wealth":
            money.note(play, self, self.purse.wealth - before, "Changed by hand")


def is_living(sheet: Sheet) -> bool:
    return not sheet.fate
