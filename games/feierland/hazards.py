"""Harm that comes from no attack: falls, traps, spells and the GM's say-so."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Mine, Notation, Play, move
from games.feierland import wounds
from games.feierland.body import Location
from games.feierland.sheet import Sheet, is_ashore
from games.feierland.telling import headline
from games.feierland.wounds import Blow

Blunt = Annotated[bool, Ask("Bludgeoning, so no bleeding")]
Source = Annotated[str, Ask("From what", low=1)]


@move("Take damage", by=PLAYERS, when=is_ashore)
def take_damage(
    play: Play,
    sheet: Mine[Sheet],
    damage: Annotated[Notation, Ask("Damage, as dice or a number")] = "d6",
    source: Source = "misadventure",
    blunt: Blunt = False,
) -> None:
    """For falls, traps and spells. Damage past 0 HP causes a Wound."""
    headline(play, f"{sheet} is hurt by {source}", sheet)
    blow = Blow(source=source, dice=damage, blunt=blunt)
    wounds.roll_damage(play, sheet, blow)
    wounds.land(play, sheet, blow)


@move("Give a Wound", by=GM, when=is_ashore)
def give_wound(
    play: Play,
    sheet: Annotated[Sheet, Ask("Who")],
    location: Annotated[Location | None, Ask(help="With none, it is rolled.")] = None,
    severity: Annotated[Notation, Ask("Severity, as dice or a number")] = "d6",
    source: Source = "misadventure",
    blunt: Blunt = False,
) -> None:
    """Whatever their HP. 1 to 3 is a fleshwound, 4 to 7 is serious, and 8 mangles."""
    headline(play, f"{sheet} is wounded by {source}", sheet)
    blow = Blow(source=source, dice=severity, blunt=blunt)
    wounds.inflict(play, sheet, blow, location or wounds.locate(play, sheet, blow))
