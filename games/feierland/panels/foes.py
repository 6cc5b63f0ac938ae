"""The GM's bestiary, and the numbers on an NPC's page."""

from games.engine import Screen, Subject, ask, listed_in, tap, ui
from games.feierland.combat import foes
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.panels import health
from games.feierland.party import experience, followers
from games.kit import fight_moves
from games.kit.foes import add_foes


@ui.panel
def bestiary_tab(saga: Screen) -> ui.Content:
    table, beasts = saga.table(foes.BESTIARY), []
    for row in table.rows:
        abilities = listed_in(row.abilities)
        xp = experience.foe_xp(row.hit_dice, row.ac, len(abilities))
        numbers = ui.span(f"{row.hit_dice} HD · AC {row.ac} · d{row.die} · {xp} XP")
        about = ui.small(row.looks), ui.small(ui.span(". ".join(abilities), tone="odd"))
        add = ask(saga, add_foes, preset={"foe": row.text})
        beasts.append(ui.button(add, ui.bold(row.text), numbers, about, css="offer"))
    making = ask(saga, foes.make_foes), ask(saga, foes.make_npc), ui.stand_in(table.stand_in)
    return ui.row(making), ui.cards(beasts)


@ui.panel
def numbers(saga: Screen, sheet: Subject) -> ui.Content:
    if not (saga.is_gm and isinstance(sheet, Sheet) and is_ashore(sheet)):
        return None
    buttons = ui.row(
        ask(saga, fight_moves.start_fight, "Fight", foes=[sheet]) if not sheet.owner else None,
        tap(saga, fight_moves.join_fight, sheet=sheet),
        tap(saga, followers.morale_check, sheet=sheet),
        ask(saga, followers.recruit, sheet=sheet),
    )
    facts = ui.facts(f"AC {sheet.ac}", f"{sheet.weapon}", *sheet.abilities)
    return ui.card("Numbers", health.body(saga, sheet, ui.text(facts, health.tags(sheet))), buttons)
