"""How a character is holding up: damage, Condition Penalty and age."""

from games.common.editing import steps
from games.engine import Health, Screen, State, Tag, calendar, signed, ui
from games.go_gentle.harm import wounds
from games.go_gentle.model import ageing
from games.go_gentle.model.roles import THRESHOLDS, Band, band_for
from games.go_gentle.model.sheet import Sheet

# What a player is told that they are, and what it costs them.
TOLLS = {
    Band.BIGGER_WOUNDS: ("badly hurt", "Each round of exertion adds 1 Condition Penalty."),
    Band.MAJOR_INJURY: ("gravely hurt", "Each round without rest adds 1 Condition Penalty."),
    Band.MASSIVE_INJURY: ("massively injured", "Each round without rest adds 1 Condition Penalty."),
}


def standing(saga: State, sheet: Sheet) -> Health | None:
    states = dict([TOLLS[sheet.band]] if sheet.band in TOLLS else [])
    if sheet.is_undecided:
        states = {"at death's door": "The GM says whether you live."}
    if sheet.out_of_action:
        states["out of action"] = "You can only defend, until the fight or the day is over."
    if sheet.fate:
        gone = "dead" if sheet.fate.startswith("died") else "out of the story"
        states = {gone: "You can make someone new on your Sheet."}
    taken = {"Damage": sheet.damage, "Condition Penalty": sheet.condition_penalty}
    return None if sheet.draft else Health(taken=taken, states=states)


def vitals(saga: Screen, sheet: Sheet) -> ui.Content:
    penalty = sheet.condition_penalty
    shaken = penalty and f"Condition {signed(-penalty)}"
    out = sheet.out_of_action and ui.tag("Out of action", "bad")
    hurt = sheet.band in TOLLS and ui.tag(sheet.injury, "bad")
    numbers = ui.facts(f"Damage {sheet.damage}/{sheet.top_band_at}", not out and shaken)
    return ui.span(numbers), out or hurt


def tags_of(sheet: Sheet) -> tuple[Tag, ...]:
    tags = {
        Tag("Out of action", "bad"): sheet.out_of_action,
        Tag(sheet.injury, _tone_of(sheet.band)): sheet.damage,
        Tag(f"Condition {signed(-sheet.condition_penalty)}", "odd"): sheet.condition_penalty,
        Tag("Plot immunity", "good"): sheet.plot_immunity,
    }
    return tuple(tag for tag, applies in tags.items() if applies)


@ui.panel
def health(saga: Screen, sheet: Sheet) -> ui.Content:
    years, for_age = ageing.age(sheet, saga.now), ageing.age_penalty(sheet, saga.now)
    felt = for_age and ui.tag(f"{signed(-for_age)} where age matters", "odd")
    to_come = f"{signed(-for_age - 1)} at {ageing.first_age_with(for_age + 1)}"
    return ui.card(
        "Holding up",
        tally(saga, sheet, "damage", "Damage"),
        track(sheet),
        ui.text(sheet.damage and not sheet.fate and _outlook(saga, sheet), tone="muted"),
        tally(saga, sheet, "condition_penalty", "Condition Penalty"),
        years is not None and ui.line((ui.terms(f"Age {years}"), felt), ui.small(to_come)),
        side=tags_of(sheet),
    )


def tally(saga: Screen, sheet: Sheet, field: str, name: str) -> ui.Content:
    counter = ui.counter(f"{sheet} {name}", getattr(sheet, field), steps(saga, sheet, field))
    return ui.line(ui.terms(name), counter)


def track(sheet: Sheet) -> ui.Content:
    """Each band is as wide as the others, whatever the role's thresholds."""
    starts, segments = THRESHOLDS[sheet.role], []
    for start, end in zip(starts, [*starts[1:], sheet.top_band_at + 1], strict=True):
        band = band_for(start, sheet.role, plot_immunity=sheet.plot_immunity)
        word = "Out" if start == sheet.top_band_at else str(band).split()[0]
        label = word if start == starts[0] else f"{word} {start}+"
        segments.append((label, _tone_of(band), sheet.damage - start + 1, end - start))
    in_words = f"Damage {sheet.damage}: {sheet.injury}"
    return ui.drawing("go_gentle/track.html", (in_words, tuple(segments)))


def _tone_of(band: Band) -> str:
    return "bad" if band in TOLLS else "odd"


def _outlook(saga: Screen, sheet: Sheet) -> str:
    _, toll = TOLLS.get(sheet.band, ("", ""))
    if healing := wounds.healing_of(saga, sheet):
        return f"{toll} Heals {calendar.spell_from(saga.now, healing.due)}."
    # An NPC's date of healing is the GM's, so a player cannot tell that there is none.
    stays = sheet.band not in wounds.HEALS_IN or sheet.owner or saga.is_gm
    return f"{toll} It stays until the GM clears it." if stays else toll
