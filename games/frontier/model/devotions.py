"""The nine devotions, and what each was buried with."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from games.frontier.model.belongings import Gear
from games.frontier.model.traits import Attribute, Skill
from games.frontier.model.weapons import Weapon


@dataclass(frozen=True)
class Devotion:
    life: str
    points: tuple[int, int, int, int, int, int]
    skill: Skill
    weapons: tuple[Weapon, ...]
    gear: tuple[Gear, ...]

    @property
    def attributes(self) -> dict[Attribute, int]:
        return dict(zip(Attribute, self.points, strict=True))

    @property
    def kit(self) -> str:
        return ", ".join(map(str, (*self.weapons, *self.gear)))


WRITTEN = (Path(__file__).parent.parent / "tables/devotions.toml").read_text(encoding="utf-8")
DEVOTIONS = TypeAdapter(dict[str, Devotion]).validate_python(tomllib.loads(WRITTEN))
