"""The arithmetic of one action: its steps, its cost and its odds."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from games.engine import chance
from games.old_gods.model.belongings import Ability, Skill, Stat
from games.old_gods.model.ruleset import Ruleset
from games.old_gods.model.sheet import Sheet, Track


@dataclass(frozen=True)
class Approach:
    """All that a character brings to one action, as they stood when it was first asked about."""

    rules: Ruleset
    sheet: Sheet
    stat: Stat
    skill: Skill | None = None
    assets: int = 0
    hindered: int = 0
    effort: int = 0
    ability: Ability | None = None
    initial_cost: int = 0
    damage_effort: int = 0
    light_weapon: bool = False
    # Steps by each condition's words.
    conditions: tuple[tuple[str, int], ...] = ()

    @cached_property
    def is_impaired(self) -> bool:
        return self.sheet.condition is not Track.HALE

    @cached_property
    def easing(self) -> dict[str, int]:
        most = self.rules.most_assets
        steps = {
            "skill": self.skill.steps(self.rules) if self.skill else 0,
            "assets": self.assets if most is None else min(self.assets, most),
            "ability": self.ability.eases if self.ability else 0,
            "light weapon": int(self.light_weapon),
            "Effort": self.effort,
            "hindered": -self.hindered,
            **{f"({words})": steps for words, steps in self.conditions},
            self.sheet.condition.lower(): -self.rules.impaired_hindrance * self.is_impaired,
        }
        return {why: count for why, count in steps.items() if count}

    @cached_property
    def steps(self) -> int:
        return sum(self.easing.values())

    @cached_property
    def charges(self) -> dict[str, int]:
        levels, rules = self.effort + self.damage_effort, self.rules
        armor = self.sheet.armor_cost(rules.armor_each_effort) if self.stat is Stat.SPEED else 0
        charges = {
            "ability": self.ability.cost if self.ability else 0,
            "initial cost": self.initial_cost,
            "Effort": 2 * levels + 1 if levels else 0,
            "armor": armor * levels,
            "impaired": rules.impaired_effort_cost * levels * self.is_impaired,
        }
        return {why: points for why, points in charges.items() if points}

    @property
    def cost(self) -> int:
        return max(0, sum(self.charges.values()) - self.sheet.pools[self.stat].edge)

    @property
    def bill(self) -> str:
        charges = " + ".join(f"{self.name_of(why)} {n}" for why, n in self.charges.items())
        edge = f" − Edge {edge}" if (edge := self.sheet.pools[self.stat].edge) else ""
        sum_up = f" = {self.cost}" if edge or len(self.charges) > 1 else ""
        return f"{charges[:1].upper()}{charges[1:]}{edge}{sum_up} {self.stat}"

    def name_of(self, why: str) -> str:
        return str({"skill": self.skill, "ability": self.ability}.get(why, why))

    def eased(self, difficulty: int) -> int:
        return max(0, difficulty - self.steps)

    def succeeds(self, difficulty: int, natural: int) -> bool:
        eased = self.eased(difficulty)
        lucky = natural in self.rules.always_succeeds
        return eased < self.rules.hopeless and (lucky or natural >= 3 * eased)

    def odds(self, difficulty: int) -> Fraction:
        return chance("d20", lambda natural: self.succeeds(difficulty, natural))

    def needs(self, difficulty: int) -> str:
        eased = self.eased(difficulty)
        if eased >= self.rules.hopeless:
            return f"Difficulty {eased}: out of reach"
        if 3 * eased > 20:
            return f"Difficulty {eased}: only a 19 or 20 will do"
        return f"Difficulty {eased}: " + (
            f"roll {3 * eased} or more" if eased else "no roll needed"
        )
