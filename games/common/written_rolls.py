"""How a game's called rolls are written in a note, so that the words can be a button."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engine import Button, KitPart, Move, State, encode


class Written(NamedTuple):
    """A button in place of `text[start:end]`."""

    start: int
    end: int
    button: Button


def _named_groups(found: re.Match[str]) -> Mapping[str, Any]:
    return {name: text for name, text in found.groupdict().items() if text is not None}


@dataclass(frozen=True)
class WrittenRoll(KitPart):
    """Words that match `pattern`, in any case, open the form of `move` with `inputs` filled in."""

    move: Move[...]
    pattern: str
    # Shown to the GM in the example note.
    example: str
    inputs: Callable[[re.Match[str]], Mapping[str, Any]] = _named_groups

    def example_for(self, saga: State) -> str:
        return self.example

    def within(self, saga: State, text: str) -> Iterator[Written]:
        # Whether it is on offer is left to the form: asking here would read the party at each hit.
        for found in re.finditer(rf"(?<!\w)(?:{self.pattern})(?!\w)", text, re.IGNORECASE):
            preset = tuple(
                (name, self._as_listed(saga, name, sent))
                for name, value in self.move.checked(self.inputs(found)).items()
                for sent in encode(value)
            )
            yield Written(*found.span(), Button(self.move, found[0], (), preset))

    def _as_listed(self, saga: State, name: str, sent: str) -> str:
        """A choice as the form spells it, however the note did."""
        spec = self.move.inputs[name]
        choices = spec.choices({"play": saga}) if spec.is_choice else {}
        return next((one for one in choices if one.casefold() == sent.casefold()), sent)
