"""Choosing one page on a form, in a Saga that may have thousands."""

from collections.abc import Sequence
from typing import Annotated

from games.engine import Ask, Input, State

MOST_OPTIONS = 100


def options(play: State, sorts: Sequence[str], words: str = "") -> dict[str, str]:
    """The newest that have these words in their names, with all of the first sort ahead."""
    found = [
        *play.pages.listed(sorts[0], words=words, last=MOST_OPTIONS),
        *play.pages.listed(*sorts[1:], words=words, last=MOST_OPTIONS),
    ]
    found.sort(key=lambda page: (page.sort != sorts[0], page.name.casefold()))
    return {page.id: page.name for page in found}


def _only_if_needed(play: State) -> Input:
    all_fit = len(play.pages.listed(last=MOST_OPTIONS + 1)) <= MOST_OPTIONS
    ask = Ask("The next list has only the newest. Look for a name", hidden=all_fit)
    return Input("look_for", str, ask, default="")


# An input called `look_for`, which narrows the options of the one after it.
LookFor = Annotated[str, Ask(like=_only_if_needed)]
