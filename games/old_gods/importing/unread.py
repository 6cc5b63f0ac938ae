"""Putting into words whatever a Foundry file holds that Haint has no field for."""

from collections.abc import Iterator
from typing import Any

from pydantic.alias_generators import to_snake

from games.old_gods.importing.prose import Prose

# Foundry's own bookkeeping, and sums that Haint works out for itself.
BOOKKEEPING = {
    *("version", "favorite", "sorting", "linkedItems", "exclusive", "totalModified"),
    *("ratingTotal", "costTotal", "stepModifier", "img"),
}
# What the system's template starts each of these at, where that is not empty or 0.
UNTOUCHED: dict[str, tuple[str, ...]] = {
    "unmaskedForm": ("Mask",),
    "gmiRange": ("1",),
    "applyImpaired": ("True",),
    "applyDebilitated": ("True",),
    "category": ("none",),
    "spellTier": ("low",),
    "damagePerLOE": ("3",),
    "skill": ("Practiced",),
    "pool": ("Pool", "Might", "Speed", "Intellect"),
}
DEEPEST = 6


def whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def in_words(data: Any, *within: str) -> Iterator[str]:
    """Such as "stress quantity 3", for each value that someone has set."""
    if isinstance(data, dict) and len(within) < DEEPEST:
        for key, given in data.items():
            value = whole(given)
            if key not in BOOKKEEPING and str(value) not in UNTOUCHED.get(key, ()):
                yield from in_words(value, *within, to_snake(key[:60]).replace("_", " "))
    elif data not in (None, "", 0, "0", [], {}) or (data is False and within[-1][:6] == "apply "):
        value = "" if data is True else "off" if data is False else Prose(str(data)).text
        yield " ".join(
            [*(word for word in within if word not in {"general", "settings"}), value]
        ).strip()
