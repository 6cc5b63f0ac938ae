"""The Cyphers tabs: what a character carries, and what the GM can hand out."""

from games.common.editing import remove_item
from games.engine import Button, Screen, Slot, ask, panel, tap, view
from games.old_gods.characters import cyphers
from games.old_gods.model.belongings import Cypher
from games.old_gods.model.sheet import Sheet, companions, party
from games.old_gods.panels.party import at_work


@view
class Held:
    name: str
    level: str
    text: str
    is_unidentified: bool
    use: Button | None
    identify: Button | None
    give: Button | None
    drop: Button | None


@view
class Carried:
    heading: str
    whose: str
    hand_out: Button | None
    workings: tuple[str, ...]
    cyphers: tuple[Held, ...]


@panel("old_gods/carried.html")
def carried(saga: Screen, sheet: Sheet, heading: str = "Cyphers") -> Carried:
    return Carried(
        heading=f"{heading} · {len(sheet.cyphers)} of {sheet.cypher_limit}",
        whose=sheet.name,
        hand_out=ask(saga, cyphers.hand_out, "Hand out", sheet=sheet),
        workings=at_work(saga, sheet),
        cyphers=tuple(_held(saga, sheet, cypher) for cypher in sheet.cyphers),
    )


def _held(saga: Screen, sheet: Sheet, cypher: Cypher) -> Held:
    is_known = cypher.identified or saga.is_gm
    offer = ask if cypher.power in {"heal", "bind"} else tap
    use = offer(saga, cyphers.use_cypher, sheet=sheet, cypher=cypher)
    give = ask(saga, cyphers.pass_cypher, sheet=sheet, cypher=cypher)
    return Held(
        name=cypher.name,
        level=str(cypher.level) if is_known else "?",
        text=cypher.text if is_known else "Ask the GM what it would take to learn its use.",
        is_unidentified=saga.is_gm and not cypher.identified,
        use=use if cypher.identified else None,
        identify=tap(saga, cyphers.identify, sheet=sheet, cypher=cypher),
        give=give if companions(saga, sheet) else None,
        drop=tap(saga, remove_item, "Drop", record=sheet, field="cyphers", item=cypher),
    )


@panel("parts/panels.html")
def own_cyphers_tab(saga: Screen) -> tuple[Slot, ...]:
    return (carried(saga.character),) if isinstance(saga.character, Sheet) else ()


@view
class OnTheList:
    name: str
    level: str
    effect: str
    hand_out: Button | None


@view
class Cyphers:
    at_random: Button | None
    invent: Button | None
    name: str
    rows: tuple[OnTheList, ...]
    party: tuple[Slot, ...]


@panel("old_gods/cyphers.html")
def cyphers_tab(saga: Screen) -> Cyphers:
    table = saga.table(cyphers.CYPHERS)
    rows = [
        OnTheList(row.text, row.level, row.effect, ask(saga, cyphers.hand_out, name=row.text))
        for row in table.rows
    ]
    return Cyphers(
        at_random=ask(saga, cyphers.hand_out, "Hand out a random cypher"),
        invent=ask(saga, cyphers.invent_cypher),
        name=table.name,
        rows=tuple(rows),
        party=tuple(carried(sheet, sheet.name) for sheet in party(saga)),
    )
