"""Minor and major effects, which the player chooses after a high natural roll."""

from collections.abc import Sequence
from typing import Annotated

from games.engine import PLAYERS, Ask, Locked, Open, Play, Prompt, aside, good, move, odd, total
from games.kit import Condition, conditions
from games.old_gods.creatures import Creature, stands, wound
from games.old_gods.ruleset import Grade, Special
from games.old_gods.sheet import Asked, Sheet

MORE_DAMAGE = "damage"
YOUR_OWN = "Something of your own"
STUNNED = "Stunned"
ON_A_FOE = {
    "minor": ("Knocked back", "Distracted", "Slipped past"),
    "major": ("Knocked down", "Disarmed", STUNNED),
}
# These take 1 from its level until its next turn is over.
HINDERING = {"Distracted", "Knocked down", "Disarmed"}
ON_A_TASK = {
    "minor": ("Done with style", "Done quietly", "A small discovery"),
    "major": ("Done in half the time", "A way opens for a friend", "A telling discovery"),
}


class Flourish(Prompt, kind="old_gods.Flourish"):
    grade: Open[Locked[Grade]]
    attack: Open[Locked[bool]] = False
    # What the player may take in place of the effect, on top of what was dealt.
    damage: Open[Locked[int]] = 0
    dealt: Open[Locked[int]] = 0
    foes: Locked[list[str]] = []


def after_a_task(play: Play, sheet: Sheet, special: Special, *, passed: bool | None) -> None:
    """With `passed` of None the outcome is secret, and a prompt would give it away."""
    if not special.effect or special.attacks_only or passed is False or sheet.fate:
        return
    if passed is None:
        play.say(odd(f"A {special.effect} effect,"), "if it succeeds.")
    else:
        _offer(play, Flourish(owner=sheet.id, title="", grade=special.effect))


def after_a_hit(
    play: Play, sheet: Sheet, special: Special, dealt: int, foes: Sequence[Creature]
) -> None:
    left = [foe.id for foe in foes if stands(foe)]
    if special.effect and not sheet.fate and (left or not foes):
        flourish = Flourish(owner=sheet.id, title="", grade=special.effect, attack=True)
        flourish.damage, flourish.dealt, flourish.foes = (
            special.damage * special.either,
            dealt,
            left,
        )
        _offer(play, flourish)


def _offer(play: Play, flourish: Flourish) -> None:
    instead = f"+{flourish.damage} damage or a" if flourish.damage else "A"
    flourish.title = f"{instead} {flourish.grade} effect"
    play.say(odd(flourish.title))
    play.add(flourish)


def _choices(prompt: Flourish) -> dict[str, str]:
    effects = (*(ON_A_FOE if prompt.attack else ON_A_TASK)[prompt.grade], YOUR_OWN)
    damage = {MORE_DAMAGE: f"+{prompt.damage} damage"} if prompt.damage else {}
    return damage | {effect: effect for effect in effects}


@move("Take it", by=PLAYERS)
def choose_effect(
    play: Play,
    prompt: Flourish,
    sheet: Asked,
    choice: Annotated[str, Ask("Choose", options=_choices)],
) -> None:
    foes = [foe for id in prompt.foes if (foe := play.find(Creature, id)) and stands(foe)]
    if choice == MORE_DAMAGE:
        play.title = f"{sheet} drives it home"
        play.say(
            aside(f"{prompt.dealt} +{prompt.damage} ="),
            total(prompt.dealt + prompt.damage),
            "damage in all",
        )
        for foe in foes:
            # It is all one blow, so Armor stops only what it has not stopped already.
            wound(play, foe, prompt.damage, max(0, foe.armor - prompt.dealt))
        return
    play.title = f"{sheet} · {prompt.grade} effect"
    play.say(good(choice))
    for foe in foes if choice != YOUR_OWN else ():
        conditions.put_on(
            play, foe, Condition(text=choice, rounds=1, modifier=-(choice in HINDERING))
        )
