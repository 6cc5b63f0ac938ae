"""Choosing one page on a form, in a Saga that may have thousands."""

from collections.abc import Sequence

from games.engine import State

MOST_OPTIONS = 100


def options(play: State, sorts: Sequence[str], words: str = "") -> dict[str, str]:
    """The newest that have these words in their names, with all of the first sort ahead."""
    found = [
        *play.pages.listed(sorts[0], words=words, last=MOST_OPTIONS),
        *play.pages.listed(*sorts[1:], words=words, last=MOST_OPTIONS),
    ]
    found.sort(key=lambda page: (page.sort != sorts[0], page.name.casefold()))
    return {page.id: page.name for page in found}
