"""A character's role in the story, and the bands of injury that it sets."""

from enum import IntEnum, StrEnum


class Role(StrEnum):
    EXTRA = "Extra"
    SUPPORTING = "Supporting Cast"
    PROTAGONIST = "Protagonist"
    ANTAGONIST = "Antagonist"
    POWER = "Power character"


class Band(IntEnum):
    UNHURT = 0
    FLESH_WOUNDS = 1
    BIGGER_WOUNDS = 2
    MAJOR_INJURY = 3
    MASSIVE_INJURY = 4

    def __str__(self) -> str:
        return self.name.replace("_", " ").capitalize()


# The damage at which each band begins, from flesh wounds to massive injury.
THRESHOLDS = {
    Role.EXTRA: (1, 2, 4, 6),
    Role.SUPPORTING: (1, 5, 10, 15),
    Role.PROTAGONIST: (1, 10, 20, 30),
    Role.ANTAGONIST: (1, 10, 20, 30),
    Role.POWER: (1, 10, 20, 30),
}


def band_for(damage: int, role: Role, *, plot_immunity: bool = False) -> Band:
    band = Band(sum(damage >= threshold for threshold in THRESHOLDS[role]))
    return Band(band - 1) if plot_immunity and band > Band.FLESH_WOUNDS else band
