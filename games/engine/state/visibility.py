"""The one place that decides what a seat sees."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from operator import is_
from typing import Any, TypeVar

from games.engine.caching import MB, cached
from games.engine.chronicle.entries import Entry, Line
from games.engine.records.documents import Audience, Item, Part, Record, Row, Seen, marks, nesting
from games.engine.records.families import Character, Seat
from games.engine.text import comments, links

P = TypeVar("P", bound=Part)

# Enough for a page of 500 people and their Bonds. A sheet takes up to 20 kB.
SHARED_BYTES = 10 * MB


class Viewer:
    """It notes how far anyone has looked into which seat it is.

    What was worked out with nothing of the seat's own holds for other seats of the same role.
    """

    def __init__(self, seat: Seat, characters: Callable[[], Iterable[str]]) -> None:
        self.role = seat.role
        self.is_gm = seat.role == "gm"
        self.was_personal = False
        # The ids that it was asked about, and said were not this seat's.
        self.disowned: set[str] = set()
        self._seat = seat
        self._characters = characters

    @property
    def seat(self) -> Seat:
        self.was_personal = True
        return self._seat

    @property
    def ids(self) -> frozenset[str]:
        """The seat's, and its characters'."""
        return self._played | {self.seat.id}

    @cached_property
    def _played(self) -> frozenset[str]:
        return frozenset(self._characters())

    def is_one_of(self, ids: Iterable[str]) -> bool:
        for id in ids:
            if id == self._seat.id or (id.startswith("character-") and id in self._played):
                self.was_personal = True
                return True
            self.disowned.add(id)
        return False

    def hears(self, audience: Audience) -> bool:
        return audience is None or self.is_gm or self.is_one_of(audience)

    def sight(self, record: Record | Row) -> Seen:
        if self.is_gm:
            return Seen.GM
        whose = record.id if record.kind == Seat.kind else record.owner
        return Seen.OWNER if whose and self.is_one_of([whose]) else Seen.ALL

    def acts_for(self, record: Record) -> bool:
        return self.sight(record) >= Seen.OWNER

    def record(self, row: Row, *, to_change: bool) -> Record | None:
        """With each field that this seat may not see at its default.

        Unless it is wanted `to_change`, the same object is handed to every screen that draws it.
        """
        sight = self.sight(row)
        audience, record = (own_copy if to_change else shared_copy)(row, sight)
        return record if sight > Seen.ALL or self.hears(audience) else None

    def numbers(self, sheet: Character) -> dict[str, int]:
        """Those that a roll typed by this seat may name."""
        seen = self.record(sheet.as_row(), to_change=False)
        return seen.numbers() if isinstance(seen, Character) else {}

    def entry(self, entry: Entry) -> Entry | None:
        if entry.quiet or self.is_gm:
            return None if entry.quiet else entry
        is_outsider = not self.hears(entry.audience)
        if is_outsider:
            entry = entry.overheard()
        lines = [line for line in entry.lines if self.hears(line.audience)]
        # What is taken back is unsaid, but a roll stays, so that nobody can quietly try again.
        if entry.undone:
            lines = [line for line in lines if line.shows_dice]
        if (is_outsider or entry.undone) and not lines:
            return None
        if len(lines) < len(entry.lines) or _may_tell(entry.text):
            title, lines = _as_told(entry.title), [*map(_line_as_told, lines)]
            entry = entry.model_copy(update={"title": title, "lines": lines})
        return entry


def _may_tell(text: str) -> bool:
    return "[[" in text or "%%" in text


def _as_told(text: str) -> str:
    return links.as_words(comments.without_closed(text))


def _line_as_told(line: Line) -> Line:
    if not any(_may_tell(one.text) for one in line.words):
        return line
    words = [one._replace(text=_as_told(one.text)) for one in line.words]
    return line.model_copy(update={"words": words})


def own_copy(row: Row, sight: Seen) -> tuple[Audience, Record]:
    record = row.read()
    return record.audience, record if sight is Seen.GM else _redacted(record, sight)


def _size(_: object, row: Row, sight: Seen) -> int:
    """Its text is held as a document and again as fields, and each field and part costs more."""
    document = row.document
    whole = 2 * len(document) + 50 * document.count('":') + 300 * document.count("{")
    return whole if sight is Seen.GM else whole // 2


@cached(SHARED_BYTES, _size)
def shared_copy(row: Row, sight: Seen) -> tuple[Audience, Record]:
    """Only for reading. A player's has the very same parts as the GM's, where they hide nothing."""
    if sight is Seen.GM:
        return own_copy(row, sight)
    audience, whole = shared_copy(row, Seen.GM)
    return audience, _redacted(whole, sight)


def _redacted(part: P, sight: Seen) -> P:
    """The part itself if it hides nothing, and otherwise a copy."""
    shape, values = type(part), part.__dict__
    hidden = [name for name in _may_hide(shape, sight) if part.who_sees(name) > sight]
    others = {name: _blank(shape, name)() for name in hidden}
    for name in nesting(shape):
        if values[name] and name not in others:
            seen = _redacted_within(values[name], sight)
            if seen is not values[name]:
                others[name] = seen
    if not others:
        return part
    copy = part.model_copy()
    copy.__dict__.update(others)
    # What a `cached_property` has worked out may rest on a secret.
    for name in values.keys() - marks(shape).keys():
        copy.__dict__.pop(name, None)
    return copy


def _redacted_within(value: Any, sight: Seen) -> Any:
    if isinstance(value, Part):
        return _redacted(value, sight)
    if isinstance(value, dict):
        return {key: _redacted_within(one, sight) for key, one in value.items()}
    if not isinstance(value, list | tuple):
        return value
    seen = [one for one in value if not isinstance(one, Item) or one.seen <= sight]
    parts = [_redacted(one, sight) if isinstance(one, Part) else one for one in seen]
    is_the_same = len(parts) == len(value) and all(map(is_, parts, value))
    return value if is_the_same else type(value)(parts)


@cache
def _may_hide(shape: type[Part], sight: Seen) -> tuple[str, ...]:
    is_fixed = shape.who_sees is Part.who_sees
    return tuple(name for name, seen in marks(shape).items() if seen > sight or not is_fixed)


@cache
def _blank(shape: type[Part], name: str) -> Callable[[], object]:
    field = shape.model_fields[name]
    if field.is_required():
        raise TypeError(f"{shape.__name__}.{name} can be hidden, so it needs a default.")
    return partial(field.get_default, call_default_factory=True)
