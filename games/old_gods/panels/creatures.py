"""The GM's Creatures tab, and one creature's block."""

from games.engine import (
    Button,
    Faction,
    Named,
    Screen,
    Slot,
    Tag,
    ask,
    is_living,
    link,
    panel,
    tap,
    view,
)
from games.kit import Attack, Meter, encounter, fight_moves
from games.old_gods.combat import bestiary, defence
from games.old_gods.importing.creatures import import_creatures
from games.old_gods.model.creatures import BESTIARY, FACTIONS, Creature, wound_creature
from games.old_gods.model.ruleset import in_force
from games.old_gods.panels.fighters import attacks_of, creature_tags

LEVELS = range(1, 11)


@view
class Block:
    name: Named
    level: str
    numbers: str
    tags: tuple[Tag, ...]
    health: Meter | None
    edit: str
    attacks: tuple[Attack, ...]
    fight: Button | None
    strike: Button | None


@panel("old_gods/creature.html")
def creature(saga: Screen, foe: Creature) -> Block:
    is_known, stands = foe.known or saga.is_gm, is_living(foe)
    armor = f" · Armor {foe.armor}" if foe.armor else ""
    numbers = f"Target {3 * foe.level} · damage {foe.deals(in_force(saga))}{armor}"
    health = Meter("Health", foe.health, foe.full_health, ask(saga, wound_creature, creature=foe))
    fights = saga.is_gm and stands and encounter.fighter_of(saga, foe)
    start = tap(saga, fight_moves.start_fight, "Fight", foes=[foe]) if stands else None
    hidden = [Tag("hidden")] if foe.audience is not None else []
    return Block(
        name=Named(foe.name, link("about", foe)),
        level=str(foe.level) if is_known else "?",
        numbers=numbers if is_known else "",
        tags=(*hidden, *creature_tags(saga, foe)),
        health=health if is_known and stands else None,
        edit=link("edit", foe) if saga.is_gm else "",
        attacks=attacks_of(saga, foe) if fights else (),
        fight=start or tap(saga, fight_moves.join_fight, "Fight", sheet=foe),
        strike=ask(saga, defence.strike, "Another attack" if fights else "", creature=foe),
    )


@view
class Listed:
    name: str
    note: str
    button: Button | None
    tag: str = ""
    page: str = ""


@view
class Creatures:
    levels: tuple[Button | None, ...]
    bring_in: Button | None
    search: str
    words: str
    made: tuple[Slot, ...]
    factions: tuple[Listed, ...]
    bestiary: str
    stand_in: bool
    legends: tuple[Listed, ...]


@panel("old_gods/creatures.html")
def creatures_tab(saga: Screen) -> Creatures:
    words, table = saga.query.get("q", "").strip(), saga.table(BESTIARY)
    pages = {one.name: link("about", one) for one in saga.all(Faction)}
    factions = [
        Listed(
            row.text,
            row.note,
            tap(saga, bestiary.bring_faction, "Bring in", name=row.text),
            page=pages.get(row.text, ""),
        )
        for row in saga.table(FACTIONS).rows
    ]
    legends = [
        Listed(
            row.text,
            row.note,
            ask(saga, bestiary.call_up, "Call up", name=row.text, preset={"fights": True}),
            tag=" · ".join(filter(None, [row.kind, f"level {row.level}"])),
        )
        for row in table.rows
        if words.casefold() in f"{row.text} {row.kind}".casefold()
    ]
    levels = [ask(saga, bestiary.make_creature, str(n), preset={"level": n}) for n in LEVELS]
    return Creatures(
        levels=tuple(levels),
        bring_in=ask(saga, import_creatures, "Paste stat blocks, or import from Foundry"),
        search=link("creatures"),
        words=words,
        made=tuple(map(creature, saga.newest(Creature, words, shelf="npcs"))),
        factions=tuple(factions),
        bestiary=table.name,
        stand_in=table.stand_in,
        legends=tuple(legends),
    )
