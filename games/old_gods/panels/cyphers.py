"""The Cyphers tabs: what a character carries, and what the GM can hand out."""

from games.engine import Screen, ask, tap, ui
from games.old_gods.characters import cyphers
from games.old_gods.model.belongings import Cypher
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels.gear import drop
from games.old_gods.panels.standing import at_work


@ui.panel
def own_cyphers_tab(saga: Screen) -> ui.Content:
    return isinstance(saga.character, Sheet) and carried(saga.character)


@ui.panel
def carried(saga: Screen, sheet: Sheet, heading: str = "Cyphers") -> ui.Content:
    return ui.card(
        f"{heading} · {len(sheet.cyphers)} of {sheet.cypher_limit}",
        ui.row(at_work(saga, sheet)),
        [_held(saga, sheet, cypher) for cypher in sheet.cyphers]
        or ui.text("Empty pockets. The GM hands out cyphers as they are found.", tone="muted"),
        side=ui.about(sheet.name, ask(saga, cyphers.hand_out, "Hand out", sheet=sheet), css="link"),
    )


def _held(saga: Screen, sheet: Sheet, cypher: Cypher) -> ui.Content:
    is_known = cypher.identified or saga.is_gm
    offer = ask if cypher.power in {"heal", "bind"} else tap
    use = offer(saga, cyphers.use_cypher, sheet=sheet, cypher=cypher) if cypher.identified else None
    identify = tap(saga, cyphers.identify, sheet=sheet, cypher=cypher)
    give = (
        ask(saga, cyphers.pass_cypher, sheet=sheet, cypher=cypher)
        if saga.party(Sheet)[1:]
        else None
    )
    text = cypher.text if is_known else "Ask the GM what it would take to learn its use."
    return ui.stack(
        ui.heading(
            cypher.name,
            is_known and ui.tag(f"Level {cypher.level}"),
            identify and ui.tag("unidentified", "odd"),
        ),
        ui.text(text, tone="muted"),
        ui.row(
            ui.about(cypher.name, use, identify, css="accent grow"),
            ui.about(cypher.name, give, drop(saga, sheet, "cyphers", cypher)),
        ),
        css="cypher",
    )


@ui.panel
def cyphers_tab(saga: Screen) -> ui.Content:
    table = saga.table(cyphers.CYPHERS)
    rows = (
        ui.item(
            row.text,
            ui.tag(row.level),
            note=row.effect,
            side=ask(saga, cyphers.hand_out, "Hand out", name=row.text),
        )
        for row in table.rows
    )
    at_random = ask(saga, cyphers.hand_out, "Hand out a random cypher")
    return (
        ui.row(ui.primary(at_random), ask(saga, cyphers.invent_cypher)),
        ui.columns(
            ui.card(table.name, ui.items(rows)),
            ui.stack(carried(sheet, sheet.name) for sheet in saga.party(Sheet)),
        ),
    )
