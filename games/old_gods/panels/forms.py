"""The other forms with a layout of their own."""

from games.engine import State, fields_of, view
from games.old_gods.characters import creation
from games.old_gods.health import recovery
from games.old_gods.model.sheet import Sheet


@view
class NewCharacter:
    sentence: str
    about_the_type: str
    stand_in: bool
    # Each Pool's input, with its sum.
    pools: tuple[tuple[str, str], ...]
    edge: str
    other_edge: str


@fields_of(creation.make_character, "old_gods/forms/make_character.html")
def character_form(
    play: State,
    descriptor: str | None,
    type: str | None,
    focus: str | None,
    might: int | None,
    speed: int | None,
    intellect: int | None,
) -> NewCharacter:
    row = play.table(creation.TYPES).row(type or "")
    pools = {
        "might": (row.might, might or 0),
        "speed": (row.speed, speed or 0),
        "intellect": (row.intellect, intellect or 0),
    }
    sheet = Sheet(name="", descriptor=descriptor or "", type=row.text, focus=focus or "")
    return NewCharacter(
        sentence=sheet.sentence,
        about_the_type=f"{row.note} Carries {row.cyphers} cyphers.",
        stand_in=play.table(creation.TYPES).stand_in,
        pools=tuple((name, f"{a} + {b} = {a + b}") for name, (a, b) in pools.items()),
        edge=row.edge,
        other_edge=row.other_edge or "",
    )


@fields_of(recovery.place_points, "old_gods/forms/place_points.html")
def points_form(sheet: Sheet | None) -> tuple[tuple[str, str, bool], ...]:
    """Each Pool's input, how it stands, and whether it has room."""
    pools = sheet.pools.items() if sheet else ()
    return tuple((stat.lower(), f"{it.points} of {it.most}", it.missing > 0) for stat, it in pools)
