"""Attacking and defending. Players roll for both, and NPCs only against each other."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Play,
    State,
    aside,
    bad,
    chance,
    counted,
    good,
    move,
    signed,
    total,
)
from games.kit import Defence, conditions, turns
from games.southern_gothic.checks.attribute_tests import AttributeTest, Boosted, Result
from games.southern_gothic.combat import blows
from games.southern_gothic.combat.blows import Blow
from games.southern_gothic.model import health
from games.southern_gothic.model.fight import ride_of, whom
from games.southern_gothic.model.limits import once_a_day
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Attribute, Nature, Vibe
from games.southern_gothic.model.visibility import cause_of_death, confront, known_as

FIGHTING_DR = 10
ZOMBIE_DR = 8
DRIVING_DR = 12
ON_FOOT_DR = 14
NPC_DR = 8

Target = Annotated[Sheet, whom("Target")]


class IncomingBlow(Defence, kind="southern_gothic.Incoming"):
    blow: Open[Locked[Blow]]
    attribute: Open[Locked[Attribute]]
    dr: Open[Locked[int]]


def terms(
    state: State, sheet: Sheet, foe: Sheet, blow: Blow, *, defending: bool
) -> tuple[Attribute, int]:
    """The Attribute and DR for `sheet` to land this blow on `foe`, or to escape it."""
    attribute, dr = _usual_terms(state, sheet, foe, blow, defending=defending)
    # An NPC makes no roll against a player, so their conditions move the DR.
    return attribute, dr + (_modifier(state, foe) if foe.is_npc else 0)


def _modifier(state: State, sheet: Sheet) -> int:
    return sum(conditions.modifiers(state, sheet).values())


def _usual_terms(
    state: State, sheet: Sheet, foe: Sheet, blow: Blow, *, defending: bool
) -> tuple[Attribute, int]:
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


def likeliest_weapon(play: State, sheet: Sheet) -> str:
    return next(iter(blows.arsenal(play, sheet)))


def require_turn(play: Play, sheet: Sheet, target: Sheet) -> None:
    """Even with no fight on, a blow that is on its way is settled first."""
    turns.require_answered(play, sheet)
    turns.require_turn(play, sheet, target)


@move("Attack", by=PLAYERS, when=lambda sheet, target: has_a_body(sheet) and target.id != sheet.id)
def attack(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    weapon: Annotated[str, Ask("With", options=_weapons, initial=likeliest_weapon)],
    boosted: Boosted = False,
) -> None:
    require_turn(play, sheet, target)
    strike(play, sheet, target, weapon, boosted=boosted)


def strike(play: Play, sheet: Sheet, target: Sheet, weapon: str, *, boosted: bool = False) -> None:
    """The attack itself, which uses up the attacker's turn."""
    blow = blows.arsenal(play, sheet)[weapon].model_copy()
    confront(play, sheet, target)
    play.title = f"{sheet} attacks {target}"
    if sheet.is_npc:
        hits = not target.is_npc or _npc_hits(play, sheet)
    else:
        hits = _player_hits(play, sheet, target, blow, boosted=boosted)
    if hits and target.is_npc:
        blows.land(play, blow, sheet, target, roller=sheet)
    elif hits:
        _call_for_defence(play, sheet, target, blow)
    blows.wear_weapon(play, sheet, weapon)
    turns.finish(play, sheet)


def _npc_hits(play: Play, sheet: Sheet) -> bool:
    modifiers, bonus = conditions.modifiers(play, sheet), _modifier(play, sheet)
    sums = "".join(f"{signed(amount)} {name} " for name, amount in modifiers.items())
    odds = chance("2d6", lambda dice: dice + bonus >= NPC_DR)
    play.foresee(f"2d6 {sums}against DR {NPC_DR}", odds)
    roll = play.roll("attack", "2d6", by=sheet)
    hits = roll.total + bonus >= NPC_DR
    shown = roll, sums and aside(f"{sums}="), total(roll.total + bonus)
    play.say(*shown, aside(f"vs {NPC_DR}"), good("Hit") if hits else bad("Miss"))
    return hits


def _player_hits(play: Play, sheet: Sheet, target: Sheet, blow: Blow, *, boosted: bool) -> bool:
    attribute, dr = terms(play, sheet, target, blow, defending=False)
    result = AttributeTest(play, sheet, attribute, dr, boosted).roll("Hit", "Miss")
    if result is Result.CRITICAL_FAILURE:
        blows.graze(play, sheet, "died of their own bad aim")
    blow.extra = int(result is Result.CRITICAL_SUCCESS)
    return result.passed


def _call_for_defence(play: Play, attacker: Sheet, target: Sheet, blow: Blow) -> None:
    attribute, dr = terms(play, target, attacker, blow, defending=True)
    play.add(
        IncomingBlow(
            owner=target.id,
            title=f"{attacker} attacks: {blow.name}, for {blow.damage} damage",
            attacker=attacker.id,
            blow=blow,
            attribute=attribute,
            dr=dr,
        )
    )
    play.say(aside(f"{target} must defend with {attribute}, DR {dr}."))


@move("Defend", by=PLAYERS)
def defend(play: Play, prompt: IncomingBlow, boosted: Boosted = False) -> None:
    sheet = play.get(Sheet, prompt.owner)
    # A hidden attacker is no part of a player's rehearsal, which stops at the dice.
    attacker = play.find(Sheet, prompt.attacker) or Sheet(name="Someone", audience=[])
    play.title = f"{sheet} defends against {known_as(attacker)}"
    result = AttributeTest(play, sheet, prompt.attribute, prompt.dr, boosted).roll(
        "Unhurt", "Struck"
    )
    if result is Result.CRITICAL_SUCCESS:
        play.say(f"1 damage to {attacker}.")
        blows.graze(play, attacker, cause_of_death(play, sheet), by=sheet)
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
    play.title = f"{sheet} calls the cats down on {target}"
    require_turn(play, sheet, target)
    roll = play.roll("cats", "d4", by=sheet)
    play.say(roll, f"{counted(roll.total, 'cat')}, and as much damage.")
    health.hurt(play, target, roll.total, "was killed by cats", by=sheet)
    turns.finish(play, sheet)
