"""Ghosts: being seen, moving things, and fading."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, aside, good, move
from games.southern_gothic import death, health
from games.southern_gothic.attributes import SNAKE_EYES, AttributeTest
from games.southern_gothic.manners import mind_the_hidden
from games.southern_gothic.sheet import Attribute, Sheet, has_a_body, is_ghost

HAUNTING_DR = 12


def sees_freely(onlooker: Sheet, ghost: Sheet) -> bool:
    return onlooker.witch or (onlooker.werewolf and ghost.killed_by == onlooker.id)


@move("Manifest", by=PLAYERS, when=is_ghost)
def manifest(
    play: Play,
    sheet: Mine[Sheet],
    to: Annotated[Sheet | None, Ask("To anyone in particular", only=has_a_body)] = None,
) -> None:
    """A witch needs no roll to see you, nor does a werewolf who killed you."""
    mind_the_hidden(play, to)
    play.title = f"{sheet} reaches out" + (f" to {to}" if to else "")
    if to and sees_freely(to, sheet):
        play.say(good(f"{to} sees them plain as day."))
    else:
        AttributeTest(sheet, Attribute.BEING, HAUNTING_DR).roll(play)


@move("Move something", by=PLAYERS, when=is_ghost)
def move_something(play: Play, sheet: Mine[Sheet]) -> None:
    play.title = f"{sheet} pushes at the world"
    AttributeTest(sheet, Attribute.BRAWN, HAUNTING_DR).roll(play)


def fade(play: Play, sheet: Sheet, nights: int) -> None:
    """Nobody wants to type in a month of dice, so the server rolls any more than one night's."""
    lost, by_hand = 0, nights == 1 and not sheet.is_npc
    for _ in range(nights):
        roll = play.roll(f"Spirit of {sheet}", "2d6", secret=not by_hand)
        lost += roll.total == SNAKE_EYES
        if by_hand:
            play.say(roll, aside(f"{sheet} {'fades a little' if lost else 'holds on'}."))
        if lost >= sheet.hp:
            break
    health.set_hp(play, sheet, sheet.hp - lost)
    if not sheet.hp:
        death.strike_down(play, sheet, "faded into the ether")
