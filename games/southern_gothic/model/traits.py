"""The words that a sheet is filled in with."""

from enum import StrEnum


class Attribute(StrEnum):
    BEING = "Being"
    BRAWN = "Brawn"
    BOUNCE = "Bounce"
    BRAINS = "Brains"
    BOAST = "Boast"
    BIBLE = "Bible"


class Grace(StrEnum):
    """In the order of the sixes that a d666 shows."""

    PROTESTANT = "Protestant"
    LAPSED = "Lapsed, or another faith"
    LIBERAL = "Liberal"
    ANTI_CHRIST = "Anti-Christ"


class Vibe(StrEnum):
    CAT_PERSON = "Crazy Cat Person"
    STEP_PARENT = "Drunken Step-Parent"
    MANAGER = "May I Speak to the Manager?"
    HOLY_ROLLER = "Snake-Handling Holy Roller"
    ANGEL = "Touched by an Angel"
    GOSPEL_SHARK = "New-Age Gospel Shark"
    GOOD_OL = "Good Ol' Boy / Country Gal"
    GAMBLER = "Degenerate Gambler"
    PILLBILLY = "Meth'd-Out Pillbilly"
    METHUSELAH = "Older Than Methuselah"
    CHARLATAN = "Silver-Tongued Charlatan"

    @property
    def effect(self) -> str:
        return EFFECTS[self]


EFFECTS = {
    Vibe.CAT_PERSON: "Once a day, call d4 cats down on someone. Each does 1 damage, unblockable.",
    Vibe.STEP_PARENT: "Once a day, drink for +2 to a Brawn Test. Always +1 damage to your family.",
    Vibe.MANAGER: "Once a day, complain to reroll one of your dice, and once more if it is bad.",
    Vibe.HOLY_ROLLER: "Your Prayers are DR 14. Make sure that everyone hears them.",
    Vibe.ANGEL: "Brawn +2, even past 6. Brains is 1 for good, so you cannot drive.",
    Vibe.GOSPEL_SHARK: "Once a day, quote a fresh Bible verse for +2 to a Boast Test.",
    Vibe.GOOD_OL: "Twice a day, use tobacco for +1 to a Bounce Test. Succeed, and say a line.",
    Vibe.GAMBLER: "8 dice on scratchers and 4 Lotto numbers. Skip a day and the next is at −1.",
    Vibe.PILLBILLY: "Strange Pharmaceuticals hit twice as hard, add 1 Brawn and go twice as fast.",
    Vibe.METHUSELAH: "Roll 5d20 against old age. Past 77, Brawn and Being drop by 1.",
    Vibe.CHARLATAN: "Once a day, tell a barefaced lie to roll Boast in place of Brains or Bible.",
}


class Nature(StrEnum):
    HUMAN = "human"
    ANIMAL = "animal"
    GHOST = "ghost"
    VAMPIRE = "vampire"
    ZOMBIE = "zombie"
    REAPER = "Death"


class Care(StrEnum):
    """In the order of the HP that a night restores."""

    ALONE = "on their own"
    LOVED_ONE = "with a loved one"
    HOSPITAL = "in hospital"


class Custody(StrEnum):
    FREE = "free"
    BAIL = "out on bail"
    JAIL = "in jail"
    PRISON = "in prison"
    LIFE = "in prison for life"
    DEATH_ROW = "on death row"
