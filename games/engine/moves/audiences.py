"""Who hears of a move, decided once it has run.

A line that names a hidden thing is as hidden as the thing, and whatever a secret move leaves
waiting keeps the secret.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from games.engine.moves.events import Event
from games.engine.moves.play import Play
from games.engine.moves.prompts import Prompt
from games.engine.records.documents import Audience, Record
from games.engine.records.families import Character, Subject

UNSEEN = "something unseen"
WORD = re.compile(r"\w+")
WORD_MAY_START = re.compile(r"(?<!\w)")


def decide(play: Play, actor: Character | None, touched: Iterable[str]) -> None:
    """`touched` are the ids of the records that the move named, fetched or changed."""
    if play.audience is None:
        play.audience = play.secret_among
    if play.audience is None and actor:
        play.audience = _knowing(actor)
    hidden = [s for id in touched if (s := play.find(Subject, id)) and s.audience is not None]
    if hidden:
        _hide_what_names(play, hidden)
    for record, voice in play.added:
        if isinstance(record, Prompt) or (isinstance(record, Event) and not record.is_common):
            among = voice.among if voice.aloud else _both(play, play.audience, voice.among)
            _keep_between(record, among)
    if play.audience is None:
        play.public_title = ""
        for line in play.lines:
            line.aloud = False


def _keep_between(record: Prompt | Event, among: Audience) -> None:
    if among is not None and record.kept_between is None:
        record.kept_between = list(dict.fromkeys(filter(None, [*among, record.owner])))
        if record.audience is None:
            record.audience = record.kept_between


def _hide_what_names(play: Play, hidden: list[Subject]) -> None:
    # A known "Mangy Dog 2" is matched whole, so it is not taken for a hidden "Mangy Dog".
    loaded = (play.find(Subject, id) for id in list(play.stored))
    known = {subject.name for subject in loaded if subject and subject.audience is None}
    secrets = {subject.name: subject for subject in hidden if subject.name not in known}

    by_first_word = _by_first_word([*secrets, *known])

    def named_in(text: str) -> list[Subject]:
        first_words = by_first_word.keys() & {"", *WORD.findall(text)}
        names = [name for word in first_words for name in by_first_word[word] if name in text]
        if not any(name in secrets for name in names):
            return []
        return [secrets[name] for name in _as_whole_words(names, text) if name in secrets]

    def narrowed(audience: Audience, text: str) -> Audience:
        for subject in named_in(text):
            audience = _both(play, audience, _knowing(subject))
        return audience

    play.audience = narrowed(play.audience, play.title)
    for line in play.lines:
        if line.audience != []:
            line.audience = narrowed(line.audience, str(line))
    for record, _ in play.added:
        if isinstance(record, Event):
            record.audience = narrowed(record.audience, record.title)
        elif isinstance(record, Prompt):
            # Its owner must still see it, so it is the name that goes.
            for subject in named_in(record.title):
                if _both(play, record.audience, _knowing(subject)) != record.audience:
                    title = re.sub(rf"(?<!\w){re.escape(subject.name)}(?!\w)", UNSEEN, record.title)
                    record.title = title[0].upper() + title[1:]


def _by_first_word(names: Iterable[str]) -> dict[str, list[str]]:
    """A long jump has thousands of names and of lines, too many to try each with each."""
    found = defaultdict(list)
    for name in names:
        found[next(iter(WORD.findall(name)), "")].append(name)
    return found


def _as_whole_words(names: list[str], text: str) -> Iterator[str]:
    """The longest at each place. A pattern for each line's names would take longer to compile."""
    end = 0
    for start in (found.start() for found in WORD_MAY_START.finditer(text)):
        here = (name for name in names if text.startswith(name, start))
        whole = [name for name in here if not WORD.match(text, start + len(name))]
        if whole and start >= end:
            yield (longest := max(whole, key=len))
            end = start + len(longest)


def _knowing(subject: Subject) -> Audience:
    if subject.audience is None:
        return None
    return [*subject.audience, *([subject.id] if subject.owner else [])]


def _both(play: Play, one: Audience, other: Audience) -> Audience:
    """Those in both audiences, whether each names a seat or a character that it plays."""
    if one is None or other is None:
        return other if one is None else one

    def seat_of(id: str) -> str:
        record = play.find(Record, id)
        return record.owner if record and record.owner else id

    seats = set(map(seat_of, other))
    return [id for id in one if seat_of(id) in seats]
