"""Counters that refill and tracks that clear: on a rest, after a fight, or as a session starts."""

from collections.abc import Collection
from typing import Annotated, Literal

from games.any_game.model.design import GAUGES, Design, Reset, SheetField, Sort
from games.any_game.model.sheet import Sheet
from games.any_game.sheets import amounts
from games.engine import GM, PLAYERS, Ask, Mine, Play, State, is_living, move
from games.kit import encounter

Length = Literal["short", "long"]
RESET_BY: dict[Length, set[Reset]] = {"short": {"rest"}, "long": {"rest", "long rest"}}


def resetting(play: State, resets: Collection[Reset]) -> list[SheetField]:
    return [one for one in play.the(Design).in_use if one.sort in GAUGES and one.resets in resets]


def reset(play: Play, sheet: Sheet, resets: Collection[Reset], *, named: bool = True) -> None:
    for field in resetting(play, resets):
        if value := sheet.value(field):
            full = field.start if value.most is None else value.most
            amounts.set_to(play, sheet, field, 0 if field.sort is Sort.TRACK else full, named=named)


def start_session(play: Play) -> None:
    for sheet in play.party(Sheet):
        reset(play, sheet, {"session"})


def _open_fields(play: State, length: Length) -> list[str]:
    return [one.name for one in resetting(play, RESET_BY[length]) if one.seen_by != "gm"]


def _lengths(play: State) -> dict[str, str]:
    short, long = _open_fields(play, "short"), _open_fields(play, "long")
    if short and short != long:
        return {"short": "A short rest", "long": "A long rest"}
    return {"long": "A full rest"}


HowLong = Annotated[Length, Ask("How long", options=_lengths)]


def _can_rest(play: State, sheet: Sheet) -> bool:
    return bool(_open_fields(play, "long")) and is_living(sheet)


@move("Rest", by=PLAYERS, when=_can_rest)
def rest(play: Play, sheet: Mine[Sheet], length: HowLong = "long") -> None:
    play.require(not encounter.fighter_of(play, sheet), "Nobody rests in a fight.", rule="Rests")
    play.foresee(f"Resets {', '.join(_open_fields(play, length))}")
    play.title = f"{sheet} rests"
    reset(play, sheet, RESET_BY[length], named=False)


@move("Everyone rests", by=GM, when=lambda play: resetting(play, RESET_BY["long"]))
def rest_party(play: Play, length: HowLong = "long") -> None:
    """The clock is yours to move on, since games differ on how long a rest takes."""
    play.require(encounter.is_calm(play), "Nobody rests in a fight.", rule="Rests")
    play.foresee(f"Resets {', '.join(map(str, resetting(play, RESET_BY[length])))}")
    play.title = "Everyone rests"
    for sheet in play.present(Sheet):
        if isinstance(sheet, Sheet):
            reset(play, sheet, RESET_BY[length])
