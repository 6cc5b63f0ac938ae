"""Quick foes, and an NPC's numbers on their page."""

from games.engine import Screen, Subject, ask, link, ui
from games.frontier import folks
from games.frontier.combat import joining
from games.frontier.model.sheet import Sheet
from games.frontier.panels import health, table


@ui.panel
def folks_tab(saga: Screen) -> ui.Content:
    foes = saga.table(folks.FOES)
    listed = (_quick_foe(saga, row.sheet(saga, row.text)) for row in foes.rows)
    named = ui.accent(ask(saga, folks.make_npc, "Make someone with a name"))
    return ui.card("Ready to fight", ui.items(listed), side=(ui.stand_in(foes.stand_in), named))


@ui.panel
def numbers(saga: Screen, sheet: Subject) -> ui.Content:
    if not isinstance(sheet, Sheet):
        return None
    start = not (sheet.fate or sheet.owner) and ask(
        saga, joining.start_fight, "Fight", named=[sheet]
    )
    return ui.card(
        sheet.summary or "Numbers",
        ui.tiles((ui.tile(one.short, sheet.score(one)) for one in sheet.attributes), tight=True),
        table.wounds_of(saga, sheet),
        ui.text(ui.facts(*sheet.skills, *map(str, sheet.weapons))),
        ui.row(
            start or ask(saga, joining.join_fight, sheet=sheet),
            ui.go("What they carry", link("sheet", sheet)),
        ),
    )


def _quick_foe(saga: Screen, sheet: Sheet) -> ui.Content:
    scores = [f"{attribute} {score}" for attribute, score in sheet.attributes.items() if score > 1]
    start = ask(saga, joining.start_fight, "Fight", foe=sheet.name, named=[])
    return ui.item(
        sheet.name,
        health.tags(saga, sheet),
        note=ui.facts(f"HP {sheet.hp}", *scores, *map(str, sheet.weapons), *sheet.skills),
        side=start or ask(saga, joining.add_foes, "Add", foe=sheet.name),
    )
