"""Bringing in a character from Foundry, with a preview first."""

from functools import lru_cache
from typing import Annotated

from games.common import paper
from games.engine import PLAYERS, Ask, Play, Player, Seat, beside, fields_of, move
from games.old_gods.characters import creation
from games.old_gods.characters.cyphers import CYPHERS
from games.old_gods.importing import actor
from games.old_gods.importing.conversion import Import


@move("Import from Foundry", by=PLAYERS)
def import_character(
    play: Play, seat: Player, file: Annotated[str, Ask("The character's JSON", file=True)]
) -> None:
    """In Foundry, right-click the character and choose Export Data. You see it here first."""
    with beside("file"):
        brought = _read(file)
    for line in _preview(brought):
        play.foresee(line)
    if play.is_gm:
        play.button = f"Bring in {brought.sheet}"
        bring_in(play, seat, file)
    else:
        play.button = "Hand it to the GM"
        paper.hand_in(play, seat, paper.HandedIn(file=file), brought.sheet.name, _gifts(brought))


def bring_in(play: Play, seat: Seat, file: str) -> None:
    brought = _read(file)
    sheet = brought.sheet.model_copy(deep=True)
    for recipe, identified in brought.cyphers:
        recipe = (play.table(CYPHERS).named(recipe.text) or recipe).model_copy(
            update={"level": recipe.level}
        )
        cypher = recipe.at_level(play.roll("level", recipe.level, secret=True).total)
        cypher.identified = identified
        sheet.cyphers.append(cypher)
    creation.arrive(play, sheet, seat, dollars=0)


@fields_of(import_character, "old_gods/forms/import_character.html")
def without_its_text() -> None:
    """The usual box for a file is filled with its text, and this one holds the GM's secrets."""


@lru_cache(maxsize=2)
def _read(file: str) -> Import:
    return Import(actor.read(file))


def _gifts(brought: Import) -> list[str]:
    sheet = brought.sheet
    held = {"XP": sheet.xp, "Benefits": len(sheet.benefits), "Cyphers": len(brought.cyphers)}
    return [f"Tier {sheet.tier}", *(f"{what} {count}" for what, count in held.items() if count)]


def _preview(brought: Import) -> list[str]:
    sheet = brought.sheet
    pools = (f"{stat} {p.points}/{p.most}, Edge {p.edge}" for stat, p in sheet.pools.items())
    lists = sheet.lists_in_words() | {
        "Abilities": [f"{a} ({a.price})" if a.cost else a.name for a in sheet.abilities],
        "Cyphers": [f"{r.text} ({r.level})" if ok else "unidentified" for r, ok in brought.cyphers],
        "Kept as private notes": [what for what, _ in brought.leftovers],
    }
    return [
        f"{sheet}: {sheet.summary}",
        " · ".join(pools),
        f"Effort {sheet.effort} · Armor {sheet.armor_rating} · {sheet.xp} XP · {sheet.track}",
        *(f"{name}: {'; '.join(things)}" for name, things in lists.items() if things),
        *dict.fromkeys(brought.remarks),
        *(["Its secrets go to the GM alone."] if sheet.gm_notes else []),
    ]
