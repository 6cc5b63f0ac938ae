"""Creatures' attacks, and the rolls that players make against them."""

from dataclasses import replace
from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Mine, Play, State, aside, is_living, move, odd
from games.kit import Who, calls, conditions, turns
from games.old_gods.health import harm
from games.old_gods.model import workings
from games.old_gods.model.belongings import Level, Stat
from games.old_gods.model.calls import Call
from games.old_gods.model.creatures import Blow, Creature, wound
from games.old_gods.model.fight import Fight, Foe, obstacle_of
from games.old_gods.model.obstacles import Obstacle
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Sheet
from games.old_gods.rolls import effects, roller
from games.old_gods.rolls.approach import Approach
from games.old_gods.rolls.tasks import Effort, InitialCost, Steps, UsingAbility, UsingSkill

Harms = Annotated[Stat, Ask("Damage goes to")]
DefendWith = Annotated[Stat, Ask("Defend with")]


@move("Attack", by=GM)
def strike(
    play: Play,
    creature: Annotated[Creature, Ask(only=is_living)],
    sheets: Who[Sheet],
    attack: Annotated[Blow | None, Ask(options=lambda creature: creature.attacks)] = None,
    stat: Annotated[DefendWith | None, Ask(help="With none, as the attack has it.")] = None,
    harms: Harms | None = None,
) -> None:
    """Creatures never roll. Each player defends, and a failure takes the damage."""
    held = creature.held_by(conditions.on(play, creature))
    play.require(not held, f"{creature} is {held}.", rule="Conditions")
    call = _wind_up(play, creature, attack)
    call.stat, call.harms = stat or call.stat, harms or call.harms
    calls.call(play, sheets, call.against(obstacle_of(play, creature)))
    _follow_through(play, creature)


def strike_as_usual(play: Play, creature: Creature, sheet: Sheet) -> None:
    """One of several in an entry, so its line says who attacks whom."""
    if held := creature.held_by(conditions.on(play, creature)):
        play.say(aside(f"{creature} is {held}, and loses its turn."))
        turns.finish(play, creature)
        return
    call = _wind_up(play, creature, next(iter(creature.attacks), None))
    call.owner = sheet.id
    play.say(f"{creature.called} attacks {sheet}")
    play.add(call.against(obstacle_of(play, creature)))
    _follow_through(play, creature)


def _wind_up(play: Play, creature: Creature, attack: Blow | None) -> Call:
    turns.require_turn(play, creature)
    call = Call(purpose="defence", attacker=creature.id, stat=Stat.SPEED)
    if attack:
        call.attack, call.damage = attack.name, attack.damage
        call.stat, call.harms = attack.defence, attack.harms
    call.about = _about(call, creature)
    return call


def _follow_through(play: Play, creature: Creature) -> None:
    # An attack that the GM allows out of turn is an extra one.
    if play.the(Fight).is_turn_of(creature) or creature.audience is not None:
        turns.finish(play, creature)


def retitle_blows(play: Play, creature: Creature) -> None:
    """Those on their way follow its name, and whether it or its level is a secret."""
    for call in play.all(Call):
        if call.attacker == creature.id:
            call.about = _about(call, creature)
            call.against(Obstacle(call.difficulty, creature.is_secret))


def blow_at(play: State, sheet: Sheet) -> Call | None:
    return next((call for call in play.all(Call, owner=sheet.id) if call.is_urgent), None)


def _may_defend(play: State, sheet: Sheet) -> bool:
    """An attack that is waiting is answered by its own prompt, so that it is rolled just once."""
    return is_living(sheet) and not blow_at(play, sheet)


@move("Defend", by=PLAYERS, when=_may_defend)
def defend(
    play: Play,
    sheet: Mine[Sheet],
    foe: Foe = None,
    level: Level = 3,
    stat: DefendWith = Stat.SPEED,
    skill: UsingSkill = None,
    assets: Steps = 0,
    hindered: Steps = 0,
    effort: Effort = 0,
    ability: UsingAbility = None,
    initial_cost: InitialCost = 0,
    harms: Harms = Stat.MIGHT,
) -> None:
    """If it fails, you take the attacker's damage."""
    rules = in_force(play)
    how = Approach(rules, sheet, stat, skill, assets, hindered, effort, ability, initial_cost)
    blow = Call(stat=stat, harms=harms, attacker=foe.id if foe else "")
    roll_against(play, how, blow.against(obstacle_of(play, foe) if foe else Obstacle(level)))


def roll_against(play: Play, how: Approach, blow: Call) -> None:
    sheet = how.sheet
    if how.skill is None or how.skill.is_a_defence:
        how = replace(how, skill=sheet.defence_skill(how.stat))
    foe = play.find(Creature, blow.attacker)
    against = f" against {foe}" if foe and foe.audience is None else ""
    play.title = f"{sheet} · {how.stat} defence{against}"
    attacker = foe or Creature.of_level(blow.difficulty or 1, "The attacker")
    damage = attacker.deals(how.rules) if blow.damage is None else blow.damage
    if play.rehearsal and not blow.secret:
        armor = ", less Armor" * (blow.harms is Stat.MIGHT)
        play.foresee(f"At stake: {damage} {blow.harms} damage{armor}")
    obstacle = Obstacle(blow.difficulty, blow.secret)
    [passed], special = roller.attempt(play, how, [obstacle], told=True)
    effects.after_a_task(play, sheet, special, passed=passed)
    # A player's form cannot know the harm, which may rest on what only the GM sees.
    if passed or play.rehearsal:
        return
    harm.hurt(play, sheet, damage, blow.harms, armored=True, magical=attacker.magical)
    if shock := workings.strength(play, sheet, "shock"):
        play.say(odd("The charm bites back"), f"for {shock}.")
        if foe:
            wound(play, foe, shock)


def _about(call: Call, creature: Creature) -> str:
    is_named = call.attack and creature.audience is None
    return f"{creature.called} attacks" + (f" ({call.attack})" if is_named else "")
