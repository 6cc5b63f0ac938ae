"""Attacks: weapons, Effort on damage, and areas."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, Refusal, aside, is_living, move, total
from games.kit.encounter import fighter_of
from games.old_gods.model import actions, workings
from games.old_gods.model.belongings import Ability, Level, Stat, Weapon, Weight
from games.old_gods.model.creatures import Creature, wound
from games.old_gods.model.fight import Foe, foes, obstacle_of
from games.old_gods.model.obstacles import Obstacle
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Sheet
from games.old_gods.rolls import effects, roller
from games.old_gods.rolls.approach import Approach
from games.old_gods.rolls.tasks import Effort, InitialCost, Steps, UsingAbility, UsingSkill

FISTS = Weapon(name="Fists", weight=Weight.LIGHT)
# So that a hit in a big fight need not load every foe.
BY_ID = Ask(suggests=True, only=is_living)
DAMAGE_A_LEVEL = 3
AREA_DAMAGE_A_LEVEL = 2


def usual_stat(weapon: Weapon | None, ability: Ability | None = None) -> Stat:
    if ability and ability.pool and (ability.cost or not weapon):
        return ability.pool
    return Stat.SPEED if weapon and weapon.ranged else Stat.MIGHT


def weapon_for(sheet: Sheet, ability: Ability) -> Weapon | None:
    """The hardest-hitting one that is rolled with the Pool that pays for the ability."""
    fitting = (w for w in sheet.weapons if usual_stat(w) is (ability.pool or Stat.MIGHT))
    return max(fitting, key=lambda weapon: weapon.damage, default=None)


@move("Attack", by=PLAYERS, when=is_living)
def attack(
    play: Play,
    sheet: Mine[Sheet],
    weapon: Weapon | None = None,
    foe: Annotated[Foe, BY_ID] = None,
    level: Level = 3,
    stat: Stat | None = None,
    skill: UsingSkill = None,
    assets: Steps = 0,
    hindered: Steps = 0,
    effort: Effort = 0,
    damage_effort: Annotated[Effort, Ask("Effort on damage")] = 0,
    ability: UsingAbility = None,
    initial_cost: InitialCost = 0,
    area: Annotated[bool, Ask("Area attack")] = False,
    others: Annotated[list[Creature], Ask("Also catches", options=foes), BY_ID] = [],
) -> None:
    rules, stat = in_force(play), stat or usual_stat(weapon, ability)
    weapon = weapon or (None if ability and ability.damage else FISTS)
    caught = [foe, *(other for other in others if area and other.id != foe.id)] if foe else []
    if not all(fighter_of(play, one) for one in caught):
        raise Refusal("Choose a foe who is in the fight.", field="foe")
    play.title = f"{sheet} attacks · {weapon or ability}"
    roller.require_able(play, sheet)
    actions.spend(play, sheet, *caught)
    light = bool(weapon and weapon.weight is Weight.LIGHT)
    how = Approach(
        rules,
        sheet,
        stat,
        skill,
        assets,
        hindered,
        effort,
        ability,
        initial_cost,
        damage_effort,
        light,
    )
    blow = _blow(play, sheet, weapon, ability)
    blow["Effort"] = damage_effort * (AREA_DAMAGE_A_LEVEL if area else DAMAGE_A_LEVEL)
    play.foresee(f"{sum(blow.values())} damage on a hit")

    obstacles = [obstacle_of(play, one) for one in caught] or [Obstacle(level)]
    hits, special = roller.attempt(play, how, obstacles, told=True)
    blow["for the die"] = 0 if special.either else special.damage
    damage = sum(blow.values())
    graze = rules.area_damage_on_a_miss if area and damage_effort else 0
    if any(hits):
        parts = " + ".join(f"{points} {why}" for why, points in blow.items() if points)
        play.say(total(damage), "damage", aside(parts) if "+" in parts else "")
    if graze and not all(hits):
        play.say(f"A target that was missed still takes {graze}.")
    struck = list(zip(caught, hits, strict=False))
    for one, hit in struck:
        if hit or graze:
            wound(play, one, damage if hit else graze, one.armor)
    if any(hits):
        effects.after_a_hit(play, sheet, special, damage, [one for one, hit in struck if hit])


def _blow(
    play: Play, sheet: Sheet, weapon: Weapon | None, ability: Ability | None
) -> dict[str, int]:
    return {
        "weapon": weapon.damage if weapon else 0,
        "ability": ability.damage if ability else 0,
        "hex": workings.strength(play, sheet, "damage"),
    }
