"""The forms of the d20 rolls, which fold away whatever is seldom needed."""

from games.engine import fields_of, view
from games.old_gods import calls
from games.old_gods.combat import attacks, defence
from games.old_gods.model.belongings import Ability, Stat, Weapon
from games.old_gods.model.calls import Call
from games.old_gods.model.obstacles import DIFFICULTIES
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels.standing import PoolTile
from games.old_gods.rolls import tasks

# What a chip sends, and what it says.
Choices = tuple[tuple[str, str], ...]


@view
class Steps:
    """The fields that every roll shares."""

    # Each chip's value, with the skill's name and standing.
    skills: tuple[tuple[str, tuple[str, str]], ...]
    has_a_usual_skill: bool
    untrained_magic: Choices
    most_effort: int


def _steps(sheet: Sheet | None, defending: Stat | None = None) -> Steps | None:
    if sheet is None:
        return None
    # The defence skill for the Pool is the one used unless another is chosen.
    usual = sheet.defence_skill(defending) if defending else None
    own = [one for one in sheet.skills if not (defending and one.is_a_defence)]
    magic = [one for one in sheet.skills_to_roll if one not in sheet.skills]
    return Steps(
        skills=(
            ("", (usual.name, usual.standing) if usual else ("No skill", "")),
            *((one.id, (one.name, one.standing)) for one in own),
        ),
        has_a_usual_skill=bool(usual),
        untrained_magic=tuple((one.id, one.name) for one in magic),
        most_effort=sheet.effort,
    )


@fields_of(calls.call_roll, "old_gods/forms/call_roll.html")
def call_form(difficulty: int | None) -> str:
    return "" if difficulty is None else f"{DIFFICULTIES[difficulty]}, target {3 * difficulty}"


@fields_of(tasks.task, "old_gods/forms/task.html")
def task_form(
    sheet: Sheet | None, difficulty: int | None
) -> tuple[Steps | None, list[tuple[str, PoolTile]], str]:
    pools = [(tile.stat, tile) for tile in PoolTile.all_of(sheet)] if sheet else []
    return _steps(sheet), pools, "" if difficulty is None else DIFFICULTIES[difficulty]


@fields_of(attacks.attack, "old_gods/forms/attack.html")
def attack_form(
    sheet: Sheet | None,
    weapon: Weapon | None,
    stat: Stat | None,
    ability: Ability | None,
) -> tuple[Steps | None, Choices]:
    # The usual Pool's chip sends nothing, so that it goes on following the weapon.
    usual = attacks.usual_stat(weapon, ability)
    stats = tuple(("" if one is usual and one is not stat else one, one) for one in Stat)
    return _steps(sheet), stats


@fields_of(defence.defend, "old_gods/forms/defend.html")
def defence_form(sheet: Sheet | None, stat: Stat | None) -> Steps | None:
    return _steps(sheet, defending=stat)


@fields_of(calls.answer_call, "old_gods/forms/answer_call.html")
def answer_form(prompt: Call | None, sheet: Sheet | None) -> tuple[Steps | None, bool]:
    """With whether it is brief, as all but a task are."""
    purpose = prompt.purpose if prompt else "task"
    defending = prompt.stat if prompt and purpose == "defence" else None
    return _steps(sheet, defending), purpose != "task"
