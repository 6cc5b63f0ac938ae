"""One of the Forsaken, as a paper sheet has them."""

import re

from games.common.paper import Lines, Paper, PastedLine
from games.engine import Play, State
from games.frontier import wounds
from games.frontier.creation import HouseRules
from games.frontier.gear import GOODS
from games.frontier.model.belongings import Garment, Gear
from games.frontier.model.devotions import DEVOTIONS
from games.frontier.model.sheet import Limb, Sheet
from games.frontier.model.weapons import Arm, Weapon

BURIED_WITH = {one.name.casefold(): one.arm for past in DEVOTIONS.values() for one in past.weapons}


def _weapon(saga: State, line: PastedLine) -> Weapon:
    goods, name = line.row_in(saga, GOODS), line.name.casefold()
    named = (arm for arm in Arm if re.search(rf"({arm.casefold().replace(' or ', '|')})\b", name))
    arm = (goods and goods.weapon) or BURIED_WITH.get(name) or next(named, None)
    return line.item(Weapon, arm=arm)


def _garment(saga: State, line: PastedLine) -> Garment:
    goods = line.row_in(saga, GOODS)
    like = goods and goods.thing
    return line.item(Garment, like if isinstance(like, Garment) else None)


def _gear(saga: State, line: PastedLine) -> Gear:
    count = line.count()
    goods = line.row_in(saga, GOODS)
    like = goods and goods.thing
    return line.item(Gear, like if isinstance(like, Gear) else None, count=count)


class FrontierPaper(Paper):
    # Gear comes before weapons, since one with no holster needs room in a pack.
    sections = {
        "Who they are": ("name", "devotion", "max_hp", "hp", "scrap"),
        "Attributes": ("attributes",),
        "Skills": ("skills",),
        "What they carry": ("gear", "weapons", "clothes"),
        "Limbs": [f"limbs.{limb}.{box}" for box in ("damage", "prosthetic") for limb in Limb],
        "Their story": ("notes",),
    }
    lists = {
        "gear": Lines("Satchel\nBandages x2\nShovel (2 fists)", _gear),
        "weapons": Lines("Old Faithful (6 Gun)\nKnife", _weapon),
        "clothes": Lines("Duster (1 lightiron)", _garment),
    }
    when_full = {"hp": lambda sheet: sheet.max_hp}

    def blank(self, saga: State) -> Sheet:
        hp = saga.the(HouseRules).body_hp
        return Sheet(name="", hp=hp, max_hp=hp)

    def arrive(self, play: Play, sheet: Sheet) -> None:
        """A limb that was lost before tonight has long stopped bleeding."""
        sheet.bleeding = False
        wounds.keep_true(play, sheet)
        for weapon in sheet.in_hand[:1]:
            sheet.take_in_hand(weapon)
