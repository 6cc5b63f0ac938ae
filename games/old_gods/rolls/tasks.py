"""Tasks that a player starts, and the inputs that every roll shares."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, is_living, move
from games.old_gods.model import workings
from games.old_gods.model.belongings import Ability, Skill, Stat
from games.old_gods.model.obstacles import Obstacle
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import MOST_EFFORT, Sheet
from games.old_gods.rolls import effects, roller
from games.old_gods.rolls.approach import Approach


def rolled_with(sheet: Sheet) -> list[Ability]:
    return [a for a in sheet.abilities if a.cost or a.eases or a.damage]


Difficulty = Annotated[int, Ask(low=0, high=10)]
Steps = Annotated[int, Ask(low=0, high=10)]
Effort = Annotated[int, Ask(low=0, high=MOST_EFFORT)]
InitialCost = Annotated[int, Ask(low=0, high=99)]
UsingSkill = Annotated[Skill | None, Ask(options=lambda sheet: sheet.skills_to_roll)]
UsingAbility = Annotated[Ability | None, Ask(options=rolled_with)]
Green = Annotated[
    bool,
    Ask("It touches the Green: one more asset"),
    Ask(when=lambda play, sheet: workings.strength(play, sheet, "asset")),
]


@move("Roll a task", by=PLAYERS, when=is_living)
def task(
    play: Play,
    sheet: Mine[Sheet],
    stat: Stat = Stat.MIGHT,
    difficulty: Difficulty = 3,
    skill: UsingSkill = None,
    assets: Steps = 0,
    hindered: Steps = 0,
    effort: Effort = 0,
    ability: UsingAbility = None,
    initial_cost: InitialCost = 0,
    green: Green = False,
) -> None:
    rules = in_force(play)
    play.title = f"{sheet} · {skill or f'{stat} task'}"
    can_crawl = rules.moves_at_no_speed or sheet.pools[Stat.SPEED].points > 0
    roller.require_able(play, sheet, moving=stat is Stat.SPEED and can_crawl and not ability)
    assets += green * workings.strength(play, sheet, "asset")
    how = Approach(rules, sheet, stat, skill, assets, hindered, effort, ability, initial_cost)
    [passed], special = roller.attempt(play, how, [Obstacle(difficulty)], told=True)
    effects.after_a_task(play, sheet, special, passed=passed)
