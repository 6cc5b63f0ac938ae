"""What a seat with no character sees in place of a sheet."""

from games.common import paper
from games.engine import Named, Screen, ask, link, tap, ui
from games.old_gods.characters import creation
from games.old_gods.importing import foundry
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels.table import ways_in

WHO = "Who comes up the holler?"
THE_SENTENCE = "A character is one sentence: a descriptor and a type, who has a focus."


@ui.panel
def newcomer(saga: Screen) -> ui.Content:
    if saga.is_gm:
        return ui.card(WHO, ui.row(ways_in(saga)))
    seat, table, free = saga.seat, saga.table(creation.READY_MADE), creation.unclaimed(saga)
    gone = saga.all(Sheet, owner=seat.id, shelf="gone", last=1)
    handed_in = paper.handed_in(saga, seat.id)
    waits = "The GM has your sheet, and can let it in with one tap."
    ways = (
        ui.primary(tap(saga, creation.quick_character, seat=seat)),
        ask(saga, creation.make_character, "Build my own", seat=seat),
        ask(saga, foundry.import_character, seat=seat),
        paper.button(saga),
    )
    # One that is taken keeps its row, so that the next never slides under a finger.
    ready_made = (
        ui.item(
            row.text,
            note=f"{row.sentence}. {row.story}",
            side=tap(saga, creation.claim_character, "Claim", seat=seat, name=row.text)
            if row.text in free
            else ui.tag("Taken"),
        )
        for row in table.rows
    )
    return (
        (ui.empty(Named(one.name, link("sheet", one)), f"{one.fate}.") for one in gone),
        handed_in and handed_in.is_waiting and ui.card("Handed in", ui.text(waits), tone="good"),
        ui.card(
            "",
            ui.heading(WHO),
            ui.text(ui.terms(THE_SENTENCE), tone="muted"),
            ui.row(ways, fill=True),
            tone="accent",
        ),
        ui.card(
            "Or claim one of these",
            ui.items(ready_made),
            side=ui.stand_in(table.stand_in),
            css="ready-made",
        ),
    )
