"""A design as a small file to share. The starters are such files too."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ValidationError

from games.any_game.designing import settings
from games.any_game.designing.checking import changing, check
from games.any_game.model.design import (
    SIGHT,
    Design,
    Fights,
    Foe,
    GameRoll,
    SheetField,
    Style,
    is_designed,
    same,
)
from games.engine import GM, Ask, Download, Item, Part, Play, Refusal, Seen, State, counted, move

STARTERS = Path(__file__).parent.parent / "starters"
LARGEST_FILE = 300_000


class DesignFile(Part):
    haint_design: Literal[1]
    style: Style = Style()
    fields: list[SheetField] = []
    rolls: list[GameRoll] = []
    fights: Fights = Fights()
    foes: list[Foe] = []


def written(saga: State) -> Download:
    design = saga.the(Design)
    parts: dict[str, Any] = {
        name: getattr(design, name) for name in ("style", "rolls", "fights", "foes")
    }
    file = DesignFile(haint_design=1, fields=design.in_use, **parts).model_copy(deep=True)
    _forget_the_saga(file)
    text = file.model_dump_json(indent=1, exclude_defaults=True)
    return Download(design.style.name, "haint-design.json", "application/json", text + "\n")


def read(text: str) -> DesignFile:
    if len(text) > LARGEST_FILE:
        raise Refusal(f"A design's file is {LARGEST_FILE // 1000} kB at most.")
    try:
        file = DesignFile.model_validate_json(text.removeprefix("\N{BYTE ORDER MARK}"))
    except ValidationError as error:
        raise Refusal(_reason(error)) from None
    _forget_the_saga(file)
    check(
        Design(
            style=file.style,
            fields=file.fields,
            rolls=file.rolls,
            fights=file.fights,
            foes=file.foes,
        )
    )
    return file


@cache
def starters() -> dict[str, DesignFile]:
    paths = sorted(STARTERS.glob("*.json"))
    return {path.stem[2:]: read(path.read_text(encoding="utf-8")) for path in paths}


def _starter_names() -> dict[str, str]:
    return {key: file.style.name for key, file in starters().items()}


@move("Use a starter", by=GM)
def use_starter(play: Play, starter: Annotated[str, Ask(options=_starter_names)]) -> None:
    """It takes the place of your design. Undo brings that back."""
    _adopt(play, starters()[starter].model_copy(deep=True))


@move("Open a design's file", by=GM)
def open_design(play: Play, text: Annotated[str, Ask("The file", file=True)]) -> None:
    """It takes the place of your design. Undo brings that back."""
    _adopt(play, read(text))


@move("Start from nothing", by=GM, when=lambda play: not is_designed(play))
def start_blank(play: Play) -> None:
    with changing(play, "A blank sheet"):
        play.turn_to("design")


def _adopt(play: Play, file: DesignFile) -> None:
    """A field of the same name keeps its values. The rest are removed, which loses none either."""
    with changing(play, f"The game is now {file.style.name}") as design:
        earlier = sorted(design.fields, key=lambda field: field.removed)
        for field in file.fields:
            field.id = next((one.id for one in earlier if same(one.name, field.name)), "")
        kept = {field.id for field in file.fields}
        left = [field for field in design.fields if field.id not in kept]
        going = [field.name for field in left if not field.removed]
        shown = [
            new.name
            for new in file.fields
            if any(old.id == new.id and SIGHT[new.seen_by] < SIGHT[old.seen_by] for old in earlier)
        ]
        for field in left:
            field.removed = True
        design.fields, design.rolls = [*file.fields, *left], file.rolls
        design.fights, design.foes = file.fights, file.foes
        settings.restyle(play, design, file.style)
    counts = counted(len(file.fields), "field"), counted(len(file.rolls), "roll")
    play.foresee(f"{design}: {', '.join(counts)} and {counted(len(file.foes), 'foe')}.")
    if going:
        play.foresee(f"These leave the sheet, and keep their values: {', '.join(going)}.")
    if shown:
        play.foresee(f"More people will see: {', '.join(shown)}.")
    play.button = "Use it"


def _forget_the_saga(part: Part) -> None:
    for inner in part.parts():
        if isinstance(inner, Item):
            inner.id, inner.seen = "", Seen.ALL
        if isinstance(inner, SheetField):
            inner.removed = False
        _forget_the_saga(inner)


def _reason(error: ValidationError) -> str:
    problems = error.errors()
    for problem in problems:
        if problem["type"] == "json_invalid":
            return f"That is not a design's file. {problem['msg']}."
        if problem["loc"] in {(), ("haint_design",)}:
            is_newer = type(problem["input"]) is int and problem["loc"] and problem["input"] > 1
            return (
                "That design needs a newer Haint." if is_newer else "That is not a design's file."
            )
    steps = (step + 1 if isinstance(step, int) else step[:40] for step in problems[0]["loc"])
    return f"The file has a mistake at {' → '.join(map(str, steps))}: {problems[0]['msg']}."
