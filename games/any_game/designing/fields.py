"""Adding, changing, ordering and removing the sheet's fields."""

from typing import Annotated, Literal, TypeVar

from games.any_game.designing import renaming
from games.any_game.designing.checking import changing
from games.any_game.designing.inputs import of_field
from games.any_game.model.design import Design, Reset, SeenBy, SheetField, Sort, is_designed, same
from games.any_game.sheets import working
from games.engine import GM, REQUIRED, Ask, Play, Refusal, State, move

T = TypeVar("T")

SORTS = {
    Sort.NUMBER: "Number",
    Sort.DERIVED: "Derived number",
    Sort.COUNTER: "Counter",
    Sort.TRACK: "Track",
    Sort.TAGS: "Tags",
    Sort.LIST: "List",
    Sort.TEXT: "Text",
}
SEEN_BY = {"all": "Everyone", "owner": "Its owner", "gm": "Only you"}
RESETS = {
    "never": "Never",
    "rest": "On any rest",
    "long rest": "On a long rest",
    "fight": "After a fight",
    "session": "Each session",
}
Way = Literal["up", "down"]


def _in_use(play: State) -> list[SheetField]:
    return play.the(Design).in_use


def removed(play: State) -> list[SheetField]:
    return [field for field in play.the(Design).fields if field.removed]


def _sections(play: State) -> dict[str, str]:
    return {name: name for name in play.the(Design).sections}


def _usual_section(play: State, field: SheetField | None) -> str:
    return field.section if field else next(reversed(_sections(play)), "Stats")


InUse = Annotated[SheetField, Ask(options=_in_use)]
Section = Annotated[str, Ask(options=_sections)]


@move("A field of the sheet", by=GM, when=is_designed, small=True)
def save_field(
    play: Play,
    field: Annotated[SheetField | None, Ask(options=_in_use, hidden=True)] = None,
    name: Annotated[str, Ask(low=1, initial=of_field("name", REQUIRED))] = "",
    sort: Annotated[
        Sort, Ask("What it is", options=SORTS, initial=of_field("sort", Sort.NUMBER))
    ] = Sort.NUMBER,
    start: Annotated[int, Ask("Starts at", initial=of_field("start", 0))] = 0,
    formula: Annotated[
        str, Ask(help="Such as 10 + Agility / 2", initial=of_field("formula", ""))
    ] = "",
    most: Annotated[
        str,
        Ask("The most it holds", help="Such as 6, or 4 + Might", initial=of_field("most", "")),
    ] = "",
    resets: Annotated[Reset, Ask(options=RESETS, initial=of_field("resets", "never"))] = "never",
    is_health: Annotated[
        bool, Ask("It is their health", initial=of_field("is_health", False))
    ] = False,
    buys_rerolls: Annotated[
        bool, Ask("A point of it buys a reroll", initial=of_field("buys_rerolls", False))
    ] = False,
    tags: Annotated[
        list[str], Ask("Tags to choose from", help="One to a line.", initial=of_field("tags", []))
    ] = [],
    section: Annotated[
        str, Ask(low=1, help="A new name starts a new section.", initial=_usual_section)
    ] = "",
    seen_by: Annotated[SeenBy, Ask(options=SEEN_BY, initial=of_field("seen_by", "all"))] = "all",
    gm_sets: Annotated[
        bool, Ask("Only you can change it", initial=of_field("gm_sets", False))
    ] = False,
    help: Annotated[str, Ask("What it means, for the players", initial=of_field("help", ""))] = "",
) -> None:
    with changing(play, f"The sheet: {name}") as design:
        field = field or _new(design, name)
        renaming.rename_field(design, field, name)
        field.sort, field.start, field.formula, field.most = sort, start, formula, most
        field.resets, field.is_health, field.buys_rerolls = resets, is_health, buys_rerolls
        field.tags, field.seen_by, field.gm_sets = [*dict.fromkeys(tags)], seen_by, gm_sets
        field.section = next((one for one in design.sections if same(one, section)), section)
        field.help = help
    if field.worked_from and (value := working.blank(design).value(field)):
        play.foresee(
            value.problem or f"On a new sheet, that comes to {working.as_put(field, value)}."
        )


def _new(design: Design, name: str) -> SheetField:
    """One that was removed comes back with its values."""
    field = next((one for one in design.fields if one.removed and same(one.name, name)), None)
    if design.field(name):
        raise Refusal(f"The sheet has a field called {name} already.", field="name")
    design.fields = [one for one in design.fields if one is not field]
    field = field or SheetField(name=name)
    field.section, field.removed = next(reversed(design.sections), field.section), False
    design.fields.append(field)
    return field


@move("Remove", by=GM, small=True)
def remove_field(play: Play, field: InUse) -> None:
    try:
        with changing(play, f"Off the sheet: {field}"):
            field.removed = True
    except Refusal as refusal:
        raise Refusal(f"{field} is still in use. {refusal.reason}") from None


@move("Bring back", by=GM, small=True)
def restore_field(play: Play, field: Annotated[SheetField, Ask(options=removed)]) -> None:
    with changing(play, f"Back on the sheet: {field}"):
        field.removed = False


@move("Move", by=GM, small=True)
def move_field(play: Play, field: InUse, way: Way) -> None:
    with changing(play, f"The sheet: {field} moves {way}") as design:
        sections = design.sections
        _shift(sections[field.section], field, way)
        _arrange(design, [*sections.values()])


@move("Move", by=GM, small=True)
def move_section(play: Play, section: Section, way: Way) -> None:
    with changing(play, f"The sheet: {section} moves {way}") as design:
        sections = [*design.sections.values()]
        _shift(sections, design.sections[section], way)
        _arrange(design, sections)


@move("Rename", by=GM, small=True)
def rename_section(
    play: Play,
    section: Section,
    name: Annotated[str, Ask(low=1, initial=lambda section: section)] = "",
) -> None:
    with changing(play, f"The sheet: {section} is now {name}") as design:
        renaming.rename_section(design, section, name)


def _shift(things: list[T], thing: T, way: Way) -> None:
    at = things.index(thing)
    things.insert(max(0, at + (1 if way == "down" else -1)), things.pop(at))


def _arrange(design: Design, sections: list[list[SheetField]]) -> None:
    gone = [field for field in design.fields if field.removed]
    design.fields = [*(field for fields in sections for field in fields), *gone]
