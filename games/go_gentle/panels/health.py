"""How a character is holding up: damage, Condition Penalty and age."""

from typing import NamedTuple

from games.common.editing import steps
from games.engine import Screen, Steps, Tag, calendar, panel, signed, view
from games.go_gentle.harm import wounds
from games.go_gentle.model import ageing
from games.go_gentle.model.roles import Band
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.panels import parts

TOLLS = {
    Band.BIGGER_WOUNDS: "Each round of exertion adds 1 Condition Penalty.",
    Band.MAJOR_INJURY: "Each round without rest adds 1 Condition Penalty.",
    Band.MASSIVE_INJURY: "Each round without rest adds 1 Condition Penalty.",
}


class Vital(NamedTuple):
    number: str
    name: str
    tone: str = ""


@panel("go_gentle/vitals.html")
def vitals(saga: Screen, sheet: Sheet) -> tuple[Vital, ...]:
    injury = "Out of action" if sheet.out_of_action else str(sheet.band)
    penalty, for_age = sheet.condition_penalty, ageing.age_penalty(sheet, saga.now)
    return (
        Vital(str(sheet.damage), injury, parts.tone_of(sheet.band)),
        Vital(signed(-penalty), "Condition", "odd") if penalty else Vital("0", "Condition"),
        Vital(signed(-for_age) if for_age else "0", "For age"),
    )


@view
class Health:
    tags: tuple[Tag, ...]
    track: parts.Track
    damage_steps: Steps
    outlook: str
    penalty: int
    penalty_steps: Steps
    age: int | None
    age_penalty: int
    next_felt_at: int


@panel("go_gentle/health.html")
def health(saga: Screen, sheet: Sheet) -> Health:
    for_age = ageing.age_penalty(sheet, saga.now)
    return Health(
        tags=parts.hidden_tag(sheet) + parts.tags_of(saga, sheet),
        track=parts.track_of(sheet),
        damage_steps=steps(saga, sheet, "damage"),
        outlook=_outlook(saga, sheet) if sheet.damage and not sheet.fate else "",
        penalty=sheet.condition_penalty,
        penalty_steps=steps(saga, sheet, "condition_penalty"),
        age=ageing.age(sheet, saga.now),
        age_penalty=for_age,
        next_felt_at=ageing.first_age_with(for_age + 1),
    )


def _outlook(saga: Screen, sheet: Sheet) -> str:
    toll = TOLLS.get(sheet.band, "")
    if healing := wounds.healing_of(saga, sheet):
        return f"{toll} Heals {calendar.spell_from(saga.now, healing.due)}."
    # An NPC's date of healing is the GM's, so a player cannot tell that there is none.
    stays = sheet.band not in wounds.HEALS_IN or sheet.owner or saga.is_gm
    return f"{toll} It stays until the GM clears it." if stays else toll
