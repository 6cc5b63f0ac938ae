"""What follows from editing a sheet by hand."""

from typing import Any

from games.engine import Play
from games.old_gods import goods, harm
from games.old_gods.belongings import Stat
from games.old_gods.creatures import HEALTH_A_LEVEL, Creature, defeat
from games.old_gods.sheet import Sheet, Track


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    match path.split("."):
        case ["dollars"]:
            goods.note(play, sheet, sheet.dollars - before, "Changed by hand")
        case ["pools", stat, "points"]:
            harm.follow_pool(play, sheet, before, sheet.pools[Stat(stat)].points)
        case ["fate"] if sheet.track is Track.DEAD and not sheet.fate:
            harm.move_track(play, sheet, Track.DEBILITATED)
        case ["track"]:
            wanted, sheet.track = sheet.track, before
            harm.move_track(play, sheet, wanted)


def follow_creature_edit(play: Play, creature: Creature, path: str, before: Any) -> None:
    if path == "health" and not creature.health:
        defeat(play, creature, "defeated")
    elif path == "health" and not before:
        creature.fate = ""
    elif path == "level" and creature.health == creature.full_health == HEALTH_A_LEVEL * before:
        creature.health = creature.full_health = HEALTH_A_LEVEL * creature.level
