"""One line of a pasted list, such as "Climbing (trained)", read into an item's own fields."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from games.engine import (
    Input,
    Item,
    Refusal,
    State,
    Table,
    TableRow,
    find_rolls,
    require_an_amount,
    specs_of,
)

I = TypeVar("I", bound=Item)  # noqa: E741
T = TypeVar("T", bound=TableRow)

LONGEST_HEAD = 400
BULLET = re.compile(r"(?:[-*•]|[0-9]{1,3}[.)])\s+")
BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# The first colon or spaced dash that is not in brackets.
EXPLAINED = re.compile(
    rf"((?:[^(\[]|[(\[][^)\]]{{0,80}}[)\]]){{1,{LONGEST_HEAD}}}?)(?::| [-–—]) (.+)"
)
NUMBER = r"\+?(-?[0-9]{1,9})"


class PastedLine:
    """A name, details in brackets or after commas, and perhaps words after a colon.

    Each detail that is taken leaves the name. Any that nothing takes stays in it.
    """

    def __init__(self, text: str) -> None:
        self.whole = BULLET.sub("", " ".join(text.split()), 1) if BULLET.match(text) else text
        explained = EXPLAINED.fullmatch(self.whole)
        self._head, self.text = explained.groups() if explained else (self.whole, "")
        if len(self._head) > LONGEST_HEAD:
            raise Refusal(f"“{self._head[:30]}…” is too long for a name.")
        plain = " ".join(BRACKETED.sub(" ", self._head).split())
        self.name, *details = re.split(r" ?[,;] ", plain)
        details += [
            one for inner in BRACKETED.findall(self._head) for one in re.split("[,;]", inner)
        ]
        self._details = [one.strip() for one in details if one.strip()]
        self._was_read = False

    def take(self, pattern: str, *, trailing: bool = True) -> re.Match[str] | None:
        """A detail that matches, or with `trailing` the last words of the name."""
        for detail in self._details:
            if found := re.fullmatch(pattern, detail, re.IGNORECASE):
                self._details.remove(detail)
                self._was_read = True
                return found
        if found := re.fullmatch(pattern, self.text, re.IGNORECASE):
            self.text, self._was_read = "", True
        elif trailing and (found := re.search(rf" (?:{pattern})$", self.name, re.IGNORECASE)):
            self.name, self._was_read = self.name[: found.start()], True
        return found

    def number(self, word: str) -> int | None:
        """From "level 4", "4 level" or a bare 4, where `word` is "level"."""
        found = self.take(rf"{word}:? {NUMBER}") or self.take(rf"{NUMBER}(?: {word})?")
        return int(found[1]) if found else None

    def dice(self, numbers: Mapping[str, int], word: str) -> str | None:
        """From "d6+1" or "d6+Brawn damage", where `word` is "damage"."""
        for piece in (*self._details, self.text, self.name):
            for roll in find_rolls(piece, numbers):
                if self.take(rf"{re.escape(roll.notation)}(?: {word})?"):
                    require_an_amount(roll.notation, numbers)
                    return roll.notation
        return None

    def count(self) -> int | None:
        """From "Torch x3" or "3 torches"."""
        if found := self.take("[x×] ?([0-9]{1,4})") or self.take("([0-9]{1,4})", trailing=False):
            return int(found[1])
        if found := re.fullmatch(
            r"([0-9]{1,4})(?: ?[x×])? (?!f(?:ee|oo)?t\b|yards?\b)(.+)", self.name
        ):
            self.name, self._was_read = found[2], True
        return int(found[1]) if found else None

    def row_in(self, saga: State, table: Table[T]) -> T | None:
        """The row that has its name, or its name and all that follows."""
        rows = {row.text.casefold(): row for row in saga.table(table).rows}
        if whole := rows.get(self._head.casefold()):
            self.name, self._details = self._head, []
        return whole or rows.get(self.name.casefold())

    def item(self, shape: type[I], like: I | None = None, **read: Any) -> I:
        """Its fields come from its details, or else from `read`, or else from `like`."""
        specs = {spec.name: spec for spec in specs_of(shape)}
        naming = next((name for name in ("name", "text") if name in specs), "")
        if not naming:
            self._details.insert(0, self.name)
        values = {name: value for name, value in read.items() if value is not None}
        for name, spec in specs.items():
            if name != naming and (value := self._value_of(spec)) is not None:
                values[name] = value
        explaining = next((n for n in ("text", "effect") if n in specs and n != naming), "")
        if explaining and self.text:
            values[explaining], self.text = self.text, ""
        if naming:
            values[naming] = self._what_is_left()
        elif self._details or self.text:
            raise Refusal(f"Haint cannot read “{[*self._details, self.text][0][:40]}”.")
        values = (like.model_dump(exclude={"id"}) if like else {}) | values
        for name, spec in specs.items():
            _check(spec, values.get(name), shape.model_fields[name].is_required())
        return shape(**values)

    def _value_of(self, spec: Input) -> Any:
        label = rf"(?:{re.escape(spec.name.replace('_', ' '))}|{re.escape(spec.label)})"
        if spec.type is bool:
            found = self.take(rf"(not )?{label}", trailing=False)
            return found and not found[1]
        if spec.type is int and not spec.many:
            found = self.take(rf"{label}:? {NUMBER}") or self.take(rf"{NUMBER} {label}")
            return found and int(found[1])
        if spec.is_choice and not callable(spec.ask.options):
            options = spec.choices({"play": None}).items()
            taken = [v for text, (v, _) in options if self.take(re.escape(text), trailing=False)]
            return (taken if spec.many else taken[0]) if taken else None
        return None

    def _what_is_left(self) -> str:
        details = f" ({', '.join(self._details)})" if self._details else ""
        head = self.name + details if self._was_read else self._head
        return f"{head}: {self.text}" if self.text else head


def _check(spec: Input, value: Any, is_required: bool) -> None:
    if is_required and value in (None, ""):
        raise Refusal(f"It needs its {spec.label.lower()}.")
    if type(value) is int:
        spec.check_number(value)
    elif isinstance(value, str) and len(value) > spec.longest:
        raise Refusal(f"Keep its {spec.label.lower()} to {spec.longest:,} characters.")
