"""How a character stands, as the sheet, the Table and the fight all show it."""

from typing import NamedTuple

from games.engine import Button, Screen, Tag, ask, calendar, ui
from games.old_gods import calls
from games.old_gods.model import workings
from games.old_gods.model.belongings import Stat
from games.old_gods.model.sheet import Sheet, Track


class PoolTile(NamedTuple):
    stat: str
    points: int
    most: int
    edge: int

    @classmethod
    def all_of(cls, sheet: Sheet) -> list["PoolTile"]:
        return [cls(stat, it.points, it.most, it.edge) for stat, it in sheet.pools.items()]


def vitals(saga: Screen, sheet: Sheet) -> ui.Content:
    pools = (f"{stat} {pool.points}" for stat, pool in sheet.pools.items())
    return ui.span(ui.facts(*pools)), track(sheet)[:1]


def numbers(sheet: Sheet) -> list[str]:
    return [f"Armor {sheet.armor_rating}", f"Effort {sheet.effort}", f"{sheet.xp} XP"]


def track(sheet: Sheet) -> list[Tag]:
    tags = [] if sheet.track is Track.HALE else [Tag(sheet.track, "bad")]
    return tags if sheet.condition is sheet.track else [*tags, Tag(f"acts as {sheet.condition}")]


def at_work(saga: Screen, sheet: Sheet) -> list[Tag]:
    """The cyphers that are working on them."""
    found = ["Jag of Luck · waits for a failed roll"] if sheet.luck else []
    for one in workings.upon(saga, sheet):
        until = f"until {calendar.spell_from(saga.now, one.due)}"
        found.append(" · ".join(filter(None, [one.name, one.gist, until])))
    return [Tag(text, "odd") for text in found]


def call_on(saga: Screen, sheet: Sheet, stat: Stat) -> Button | None:
    return ask(saga, calls.call_roll, preset={"sheets": [sheet], "stat": stat})
