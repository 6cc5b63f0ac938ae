"""Everyone and everything that the GM plays. A level is all that one needs."""

from collections.abc import Iterable
from typing import Annotated

from games.engine import (
    GM,
    GM_ONLY,
    Ask,
    Character,
    Document,
    Item,
    Open,
    Play,
    Seen,
    Table,
    TableRow,
    To,
    aside,
    good,
    is_living,
    move,
)
from games.kit import Condition
from games.old_gods.model.belongings import Count, Level, Stat
from games.old_gods.model.ruleset import Ruleset

HEALTH_A_LEVEL = 3
STUNNED = "Stunned"
NUMBERS = frozenset({"level", "health", "full_health", "armor", "damage"})


class Legend(TableRow):
    kind: str = ""
    level: int = 3
    magical: bool = True
    vessel: bool = False
    # Between semicolons. One that is not dodged names the Pool that resists it: "Howl (Intellect)".
    attacks: str = ""
    look: str = ""
    want: str = ""
    note: str = ""


class Force(TableRow):
    note: str = ""


BESTIARY = Table.load(__file__, "creatures", Legend)
FACTIONS = Table.load(__file__, "factions", Force)


class Blow(Item):
    """One of a creature's own attacks."""

    name: Annotated[str, Ask(low=1)]
    damage: Annotated[Count | None, Ask(help="Leave empty for its usual damage.")] = None
    defence: Annotated[Stat, Ask("Defended with")] = Stat.SPEED
    harms: Annotated[Stat, Ask("Damage goes to")] = Stat.MIGHT


def _reeling_to_a_note(creature: Document) -> Document:
    """Minor and major effects are conditions of the fight now."""
    reeling = creature.pop("reeling")
    return creature | {"gm_notes": "\n\n".join(filter(None, [creature["gm_notes"], reeling]))}


class Creature(Character, kind="old_gods.Creature", upgraders=[_reeling_to_a_note]):
    level: Level = 1
    health: Annotated[int, Ask(low=0, high=999)] = HEALTH_A_LEVEL
    full_health: Annotated[int, Ask(low=1, high=999)] = HEALTH_A_LEVEL
    armor: Count = 0
    damage: Annotated[Count | None, Ask(help="Leave empty to go by its level.")] = None
    known: Open[Annotated[bool, Ask("Players see its numbers")]] = True
    magical: Annotated[bool, Ask("Malevolent and magical")] = False
    vessel: Annotated[bool, Ask("A Hollow Man or an empty vessel")] = False
    bound: Open[Annotated[Count, Ask("Rounds bound")]] = 0
    attacks: list[Blow] = []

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

    def level_under(self, conditions: Iterable[Condition]) -> int:
        return max(0, self.level + sum(one.modifier for one in conditions))

    def held_by(self, conditions: Iterable[Condition]) -> str:
        """Why it cannot attack, if it cannot."""
        is_stunned = any(one.text.capitalize() == STUNNED for one in conditions)
        return "bound" if self.bound else "stunned" if is_stunned else ""

    def deals(self, rules: Ruleset, attack: Blow | None = None) -> int:
        if attack and attack.damage is not None:
            return attack.damage
        return self.level + rules.creature_damage_over_level if self.damage is None else self.damage


def wound(play: Play, creature: Creature, damage: int, armor: int = 0) -> None:
    before, to = creature.health, _told_numbers(creature)
    creature.health = max(0, before - max(0, damage - armor))
    stopped = aside(f"Armor stops {min(armor, damage)}") if armor else ""
    play.say(f"{creature}: health {before} → {creature.health}", stopped, to=to)
    if not creature.health:
        defeat(play, creature, "defeated")


@move("Wound", by=GM)
def wound_creature(
    play: Play,
    creature: Annotated[Creature, Ask(only=is_living)],
    damage: Annotated[int, Ask(low=1, high=999)] = 1,
) -> None:
    """Straight off its health, whatever its Armor."""
    play.title = f"{creature} is wounded"
    wound(play, creature, damage)


def defeat(play: Play, creature: Creature, fate: str) -> None:
    if is_living(creature):
        creature.health, creature.fate = 0, fate
        play.announce(
            "A creature falls", creature, f"{creature} is", good(f"{fate}."), milestone=True
        )


def _told_numbers(creature: Creature) -> To:
    return creature.audience if creature.known else GM_ONLY
