"""Ghosts: being seen, moving things, and fading."""

from typing import Annotated

from games.engine import GM_ONLY, MIDNIGHT, PLAYERS, Mine, Play, aside, calendar, good, move
from games.southern_gothic.checks.attribute_tests import SNAKE_EYES, AttributeTest
from games.southern_gothic.model import death, events, health
from games.southern_gothic.model.fight import whom
from games.southern_gothic.model.sheet import Sheet, is_ghost
from games.southern_gothic.model.traits import Attribute

HAUNTING_DR = 12


def sees_freely(onlooker: Sheet, ghost: Sheet) -> bool:
    return onlooker.witch or (onlooker.werewolf and ghost.killed_by == onlooker.id)


@move("Manifest", by=PLAYERS, when=is_ghost)
def manifest(
    play: Play,
    sheet: Mine[Sheet],
    to: Annotated[Sheet | None, whom("To anyone in particular")] = None,
) -> None:
    """A witch needs no roll to see you, nor does a werewolf who killed you."""
    play.title = f"{sheet} reaches out" + (f" to {to}" if to else "")
    if to and not to.is_npc and sees_freely(to, sheet):
        # That a werewolf sees them tells who killed them.
        play.keep_between(None if to.witch else [sheet, to])
        play.say(good(f"{to} sees them plain as day."))
        return
    # An NPC's nature is God's secret, so the ghost rolls as for anyone.
    AttributeTest(play, sheet, Attribute.BEING, HAUNTING_DR).roll()
    if to and sees_freely(to, sheet):
        play.say(f"{to} sees them plain as day, whatever the dice say.", to=GM_ONLY)


@move("Move something", by=PLAYERS, when=is_ghost)
def move_something(play: Play, sheet: Mine[Sheet]) -> None:
    play.title = f"{sheet} pushes at the world"
    AttributeTest(play, sheet, Attribute.BRAWN, HAUNTING_DR).roll()


def fade(play: Play, sheet: Sheet, nights: int) -> None:
    """Nobody wants to type in a month of dice, so the server rolls any more than one night's."""
    lost, by_hand = 0, nights == 1 and not sheet.is_npc
    midnight = events.struck_ago(play, nights + 1, MIDNIGHT)
    for _ in range(nights):
        midnight += calendar.DAY
        roll = play.roll(f"Spirit of {sheet}", "2d6", secret=not by_hand)
        lost += roll.total == SNAKE_EYES
        if by_hand:
            play.say(roll, aside(f"{sheet} {'fades a little' if lost else 'holds on'}."))
        if lost >= sheet.hp:
            break
    with events.dated(play, midnight):
        health.set_hp(play, sheet, sheet.hp - lost)
        if not sheet.hp:
            death.strike_down(play, sheet, "faded into the ether")
