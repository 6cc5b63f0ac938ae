"""The page that is laid out like the sheet."""

from dataclasses import replace
from textwrap import shorten

from games.common import gathering
from games.common.paper import filling, moves
from games.common.paper.filling import Blank
from games.common.paper.layout import Lines, paper_of
from games.engine import Input, Item, Refusal, State, encode, fields_of, specs_of, spell, view

MOST_READ_BACK = 40
LONGEST_DETAIL = 30


@view
class Asked:
    path: str
    spec: Input
    sent: tuple[str, ...]
    choices: tuple[tuple[str, str], ...]
    error: str
    is_a_number: bool
    is_a_list: bool
    # What an empty number stands for, or how a list's lines are written.
    example: str
    # Each line of a list as Haint understood it: its name, and the rest.
    read_back: tuple[tuple[str, str], ...]


@view
class PaperForm:
    sections: tuple[tuple[str, tuple[Asked, ...]], ...]


@fields_of(moves.move_in, "common/paper.html")
def sheet_to_fill(play: State, paper: str | None) -> PaperForm:
    return _sheet(play, paper)


@fields_of(moves.look_paper_over, "common/paper.html")
def sheet_to_check(play: State, paper: str | None) -> PaperForm:
    return _sheet(play, paper)


def _sheet(saga: State, paper: str | None) -> PaperForm:
    try:
        written = gathering.boxes(paper)
    except Refusal:
        written = {}
    sections = filling.read(saga, written).items()
    return PaperForm(
        tuple((title, tuple(_asked(saga, b) for b in boxes)) for title, boxes in sections)
    )


def _asked(saga: State, box: Blank) -> Asked:
    paper, field = paper_of(saga), box.field
    spec = replace(
        field.spec, name=f"paper.{field.path}", ask=replace(field.spec.ask, label=box.label)
    )
    choices, sent = {}, [box.written]
    if spec.is_choice and not field.is_list:
        choices = {text: label for text, (_, label) in spec.choices({"play": saga}).items()}
        choices = {"": "None", **choices} if spec.optional else choices
        sent = box.written.split("\n") if box.written else encode(field.value)
    number = "full" if field.path in paper.when_full else "".join(encode(field.value))
    number = "" if field.path in paper.required else number
    items = box.value[:MOST_READ_BACK] if field.is_list and box.value else []
    return Asked(
        path=field.path,
        spec=spec,
        sent=tuple(sent),
        choices=tuple(choices.items()),
        error=box.error,
        is_a_number=spec.type is int and not (spec.many or spec.is_choice),
        is_a_list=field.is_list,
        example=paper.lists.get(field.path, Lines()).example if field.is_list else number,
        read_back=tuple((str(item), _details(item)) for item in items),
    )


def _details(item: Item) -> str:
    specs = (spec for spec in specs_of(type(item)) if getattr(item, spec.name) != str(item))
    return ", ".join(filter(None, (_detail(item, spec) for spec in specs)))


def _detail(item: Item, spec: Input) -> str:
    """A choice is told even at its default, since the line may have meant another."""
    value, name = getattr(item, spec.name), spec.name.replace("_", " ")
    if spec.is_choice and not spec.ask.gm:
        return "" if spell(value) in {"none", "other"} else spell(value)
    if value == type(item).model_fields[spec.name].default:
        return ""
    if isinstance(value, bool):
        return name if value else f"not {name}"
    if spec.name in {"text", "effect"}:
        return f"“{shorten(value, LONGEST_DETAIL, placeholder='…')}”"
    return f"{name} {spell(value)}"
