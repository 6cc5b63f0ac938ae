"""The creatures and powers that the GM can call on, and one creature's numbers."""

from games.engine import Named, Screen, Subject, ask, is_living, link, tap, ui
from games.kit import encounter, fight_moves
from games.old_gods.combat import bestiary, defence
from games.old_gods.importing.creatures import import_creatures
from games.old_gods.model.belongings import TOP_LEVEL
from games.old_gods.model.creatures import BESTIARY, FACTIONS, Creature, wound_creature
from games.old_gods.model.ruleset import in_force
from games.old_gods.panels.fighters import creature_tags


@ui.panel
def numbers(saga: Screen, foe: Subject) -> ui.Content:
    if not isinstance(foe, Creature) or not (foe.known or saga.is_gm):
        return None
    rules, wound = in_force(saga), ask(saga, wound_creature, creature=foe)
    attacks = [
        ui.item(
            blow.name,
            note=f"{foe.deals(rules, blow)} to {blow.harms}, resisted with {blow.defence}",
            side=ask(saga, defence.strike, creature=foe, attack=blow),
        )
        for blow in foe.attacks
    ]
    can_join = is_living(foe) and not encounter.fighter_of(saga, foe)
    start = tap(saga, fight_moves.start_fight, "Fight", foes=[foe])
    return ui.card(
        "In a fight",
        ui.tiles(
            ui.tile("Level", foe.level),
            ui.tile("Target", 3 * foe.level),
            ui.tile("Health", foe.health, wound, of=foe.full_health, whose=foe.name),
            ui.tile("Damage", foe.deals(rules)),
            ui.tile("Armor", foe.armor),
            tight=True,
        ),
        bool(attacks) and ui.items(attacks),
        ui.row(
            can_join and ui.accent(start or tap(saga, fight_moves.join_fight, "Fight", sheet=foe)),
            ask(saga, defence.strike, "Another attack" if attacks else "", creature=foe),
            saga.is_gm and ui.go("Edit its numbers", link("edit", foe)),
        ),
        side=creature_tags(saga, foe),
    )


@ui.panel
def creatures_tab(saga: Screen) -> ui.Content:
    words, table = saga.query.get("q", "").strip(), saga.table(BESTIARY)
    levels = (
        ui.button(
            ask(saga, bestiary.make_creature, str(level), preset={"level": level}),
            name=f"Level {level} creature",
        )
        for level in range(1, TOP_LEVEL + 1)
    )
    legends = (
        ui.item(
            row.text,
            ui.tag(" · ".join(filter(None, [row.kind, f"level {row.level}"]))),
            note=row.note,
            side=ask(saga, bestiary.call_up, "Call up", name=row.text, preset={"fights": True}),
        )
        for row in table.rows
        if words.casefold() in f"{row.text} {row.kind}".casefold()
    )
    return (
        ui.card(
            "A creature from just a level",
            ui.row(
                levels, ask(saga, import_creatures, "Paste stat blocks, or import from Foundry")
            ),
            ui.small("Each one that you make has a page under", Named("People.", link("people"))),
        ),
        ui.card(
            table.name,
            ui.search(link("creatures"), words, "Find a creature"),
            ui.items(legends, empty="None has that name."),
            side=ui.stand_in(table.stand_in),
        ),
    )


@ui.panel
def powers_tab(saga: Screen) -> ui.Content:
    def way_to(name: str) -> ui.Content:
        pages = [page for page in saga.pages.named(name) if page.sort == "faction"]
        if pages:
            return Named("Its page", link(*pages[0].address))
        return tap(saga, bestiary.bring_faction, "Bring in", name=name)

    table = saga.table(FACTIONS)
    powers = (ui.item(row.text, note=row.note, side=way_to(row.text)) for row in table.rows)
    return ui.card(table.name, ui.items(powers))
