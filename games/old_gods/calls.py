"""Calling for a roll, and answering any call: a task, a defence or initiative."""

from typing import Annotated

from games.common.written_rolls import WrittenRoll
from games.engine import GM, GM_ONLY, PLAYERS, Ask, Play, move
from games.kit import Who, calls
from games.old_gods.combat import defence, initiative
from games.old_gods.model import workings
from games.old_gods.model.belongings import Skill, Stat
from games.old_gods.model.calls import Call
from games.old_gods.model.fight import Fight
from games.old_gods.model.obstacles import Obstacle
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Asked, Sheet
from games.old_gods.rolls import effects, roller
from games.old_gods.rolls.approach import Approach
from games.old_gods.rolls.tasks import (
    Difficulty,
    Effort,
    Green,
    InitialCost,
    Steps,
    UsingAbility,
    UsingSkill,
)


@move("Call for a roll", by=GM)
def call_roll(
    play: Play,
    sheets: Who[Sheet],
    stat: Stat = Stat.MIGHT,
    difficulty: Difficulty = 3,
    hindered: Steps = 0,
    secret: Annotated[bool, Ask("Keep the difficulty secret")] = False,
    about: Annotated[str, Ask("What for", "Name a skill and it is chosen for them.")] = "",
) -> None:
    call = Call(about=about, stat=stat, hindered=hindered)
    calls.call(play, sheets, call.against(Obstacle(difficulty, secret)))
    if secret:
        play.say(f"Difficulty {difficulty}", to=GM_ONLY)


WRITTEN = WrittenRoll(
    call_roll,
    r"(?P<stat>Might|Speed|Intellect)(?: \((?P<about>[^()]{1,40})\))?"
    r",? difficulty (?P<difficulty>10|\d)",
    example="Speed (Climbing), difficulty 4",
)


def _named_skill(sheet: Sheet, prompt: Call) -> Skill | None:
    named = (s for s in sheet.skills_to_roll if s.name.casefold() == prompt.about.casefold())
    return next(named, None)


@move("Roll", by=PLAYERS)
def answer_call(
    play: Play,
    prompt: Call,
    sheet: Asked,
    skill: Annotated[UsingSkill, Ask(initial=_named_skill)] = None,
    assets: Steps = 0,
    hindered: Steps = 0,
    effort: Effort = 0,
    ability: UsingAbility = None,
    initial_cost: InitialCost = 0,
    green: Green = False,
) -> None:
    rules, stat, is_task = in_force(play), prompt.stat, prompt.purpose == "task"
    assets += green * workings.strength(play, sheet, "asset")
    hindered += prompt.hindered
    how = Approach(rules, sheet, stat, skill, assets, hindered, effort, ability, initial_cost)
    if prompt.purpose == "defence":
        defence.roll_against(play, how, prompt)
        return
    play.title = f"{sheet} · {prompt.about or f'{stat} task'}"
    obstacle = Obstacle(prompt.difficulty, prompt.secret)
    [passed], special = roller.attempt(play, how, [obstacle], told=not is_task)
    if is_task:
        effects.after_a_task(play, sheet, special, passed=None if prompt.secret else passed)
        return
    play.say(f"Acts {'before' if passed else 'after'} the foes.")
    if passed:
        initiative.move_ahead(play, play.get(Fight), sheet)
