"""The forms of the d20 rolls, which fold away whatever is seldom needed."""

from games.engine import State, fields_of, view
from games.old_gods import calls
from games.old_gods.combat import attacks, defence
from games.old_gods.model import workings
from games.old_gods.model.belongings import Ability, Skill, Stat, Weapon
from games.old_gods.model.calls import Call
from games.old_gods.model.creatures import Creature
from games.old_gods.model.obstacles import DIFFICULTIES
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels.party import PoolTile, pool_tiles
from games.old_gods.rolls import tasks

# What a chip sends, and what it says.
Choices = tuple[tuple[str, str], ...]


@view
class Steps:
    """The fields that every roll shares."""

    # Each chip's value, with the skill's name and standing.
    skills: tuple[tuple[str, tuple[str, str]], ...]
    untrained_magic: Choices
    folds_skills: bool
    folds_assets: bool
    most_effort: int
    has_the_green: bool
    folded: str


def _steps(
    play: State,
    sheet: Sheet | None,
    skill: Skill | None,
    ability: Ability | None,
    assets: int | None,
    hindered: int | None,
    initial_cost: int | None,
    *,
    brief: bool = True,
    defending: Stat | None = None,
) -> Steps | None:
    if sheet is None:
        return None
    # The defence skill for the Pool is the one used unless another is chosen.
    usual = sheet.defence_skill(defending) if defending else None
    own = [one for one in sheet.skills if not (defending and one.is_a_defence)]
    magic = [one for one in sheet.skills_to_roll if one not in sheet.skills]
    in_use = [
        ability,
        hindered and "hindered",
        initial_cost and "initial cost",
        skill in magic and skill,
        brief and assets and "assets",
    ]
    named = ", ".join(map(str, filter(None, in_use)))
    hint = "Skill, assets, ability…" if brief else "Ability, hindrance, magic…"
    return Steps(
        skills=(
            ("", (usual.name, usual.standing) if usual else ("No skill", "")),
            *((one.id, (one.name, one.standing)) for one in own),
        ),
        untrained_magic=tuple((one.id, one.name) for one in magic),
        folds_skills=brief and not (skill or usual),
        folds_assets=brief,
        most_effort=sheet.effort,
        has_the_green=bool(workings.strength(play, sheet, "asset")),
        folded=f"With: {named}" if named else hint,
    )


@view
class TaskForm:
    pools: tuple[tuple[str, PoolTile], ...]
    heading: str
    difficulty: str
    steps: Steps | None


@fields_of(tasks.task, "old_gods/forms/task.html")
def task_form(
    play: State,
    sheet: Sheet | None,
    stat: Stat | None,
    difficulty: int | None,
    skill: Skill | None,
    ability: Ability | None,
    assets: int | None,
    hindered: int | None,
    initial_cost: int | None,
) -> TaskForm:
    return TaskForm(
        pools=tuple((tile.stat, tile) for tile in pool_tiles(sheet)) if sheet else (),
        heading=f"{stat or 'A'} task",
        difficulty="" if difficulty is None else DIFFICULTIES[difficulty],
        steps=_steps(play, sheet, skill, ability, assets, hindered, initial_cost, brief=False),
    )


@view
class AttackForm:
    weapon: str
    has_a_foe: bool
    stats: Choices
    is_area: bool
    steps: Steps | None


@fields_of(attacks.attack, "old_gods/forms/attack.html")
def attack_form(
    play: State,
    sheet: Sheet | None,
    weapon: Weapon | None,
    foe: Creature | None,
    stat: Stat | None,
    area: bool | None,
    skill: Skill | None,
    ability: Ability | None,
    assets: int | None,
    hindered: int | None,
    initial_cost: int | None,
) -> AttackForm:
    # The usual Pool's chip sends nothing, so that it goes on following the weapon.
    usual = attacks.usual_stat(weapon, ability)
    return AttackForm(
        weapon=f"{weapon} · {weapon.weight}" if weapon else "",
        has_a_foe=foe is not None,
        stats=tuple(("" if one is usual and one is not stat else one, one) for one in Stat),
        is_area=bool(area),
        steps=_steps(play, sheet, skill, ability, assets, hindered, initial_cost),
    )


@view
class DefenceForm:
    has_a_foe: bool
    steps: Steps | None


@fields_of(defence.defend, "old_gods/forms/defend.html")
def defence_form(
    play: State,
    sheet: Sheet | None,
    foe: Creature | None,
    stat: Stat | None,
    skill: Skill | None,
    ability: Ability | None,
    assets: int | None,
    hindered: int | None,
    initial_cost: int | None,
) -> DefenceForm:
    steps = _steps(play, sheet, skill, ability, assets, hindered, initial_cost, defending=stat)
    return DefenceForm(foe is not None, steps)


@fields_of(calls.answer_call, "old_gods/forms/answer_call.html")
def answer_form(
    play: State,
    prompt: Call | None,
    sheet: Sheet | None,
    skill: Skill | None,
    ability: Ability | None,
    assets: int | None,
    hindered: int | None,
    initial_cost: int | None,
) -> Steps | None:
    brief = prompt is not None and prompt.purpose != "task"
    defending = prompt.stat if prompt and prompt.purpose == "defence" else None
    return _steps(
        play,
        sheet,
        skill,
        ability,
        assets,
        hindered,
        initial_cost,
        brief=brief,
        defending=defending,
    )


@fields_of(calls.call_roll, "old_gods/forms/call_roll.html")
def call_form(difficulty: int | None) -> str:
    return "" if difficulty is None else f"{DIFFICULTIES[difficulty]}, target {3 * difficulty}"
