"""A character's card on the GM's Table, and the parts of it that other screens share."""

from collections.abc import Callable

from games.engine import Button, Named, Screen, ask, calendar, link, panel, view
from games.old_gods import calls, intrusions, xp
from games.old_gods.characters import cyphers
from games.old_gods.health import harm
from games.old_gods.health.recovery import RECOVERIES
from games.old_gods.model import workings
from games.old_gods.model.belongings import Stat
from games.old_gods.model.sheet import Sheet


@view
class PoolTile:
    stat: str
    points: int
    most: int
    edge: int
    button: Button | None


def pool_tiles(
    sheet: Sheet, button: Callable[[Stat], Button | None] = lambda stat: None
) -> tuple[PoolTile, ...]:
    return tuple(
        PoolTile(stat, pool.points, pool.most, pool.edge, button(stat))
        for stat, pool in sheet.pools.items()
    )


def call_on(saga: Screen, sheet: Sheet, stat: Stat) -> Button | None:
    return ask(saga, calls.call_roll, preset={"sheets": [sheet], "stat": stat})


def at_work(saga: Screen, sheet: Sheet) -> tuple[str, ...]:
    """The cyphers that are working on them."""
    found = []
    for one in workings.upon(saga, sheet):
        until = f"until {calendar.spell_from(saga.now, one.due)}"
        found.append(" · ".join(filter(None, [one.name, one.gist, until])))
    if sheet.luck:
        found.append("Jag of Luck · waits for a failed roll")
    return tuple(found)


@view
class Card:
    name: Named
    summary: str
    is_away: bool
    track: str
    condition: str
    pools: tuple[PoolTile, ...]
    recoveries_left: int
    armor: int
    effort: int
    xp: int
    workings: tuple[str, ...]
    intrude: Button | None
    damage: Button | None
    cyphers: Button | None
    arc_step: Button | None


@panel("old_gods/table/card.html")
def card(saga: Screen, sheet: Sheet) -> Card:
    carried = f"Cyphers {len(sheet.cyphers)}/{sheet.cypher_limit}"
    has_an_arc = not all(arc.finished for arc in sheet.arcs)
    return Card(
        name=Named(sheet.name, link("sheet", sheet)),
        summary=sheet.summary,
        is_away=saga.is_absent(sheet),
        track=sheet.track,
        condition=sheet.condition,
        pools=pool_tiles(sheet, lambda stat: call_on(saga, sheet, stat)),
        recoveries_left=len(RECOVERIES) - sheet.recoveries,
        armor=sheet.armor_rating,
        effort=sheet.effort,
        xp=sheet.xp,
        workings=at_work(saga, sheet),
        intrude=ask(saga, intrusions.intrude, "Intrude", sheet=sheet),
        damage=ask(saga, harm.take_damage, "Damage", sheet=sheet),
        cyphers=ask(saga, cyphers.hand_out, carried, sheet=sheet),
        arc_step=ask(saga, xp.complete_step, "Arc step", sheet=sheet) if has_an_arc else None,
    )
