"""Harm, which goes to the first field that the design marks as health."""

from typing import Annotated

from games.any_game.model.design import Design, Sort
from games.any_game.model.sheet import Sheet
from games.any_game.sheets import amounts, working
from games.common import rolls
from games.engine import GM, Ask, Health, Notation, Play, State, bad, is_living, move, parse_dice

DOWN = "You cannot attack or take a turn until you are healed or rested."
HowMuch = Annotated[Notation, Ask("How much, as a number or dice")]


def health(saga: State, sheet: Sheet) -> Health:
    left: dict[str, int] = {}
    taken: dict[str, int] = {}
    for field in saga.the(Design).health:
        if (value := sheet.value(field)) and value.number is not None:
            (taken if field.sort is Sort.TRACK else left)[field.name] = value.number
    states = {"down": DOWN} if sheet.is_down else {}
    return Health(left, taken, {"dead": "Make a new character."} if sheet.fate else states)


def hurt(play: Play, sheet: Sheet, points: int) -> None:
    """Below 0, it heals."""
    for field in play.the(Design).health[:1]:
        with play.aloud("Harm and healing"):
            amounts.use_up(play, sheet, field, points, named=True)
        working.see_if_down(play, sheet)


def _has_health(play: State, sheet: Sheet) -> bool:
    return bool(play.the(Design).health) and is_living(sheet)


@move("Hurt", by=GM, when=_has_health)
def deal_harm(play: Play, sheet: Sheet, amount: HowMuch = "1") -> None:
    """Armour does not come off this."""
    play.title = f"{sheet} is hurt"
    hurt(play, sheet, _rolled(play, "harm", amount))


@move("Heal", by=GM, when=_has_health)
def heal(play: Play, sheet: Sheet, amount: HowMuch = "1") -> None:
    play.title = f"{sheet} is healed"
    hurt(play, sheet, -_rolled(play, "healing", amount))


@move("Dies", by=GM, when=is_living)
def die(
    play: Play, sheet: Sheet, fate: Annotated[str, Ask("How it is told", low=1)] = "died"
) -> None:
    """They leave the story, and their player makes someone new."""
    play.title, sheet.fate = "A death", fate
    play.keep_between(sheet.audience)
    play.announce("A death", sheet, sheet.name, bad(f"{fate}."), milestone=bool(sheet.owner))


def _rolled(play: Play, what: str, amount: str) -> int:
    roll = play.roll(what, amount)
    if roll.dice:
        play.say(*rolls.shown(parse_dice(amount), roll))
    return max(0, roll.total)
