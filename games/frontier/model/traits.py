"""The six attributes and the 21 skills."""

import tomllib
from enum import StrEnum
from pathlib import Path

TERMS = tomllib.loads((Path(__file__).parent.parent / "rules/terms.toml").read_text("utf-8"))


class Attribute(StrEnum):
    SMARTS = "Smarts"
    CHARM = "Charm"
    QUICKNESS = "Quickness"
    DEXTERITY = "Dexterity"
    TOUGHNESS = "Toughness"
    LUCK = "Luck"

    @property
    def short(self) -> str:
        return {"Quickness": "Quick", "Dexterity": "Dex", "Toughness": "Tough"}.get(self, self)


SMARTS, CHARM, QUICKNESS, DEXTERITY, TOUGHNESS, LUCK = Attribute


class Purpose(StrEnum):
    """What a roll is for, where a skill, a garment or a tool cares."""

    AGILITY = "agility"
    AIMED_SHOT = "aimed shots"
    CRAFTING = "crafting"
    DECEPTION = "deception"
    DEVOUT = "swaying the devout"
    DISGUISE = "disguise"
    DRAWING = "drawing a weapon"
    INTIMIDATION = "intimidation"
    MELEE = "melee"
    NOTICING = "noticing"
    POISON = "drink or poison"
    SCOUTING = "scouting afar"

    def covers(self, other: "Purpose | None") -> bool:
        return self is other or (self is Purpose.NOTICING and other is Purpose.SCOUTING)


class Skill(StrEnum):
    AMBIDEXTROUS = "Ambidextrous"
    BLITZ = "Blitz"
    CAMPFIRE_COOK = "Campfire Cook"
    CATLIKE = "Catlike"
    DIE_HARD = "Die Hard"
    EAGLE_EYE = "Eagle Eye"
    GHOST_RIDER = "Ghost Rider"
    GODS_CHILD = "God's Child"
    HANDY = "Handy"
    LEAD_BELLY = "Lead Belly"
    LUCKY_SUMBITCH = "Lucky Sumbitch"
    MEAN_MUG = "Mean Mug"
    POKER_FACE = "Poker Face"
    QUICK_DRAW = "Quick Draw"
    RONIN = "Ronin"
    SHARP_SHOOTER = "Sharp Shooter"
    SIXTH_SENSE = "Sixth Sense"
    SLIPPERY = "Slippery"
    SNEAKY_BASTARD = "Sneaky Bastard"
    SONG_BIRD = "Song Bird"
    THICK_HEADED = "Thick Headed"

    @property
    def effect(self) -> str:
        return str(TERMS[self])


# Skills that raise an attribute by 1 for one purpose.
RAISES = {
    Skill.EAGLE_EYE: (SMARTS, Purpose.NOTICING),
    Skill.GODS_CHILD: (CHARM, Purpose.DEVOUT),
    Skill.HANDY: (SMARTS, Purpose.CRAFTING),
    Skill.LEAD_BELLY: (TOUGHNESS, Purpose.POISON),
    Skill.MEAN_MUG: (TOUGHNESS, Purpose.INTIMIDATION),
    Skill.POKER_FACE: (CHARM, Purpose.DECEPTION),
    Skill.QUICK_DRAW: (QUICKNESS, Purpose.DRAWING),
    Skill.SHARP_SHOOTER: (DEXTERITY, Purpose.AIMED_SHOT),
}
# Skills that lend another attribute's bonus points to one purpose, and the fewest dice they add.
LENDS = {
    Skill.CATLIKE: (LUCK, Purpose.AGILITY, 1),
    Skill.RONIN: (QUICKNESS, Purpose.MELEE, 0),
    Skill.SIXTH_SENSE: (LUCK, Purpose.NOTICING, 1),
}
