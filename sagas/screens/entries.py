"""Entries of the chronicle, as one seat reads them."""

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup, escape

from games.common import gms, recaps
from games.engine import (
    MB,
    Button,
    Character,
    Entry,
    Game,
    Move,
    Words,
    cached,
    calendar,
    link,
    links,
    on_offer,
    tap,
    undo,
    view,
)
from games.engine.chronicle.entries import Line
from sagas.screens import jinja
from sagas.screens.marks import html_size
from sagas.screens.screen import SeatScreen
from sagas.storage.chronicle import Stretch

# A page of them, in the few ways that a table's seats see it.
KEPT_BYTES = MB // 2
CHANGE = re.compile(r"\b([0-9]{1,9}) → ([0-9]{1,9})\b")


@view
class Said:
    words: tuple[Words, ...]
    tag: str
    day: str


@view
class Told:
    # Empty in a list of search results, which the stream does not keep up to date.
    id: str
    title: str
    # Each with its tone.
    tags: tuple[tuple[str, str], ...]
    lines: Markup
    is_undone: bool
    is_mine: bool
    is_small: bool
    # Whether this screen brings it up as a card, and whether it comes out a little at a time.
    is_a_moment: bool
    is_slow: bool
    day: str = ""
    rerolls: tuple[Button, ...] = ()
    # Where a phone asks which of those are still allowed. The GM keeps them all, to overrule.
    recheck: str = ""
    offers: tuple[Button, ...] = ()


def drawn(saga: SeatScreen, entry: Entry, *, listed: bool = False) -> Markup:
    """`entry` is what the seat's viewer left of it."""
    mine = saga.viewer.is_one_of([entry.seat, entry.actor])
    gm = gms.signature(saga, entry)
    tags = {
        (f"by {gm}", ""): bool(gm),
        ("private" if entry.audience else saga.wording.gm_only, ""): entry.audience is not None,
        ("real dice", ""): entry.real_dice,
        ("override", "odd"): entry.override,
        ("pinned", "good"): entry.pinned,
        ("read", ""): entry.is_read,
        ("undone", ""): entry.undone,
    }
    has_offers = entry.stands and not listed and (mine or saga.is_gm)
    is_watched = saga.viewer.role == "display" or (mine and not saga.is_gm)
    second_chances = rerolls(saga, entry) if has_offers else ()
    told = Told(
        id="" if listed else entry.id,
        title=in_words(entry.title),
        tags=tuple(tag for tag, applies in tags.items() if applies),
        lines=_lay_out_lines(tuple(_dated(entry))),
        is_undone=entry.undone,
        is_mine=mine and entry.stands,
        is_small=is_housekeeping(saga.game, entry) and not _has_news(entry),
        is_a_moment=is_watched and not entry.undone and any(one.shows_dice for one in entry.lines),
        is_slow=bool(entry.reveal),
        day=calendar.spell_date(entry.at) if listed else "",
        rerolls=second_chances,
        recheck=link("rerolls", entry.id) if second_chances and not saga.is_gm else "",
        offers=_offers(saga, entry) if has_offers else (),
    )
    return _lay_out(told)


def html(saga: SeatScreen, entry: Entry) -> str:
    """Nothing, if the seat may see none of it."""
    seen = saga.viewer.entry(entry)
    return drawn(saga, seen) if seen else ""


def page_html(saga: SeatScreen, page: Stretch) -> Markup:
    older = link("older", page.entries[-1].id) if page.more else ""
    listed = "".join(drawn(saga, entry) for entry in page.entries)
    return Markup(listed + str(jinja.render("screen/older.html", {"older": older})))


def lines_html(lines: Iterable[tuple[Words, ...]]) -> Markup:
    return _lay_out_lines(tuple(Said(words, "", "") for words in lines))


def in_words(text: str) -> str:
    return links.replaced(text, lambda link: link.words) if "[[" in text else text


def is_housekeeping(game: Game, entry: Entry) -> bool:
    return entry.move in game.moves and game.moves[entry.move].small


def rerolls(saga: SeatScreen, entry: Entry) -> tuple[Button, ...]:
    actor = saga.find(Character, entry.actor) if entry.rolled and entry.stands else None
    moves = [move for move in saga.game.rerolls if entry.repeats in move.rerolls]
    return on_offer(*(_reroll(saga, move, entry, actor) for move in moves if actor))


def _has_news(entry: Entry) -> bool:
    results = (words.is_a_result for line in entry.lines for words in line.words)
    return entry.is_notable or any(results)


def _marked(text: str) -> Markup:
    """With each number that changed picked out."""

    def mark(change: re.Match[str]) -> str:
        way = "fell" if int(change[2]) < int(change[1]) else "rose"
        return f'<span class="{way}">{change[0]}</span>'

    return Markup(CHANGE.sub(mark, str(escape(in_words(text)))))


@cached(KEPT_BYTES, html_size)
def _lay_out(told: Told) -> Markup:
    return jinja.render("screen/entry.html", {"view": told})


@cached(KEPT_BYTES, html_size)
def _lay_out_lines(lines: tuple[Said, ...]) -> Markup:
    """Apart from the rest, since seats that get different buttons mostly read the same lines."""
    return jinja.render("screen/entry_lines.html", {"lines": lines, "marked": _marked})


def _dated(entry: Entry) -> Iterator[Said]:
    """In a jump, a date heads the first of its lines and holds until the next."""
    day = None
    for line in entry.lines:
        before, day = day, line.at and line.at.date()
        yield _said(entry, line, calendar.spell_date(line.at or entry.at) if day != before else "")


def _said(entry: Entry, line: Line, day: str) -> Said:
    if line.audience is None:
        tag = "everyone" if line.aloud and entry.audience is not None else ""
    else:
        tag = "" if line.audience == entry.audience else "private" if line.audience else "secret"
    return Said(tuple(line.words), tag, day)


def _offers(saga: SeatScreen, entry: Entry) -> tuple[Button, ...]:
    may_undo = saga.is_gm or (entry.seat == saga.seat.id and not entry.rolled)
    return on_offer(
        tap(saga, recaps.pin, "Unpin" if entry.pinned else "Pin", entry=entry),
        tap(saga, undo.undo, "Redo" if entry.is_undo else "", entry=entry) if may_undo else None,
    )


def _reroll(saga: SeatScreen, move: Move[...], entry: Entry, actor: Character) -> Button | None:
    inputs = {
        name: entry if spec.type is Entry else actor
        for name, spec in move.inputs.items()
        if spec.type is Entry or (spec.is_mine and spec.is_a(Character))
    }
    return tap(saga, move, **inputs)
