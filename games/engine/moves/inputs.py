"""Typed inputs: what each one accepts, and reading it from what a form sent."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import NaiveDatetime, TypeAdapter, ValidationError

from games.engine.chronicle.entries import Entry
from games.engine.dice.notation import filled_in, require_an_amount
from games.engine.moves.prompts import Prompt
from games.engine.records.asking import Ask, call_with, wants
from games.engine.records.documents import Item, Record
from games.engine.records.families import Character, Seat, Subject
from games.engine.records.notices import Notice
from games.engine.refusals import Forbidden, Missing, Refusal
from games.engine.state.state import SCREENFUL, State
from games.engine.time.calendar import YEARS

REQUIRED: Any = object()
LARGEST_NUMBER = 1_000_000_000
LONGEST_LINE = 300
LONGEST_PROSE = 20_000
LONGEST_NOTE = 200_000
LONGEST_FILE = 2_000_000
LONGEST_LIST = 1000
# A form offers the newest so many NPCs. Any other is looked for by name.
MOST_NPCS = 100
# An `options` function that names this argument is given those words, and does its own looking.
LOOK_FOR = "look_for"
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
HINTS = {
    int: "Type a whole number.",
    bool: "Choose yes or no.",
    date: "Type a date, such as 1987-06-01.",
    datetime: "Type a date and a time, such as 1987-06-01 20:00.",
}

Raw = Mapping[str, Sequence[str]]
Known = Mapping[str, Any]


@dataclass(frozen=True)
class Input:
    name: str
    type: Any
    ask: Ask
    default: Any = REQUIRED
    many: bool = False
    optional: bool = False

    @classmethod
    def of(cls, name: str, annotation: Any, default: Any = REQUIRED) -> "Input":
        """Peel `Annotated`, `| None` and `list` off an annotation."""
        metadata: list[object] = []
        many = optional = False
        while True:
            origin, args = get_origin(annotation), get_args(annotation)
            if origin is Annotated:
                metadata[:0] = args[1:]
            elif origin in {Union, UnionType} and args[1:] == (NoneType,):
                optional = True
            elif origin is list and not many:
                many = True
            else:
                return cls(name, annotation, Ask.within(metadata), default, many, optional)
            annotation = args[0]

    @property
    def label(self) -> str:
        if not self.ask.label and self.name in {"sheet", "sheets"}:
            return "Who"
        return self.ask.label or self.name.replace("_", " ").capitalize()

    @property
    def longest(self) -> int:
        if self.ask.markdown:
            return LONGEST_NOTE
        return LONGEST_FILE if self.ask.file else LONGEST_PROSE if self.ask.long else LONGEST_LINE

    def is_a(self, kind: Any) -> bool:
        return isinstance(self.type, type) and issubclass(self.type, kind)

    @cached_property
    def is_mine(self) -> bool:
        return self.ask.mine or self.is_a(Prompt)

    @cached_property
    def is_choice(self) -> bool:
        listed = get_origin(self.type) is Literal or self.is_a(Enum | Record)
        return listed or self.ask.options is not None

    @cached_property
    def takes_any(self) -> bool:
        """Any record of the right kind can be fetched by its id, without listing the rest."""
        return self.is_a(Record) and (self.ask.options is None or self.ask.suggests)

    @property
    def needs_a_button(self) -> bool:
        """No form can ask for it, so the move must be reached from the thing itself."""
        is_unaskable = self.ask.hidden and self.default is REQUIRED and not self.ask.initial
        return self.type is Entry or self.is_a(Prompt | Notice) or is_unaskable

    def given(self, known: Known) -> "Input":
        """This input, or the one that earlier inputs put in its place."""
        return call_with(self.ask.like, known, self) if self.ask.like else self

    def initial(self, known: Known) -> Any:
        if self.ask.initial:
            return call_with(self.ask.initial, known, self.default)
        return self.default

    def choices(self, known: Known) -> dict[str, tuple[Any, str]]:
        """{what a form sends: (value, label)}"""
        return self.choices_among(self.options(known), known["play"])

    def options(self, known: Known, look_for: str = "") -> Collection[Any]:
        """`look_for` is a name, or the start of one, for an input that `is_cut_short`."""
        options: Any = self.ask.options
        if look_for and not (callable(options) and LOOK_FOR in wants(options)):
            sorts = ("party", "npcs") if self.is_a(Character) else ()
            options = known["play"].newest_pages(*sorts, words=look_for)
        elif callable(options) and not isinstance(options, type):
            options = call_with(options, {**known, LOOK_FOR: look_for}, ())
        elif options is None:
            options = self._every_option(known["play"])
        return options if isinstance(options, Mapping) else list(options)

    def is_cut_short(self, options: Collection[Any]) -> bool:
        """Whether there may be more pages than these to choose from."""
        return len(options) >= SCREENFUL and self.takes_any and self.is_a(Subject)

    def choices_among(self, options: Collection[Any], play: State) -> dict[str, tuple[Any, str]]:
        labels = options.items() if isinstance(options, Mapping) else ((o, None) for o in options)
        return {
            encode(value)[0]: (value, label or _label(value))
            for value, label in labels
            if not isinstance(value, Record) or self.accepts(play, value)
        }

    def read(self, sent: Sequence[str] | None, known: Known) -> Any:
        if sent is None or (self.ask.gm and not known["play"].is_gm):
            return self._unanswered(known)
        if self.many:
            return self._read_many(sent, known)
        text = sent[-1] if sent else ""
        if text.strip():
            return self._read_one(text, known, self._allowed(known))
        if self.optional:
            return None
        if self.type is bool:
            return False
        if self.type is str and not self.is_choice and not self.ask.dice:
            if self.default is REQUIRED or self.ask.low:
                raise Refusal("This cannot be empty.")
            return ""
        raise Refusal("Choose one." if self.is_choice else "This cannot be empty.")

    def _unanswered(self, known: Known) -> Any:
        value = self.initial(known)
        if value is not REQUIRED:
            return list(value) if self.many and value is not None else value
        if self.is_mine and not self.many:
            options = self.options(known)
            choices = self.choices_among(options, known["play"])
            if len(choices) == 1 and len(options) < MOST_NPCS:
                return next(iter(choices.values()))[0]
        raise Refusal("Choose one." if self.is_choice else "This cannot be empty.")

    def _read_many(self, sent: Sequence[str], known: Known) -> list[Any]:
        if self.is_choice:
            texts = list(dict.fromkeys(filter(None, sent)))
        else:
            between = r"\n" if self.type is str else r"[\s,;]+"
            texts = [part for text in sent for part in re.split(between, text) if part.strip()]
        least = self.ask.low or (1 if self.default is REQUIRED else 0)
        most = self.ask.high or LONGEST_LIST
        if not least <= len(texts) <= most:
            bound = f"at least {least}" if len(texts) < least else f"at most {most}"
            raise Refusal(f"Choose {least if least == most else bound}.")
        allowed = self._allowed(known)
        return [self._read_one(text, known, allowed) for text in texts]

    def _allowed(self, known: Known) -> dict[str, tuple[Any, str]] | None:
        return self.choices(known) if self.is_choice and not self.takes_any else None

    def _read_one(self, text: str, known: Known, allowed: Mapping[str, Any] | None) -> Any:
        if len(text) > self.longest:
            raise Refusal(f"Keep it to {self.longest:,} characters.")
        text = CONTROL_CHARACTERS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
        if self.is_a(Record):
            record = self._read_record(text, known["play"])
            if allowed is None or text in allowed:
                return record
        if allowed is not None:
            if text not in allowed:
                raise Refusal("Choose one of these.")
            return allowed[text][0]
        if self.type is Entry:
            return _read_entry(text, known["play"])
        if self.type is not str:
            return self._read_value(text.strip())
        if not text.strip():
            raise Refusal("This cannot be empty.")
        if self.ask.dice:
            return self._read_dice(text.strip(), known)
        return text if self.ask.file else text.strip()

    def _read_dice(self, text: str, known: Known) -> str:
        sheet = next((one for one in known.values() if isinstance(one, Character)), None)
        numbers = known["play"].viewer.numbers(sheet) if sheet else {}
        require_an_amount(text, numbers)
        return text if self.ask.keeps_names else filled_in(text, numbers)

    def _read_record(self, id: str, play: State) -> Record:
        record: Record = play.get(self.type, id)
        if not (play.viewer.hears(record.audience) or play.viewer.acts_for(record)):
            raise Missing
        if self.is_mine and not play.viewer.acts_for(record):
            raise Forbidden("That is not yours to play.")
        if self.ask.only and not self.ask.only(record):
            raise Refusal(f"{record} cannot be chosen for this.")
        return record

    def _read_value(self, text: str) -> Any:
        try:
            value = _adapter(self.type).validate_python(text.replace("\N{MINUS SIGN}", "-"))
        except ValidationError:
            raise Refusal(HINTS[self.type]) from None
        if isinstance(value, date) and (value.year not in YEARS or "-" not in text[1:]):
            raise Refusal(HINTS[self.type])
        if self.type is int:
            self.check_number(value)
        return value

    def check_number(self, number: int) -> None:
        low, high = (None, None) if self.many else (self.ask.low, self.ask.high)
        low = -LARGEST_NUMBER if low is None else low
        high = LARGEST_NUMBER if high is None else high
        if number < low:
            raise Refusal(f"Use {low:,} or more.")
        if number > high:
            raise Refusal(f"Use {high:,} or less.")
        if number % self.ask.step:
            raise Refusal(f"Use a multiple of {self.ask.step}.")

    def _every_option(self, play: State) -> Sequence[Any]:
        if self.is_a(Character):
            is_theirs = self.is_mine and not play.is_gm
            npcs = [] if is_theirs else play.newest_pages("npcs", last=MOST_NPCS)
            return [*play.party(self.type), *reversed(npcs)]
        if self.type is Record:
            return play.party(Character)
        if self.type is Subject:
            return play.newest_pages()
        if self.type is Seat:
            return play.players
        if self.is_a(Record):
            return play.all(self.type)
        return get_args(self.type) or list(self.type)

    def accepts(self, play: State, record: Record) -> bool:
        viewer = play.viewer
        seen = (not self.is_mine and viewer.hears(record.audience)) or viewer.acts_for(record)
        return (
            seen
            and isinstance(record, self.type)
            and (self.ask.only is None or self.ask.only(record))
        )


def encode(value: Any) -> list[str]:
    """A value as a form would send it."""
    match value:
        case Record() | Item() | Entry():
            return [value.id]
        case None | False:
            return [""]
        case True:
            return ["on"]
        case Enum():
            return [str(value.value)]
        case datetime():
            return [value.isoformat(timespec="minutes")]
        case list() | tuple() | set() | frozenset():
            return [text for one in value for text in encode(one)] or [""]
    return [str(value)]


def encode_all(values: Mapping[str, Any]) -> dict[str, list[str]]:
    return {name: encode(value) for name, value in values.items()}


def _label(value: Any) -> str:
    text = str(value.value if isinstance(value, Enum) else value)
    return (
        text if isinstance(value, Record | Item) else text[:1].upper() + text[1:].replace("_", " ")
    )


def _read_entry(id: str, play: State) -> Entry:
    entry = play.store.entry(id)
    if entry is None or not play.viewer.hears(entry.audience):
        raise Missing
    return entry


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(NaiveDatetime if kind is datetime else kind)
