"""Experience points, and the character arcs that earn them."""

from typing import Annotated, Literal

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Mine,
    Play,
    Table,
    TableRow,
    aside,
    good,
    is_living,
    move,
    one_of,
)
from games.kit import Who
from games.old_gods.model.belongings import Arc
from games.old_gods.model.sheet import Sheet

MOST_XP = {"a discovery": 1, "an adventure": 4}


class Hook(TableRow):
    note: str = ""


HOOKS = Table.load(__file__, "arcs", Hook)


def earn(play: Play, sheet: Sheet, xp: int) -> None:
    sheet.xp += xp
    play.say(sheet.name, good(f"+{xp} XP"), aside(f"now {sheet.xp}"))


def spend(play: Play, sheet: Sheet, xp: int, *, rule: str) -> None:
    play.foresee(f"Costs {xp} of your {sheet.xp} XP.")
    play.require(sheet.xp >= xp, f"That costs {xp} XP, and {sheet} has {sheet.xp}.", rule=rule)
    before, sheet.xp = sheet.xp, max(0, sheet.xp - xp)
    play.changed("XP", before, sheet.xp)


@move("Award XP", by=GM)
def award_xp(
    play: Play,
    sheets: Who[Sheet],
    reason: Annotated[Literal["a discovery", "an adventure"], Ask("For")] = "a discovery",
    xp: Annotated[int, Ask("XP each", low=1, high=99)] = 1,
) -> None:
    """A discovery is worth 1, and a finished adventure 1 to 4."""
    most = MOST_XP[reason]
    too_much = f"{reason.capitalize()} is worth {most} XP at most."
    play.require(xp <= most, too_much, field="xp", rule="Earning XP")
    play.title = f"XP for {reason}"
    for sheet in sheets:
        earn(play, sheet, xp)


@move("Begin an arc", by=PLAYERS, when=is_living)
def begin_arc(
    play: Play,
    sheet: Mine[Sheet],
    hook: Annotated[str, one_of(HOOKS, "Arc")],
    aim: Annotated[str, Ask("Who or what it is about")] = "",
) -> None:
    """A goal of your own, which only you and the GM see. Each step earns 1 or 2 XP."""
    if note := play.table(HOOKS).row(hook).note:
        play.foresee(note)
    sheet.arcs.append(Arc(name=f"{hook}: {aim}" if aim else hook))
    play.keep_between(sheet)
    play.say(sheet.arcs[-1].name)


def _under_way(sheet: Sheet) -> list[Arc]:
    return [arc for arc in sheet.arcs if not arc.finished]


@move("Complete an arc step", by=GM, when=is_living)
def complete_step(
    play: Play,
    sheet: Sheet,
    arc: Annotated[Arc, Ask(options=_under_way)],
    xp: Annotated[int, Ask("XP", low=1, high=2)] = 1,
    last: Annotated[bool, Ask("This finishes the arc")] = False,
) -> None:
    arc.steps += 1
    arc.finished = last
    play.title = f"{sheet} {'finishes' if last else 'takes a step on'} an arc"
    news = "finishes" if last else f"completes step {arc.steps} of"
    play.say(f"{sheet} {news} “{arc}”.", to=sheet, milestone=last)
    earn(play, sheet, xp)
