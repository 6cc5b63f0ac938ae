"""What follows from editing a sheet by hand: the same rules as a move meets."""

from typing import Any

from games.engine import Play
from games.feierland.harm import adversity, graveyard
from games.feierland.magic import spells
from games.feierland.model.classes import TOP_LEVEL
from games.feierland.model.fight import note_leader, place_of
from games.feierland.model.sheet import Sheet
from games.feierland.party import packs
from games.kit import ledger


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    match path.partition(".")[0]:
        case "hp" if sheet.hp > max(before, sheet.max_hp):
            play.require(False, f"{sheet}'s full HP is {sheet.max_hp}.", field="value")
        case "max_hp":
            sheet.hp = min(sheet.hp, sheet.max_hp)
        case "coins":
            ledger.record(play, sheet, sheet.coins - before, sheet.coins, "Changed by hand")
        case "rations" if sheet.rations > before:
            packs.take_on_food(play, sheet, field="value")
        case "pack" if place := place_of(play, sheet):
            place.dropped_pack = not sheet.pack
        case "levels":
            why = f"Level {TOP_LEVEL} is the top, over all classes."
            play.require(sheet.class_levels <= TOP_LEVEL, why, field="value", rule="Levels")
            spells.grant_cures(sheet)
        case "magic" if path.startswith("magic.extra_slots"):
            spells.grant_cures(sheet)
        case "wounds" | "bleeding":
            adversity.settle_tallies(play, sheet)
            adversity.keep_calendar(play, sheet)
        case "fate" | "owner" | "audience":
            note_leader(play, sheet)
            graveyard.tend(play, sheet)
            adversity.keep_calendar(play, sheet)
