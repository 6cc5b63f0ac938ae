"""The living at a glance, and the graveyard."""

from games.common import calendar_panels
from games.engine import SCREENFUL, Named, Screen, ask, link, spell_date, ui
from games.feierland.harm.graveyard import Grave, carve_epitaph
from games.feierland.model import company
from games.feierland.model.sheet import Sheet
from games.feierland.panels import health
from games.feierland.party.rest import Journey


@ui.panel
def party_tab(saga: Screen) -> ui.Content:
    where = "in the wilds" if saga.the(Journey).wild else "in town"
    listed = (companion(saga, one) for one in company.at_hand(saga))
    party = ui.items(listed, empty="Nobody is ashore yet. Start on the Sheet tab.")
    return ui.card(f"The party · {where}", party), calendar_panels.coming_due(), graves()


def companion(saga: Screen, sheet: Sheet) -> ui.Content:
    about = sheet.owner and health.hp(sheet), sheet.role, sheet.summary
    return ui.item(
        Named(sheet.name, link("sheet", sheet)),
        health.tags(sheet),
        saga.is_absent(sheet) and ui.tag("away"),
        note=" · ".join(filter(None, about)),
        side=ui.about(f"to {sheet}", health.aid_for(saga, sheet)),
    )


@ui.panel
def graves(saga: Screen) -> ui.Content:
    words = saga.query.get("q", "").strip()
    dug = saga.all(Grave, last=None if words else SCREENFUL)
    found = [one for one in dug[::-1] if words.casefold() in f"{one} {one.epitaph}".casefold()]
    search = ui.search(link(*saga.address), words, "Find an older grave")
    empty = "No grave has those words." if words else "Nobody has died yet. They will lie here."
    stones = ui.cards(headstone(saga, grave) for grave in found[:SCREENFUL]) or ui.empty(empty)
    return ui.heading("Lost Souls"), search if words or len(dug) == SCREENFUL else None, stones


def headstone(saga: Screen, grave: Grave) -> ui.Content:
    return ui.stack(
        ui.heading(Named(grave.name, link("sheet", grave.owner))),
        ui.small(grave.rank_in_life),
        ui.small(spell_date(grave.died)),
        ui.text(grave.epitaph),
        ui.quiet(ask(saga, carve_epitaph, grave=grave)),
        css="grave",
    )


def grave_of(saga: Screen, sheet: Sheet) -> ui.Content:
    return [headstone(saga, grave) for grave in saga.all(Grave, owner=sheet.id)]
