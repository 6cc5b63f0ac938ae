"""A sheet or a creature that is edited by hand still keeps to the rules."""

from typing import Any

from games.engine import Play, Refusal, is_living
from games.kit import ledger
from games.old_gods.characters import goods
from games.old_gods.combat import defence
from games.old_gods.health import harm
from games.old_gods.model.belongings import Stat
from games.old_gods.model.creatures import HEALTH_A_LEVEL, Creature, defeat
from games.old_gods.model.sheet import Sheet, Track


def follow_edit(play: Play, sheet: Sheet, path: str, before: Any) -> None:
    was_dead = sheet.track is Track.DEAD
    match path.split("."):
        case ["dollars"]:
            ledger.record(play, sheet, sheet.dollars - before, sheet.dollars, "Changed by hand")
        case ["pools", stat, "points"]:
            pool = sheet.pools[Stat(stat)]
            fits = pool.points <= max(pool.most, before)
            play.require(fits, f"{stat} is full at {pool.most}.", rule="Pools")
            harm.follow_pool(play, sheet, before, pool.points)
        case ["pools", stat, "most"]:
            pool = sheet.pools[Stat(stat)]
            pool.points = min(pool.points, pool.most)
        case ["armor", id, "worn" | "weight"]:
            goods.take_off_the_rest(sheet, next(one for one in sheet.armor if one.id == id))
        case ["cyphers"] if len(sheet.cyphers) > len(before) and not play.is_gm:
            raise Refusal("The GM hands out cyphers.", rule="Carrying cyphers")
        case ["fate"] if was_dead and not sheet.fate:
            harm.move_track(play, sheet, Track.DEBILITATED)
        case ["track"]:
            wanted, sheet.track = sheet.track, before
            harm.move_track(play, sheet, wanted)
    if was_dead and is_living(sheet) and not play.is_gm:
        raise Refusal("Only the GM can bring back the dead.", rule="The damage track")


def follow_creature_edit(play: Play, creature: Creature, path: str, before: Any) -> None:
    match path:
        case "health" if not creature.health:
            defeat(play, creature, "defeated")
        case "health":
            creature.full_health = max(creature.full_health, creature.health)
            creature.fate = creature.fate if before else ""
        case "full_health":
            creature.health = min(creature.health, creature.full_health)
        case "fate" if is_living(creature):
            creature.health = max(1, creature.health)
        case "level" if creature.health == creature.full_health == HEALTH_A_LEVEL * before:
            creature.health = creature.full_health = HEALTH_A_LEVEL * creature.level
        case "name" | "audience" | "known":
            defence.retitle_blows(play, creature)
