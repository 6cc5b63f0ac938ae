"""The six attributes, the four classes, and what each level brings."""

from enum import StrEnum

TOP_LEVEL = 10
TOP_SCORE = 18
XP_FOR_LEVEL = (0, 2_000, 4_000, 8_000, 16_000, 32_000, 64_000, 128_000, 256_000, 384_000)
COMMON_HIT_DIE = 6
ROGUE_SKILLS = 4
MEDICINE = "Therapy/Medicine"


class Attribute(StrEnum):
    STR = "STR"
    DEX = "DEX"
    CON = "CON"
    INT = "INT"
    WIS = "WIS"
    CHA = "CHA"


class Boon(StrEnum):
    """What a class may pick at every third level."""

    ATTRIBUTE = "+1 to an attribute"
    DAMAGE = "A larger damage die"
    PRESENCE = "+1 reaction and morale"
    SKILL = "Another skill"
    CHANNELLING = "+1 to channelling"
    SPELL = "Another spell known"
    ATTACK = "+1 attack bonus"
    REROLL = "Another reroll a session"


class Calling(StrEnum):
    """A character class."""

    FIGHTER = "Fighter"
    MAGICIAN = "Magician"
    ROGUE = "Rogue"
    CLERIC = "Cleric"

    @property
    def hit_die(self) -> int:
        return 10 if self is Calling.FIGHTER else COMMON_HIT_DIE

    def attack_bonus(self, level: int) -> int:
        if self is Calling.FIGHTER or not level:
            return level
        return (level - 1) // 3 if self is Calling.MAGICIAN else 2 * (level - 1) // 3


BOONS = {
    Calling.FIGHTER: (Boon.ATTRIBUTE, Boon.DAMAGE, Boon.PRESENCE, Boon.SKILL),
    Calling.MAGICIAN: (Boon.ATTRIBUTE, Boon.SKILL, Boon.CHANNELLING, Boon.SPELL),
    Calling.ROGUE: (Boon.ATTRIBUTE, Boon.ATTACK, Boon.REROLL, Boon.SKILL),
    Calling.CLERIC: (Boon.ATTRIBUTE, Boon.PRESENCE, Boon.ATTACK, Boon.SKILL),
}

# Each with the attribute that its check starts on.
SKILLS = {
    "Stealth": Attribute.DEX,
    "Tinkering": Attribute.DEX,
    "Murder/Backstab": Attribute.DEX,
    "Survival": Attribute.WIS,
    "Lore/Occult": Attribute.INT,
    "Perception/Investigation": Attribute.WIS,
    "Symbology/Cryptology/Forgery": Attribute.INT,
    "Engineering/Stonework": Attribute.INT,
    MEDICINE: Attribute.INT,
    "Exploration/Spelunking": Attribute.STR,
}


def modifier(score: int) -> int:
    if score <= 6:
        return -1
    return 2 if score >= 16 else 1 if score >= 13 else 0
