"""The Folks tab: NPCs, prepared fights and quick foes."""

from games.engine import Button, Named, Screen, Slot, Tag, ask, link, panel, view
from games.frontier import folks
from games.frontier.combat import joining
from games.frontier.model.sheet import Sheet
from games.frontier.panels import health
from games.kit import fight_panels


@view
class Someone:
    name: Named
    about: str
    tags: tuple[Tag, ...]
    fight: Button | None
    hp: int = 0
    max_hp: int = 0


@view
class Folks:
    address: str
    search: str
    add: Button | None
    npcs: tuple[Someone, ...]
    prepared: Slot
    quick_foes: tuple[Someone, ...]
    stand_in: bool


@panel("frontier/folks.html")
def folks_tab(saga: Screen) -> Folks:
    search, table = saga.query.get("q", ""), saga.table(folks.FOES)
    return Folks(
        address=link("folks"),
        search=search,
        add=ask(saga, folks.make_npc),
        npcs=tuple(_npc(saga, sheet) for sheet in folks.found(saga, search)),
        prepared=fight_panels.prepared_fights(),
        quick_foes=tuple(_quick_foe(saga, row.sheet(saga, row.text)) for row in table.rows),
        stand_in=table.stand_in,
    )


def _npc(saga: Screen, sheet: Sheet) -> Someone:
    start = None if sheet.fate else ask(saga, joining.start_fight, "Fight", named=[sheet])
    return Someone(
        name=Named(sheet.name, link("sheet", sheet)),
        about="" if sheet.name.startswith(sheet.summary) else sheet.summary,
        tags=(Tag("not met"),) * (sheet.audience is not None) + health.tags(saga, sheet),
        fight=start or ask(saga, joining.join_fight, "Bring in", sheet=sheet),
        hp=sheet.hp,
        max_hp=sheet.max_hp,
    )


def _quick_foe(saga: Screen, sheet: Sheet) -> Someone:
    scores = [f"{attribute} {score}" for attribute, score in sheet.attributes.items() if score > 1]
    start = ask(saga, joining.start_fight, "Fight", foe=sheet.name, named=[])
    return Someone(
        name=Named(sheet.name, ""),
        about=" · ".join([f"HP {sheet.hp}", *scores, *map(str, sheet.weapons), *sheet.skills]),
        tags=health.tags(saga, sheet),
        fight=start or ask(saga, joining.add_foes, "Add", foe=sheet.name),
    )
