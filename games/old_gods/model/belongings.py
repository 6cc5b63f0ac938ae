"""The things that a sheet lists."""

from enum import StrEnum
from typing import Annotated, Literal

from games.engine import Ask, Item, Prose, Seen
from games.old_gods.model.ruleset import Ruleset

TOP_LEVEL = 10

Name = Annotated[str, Ask(low=1)]
Count = Annotated[int, Ask(low=0, high=99)]
Level = Annotated[int, Ask(low=1, high=TOP_LEVEL)]
Minutes = Annotated[int, Ask(low=0, high=100_000)]
Training = Literal["untrained", "trained", "specialized"]
# The part of a cypher's effect that Haint applies.
Power = Literal["story", "summon", "heal", "asset", "bind", "shock", "luck", "damage", "armor"]

TRAININGS: tuple[Training, ...] = ("untrained", "trained", "specialized")
MAGIC_SKILLS = ("Crafting magic", "Identifying magic", "Understanding magic", "Using magic")
UNIDENTIFIED = "An unidentified cypher"


class Stat(StrEnum):
    MIGHT = "Might"
    SPEED = "Speed"
    INTELLECT = "Intellect"


DEFENCE_SKILLS = {f"{stat} {word}" for stat in Stat for word in ("defense", "defence")}


class Weight(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"

    @property
    def rank(self) -> int:
        return list(Weight).index(self) + 1


class Skill(Item):
    name: Name
    training: Training = "trained"
    inability: bool = False

    @property
    def is_magic(self) -> bool:
        return self.name.capitalize() in MAGIC_SKILLS

    @property
    def is_a_defence(self) -> bool:
        return self.name.capitalize() in DEFENCE_SKILLS

    @property
    def standing(self) -> str:
        if self.training == "untrained":
            return "inability" if self.inability or self.is_magic else "practiced"
        return f"{self.training}, with an inability" if self.inability else self.training

    def steps(self, rules: Ruleset) -> int:
        trained = TRAININGS.index(self.training)
        if self.is_magic:
            return trained - (rules.magic_stays_an_inability or not trained)
        return trained - self.inability


class Ability(Item):
    name: Name
    pool: Annotated[Stat | None, Ask("Paid from")] = None
    cost: Count = 0
    text: Annotated[Prose, Ask("Effect")] = ""
    eases: Annotated[Count, Ask("Steps that it eases a roll")] = 0
    damage: Annotated[Count, Ask("Damage that it adds")] = 0

    @property
    def price(self) -> str:
        return f"{self.cost} {self.pool or 'points'}" if self.cost else ""


class Weapon(Item):
    name: Name
    weight: Weight = Weight.MEDIUM
    ranged: bool = False
    bonus: Annotated[int, Ask("Extra damage", low=-6, high=99)] = 0

    @property
    def damage(self) -> int:
        return max(0, 2 * self.weight.rank + self.bonus)


class Armor(Item):
    name: Name
    weight: Annotated[Weight | None, Ask(help="None for a hide or a charm.")] = Weight.LIGHT
    stops: Annotated[Count, Ask("Damage that it stops")] = 1
    worn: bool = False


class Gear(Item):
    name: Name
    count: Annotated[int, Ask("How many", low=0, high=9999)] = 1


class Cypher(Item):
    name: Name = UNIDENTIFIED
    level: Annotated[Level, Ask(gm=True)] = 1
    text: Annotated[Prose, Ask("Effect")] = ""
    power: Annotated[Power, Ask("What Haint applies", gm=True)] = "story"
    minutes: Annotated[Minutes, Ask("Minutes that it lasts", gm=True)] = 0
    identified: Annotated[bool, Ask(gm=True)] = True

    def __str__(self) -> str:
        return self.name if self.identified else UNIDENTIFIED

    def who_sees(self, field: str) -> Seen:
        return Seen.ALL if self.identified or field in {"id", "seen", "identified"} else Seen.GM


class Arc(Item):
    name: Name
    steps: Annotated[Count, Ask("Steps completed")] = 0
    finished: bool = False
