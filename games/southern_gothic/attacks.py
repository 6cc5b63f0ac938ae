"""Attacking and defending. Players roll for both, and NPCs only against each other."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Play,
    Prompt,
    State,
    aside,
    bad,
    chance,
    counted,
    good,
    move,
    total,
    totals,
)
from games.southern_gothic import blows, health
from games.southern_gothic.attributes import AttributeTest, Boosted, Result
from games.southern_gothic.blows import Blow
from games.southern_gothic.manners import confront, mind_the_hidden, once_a_day, roll_for
from games.southern_gothic.scenes import Fight, ride_of
from games.southern_gothic.sheet import Sheet, has_a_body
from games.southern_gothic.traits import Attribute, Nature, Vibe

FIGHTING_DR = 10
ZOMBIE_DR = 8
DRIVING_DR = 12
ON_FOOT_DR = 14
NPC_DR = 8

Target = Annotated[Sheet, Ask(only=has_a_body)]


class Incoming(Prompt, kind="southern_gothic.Incoming"):
    attacker: Open[Locked[str]]
    blow: Open[Locked[Blow]]
    attribute: Open[Locked[Attribute]]
    dr: Open[Locked[int]]


def terms(
    state: State, sheet: Sheet, foe: Sheet, blow: Blow, *, defending: bool
) -> tuple[Attribute, int]:
    """The Attribute and DR for `sheet` to land this blow on `foe`, or to escape it."""
    by_vehicle, riding = blow.vehicle_tier is not None, ride_of(state, sheet)
    attribute = Attribute.BOUNCE if blow.ranged or by_vehicle else Attribute.BRAWN
    if riding and (defending or by_vehicle):
        return Attribute.BOUNCE, DRIVING_DR
    against_a_vehicle = by_vehicle if defending else ride_of(state, foe)
    if against_a_vehicle:
        return attribute, DRIVING_DR if riding else ON_FOOT_DR
    return attribute, ZOMBIE_DR if foe.nature is Nature.ZOMBIE else FIGHTING_DR


def _weapons(play: State, sheet: Sheet) -> dict[str, str]:
    return {key: f"{blow.name} · {blow.damage}" for key, blow in blows.arsenal(play, sheet).items()}


def _likeliest(play: State, sheet: Sheet) -> str:
    return next(iter(blows.arsenal(play, sheet)))


def take_turn(play: Play, sheet: Sheet) -> None:
    fight = play.find(Fight)
    if fight and fight.order.current and sheet.id in fight.order:
        whose = f"It is {fight.order.current.name}'s turn."
        play.require(fight.order.is_turn_of(sheet.id), whose, rule="Initiative")
        if fight.order.is_turn_of(sheet.id):
            fight.pass_turn()


@move("Attack", by=PLAYERS, when=lambda sheet, target: has_a_body(sheet) and target.id != sheet.id)
def attack(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    weapon: Annotated[str, Ask("With", options=_weapons, initial=_likeliest)],
    boosted: Boosted = False,
) -> None:
    blow = blows.arsenal(play, sheet)[weapon].model_copy()
    confront(play, sheet, target)
    mind_the_hidden(play, target)
    play.title = f"{sheet} attacks {target}"
    take_turn(play, sheet)
    if sheet.is_npc:
        hits = not target.is_npc or _npc_hits(play, sheet)
    else:
        hits = _player_hits(play, sheet, target, blow, boosted=boosted)
    if hits and target.is_npc:
        blows.land(play, blow, sheet, target, roller=sheet)
    elif hits:
        _call_for_defence(play, sheet, target, blow)
    blows.wear_weapon(play, sheet, weapon)


def _npc_hits(play: Play, sheet: Sheet) -> bool:
    play.foresee(f"2d6 against DR {NPC_DR}", chance(totals("2d6"), lambda dice: dice >= NPC_DR))
    roll = roll_for(play, sheet, "attack", "2d6")
    hits = roll.total >= NPC_DR
    play.say(roll, total(roll.total), aside(f"vs {NPC_DR}"), good("Hit") if hits else bad("Miss"))
    return hits


def _player_hits(play: Play, sheet: Sheet, target: Sheet, blow: Blow, *, boosted: bool) -> bool:
    attribute, dr = terms(play, sheet, target, blow, defending=False)
    result = AttributeTest(sheet, attribute, dr, boosted).roll(play)
    if result is Result.CRITICAL_FAILURE:
        blows.graze(play, sheet, "died of their own bad aim")
    blow.extra = int(result is Result.CRITICAL_SUCCESS)
    return result.passed


def _call_for_defence(play: Play, attacker: Sheet, target: Sheet, blow: Blow) -> None:
    attribute, dr = terms(play, target, attacker, blow, defending=True)
    play.add(
        Incoming(
            owner=target.id,
            title=f"{attacker} attacks: {blow.name}, for {blow.damage} damage",
            attacker=attacker.id,
            blow=blow,
            attribute=attribute,
            dr=dr,
        )
    )
    play.say(aside(f"{blow.name}. {target} must defend with {attribute}, DR {dr}."))


@move("Defend", by=PLAYERS)
def defend(play: Play, prompt: Incoming, boosted: Boosted = False) -> None:
    sheet = play.get(Sheet, prompt.owner)
    attacker = play.get(Sheet, prompt.attacker)
    play.title = f"{sheet} defends against {attacker}"
    result = AttributeTest(sheet, prompt.attribute, prompt.dr, boosted).roll(play)
    if result is Result.CRITICAL_SUCCESS:
        play.say(f"1 damage to {attacker}.")
        blows.graze(play, attacker, f"was killed by {sheet}", by=sheet)
    elif not result.passed:
        prompt.blow.extra += result is Result.CRITICAL_FAILURE
        blows.land(play, prompt.blow, attacker, sheet, roller=sheet)


@move(
    "Call the cats",
    by=PLAYERS,
    when=lambda sheet: has_a_body(sheet) and sheet.vibe is Vibe.CAT_PERSON,
)
def call_cats(play: Play, sheet: Mine[Sheet], target: Target) -> None:
    """Caterwaul, and d4 cats do 1 damage each. Nothing blocks them."""
    once_a_day(play, sheet, "Calling the cats", rule="Vibes")
    mind_the_hidden(play, target)
    play.title = f"{sheet} calls the cats down on {target}"
    take_turn(play, sheet)
    roll = roll_for(play, sheet, "cats", "d4")
    play.say(roll, f"{counted(roll.total, 'cat')}, and as much damage.")
    health.hurt(play, target, roll.total, "was killed by cats", by=sheet)
