"""Everyone and everything that the GM plays. A level is all that one needs."""

from typing import Annotated, Any

from games.asking import Ask, Locked
from games.chronicle import aside, good
from games.documents import Open, Seen
from games.old_gods.belongings import Count, Level
from games.old_gods.lists import load
from games.old_gods.roller import Obstacle
from games.old_gods.ruleset import Ruleset
from games.play import GM_ONLY, Play, To
from games.records import Character
from games.tables import TableRow

HEALTH_A_LEVEL = 3
NUMBERS = frozenset({"level", "health", "full_health", "armor", "damage"})


class Legend(TableRow):
    kind: str = ""
    level: int = 3
    magical: bool = True
    vessel: bool = False
    note: str = ""


class Force(TableRow):
    note: str = ""


BESTIARY = load("creatures", Legend)
FACTIONS = load("factions", Force)


class Creature(Character):
    level: Level = 1
    health: Annotated[int, Ask(low=0, high=999)] = HEALTH_A_LEVEL
    full_health: Annotated[int, Ask(low=1, high=999)] = HEALTH_A_LEVEL
    armor: Count = 0
    damage: Annotated[Count | None, Ask(help="Leave empty to go by its level.")] = None
    known: Open[Annotated[bool, Ask("Players see its numbers")]] = True
    magical: Annotated[bool, Ask("Malevolent and magical")] = False
    vessel: Annotated[bool, Ask("A Hollow Man or an empty vessel")] = False
    bound: Open[Annotated[Count, Ask("Rounds bound")]] = 0
    # What a minor or major effect did to it, until its side has acted.
    reeling: Open[Locked[str]] = ""

    @classmethod
    def of_level(cls, level: int, name: str) -> "Creature":
        health = HEALTH_A_LEVEL * level
        return cls(name=name, level=level, health=health, full_health=health)

    def who_sees(self, field: str) -> Seen:
        return Seen.ALL if self.known and field in NUMBERS else super().who_sees(field)

    @property
    def summary(self) -> str:
        return f"Level {self.level}" if self.known else ""

    @property
    def called(self) -> str:
        """What everyone may be told it is."""
        return self.name if self.audience is None else "Something unseen"

    @property
    def is_secret(self) -> bool:
        return not self.known or self.audience is not None

    @property
    def obstacle(self) -> Obstacle:
        return Obstacle(self.level, self.is_secret, self.called)

    def edited(self, play: Play, path: str, before: Any) -> None:
        if path == "health" and not self.health:
            defeat(play, self, "defeated")
        elif path == "health" and not before:
            self.fate = ""
        elif path == "level" and self.health == self.full_health == HEALTH_A_LEVEL * before:
            self.health = self.full_health = HEALTH_A_LEVEL * self.level

    def deals(self, rules: Ruleset) -> int:
        return self.level + rules.creature_damage_over_level if self.damage is None else self.damage


def stands(creature: Creature) -> bool:
    return not creature.fate


def wound(play: Play, creature: Creature, damage: int, armor: int = 0) -> None:
    before, to = creature.health, _told_numbers(creature)
    creature.health = max(0, before - max(0, damage - armor))
    stopped = aside(f"Armor stops {min(armor, damage)}") if armor else ""
    play.say(f"{creature}: health {before} → {creature.health}", stopped, to=to)
    if not creature.health:
        defeat(play, creature, "defeated")


def defeat(play: Play, creature: Creature, fate: str) -> None:
    if stands(creature):
        creature.health, creature.fate = 0, fate
        play.say(f"{creature} is", good(f"{fate}."), to=creature.audience, milestone=True)


def _told_numbers(creature: Creature) -> To:
    return creature.audience if creature.known else GM_ONLY
