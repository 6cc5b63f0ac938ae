"""A player character's sheet."""

import re
from enum import StrEnum
from typing import Annotated, Literal

from games.engine import Ask, Character, Locked, Open, Own, Part, Prose
from games.old_gods.model.belongings import (
    MAGIC_SKILLS,
    Ability,
    Arc,
    Armor,
    Count,
    Cypher,
    Gear,
    Skill,
    Stat,
    Weapon,
)

TOP_TIER = 6
MOST_EFFORT = 6
VOWEL_SOUND = re.compile(r"[aeiou]|hon[eo]", re.IGNORECASE)
Benefit = Literal["Pools", "Edge", "Effort", "Skill"]


class Track(StrEnum):
    HALE = "Hale"
    IMPAIRED = "Impaired"
    DEBILITATED = "Debilitated"
    DEAD = "Dead"

    def down(self, steps: int) -> "Track":
        track = list(Track)
        return track[max(0, min(track.index(self) + steps, len(track) - 1))]


class Pool(Part):
    points: Annotated[int, Ask(low=0, high=999)] = 10
    most: Annotated[int, Ask("Maximum", low=1, high=999)] = 10
    edge: Count = 0

    @property
    def missing(self) -> int:
        return max(0, self.most - self.points)


class Sheet(Character, kind="old_gods.Sheet"):
    descriptor: Open[str] = ""
    type: Open[str] = ""
    focus: Open[str] = ""
    tier: Open[Annotated[int, Ask(low=1, high=TOP_TIER, gm=True)]] = 1
    effort: Open[Annotated[int, Ask(low=0, high=MOST_EFFORT)]] = 1
    xp: Open[Annotated[int, Ask("XP", low=0, gm=True)]] = 0
    benefits: Open[Annotated[list[Benefit], Ask("Benefits bought this Tier", gm=True)]] = []
    track: Open[Annotated[Track, Ask("Damage track", gm=True)]] = Track.HALE
    recoveries: Open[Annotated[int, Ask("Recoveries used", low=0, high=3)]] = 0
    recovery_bonus: Open[Count] = 0
    armor_practice: Open[Annotated[Count, Ask("Armor costs less by")]] = 0
    cypher_limit: Open[Count] = 2
    luck: Open[Annotated[Count, Ask("Lucky rerolls in hand", gm=True)]] = 0
    intruded: Open[Annotated[bool, Ask("Free player intrusion used", gm=True)]] = False
    insight_used: Open[Annotated[bool, Ask(gm=True)]] = False
    # In this turn of a fight. Kept on the fight, it would have every screen redrawn at each hit.
    has_acted: Open[Locked[bool]] = False
    dollars: Own[Annotated[int, Ask(low=0)]] = 0
    pools: Open[dict[Stat, Pool]] = {stat: Pool() for stat in Stat}
    skills: Open[list[Skill]] = []
    abilities: Open[list[Ability]] = []
    weapons: Open[list[Weapon]] = []
    armor: Open[list[Armor]] = []
    gear: Open[list[Gear]] = []
    cyphers: Open[list[Cypher]] = []
    arcs: Own[list[Arc]] = []
    journal: Own[Annotated[Prose, Ask("Private notes")]] = ""

    @property
    def first_name(self) -> str:
        return self.name.partition(" ")[0]

    @property
    def sentence(self) -> str:
        words = " ".join(filter(None, [self.descriptor, self.type or "soul"]))
        article = "an" if VOWEL_SOUND.match(words) else "a"
        return f"{article} {words}" + (f" who {self.focus}" if self.focus else "")

    @property
    def summary(self) -> str:
        return f"A{self.sentence[1:]} · Tier {self.tier}"

    @property
    def condition(self) -> Track:
        """The step of the track whose penalties apply."""
        shrugs = self.has("Just a Scratch") and self.track is not Track.DEAD
        return self.track.down(-1) if shrugs else self.track

    @property
    def missing(self) -> int:
        return sum(pool.missing for pool in self.pools.values())

    @property
    def armor_rating(self) -> int:
        return sum(piece.stops for piece in self.armor if piece.worn)

    @property
    def skills_to_roll(self) -> list[Skill]:
        """Their own, then the magic skills that everyone is unable in until trained."""
        return self.skills + [
            Skill(id=name.lower().replace(" ", "-"), name=name, training="untrained")
            for name in MAGIC_SKILLS
            if not self.skill(name)
        ]

    def skill(self, name: str) -> Skill | None:
        return next((s for s in self.skills if s.name.casefold() == name.casefold()), None)

    def defence_skill(self, stat: Stat) -> Skill | None:
        return self.skill(f"{stat} defense") or self.skill(f"{stat} defence")

    def has(self, ability: str) -> bool:
        return any(known.name.casefold() == ability.casefold() for known in self.abilities)

    def armor_cost(self, by_weight: tuple[int, int, int]) -> int:
        costs = [by_weight[a.weight.rank - 1] for a in self.armor if a.worn and a.weight]
        return max(0, max(costs, default=0) - self.armor_practice)

    def lists_in_words(self) -> dict[str, list[str]]:
        return {
            "Skills": [f"{it} ({it.standing})" for it in self.skills],
            "Weapons": [f"{it} ({it.damage})" for it in self.weapons],
            "Armor": [f"{it} ({it.stops})" for it in self.armor],
            "Gear": [it.name if it.count == 1 else f"{it} × {it.count}" for it in self.gear],
        }

    def numbers(self) -> dict[str, int]:
        pools = {str(stat): pool.points for stat, pool in self.pools.items()}
        edges = {f"{stat} Edge": pool.edge for stat, pool in self.pools.items()}
        others = {"Tier": self.tier, "Effort": self.effort, "Armor": self.armor_rating}
        return pools | edges | others

    def fortunes(self) -> dict[str, int]:
        pools = {str(stat): pool.points for stat, pool in self.pools.items()}
        return {"Tier": self.tier, "XP": self.xp, **pools, "Dollars": self.dollars}


# The character whom a prompt waits for, so that later inputs can offer what is on their sheet.
Asked = Annotated[
    Sheet, Ask(mine=True, hidden=True, options=lambda play, prompt: [play.get(Sheet, prompt.owner)])
]
