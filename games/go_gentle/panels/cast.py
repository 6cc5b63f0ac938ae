"""The Cast tab: the NPCs, and for the GM the quick foes and the prepared fights."""

from games.common import pages
from games.engine import (
    SCREENFUL,
    Button,
    Named,
    Screen,
    Slot,
    Tag,
    ask,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.go_gentle.creation import cast, ideas
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.panels import parts
from games.kit import encounter, fight_moves, fight_panels, foes

MOST_TILES = 24


@view
class Cast:
    search: str
    words: str
    roll: Button | None
    build: Button | None
    prep: tuple[Slot, ...]
    cards: tuple[Slot, ...]
    if_empty: str
    is_cut_short: bool


@panel("go_gentle/cast.html")
def cast_tab(saga: Screen) -> Cast:
    words = saga.query.get("q", "").strip()
    npcs = saga.newest(Sheet, words, shelf="npcs")
    if words:
        if_empty = "Nobody in the cast has those words."
    elif saga.is_gm:
        if_empty = "The cast is empty. Tap a quick foe, roll a bystander or build an NPC."
    else:
        if_empty = "Those you meet will be listed here."
    return Cast(
        search=link("cast"),
        words=words,
        roll=tap(saga, cast.roll_bystander),
        build=ask(saga, cast.build_npc),
        prep=(quick_foes(), fight_panels.prepared_fights()) if saga.is_gm and not words else (),
        cards=tuple(npc_card(npc) for npc in npcs),
        if_empty=if_empty,
        is_cut_short=len(npcs) == SCREENFUL,
    )


@view
class NpcCard:
    name: Named
    role: str
    about: str
    traits: tuple[tuple[str, int], ...]
    buttons: tuple[Button, ...]
    tags: tuple[Tag, ...]


@panel("go_gentle/npc_card.html")
def npc_card(saga: Screen, npc: Sheet) -> NpcCard:
    return NpcCard(
        name=Named(npc.name, link("sheet", npc)),
        role=npc.role,
        about=parts.about(saga, npc) if npc.born or npc.concept else "",
        traits=parts.traits_of(npc),
        buttons=on_offer(
            tap(saga, pages.reveal_page, subject=npc),
            tap(saga, fight_moves.join_fight, sheet=npc),
        ),
        tags=parts.hidden_tag(npc) + parts.tags_of(saga, npc) + parts.penalty_tag(npc),
    )


@view
class QuickFoes:
    stand_in: bool
    # Each with its role.
    tiles: tuple[tuple[Button | None, str], ...]
    is_fighting: bool
    others: Button | None


@panel("go_gentle/quick_foes.html")
def quick_foes(saga: Screen) -> QuickFoes:
    table, is_fighting = saga.table(ideas.FOES), encounter.is_on(saga)
    adding = foes.add_foes if is_fighting else cast.cast_foe
    rows = table.rows[:MOST_TILES]
    return QuickFoes(
        stand_in=table.stand_in,
        tiles=tuple((tap(saga, adding, row.text, foe=row.text), row.role) for row in rows),
        is_fighting=is_fighting,
        others=ask(
            saga, foes.add_foes, "Add several, or in secret" if is_fighting else "Fight some now"
        ),
    )
