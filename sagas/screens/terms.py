"""A game's terms, which explain themselves on a tap."""

from markupsafe import Markup

from games.engine import MB, Game, cached, glossary
from sagas.screens.marks import html_size

# The meaning travels with the page, so that it shows at once, and over an open form.
TERM = Markup('<button type="button" class="term{}" data-means="{}: {}"{}>{}</button>')


@cached(MB, html_size)
def explained(game: Game, text: str, mark: str = "") -> Markup:
    """The text with its terms tappable. With `mark`, just that sign for its first term, if any."""
    meanings, pattern = glossary.of(game)
    # Splitting leaves the terms at the odd places.
    parts = pattern.split(text)
    if mark:
        name = Markup(' aria-label="What {} means"')
        marks = (TERM.format(" mark", t, meanings[t], name.format(t), mark) for t in parts[1:2])
        return Markup().join(marks)
    return Markup().join(
        TERM.format("", part, meanings[part], "", part) if at % 2 else part
        for at, part in enumerate(parts)
    )
