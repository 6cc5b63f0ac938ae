"""What follows any attack that hits: a chance to react, Lightiron, luck, and the wound."""

from enum import StrEnum
from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Locked,
    Open,
    Part,
    Play,
    Refusal,
    State,
    aside,
    bad,
    critical,
    good,
    is_living,
    leading,
    move,
    total,
)
from games.frontier import wounds
from games.frontier.dice.pools import pool
from games.frontier.dice.results import Result
from games.frontier.model.belongings import Use
from games.frontier.model.fight import (
    MOST_ACTIONS,
    about_to_act,
    fighter_of,
    place_of,
    spend,
    targets,
)
from games.frontier.model.sheet import Limb, Sheet, is_able
from games.frontier.model.traits import LUCK, QUICKNESS, TOUGHNESS, Purpose, Skill
from games.frontier.model.weapons import Weapon
from games.kit import Defence, fights

Target = Annotated[Sheet, Ask("At", options=targets, suggests=True, only=is_living)]
Aim = Annotated[
    Limb | None, Ask("Aim for", options=lambda target: target.attached_limbs, nothing="The head")
]


class Reaction(StrEnum):
    DODGE = "Dodge"
    BLOCK = "Block"
    COUNTER = "Counter"
    LUCK = "Trust to luck"
    ACE = "Play the ace"
    NONE = "Take it"


REACTING = {
    Reaction.DODGE: "tries to dodge",
    Reaction.BLOCK: "tries to block",
    Reaction.COUNTER: "takes the hit, and counters",
    Reaction.LUCK: "trusts to luck",
    Reaction.ACE: "plays the ace",
    Reaction.NONE: "takes the hit",
}


class Hit(Part):
    damage: int
    # What it would have dealt to the body as an ordinary hit.
    ordinary: int
    limb: Limb | None = None
    protons: bool = False
    melee: bool = False
    critical: bool = False


class Incoming(Defence, kind="frontier.Incoming"):
    """The attack has been rolled, so it names no `attacker`: it lands even if they fall."""

    hit: Open[Locked[Hit]]

    def dismissed(self, play: Play) -> None:
        _land(play, play.get(Sheet, self.owner), self.hit)


def open_attack(
    play: Play, sheet: Sheet, target: Sheet, weapon: Weapon | None, actions: int = 1
) -> None:
    """What every attack needs and costs."""
    fighter, theirs = place_of(play, sheet), place_of(play, target)
    if target is sheet or theirs.is_hidden:
        raise Refusal("Choose someone else, who is in sight.", field="target")
    about_to_act(play, sheet)
    if weapon:
        play.require(sheet.can_wield(weapon), "That takes a working arm more.", rule="Limbs")
        play.require(weapon.drawn, f"Draw the {weapon} first.", rule="Drawing a weapon")
    play.require(not theirs.sneaking, f"{target} is hiding.", rule="Hiding")
    if fighter.free_attack and sheet.wields_two:
        fighter.free_attack, actions = False, actions - 1
    spend(play, sheet, actions)
    fighter.sneaking = False
    if fighter.is_hidden:
        play.show(sheet, None)
        # This may give them a new number, so an attack is titled after it.
        fights.keep_up(play)
    wounds.warn_of_bleeding(play, sheet)


def announce(play: Play, result: Result, verdict: str = "", damage: int = 0, why: str = "") -> None:
    """The outcome of an attack. With no `verdict`, it has missed."""
    words = good(verdict) if verdict else bad("Miss")
    is_rare = result.is_rare and result.passed == bool(verdict)
    dealt = (total(damage), "damage", aside(why) if why else "") if verdict else ()
    remark = "" if result in {Result.SUCCESS, Result.FAILURE} else result.value
    play.say(critical(words) if is_rare else leading(words), *dealt, remark)
    if result is Result.HALF_SUCCESS:
        play.say(aside("It does no damage. The Raconteur says what else comes of it."))


def halved(damage: int) -> int:
    return min(damage, max(1, damage // 2))


def deliver(play: Play, attacker: Sheet, target: Sheet, hit: Hit, result: Result) -> None:
    """The hit lands, or waits for the target if they have a choice. Nobody dodges a miracle."""
    if result is Result.MIRACLE or _open_to(play, target, hit) == [Reaction.NONE]:
        _land(play, target, hit)
        return
    where = f" to the {hit.limb}" if hit.limb else ""
    title = f"Incoming: {hit.damage} damage{where}, from {attacker}"
    play.add(Incoming(owner=target.id, title=title, hit=hit))
    play.say(aside(f"{target} may react."))


def _open_to(state: State, sheet: Sheet, hit: Hit) -> list[Reaction]:
    fighter = fighter_of(state, sheet)
    held = is_able(sheet) and fighter is not None and fighter.held
    savable = hit.critical and bool(sheet.owner) and hit.ordinary < hit.damage
    ace = sheet.carried(Use.ACE) and not sheet.has_used(Use.ACE, state.now)
    allowed = {
        Reaction.DODGE: held or (is_able(sheet) and Skill.SLIPPERY in sheet.skills),
        Reaction.BLOCK: held and hit.melee,
        Reaction.COUNTER: held,
        Reaction.LUCK: savable,
        Reaction.ACE: savable and ace,
        Reaction.NONE: True,
    }
    return [reaction for reaction in Reaction if allowed[reaction]]


def _reactions(play: State, prompt: Incoming) -> list[Reaction]:
    return _open_to(play, play.get(Sheet, prompt.owner), prompt.hit)


How = Annotated[
    Reaction, Ask(options=_reactions, initial=lambda play, prompt: _reactions(play, prompt)[0])
]


@move("React", by=PLAYERS)
def react(play: Play, prompt: Incoming, how: How) -> None:
    sheet, hit = play.get(Sheet, prompt.owner), prompt.hit
    play.title, play.button = f"{sheet} {REACTING[how]}", how
    if not hit.limb and hit.damage - _stopped(sheet, hit) >= sheet.hp:
        play.foresee(f"With {sheet.hp} HP left, this hit means death's door.")
    if how in {Reaction.DODGE, Reaction.BLOCK}:
        hit.damage = _ward_off(play, sheet, hit.damage, how)
    elif how is Reaction.COUNTER:
        fighter = place_of(play, sheet)
        fighter.held, fighter.actions = False, min(fighter.actions + 1, MOST_ACTIONS)
        play.foresee("The hit lands, and you answer it with an action at once.")
        play.say(f"{sheet} has an action to answer with.")
    elif how in {Reaction.LUCK, Reaction.ACE}:
        play.foresee(f"Pass, and it is an ordinary hit for {hit.ordinary}.")
        luck = pool(play, sheet, LUCK).with_keepsake(play, how is Reaction.ACE)
        if luck.foresee(play).check(play).passed:
            hit.damage, hit.limb = hit.ordinary, None
    _land(play, sheet, hit)


def _ward_off(play: Play, sheet: Sheet, damage: int, how: Reaction) -> int:
    dodging = how is Reaction.DODGE
    if not (dodging and Skill.SLIPPERY in sheet.skills):
        place_of(play, sheet).held = False
    dice = (
        pool(play, sheet, QUICKNESS, None, Purpose.AGILITY)
        if dodging
        else pool(play, sheet, TOUGHNESS)
    )
    result = dice.foresee(play).check(play)
    return 0 if result.passed else halved(damage) if result is Result.HALF_SUCCESS else damage


def _stopped(target: Sheet, hit: Hit) -> int:
    return min(hit.damage, target.lightiron if hit.protons else 0)


def _land(play: Play, target: Sheet, hit: Hit) -> None:
    damage = hit.damage
    if stopped := _stopped(target, hit):
        damage -= stopped
        play.say(f"Lightiron stops {stopped}.")
    if damage and Skill.LUCKY_SUMBITCH in target.skills:
        damage -= pool(play, target, LUCK).check(play, Skill.LUCKY_SUMBITCH).passed
    if not damage:
        play.say(f"{target} is unhurt.")
    elif is_living(target):
        wounds.wound(play, target, damage, hit.limb)
