"""An Old Gods character, as a paper sheet has them."""

from games.common.paper import Lines, Paper, PastedLine
from games.engine import Play, Refusal, Seat, State
from games.old_gods.characters import advancement, goods
from games.old_gods.characters.abilities import ABILITIES
from games.old_gods.characters.cyphers import CYPHERS, Recipe
from games.old_gods.importing import foundry
from games.old_gods.model.belongings import (
    Ability,
    Armor,
    Cypher,
    Gear,
    Skill,
    Stat,
    Weapon,
    Weight,
)
from games.old_gods.model.sheet import Sheet

POOL_BOXES = {"most": "Pool", "points": "now", "edge": "Edge"}


def _skill(saga: State, line: PastedLine) -> Skill:
    if line.take("inability"):
        return line.item(Skill, training="untrained", inability=True)
    if line.take("practi[cs]ed"):
        return line.item(Skill, training="untrained")
    is_specialized = line.take("speciali[sz]ed") or line.take("S", trailing=False)
    if not (is_specialized or line.take("trained")):
        line.take("T", trailing=False)
    return line.item(Skill, training="specialized" if is_specialized else "trained")


def _ability(saga: State, line: PastedLine) -> Ability:
    price = line.take(r"([0-9]{1,2})\+?(?: (might|speed|intellect))?(?: points?| pts?)?")
    listed = line.row_in(saga, ABILITIES)
    cost, pool = (int(price[1]), price[2] and Stat(price[2].title())) if price else (None, None)
    return line.item(Ability, listed.as_ability() if listed else None, cost=cost, pool=pool)


def _weapon(saga: State, line: PastedLine) -> Weapon:
    damage = line.number("damage")
    sold = line.row_in(saga, goods.GOODS)
    usual = list(Weight)[max(0, min(damage // 2 - 1, 2))] if damage else None
    ranged = sold and sold.kind == "ranged weapon"
    weapon = line.item(Weapon, weight=sold.weight if sold else usual, ranged=ranged)
    if damage is not None:
        weapon.bonus = max(0, min(damage, 99)) - 2 * weapon.weight.rank
    return weapon


def _armor(saga: State, line: PastedLine) -> Armor:
    stops = line.number("armou?r")
    sold = line.row_in(saga, goods.GOODS)
    usual = list(Weight)[max(0, min(stops - 1, 2))] if stops else None
    armor = line.item(Armor, weight=sold.weight if sold else usual, stops=stops, worn=True)
    if stops is None and armor.weight:
        armor.stops = armor.weight.rank
    return armor


def _cypher(saga: State, line: PastedLine) -> Cypher:
    level = line.number("level")
    if level is None:
        raise Refusal("It needs its level.")
    recipe = line.row_in(saga, CYPHERS) or Recipe(text=line.name)
    return line.item(Cypher, recipe.at_level(level), level=level)


class OldGodsPaper(Paper):
    sections = {
        "Who they are": ("name", "descriptor", "type", "focus", "tier", "effort", "xp"),
        "Pools": [f"pools.{stat}.{box}" for stat in Stat for box in POOL_BOXES],
        "Growth": ("benefits", "recovery_bonus", "armor_practice", "recoveries", "arcs"),
        "What they can do": ("skills", "abilities"),
        "What they carry": ("weapons", "armor", "gear", "cyphers", "cypher_limit", "dollars"),
        "Their story": ("notes", "journal"),
    }
    labels = {
        f"pools.{stat}.{box}": f"{stat} {word}" for stat in Stat for box, word in POOL_BOXES.items()
    }
    lists = {
        "skills": Lines("Climbing (trained)\nLying (inability)", _skill),
        "abilities": Lines("Dowse (2 Intellect): Find water.", _ability),
        "weapons": Lines("Shotgun (heavy, ranged)\nCleaver, 4 damage", _weapon),
        "armor": Lines("Miner's coat (light)", _armor),
        "gear": Lines("Candle x3", lambda saga, line: line.item(Gear, count=line.count())),
        "cyphers": Lines("Jar of bees (level 3): Opens angry.", _cypher),
        "arcs": Lines("Avenge (2 steps)"),
    }
    when_full = {
        f"pools.{stat}.points": lambda sheet, stat=stat: sheet.pools[stat].most for stat in Stat
    }
    gm_gives = ("cyphers",)

    def from_file(self, play: Play, seat: Seat, file: str) -> None:
        foundry.bring_in(play, seat, file)

    def arrive(self, play: Play, sheet: Sheet) -> None:
        advancement.rise_if_due(sheet)
        if first := next((one for one in sheet.armor if one.worn and one.weight), None):
            goods.take_off_the_rest(sheet, first)
