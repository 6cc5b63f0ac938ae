"""The four benefits, what may stand in for Skill, and Tiers."""

from collections.abc import Callable
from typing import Annotated, Literal, get_args

from games.engine import (
    PLAYERS,
    Ask,
    Mine,
    Play,
    Refusal,
    State,
    Table,
    TableRow,
    good,
    is_living,
    move,
)
from games.old_gods import xp
from games.old_gods.characters import abilities
from games.old_gods.characters.abilities import FromTheList
from games.old_gods.health import harm
from games.old_gods.health.recovery import require_all_placed
from games.old_gods.model.belongings import TRAININGS, Skill, Stat
from games.old_gods.model.sheet import MOST_EFFORT, TOP_TIER, Benefit, Sheet

PRICE = 4
POOL_POINTS = 4
RECOVERY_BONUS = 2
BENEFITS = get_args(Benefit)
SKILLS = Table.load(__file__, "skills", TableRow)
# Not on the game's list of skills, but the roller looks for them.
FIGHTING_SKILLS = ("Initiative", *(f"{stat} defense" for stat in Stat))

Share = Annotated[int, Ask(low=0, high=POOL_POINTS)]


def _lacking(benefit: Benefit) -> Callable[[Sheet], bool]:
    return lambda sheet: is_living(sheet) and benefit not in sheet.benefits


def _teachable(play: State, sheet: Sheet) -> list[str]:
    listed = [*play.table(SKILLS).texts, *FIGHTING_SKILLS]
    own = [skill.name for skill in sheet.skills if skill.training != "specialized"]
    return own + [name for name in listed if not sheet.skill(name)]


@move("Increasing Capabilities", by=PLAYERS, when=_lacking("Pools"))
def raise_pools(
    play: Play, sheet: Mine[Sheet], might: Share = 2, speed: Share = 1, intellect: Share = 1
) -> None:
    """Four more points, shared among your Pools."""
    require_all_placed(might + speed + intellect, POOL_POINTS)
    _buy(play, sheet, "Pools")
    for stat, points in zip(Stat, (might, speed, intellect), strict=True):
        sheet.pools[stat].most += points
        harm.shift(play, sheet, stat, points)


@move("Moving Toward Perfection", by=PLAYERS, when=_lacking("Edge"))
def raise_edge(play: Play, sheet: Mine[Sheet], stat: Annotated[Stat, Ask("+1 Edge in")]) -> None:
    _buy(play, sheet, "Edge")
    sheet.pools[stat].edge += 1
    play.say(f"{stat} Edge is now {sheet.pools[stat].edge}.")


@move("Extra Effort", by=PLAYERS, when=_lacking("Effort"))
def raise_effort(play: Play, sheet: Mine[Sheet]) -> None:
    if sheet.effort >= MOST_EFFORT and sheet.tier == TOP_TIER:
        raise Refusal(f"Effort stops at {MOST_EFFORT}.", rule="Benefits and Tiers")
    _buy(play, sheet, "Effort")
    sheet.effort = min(sheet.effort + 1, MOST_EFFORT)
    play.say(f"Effort is now {sheet.effort}.")


@move("Train a skill", by=PLAYERS, when=_lacking("Skill"))
def train_skill(
    play: Play,
    sheet: Mine[Sheet],
    name: Annotated[str, Ask("Skill", options=_teachable)],
    other: Annotated[str, Ask("Or one that is not listed")] = "",
) -> None:
    """A skill that you are trained in becomes specialized."""
    skill = sheet.skill(other or name)
    if skill is None:
        sheet.skills.append(skill := Skill(name=other or name, training="untrained"))
    if skill.training == "specialized":
        raise Refusal(f"{sheet} is specialized in that already.", field="other")
    _buy(play, sheet, "Skill")
    skill.training = TRAININGS[TRAININGS.index(skill.training) + 1]
    play.say(f"{skill}: {skill.standing}.")


@move("Toughen up", by=PLAYERS, when=_lacking("Skill"))
def toughen(
    play: Play,
    sheet: Mine[Sheet],
    option: Literal["+2 to recovery rolls", "armor costs 1 less"],
) -> None:
    """In place of this Tier's Skill."""
    _buy(play, sheet, "Skill")
    if option == "armor costs 1 less":
        sheet.armor_practice += 1
    else:
        sheet.recovery_bonus += RECOVERY_BONUS
    play.say(f"From now on: {option}.")


@move("Learn a new ability", by=PLAYERS, when=_lacking("Skill"))
def buy_ability(play: Play, sheet: Mine[Sheet], name: FromTheList) -> None:
    """One of your Tier or lower, in place of this Tier's Skill."""
    ability = abilities.open_to(play, sheet)[name].as_ability()
    _buy(play, sheet, "Skill")
    abilities.learn(play, sheet, ability)


def rise_if_due(sheet: Sheet) -> bool:
    """The fourth benefit brings the next Tier."""
    is_due = len(sheet.benefits) == len(BENEFITS) and sheet.tier < TOP_TIER
    if is_due:
        sheet.tier += 1
        sheet.benefits = []
    return is_due


def _buy(play: Play, sheet: Sheet, benefit: Benefit) -> None:
    play.title, play.button = f"{sheet} advances", f"Spend {PRICE} XP"
    xp.spend(play, sheet, PRICE, rule="Benefits and Tiers")
    sheet.benefits.append(benefit)
    if rise_if_due(sheet):
        play.say(f"{sheet} reaches", good(f"Tier {sheet.tier}."), milestone=True)
