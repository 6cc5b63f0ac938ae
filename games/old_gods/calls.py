"""Rolls that the GM asks for: tasks, defence and initiative."""

from itertools import takewhile
from typing import Annotated, Literal

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Play,
    Seen,
    State,
    aside,
    is_living,
    move,
    odd,
)
from games.kit import Defence, conditions, turns
from games.old_gods import effects, harm, roller, workings
from games.old_gods.approach import Approach
from games.old_gods.belongings import Level, Skill, Stat
from games.old_gods.creatures import Blow, Creature, stands, wound
from games.old_gods.roller import Obstacle
from games.old_gods.ruleset import in_force
from games.old_gods.scene import Fight, Foe, obstacle_of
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

Harms = Annotated[Stat, Ask("Damage goes to")]
DefendWith = Annotated[Stat, Ask("Defend with")]


class Call(Defence, kind="old_gods.Call"):
    purpose: Open[Locked[Literal["task", "defence", "initiative"]]] = "task"
    about: Open[Locked[str]] = ""
    stat: Open[Locked[Stat]]
    difficulty: Locked[int | None] = None
    secret: Open[Locked[bool]] = False
    hindered: Open[Locked[int]] = 0
    harms: Open[Locked[Stat]] = Stat.MIGHT
    # What the attack deals, if it is not the attacker's usual damage.
    damage: Locked[int | None] = None

    @property
    def is_urgent(self) -> bool:
        return self.purpose == "defence"

    @property
    def lapses(self) -> bool:
        return self.purpose != "defence"

    def applies(self, play: Play) -> bool:
        return super().applies(play) and (self.purpose != "initiative" or bool(play.find(Fight)))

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
    attack: Annotated[Blow | None, Ask(options=lambda creature: creature.attacks)] = None,
    stat: Annotated[DefendWith | None, Ask(help="With none, as the attack has it.")] = None,
    harms: Harms | None = None,
) -> None:
    """Creatures never roll. Each player defends, and a failure takes the damage."""
    play.require(not creature.bound, f"{creature.called} is bound.", rule="The twelve cyphers")
    stunned = any(one.text == effects.STUNNED for one in conditions.on(play, creature))
    play.require(not stunned, f"{creature.called} is stunned.", rule="Attacks")
    play.title = f"{creature.called} attacks" + (f" with {attack}" if attack else "")
    usual = attack or Blow(name="An attack")
    stat, harms = stat or usual.defence, harms or usual.harms
    for sheet in sheets:
        call = Call(owner=sheet.id, title="", about=play.title, stat=stat, purpose="defence")
        call.harms, call.attacker, call.damage = harms, creature.id, usual.damage
        play.add(call.against(obstacle_of(play, creature)))
    play.say(", ".join(sheet.name for sheet in sheets), aside(f"must defend with {stat}"))
    if play.the(Fight).is_turn_of(creature):
        turns.finish(play, creature)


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
        _defend(
            play, how, obstacle, play.find(Creature, prompt.attacker), prompt.harms, prompt.damage
        )
        return
    play.title = f"{sheet} · {prompt.about or f'{stat} task'}"
    [passed], special = roller.attempt(play, how, [obstacle], told=not is_task)
    if is_task:
        effects.after_a_task(play, sheet, special, passed=None if prompt.secret else passed)
    else:
        play.say(f"Acts {'before' if passed else 'after'} the foes.")
        if passed and (fight := play.find(Fight)):
            _move_ahead(play, fight, sheet)


def _move_ahead(play: Play, fight: Fight, sheet: Sheet) -> None:
    """To just before the foes. The turn is theirs at once only if the foes have yet to start."""
    ahead = takewhile(lambda one: one.side == "party", fight.fighters)
    first = [one for fighter in ahead if (one := play.find(Sheet, fighter.id)) and one is not sheet]
    turns.put_first(fight, [*first, sheet])
    has_foes = any(one.side == "foes" for one in fight.fighters)
    if fight.round == 1 and has_foes and not any(one.done for one in fight.fighters):
        turns.set_order(play, fight)


def _may_defend(play: State, sheet: Sheet) -> bool:
    """An attack that is waiting is answered by its own prompt, so that it is rolled just once."""
    return is_living(sheet) and not any(one.is_urgent for one in play.all(Call, owner=sheet.id))


@move("Defend", by=PLAYERS, when=_may_defend)
def defend(
    play: Play,
    sheet: Mine[Sheet],
    foe: Foe = None,
    level: Level = 3,
    stat: DefendWith = Stat.SPEED,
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
    _defend(play, how, obstacle_of(play, foe) if foe else Obstacle(level), foe, harms)


def _defend(
    play: Play,
    how: Approach,
    obstacle: Obstacle,
    foe: Creature | None,
    harms: Stat,
    damage: int | None = None,
) -> None:
    sheet = how.sheet
    play.title = f"{sheet} · {how.stat} defence"
    [passed], special = roller.attempt(play, how, [obstacle], told=True)
    effects.after_a_task(play, sheet, special, passed=passed)
    if passed:
        return
    attacker = foe or Creature.of_level(obstacle.difficulty or 1, "The attacker")
    damage = attacker.deals(how.rules) if damage is None else damage
    harm.hurt(play, sheet, damage, harms, armored=True, magical=attacker.magical)
    if shock := workings.strength(play, sheet, "shock"):
        play.say(odd("The charm bites back"), f"for {shock}.")
        if foe:
            wound(play, foe, shock)
