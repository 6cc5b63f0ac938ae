"""The Cast: the newest NPCs with their wounds, and for the GM the ways to make more."""

from games.common import pages
from games.engine import Move, Named, Screen, ask, link, tap, ui
from games.go_gentle.creation import cast, ideas
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.panels.health import tags_of
from games.kit import fight_moves, foes

MOST_TILES = 24


@ui.panel
def cast_tab(saga: Screen) -> ui.Content:
    newest = (
        ui.item(
            Named(npc.name, link("about", npc)),
            npc.audience is not None and ui.tag("hidden", "odd"),
            tags_of(npc),
            note=ui.facts(npc.role, npc.concept),
            side=ui.about(
                npc.name,
                tap(saga, pages.reveal_page, subject=npc),
                tap(saga, fight_moves.join_fight, sheet=npc),
            ),
        )
        for npc in saga.newest(Sheet, shelf="npcs")
    )
    advice = "Tap a quick foe to add one." if saga.is_gm else "They appear as you meet them."
    everyone = Named("Find anyone", link("people"))
    return (
        ui.row(ui.primary(ask(saga, cast.build_npc)), tap(saga, cast.roll_bystander)),
        saga.is_gm and quick_foes(),
        ui.card("Newest in the Cast", ui.items(newest, empty=advice), side=everyone),
    )


@ui.panel
def quick_foes(saga: Screen) -> ui.Content:
    several = ask(saga, foes.add_foes, "Fight some now")
    return ui.card(
        "Quick foes · into the Cast, hidden",
        foe_tiles(saga, cast.cast_foe),
        side=(ui.quiet(several), ui.stand_in(saga.table(ideas.FOES).stand_in)),
    )


def foe_tiles(saga: Screen, adding: Move[...]) -> ui.Content:
    tiles = (
        ui.button(tap(saga, adding, foe=row.text), row.text, ui.small(row.role))
        for row in saga.table(ideas.FOES).rows[:MOST_TILES]
    )
    return ui.row(tiles, css="foe-tiles")
