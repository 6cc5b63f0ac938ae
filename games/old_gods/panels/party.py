"""A character's card on the GM's Table."""

from games.engine import Button, Named, Screen, ask, calendar, link, panel, view
from games.old_gods import calls, cyphers, harm, intrusions, workings, xp
from games.old_gods.sheet import Sheet

RECOVERIES = 4


@view
class PoolTile:
    stat: str
    points: int
    most: int
    edge: int
    call: Button | None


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


@panel("old_gods/card.html")
def card(saga: Screen, sheet: Sheet) -> Card:
    pools = [
        PoolTile(
            stat,
            it.points,
            it.most,
            it.edge,
            ask(saga, calls.call_roll, preset={"sheets": [sheet], "stat": stat}),
        )
        for stat, it in sheet.pools.items()
    ]
    carried = f"Cyphers {len(sheet.cyphers)}/{sheet.cypher_limit}"
    has_an_arc = not all(arc.finished for arc in sheet.arcs)
    return Card(
        name=Named(sheet.name, link("sheet", sheet)),
        summary=sheet.summary,
        is_away=saga.is_absent(sheet),
        track=sheet.track,
        condition=sheet.condition,
        pools=tuple(pools),
        recoveries_left=RECOVERIES - sheet.recoveries,
        armor=sheet.armor_rating,
        effort=sheet.effort,
        xp=sheet.xp,
        workings=at_work(saga, sheet),
        intrude=ask(saga, intrusions.intrude, "Intrude", sheet=sheet),
        damage=ask(saga, harm.take_damage, "Damage", sheet=sheet),
        cyphers=ask(saga, cyphers.hand_out, carried, sheet=sheet),
        arc_step=ask(saga, xp.complete_step, "Arc step", sheet=sheet) if has_an_arc else None,
    )


def at_work(saga: Screen, sheet: Sheet) -> tuple[str, ...]:
    """The cyphers that are working on them."""
    found = [
        " · ".join(
            filter(None, [one.name, one.gist, f"until {calendar.spell_from(saga.now, one.due)}"])
        )
        for one in workings.upon(saga, sheet)
    ]
    return (*found, *["Jag of Luck · waits for a failed roll"] * bool(sheet.luck))
