"""Rolls that the GM asks for: tasks, defence and initiative."""

from typing import Annotated, Literal

from games.asking import Ask, Locked, Mine
from games.chronicle import aside, odd
from games.documents import Open, Seen
from games.moves import GM, PLAYERS, move
from games.old_gods import effects, harm, roller, workings
from games.old_gods.approach import Approach
from games.old_gods.belongings import Level, Skill, Stat
from games.old_gods.creatures import Creature, stands, wound
from games.old_gods.roller import Obstacle
from games.old_gods.ruleset import in_force
from games.old_gods.scene import Fight, Foe
from games.old_gods.sheet import Asked, Sheet, Who
from games.old_gods.tasks import (
    Difficulty,
    Effort,
    Green,
    InitialCost,
    Steps,
    UsingAbility,
    UsingSkill,
)
from games.play import GM_ONLY, Play
from games.records import Prompt, is_living

Harms = Annotated[Stat, Ask("Damage goes to")]
Defence = Annotated[Stat, Ask("Defend with")]


class Call(Prompt):
    purpose: Open[Locked[Literal["task", "defence", "initiative"]]] = "task"
    about: Open[Locked[str]] = ""
    stat: Open[Locked[Stat]]
    difficulty: Locked[int | None] = None
    secret: Open[Locked[bool]] = False
    hindered: Open[Locked[int]] = 0
    harms: Open[Locked[Stat]] = Stat.MIGHT
    attacker: Locked[str] = ""

    def who_sees(self, field: str) -> Seen:
        return Seen.ALL if field == "difficulty" and not self.secret else super().who_sees(field)

    def against(self, obstacle: Obstacle) -> "Call":
        self.difficulty, self.secret = obstacle.difficulty, obstacle.secret
        asks = self.stat if self.secret else f"{self.stat}, difficulty {self.difficulty}"
        self.title = f"{self.about or 'The GM asks'}: {asks}"
        return self


@move("Call for a roll", by=GM)
def call_roll(
    play: Play,
    sheets: Who,
    stat: Stat = Stat.MIGHT,
    difficulty: Difficulty = 3,
    hindered: Steps = 0,
    secret: Annotated[bool, Ask("Keep the difficulty secret")] = False,
    about: Annotated[str, Ask("What for", "Name a skill and it is chosen for them.")] = "",
) -> None:
    for sheet in sheets:
        call = Call(owner=sheet.id, title="", about=about, stat=stat, hindered=hindered)
        play.title = play.add(call.against(Obstacle(difficulty, secret))).title
    play.say(", ".join(sheet.name for sheet in sheets))
    if secret:
        play.say(f"Difficulty {difficulty}", to=GM_ONLY)


@move("Attack", by=GM)
def strike(
    play: Play,
    creature: Annotated[Creature, Ask(only=stands)],
    sheets: Who,
    stat: Defence = Stat.SPEED,
    harms: Harms = Stat.MIGHT,
) -> None:
    """Creatures never roll. Each player defends, and a failure takes the damage."""
    play.require(not creature.bound, f"{creature.called} is bound.", rule="The twelve cyphers")
    play.title = f"{creature.called} attacks"
    for sheet in sheets:
        call = Call(owner=sheet.id, title="", about=play.title, stat=stat, purpose="defence")
        call.harms, call.attacker = harms, creature.id
        play.add(call.against(creature.obstacle))
    play.say(", ".join(sheet.name for sheet in sheets), aside(f"must defend with {stat}"))


def defence_skill(sheet: Sheet, stat: Stat) -> Skill | None:
    return sheet.skill(f"{stat} defense") or sheet.skill(f"{stat} defence")


def _fitting_skill(sheet: Sheet, prompt: Call) -> Skill | None:
    if prompt.purpose == "defence":
        return defence_skill(sheet, prompt.stat)
    named = (s for s in sheet.skills_to_roll if s.name.casefold() == prompt.about.casefold())
    return next(named, None)


@move("Roll", by=PLAYERS)
def answer_call(
    play: Play,
    prompt: Call,
    sheet: Asked,
    skill: Annotated[UsingSkill, Ask(initial=_fitting_skill)] = None,
    assets: Steps = 0,
    hindered: Steps = 0,
    effort: Effort = 0,
    ability: UsingAbility = None,
    initial_cost: InitialCost = 0,
    green: Green = False,
) -> None:
    stat, is_task = prompt.stat, prompt.purpose == "task"
    assets += green * workings.strength(play, sheet, "asset")
    hindered += prompt.hindered
    how = Approach(
        in_force(play), sheet, stat, skill, assets, hindered, effort, ability, initial_cost
    )
    obstacle = Obstacle(prompt.difficulty, prompt.secret)
    if prompt.purpose == "defence":
        _defend(play, how, obstacle, play.find(Creature, prompt.attacker), prompt.harms)
        return
    play.title = f"{sheet} · {prompt.about or f'{stat} task'}"
    [passed], special = roller.attempt(play, how, [obstacle], told=not is_task)
    if is_task:
        effects.after_a_task(play, sheet, special, passed=None if prompt.secret else passed)
    else:
        play.say(f"Acts {'before' if passed else 'after'} the foes.")
        if passed and (fight := play.find(Fight)):
            fight.move_ahead(sheet)


@move("Defend", by=PLAYERS, when=is_living)
def defend(
    play: Play,
    sheet: Mine[Sheet],
    foe: Foe = None,
    level: Level = 3,
    stat: Defence = Stat.SPEED,
    skill: Annotated[UsingSkill, Ask(initial=defence_skill)] = None,
    assets: Steps = 0,
    hindered: Steps = 0,
    effort: Effort = 0,
    ability: UsingAbility = None,
    initial_cost: InitialCost = 0,
    harms: Harms = Stat.MIGHT,
) -> None:
    """If it fails, you take the attacker's damage."""
    how = Approach(
        in_force(play), sheet, stat, skill, assets, hindered, effort, ability, initial_cost
    )
    _defend(play, how, foe.obstacle if foe else Obstacle(level), foe, harms)


def _defend(
    play: Play, how: Approach, obstacle: Obstacle, foe: Creature | None, harms: Stat
) -> None:
    sheet = how.sheet
    play.title = f"{sheet} · {how.stat} defence"
    [passed], special = roller.attempt(play, how, [obstacle], told=True)
    effects.after_a_task(play, sheet, special, passed=passed)
    if passed:
        return
    attacker = foe or Creature.of_level(obstacle.difficulty or 1, "The attacker")
    harm.hurt(play, sheet, attacker.deals(how.rules), harms, armored=True, magical=attacker.magical)
    if shock := workings.strength(play, sheet, "shock"):
        play.say(odd("The charm bites back"), f"for {shock}.")
        if foe:
            wound(play, foe, shock)
