"""A game's terms and what they mean, from `rules/terms.toml`: `"Shock | Shocks" = "..."`."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from games.engine.game import Game


class Glossary(NamedTuple):
    meanings: Mapping[str, str]
    # Finds each as a whole word, in its own letter case, so that "Might" is a term and "might" not.
    pattern: re.Pattern[str]


@cache
def of(game: Game) -> Glossary:
    path = game.folder / "rules" / "terms.toml"
    written = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    meanings = {term.strip(): text for terms, text in written.items() for term in terms.split("|")}
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return Glossary(meanings, re.compile(rf"(?<!\w)({longest_first or '(?!)'})(?!\w)"))
