"""Minor and major effects, which the player chooses after a high natural roll."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from games.engine import (
    PLAYERS,
    Ask,
    Locked,
    Open,
    Play,
    Prompt,
    aside,
    good,
    is_living,
    move,
    odd,
    total,
)
from games.kit import Condition, conditions
from games.old_gods.model.creatures import STUNNED, Creature, wound
from games.old_gods.model.ruleset import Grade, Special
from games.old_gods.model.sheet import Asked, Sheet

MORE_DAMAGE = "damage"
YOUR_OWN = "Something of your own"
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
    """An effect that has been earned, and waits to be chosen."""

    title: Open[Locked[str]] = ""
    grade: Open[Locked[Grade]]
    attack: Open[Locked[bool]] = False
    # What the player may take in place of the effect, on top of what was dealt.
    damage: Open[Locked[int]] = 0
    dealt: Open[Locked[int]] = 0
    foes: Locked[list[str]] = []
    # Only the GM knows whether the roll succeeded.
    is_unsure: Open[Locked[bool]] = False

    @property
    def is_urgent(self) -> bool:
        return self.attack

    lapses: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        return super().applies(play) and bool(self.standing(play) or not self.foes)

    def standing(self, play: Play) -> list[Creature]:
        return [foe for id in self.foes if (foe := play.find(Creature, id)) and is_living(foe)]


def after_a_task(play: Play, sheet: Sheet, special: Special, *, passed: bool | None) -> None:
    """With `passed` of None the outcome is secret, so the effect is offered either way."""
    if special.effect and not special.attacks_only and passed is not False and is_living(sheet):
        _offer(play, Flourish(owner=sheet.id, grade=special.effect, is_unsure=passed is None))


def after_a_hit(
    play: Play, sheet: Sheet, special: Special, dealt: int, foes: Sequence[Creature]
) -> None:
    left = [foe.id for foe in foes if is_living(foe)]
    if special.effect and is_living(sheet) and (left or not foes):
        flourish = Flourish(owner=sheet.id, grade=special.effect, attack=True, foes=left)
        flourish.damage, flourish.dealt = special.damage * special.either, dealt
        _offer(play, flourish)


def _offer(play: Play, flourish: Flourish) -> None:
    instead = f"+{flourish.damage} damage or a" if flourish.damage else "A"
    flourish.title = f"{instead} {flourish.grade} effect" + ", if it succeeds" * flourish.is_unsure
    play.say(odd(flourish.title))
    play.add(flourish)


def _choices(prompt: Flourish) -> dict[str, str]:
    effects = (*(ON_A_FOE if prompt.attack else ON_A_TASK)[prompt.grade], YOUR_OWN)
    damage = {MORE_DAMAGE: f"+{prompt.damage} damage"} if prompt.damage else {}
    return damage | {effect: effect for effect in effects}


@move("Choose this", by=PLAYERS)
def choose_effect(
    play: Play,
    prompt: Flourish,
    sheet: Asked,
    choice: Annotated[str, Ask("Choose", options=_choices)],
) -> None:
    foes = prompt.standing(play)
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
    play.say(good(choice), aside("if the roll succeeded") if prompt.is_unsure else "")
    if choice != YOUR_OWN:
        condition = Condition(text=choice, rounds=1, modifier=-1 if choice in HINDERING else 0)
        for foe in foes:
            conditions.put_on(play, foe, condition)
