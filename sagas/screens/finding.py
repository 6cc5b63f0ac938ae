"""Ctrl K: finding a move, a page, words in the notes or a rule from any screen."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from games.engine import (
    Brief,
    Button,
    Character,
    Named,
    Record,
    Screen,
    ask,
    family_of,
    link,
    markdown,
    markdown_fields,
    on_offer,
    page_of,
    panel,
    rulebook,
    view,
    words,
)
from sagas.screens.screen import SeatScreen

MOST_FOUND = 8
AROUND = 60
MARKUP = re.compile(r"^\s*[-+] |\[[ x]\]|\[!\w+\]|[*_#>=`|~\\]+")
T = TypeVar("T")


@view
class Passage:
    where: Named
    before: str
    word: str
    after: str


@view
class Found:
    moves: tuple[Button, ...]
    pages: tuple[Named, ...]
    passages: tuple[Passage, ...]
    rules: tuple[Named, ...]


@panel("screen/found.html")
def found(saga: SeatScreen) -> Found | None:
    typed = saga.query.get("q", "")
    wanted = typed.casefold().split()[: words.MOST_WANTED]
    if not wanted:
        return None

    def matching(things: Iterable[T], *texts: Callable[[T], str]) -> list[T]:
        """Those with every word in their first text, then in their second."""
        things = list(things)
        hits = (t for of in texts for t in things if all(w in of(t).casefold() for w in wanted))
        return list({id(thing): thing for thing in hits}.values())[:MOST_FOUND]

    moves = [
        move
        for move in saga.game.moves.values()
        if move.offered(saga, {})
        if not any(spec.needs_a_button for spec in move.inputs.values())
    ]
    moves = matching(moves, lambda move: move.label, lambda move: move.help)
    every_rule = [r for page in rulebook.readable(saga.game, gm=saga.is_gm) for r in page.rules]
    named = saga.pages.listed(words=typed, last=MOST_FOUND) if words.wanted(typed) else []
    worded = [one for one in saga.pages.search(typed, last=2 * MOST_FOUND) if one not in named]
    return Found(
        moves=on_offer(*(ask(saga, move) for move in moves)),
        pages=tuple(Named(one.name, _address(saga, one)) for one in named),
        passages=tuple(filter(None, (passage(saga, one, typed) for one in worded[:MOST_FOUND]))),
        rules=tuple(
            Named(rule.heading, f"{link('rules', rule.page)}#{rule.anchor}")
            for rule in matching(every_rule, lambda r: r.heading, lambda r: r.heading + r.markdown)
        ),
    )


def passage(saga: Screen, hit: Brief, typed: str) -> Passage | None:
    """The words round the first that was looked for, from the seat's own copy of the text."""
    record = saga.find(Record, hit.id)
    if record is None:
        return None
    where = Named(str(record), link(*hit.address))
    text = "\n".join(getattr(record, field) for field in markdown_fields(type(record)))
    wanted = re.compile(
        "|".join(rf"\b{re.escape(one)}" for one in typed.split()[:3]), re.IGNORECASE
    )
    if not (at := wanted.search(text)):
        return Passage(where, "", "", "")
    # Whole lines, so that no link is cut in half.
    end = text.find("\n", at.end())
    line = text[text.rfind("\n", 0, at.start()) + 1 : end if end > 0 else None]
    shown = " ".join(MARKUP.sub(" ", markdown.plain(line.replace("%%", ""))).split())
    start, end = at.span() if (at := wanted.search(shown)) else (0, 0)
    before = "…" * (start > AROUND) + shown[max(0, start - AROUND) : start]
    after = shown[end : end + AROUND] + "…" * (len(shown) > end + AROUND)
    return Passage(where, before, shown[start:end], after)


def _address(saga: Screen, page: Brief) -> str:
    record = saga.find(Record, page.id) if family_of(page.id) == Character.family else None
    return page_of(saga, record) if record else link(*page.address)
