"""What the sheet, the party, the cast and the fight all say of a character."""

from typing import NamedTuple

from games.engine import Screen, Tag, signed
from games.go_gentle.model.ageing import age
from games.go_gentle.model.roles import THRESHOLDS, Band, band_for
from games.go_gentle.model.sheet import Sheet


class Segment(NamedTuple):
    """One band of the damage track, as wide as the others whatever the role's thresholds."""

    label: str
    band: str
    tone: str
    filled: int
    width: int


class Track(NamedTuple):
    damage: int
    band: str
    segments: tuple[Segment, ...]


def tone_of(band: Band) -> str:
    return {Band.UNHURT: "", Band.FLESH_WOUNDS: "odd"}.get(band, "bad")


def track_of(sheet: Sheet) -> Track:
    starts = THRESHOLDS[sheet.role]
    segments = []
    for start, end in zip(starts, [*starts[1:], sheet.top_band_at + 1], strict=True):
        band = band_for(start, sheet.role, plot_immunity=sheet.plot_immunity)
        word = "Out" if start == sheet.top_band_at else str(band).split()[0]
        label = word if start == starts[0] else f"{word} {start}+"
        filled = sheet.damage - start + 1
        segments.append(Segment(label, str(band), tone_of(band), filled, end - start))
    return Track(sheet.damage, str(sheet.band), tuple(segments))


def tags_of(saga: Screen, sheet: Sheet) -> tuple[Tag, ...]:
    tags = []
    if sheet.owner and saga.is_absent(sheet):
        tags.append(Tag("away"))
    if sheet.out_of_action:
        tags.append(Tag("out of action", "bad"))
    if band := sheet.band:
        tags.append(Tag(str(band).lower(), tone_of(band)))
    if sheet.plot_immunity:
        tags.append(Tag("plot immunity", "good"))
    return tuple(tags)


def hidden_tag(sheet: Sheet) -> tuple[Tag, ...]:
    return () if sheet.audience is None else (Tag("hidden"),)


def penalty_tag(sheet: Sheet) -> tuple[Tag, ...]:
    penalty = sheet.condition_penalty
    return (Tag(f"Condition {signed(-penalty)}", "odd"),) if penalty else ()


def traits_of(sheet: Sheet) -> tuple[tuple[str, int], ...]:
    return tuple((trait.name, trait.rating) for trait in sheet.traits)


def about(saga: Screen, sheet: Sheet) -> str:
    """Such as "49 · Dock crane driver"."""
    years = age(sheet, saga.now)
    return f"{years} · {sheet.summary}" if years else sheet.summary
