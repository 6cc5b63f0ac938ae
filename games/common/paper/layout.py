"""What a game says about its paper sheet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from games.common.paper.lines import PastedLine
from games.engine import (
    FIRST_GM,
    Character,
    Field,
    Item,
    KitPart,
    Play,
    Seat,
    Seen,
    State,
    editable,
)

NOT_ON_PAPER = {"fate", "gm_notes"}


class Lines(NamedTuple):
    """How a list is written, a line for each item."""

    example: str = ""
    # With None, a line's details are matched to the item's fields and that is all.
    read: Callable[[State, PastedLine], Item] | None = None


class Paper(KitPart):
    """Subclass this and name it in `Game.kit`. A game with none gets every field that is edited.

    The fields are filled in order, and each meets the game's `after_edit` as it is.
    """

    # Under each heading, the paths of its fields. One such as "attributes" brings all inside it.
    sections: Mapping[str, Sequence[str]] = {}
    labels: Mapping[str, str] = {}
    lists: Mapping[str, Lines] = {}
    required: Sequence[str] = ("name",)
    # For a number that is left empty, such as HP: what it is when full, given the sheet.
    when_full: Mapping[str, Callable[[Any], int]] = {}
    # Fields that only the GM may add to, though they are not marked `Ask(gm=True)`.
    gm_gives: Sequence[str] = ()

    def is_open(self, saga: State) -> bool:
        return True

    def blank(self, saga: State) -> Character:
        return saga.game.sheet(name="")

    def arrive(self, play: Play, sheet: Any) -> None:
        """Check and finish a sheet that has been filled in."""

    def fields(self, saga: State, sheet: Character, *, for_the_gm: bool) -> Iterator[Field]:
        """Those that the GM may fill in, or else that its player may."""
        player = Seat(id=sheet.owner, name="")
        return editable(sheet, saga.viewer_for(FIRST_GM if for_the_gm else player))

    def from_file(self, play: Play, seat: Seat, file: str) -> None:
        """Add the character in a file that was given to `hand_in`, now that the GM agrees."""
        raise NotImplementedError

    def laid_out(self, saga: State, sheet: Character) -> Iterator[tuple[str, list[Field]]]:
        fields = [
            field
            for field in self.fields(saga, sheet, for_the_gm=True)
            if field.seen < Seen.GM and field.path not in NOT_ON_PAPER and not field.in_an_item
        ]
        if not self.sections:
            yield from _by_their_parts(fields)
        for title, paths in self.sections.items():
            yield (
                title,
                [f for path in paths for f in fields if f"{f.path}.".startswith(f"{path}.")],
            )

    def label_of(self, field: Field) -> str:
        if field.path in self.labels:
            return self.labels[field.path]
        if isinstance(field.holder, dict):
            return field.path.rpartition(".")[2]
        return field.label if field.within[1:] else field.spec.label


def paper_of(saga: State) -> Paper:
    return next(iter(saga.game.using(Paper)), Paper())


def _by_their_parts(fields: list[Field]) -> Iterator[tuple[str, list[Field]]]:
    sections: dict[str, list[Field]] = {}
    for field in fields:
        title = field.within[0] if field.within else "Lists" if field.is_list else "Who they are"
        sections.setdefault(title, []).append(field)
    yield from sections.items()
