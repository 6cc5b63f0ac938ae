"""Harm that comes from no attack: falls, traps, spells and the GM's say-so."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Mine, Notation, Play, Refusal, move, parse_dice
from games.feierland.harm import wounds
from games.feierland.harm.wounds import Blow
from games.feierland.model.body import Location
from games.feierland.model.sheet import Sheet, is_ashore

Blunt = Annotated[bool, Ask("Bludgeoning, so no bleeding")]
Source = Annotated[str, Ask("From what", low=1)]


def _require_some(notation: str, field: str) -> None:
    dice = parse_dice(notation)
    if not dice.sides and dice.read([]).total < 1:
        raise Refusal("Use 1 or more.", field=field)


@move("Take damage", by=PLAYERS, when=is_ashore)
def take_damage(
    play: Play,
    sheet: Mine[Sheet],
    damage: Annotated[Notation, Ask("Damage, as dice or a number")] = "d6",
    source: Source = "misadventure",
    blunt: Blunt = False,
) -> None:
    """For falls, traps and spells. Damage past 0 HP causes a Wound."""
    play.title = f"{sheet} is hurt by {source}"
    _require_some(damage, "damage")
    blow = Blow(source=source, dice=damage, blunt=blunt)
    wounds.roll_damage(play, sheet, blow, least=0)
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
    play.title = f"{sheet} is wounded by {source}"
    _require_some(severity, "severity")
    blow = Blow(source=source, dice=severity, blunt=blunt)
    wounds.inflict(play, sheet, blow, location or wounds.locate(play, sheet, blow))
