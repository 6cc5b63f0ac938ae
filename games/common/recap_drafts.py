"""A session's recap as Haint drafts it: sentences, from what a seat has heard and seen."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from games.common import gms, memories, sessions
from games.common.memories import Memory
from games.engine import Entry, State, in_a_list, links, markdown, spell_date

MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|%(?=%)|=(?==)|^[-+]|(?<=[0-9])[.)](?= .)")
ENDS = tuple('.!?…”"')
# How a sentence opens, in the order that they are told.
COME, MEET, LEARN, GET, CLUE = OPENINGS = (
    "They come to",
    "They meet",
    "They learn of",
    "They get hold of",
    "They find a clue:",
)
BY_MEMORY = {"handout": GET, "heard of": LEARN}
BY_SORT = {"place": COME, "npcs": MEET, "party": MEET, "gone": MEET}


class Sentence(NamedTuple):
    key: str
    # Markdown. Sentences with the same `opening` are told as one.
    words: str
    opening: str = ""
    day: date | None = None
    # Whether it is in the recap until the GM says otherwise.
    starts_in: bool = True

    def __str__(self) -> str:
        return _stopped(f"{self.opening} {self.words}".strip())


def sentences(state: State, session: int) -> list[Sentence]:
    """Who and what they came across, and then what happened."""
    numbers = _told_with(state, session)
    remembered = (one for number in numbers for one in memories.of_session(state, number))
    kept = filter(None, (_remembered(state, one) for one in remembered))
    # A page that was revealed and then handed out is told once.
    once = {sentence.key: sentence for sentence in kept}
    notable = (entry for number in numbers for entry in state.store.notable(number))
    heard = filter(None, map(state.viewer.entry, notable))
    return [
        *sorted(once.values(), key=lambda sentence: OPENINGS.index(sentence.opening)),
        *(sentence for entry in heard for sentence in _happened(entry, session)),
    ]


def _told_with(state: State, session: int) -> list[int]:
    """Play often begins before anyone starts the first session, whose recap then takes it in."""
    return [0, 1] if session == 1 and not sessions.numbered(state, 0).wrapped else [session]


def told(chosen: Iterable[Sentence]) -> str:
    """As paragraphs of Markdown."""
    found: list[str] = []
    days: dict[date, list[str]] = {}
    for (opening, day), alike in groupby(chosen, lambda one: (one.opening, one.day)):
        if day:
            days[day] = [*days.get(day, ()), *map(str, alike)]
        else:
            found.append(_as_one(opening, [one.words for one in alike]))
    paragraphs = [" ".join(found)]
    for day, happened in days.items():
        dated = f"**{spell_date(day)}.** " if len(days) > 1 else ""
        paragraphs.append(dated + " ".join(happened))
    return "\n\n".join(filter(None, paragraphs))


def plain(text: str) -> str:
    """As Markdown that shows just this text."""
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _as_one(opening: str, words: list[str]) -> str:
    if not opening:
        return " ".join(map(_stopped, words))
    if opening == CLUE and len(words) > 1:
        return f"They find {len(words)} clues. {_as_one('', words)}"
    return _stopped(f"{opening} {in_a_list(words)}")


def _stopped(text: str) -> str:
    return text if text.rstrip("*_\\").endswith(ENDS) else f"{text}."


def _remembered(state: State, memory: Memory) -> Sentence | None:
    if memory.sort == "clue":
        return Sentence(memory.id, plain(memory.text), CLUE)
    page = state.pages.by_id(memory.subject)
    if page is None:
        return None
    target = state.pages.names_for([], page).target_for(page, folders=False)
    words = links.wiki(target, label="" if target == page.name else page.name)
    opening = BY_MEMORY.get(memory.sort) or BY_SORT.get(page.sort, LEARN)
    return Sentence(page.id, words, opening)


def _happened(entry: Entry, session: int) -> Iterator[Sentence]:
    if entry.is_a_note and entry.lines:
        # What the players type is mostly table talk, so it waits to be ticked.
        is_the_gms = gms.is_by_a_gm(entry)
        said = _stopped(plain(markdown.plain(" ".join(map(str, entry.lines)))))
        words = said if is_the_gms else f"{plain(entry.by)}: “{said}”"
        key = f"{entry.id}-pin" if entry.pinned else entry.id
        yield Sentence(key, words, day=entry.at.date(), starts_in=is_the_gms or entry.pinned)
        return
    # What came before the first session is mostly the making of characters.
    starts_in = entry.session == session or entry.pinned
    for number, (at, text) in enumerate(entry.moments):
        # Secret lines are counted out first, so a key tells nothing of them.
        key = f"{entry.id}-{'pin' if entry.pinned else number}"
        yield Sentence(key, plain(markdown.plain(text)), day=at.date(), starts_in=starts_in)
