"""A New Feierlander, as a paper sheet has them."""

import re

from games.common.paper import Lines, Paper, PastedLine
from games.engine import Play, Refusal, State
from games.feierland.model.arms import Grip, Weapon
from games.feierland.model.classes import SKILLS, Calling
from games.feierland.model.sheet import Sheet, Skill
from games.feierland.model.spellbook import Cure, Spell
from games.feierland.party.creation import FIRST_SPELLS


def _weapon(saga: State, line: PastedLine) -> Weapon:
    dice = line.take(r"1?d([0-9]{1,2})(?: ?([+-] ?[0-9]{1,2}))?")
    plus = line.take("[+-][0-9]{1,2}")
    bonus = (dice and dice[2]) or (plus and plus[0].strip())
    named = (
        grip
        for grip in (Grip.CROSSBOW, Grip.BOW, Grip.SLING)
        if re.search(rf"(?i){grip}\b", line.name)
    )
    return line.item(
        Weapon,
        die=dice and int(dice[1]),
        bonus=int(bonus.replace(" ", "")) if bonus else None,
        grip=next(named, None),
    )


def _skill(saga: State, line: PastedLine) -> Skill:
    """The rules know "Medicine" as "Therapy/Medicine"."""
    skill = line.item(Skill)
    known = (
        name for name in SKILLS if skill.name.lower() in [name.lower(), *name.lower().split("/")]
    )
    skill.name = next(known, skill.name)
    return skill


def _spell(saga: State, line: PastedLine) -> Spell:
    level = line.number("level")
    if cure := next((cure for cure in Cure if cure.lower() == line.name.lower()), None):
        return line.item(Spell, level=cure.level, calling=Calling.CLERIC, cure=cure)
    row = line.row_in(saga, FIRST_SPELLS)
    return line.item(Spell, level=level, effect=row and row.effect)


class FeierlandPaper(Paper):
    sections = {
        "Who they are": ("name", "trade", "look", "xp", "max_hp", "hp"),
        "Attributes": ("attributes",),
        "Levels": ("levels", "first_class", "skills", "picks"),
        "Arms": ("weapons", "armour", "shield"),
        "Pack": ("gear", "coins", "rations", "pack"),
        "Magic": ("magic.spells", "magic.icon"),
        "Their story": ("notes",),
    }
    lists = {
        "skills": Lines("Survival\nStealth (Rogue)", _skill),
        "picks": Lines("Fighter, a larger damage die"),
        "weapons": Lines("Axe d8 (two-handed)\nShort bow", _weapon),
        "gear": Lines("Rope\nA glass eye (curious)"),
        "magic.spells": Lines("Sleep (level 1, prepared 1): They nod off.", _spell),
    }
    when_full = {"hp": lambda sheet: sheet.max_hp}
    required = ("name", "max_hp")

    def arrive(self, play: Play, sheet: Sheet) -> None:
        if not sheet.class_levels:
            raise Refusal("Give them a level in at least one class.")
        if not (sheet.first_class and sheet.levels[sheet.first_class]):
            sheet.first_class = max(sheet.levels, key=sheet.levels.__getitem__)
        # A Cleric was granted each cure with their levels, and the paper may list it again.
        last = {spell.cure: spell for spell in sheet.magic.spells}
        sheet.magic.spells = [s for s in sheet.magic.spells if not s.cure or s is last[s.cure]]
