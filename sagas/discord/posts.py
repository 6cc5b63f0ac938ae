"""What a Saga has to post next. It is read as by someone with no secrets, just before it goes."""

from collections.abc import Iterator
from typing import NamedTuple

from games import catalog
from games.common import discord, handouts, recaps, tonight
from games.engine import ANYONE, PICTURE, Entry, Screen, State, Subject, Words, markdown
from sagas.models import Webhook
from sagas.storage import chronicle
from sagas.storage.store import SavedStore

LONGEST_MESSAGE = 2000
MOST_PICTURES = 10
ENTRIES_AT_ONCE = 100
HANDING_OUT = {handouts.hand_out_page.name, tonight.hand_out_picture.name}


class Message(NamedTuple):
    text: str
    picture: str = ""


class Post(NamedTuple):
    """Either one entry's messages, or one message for a run of rolls, or none."""

    messages: list[Message]
    # The number of the last entry that it deals with.
    through: int


def next_post(webhook: Webhook) -> Post:
    saga = Screen(catalog.load(webhook.saga.game), SavedStore(webhook.pk), ANYONE)
    rolls, through = "", webhook.cursor
    for number, entry, _ in chronicle.news(webhook.pk, webhook.cursor, ENTRIES_AT_ONCE):
        seen = None if entry.undone else saga.viewer.entry(entry)
        page = _page(saga, webhook, seen) if seen else []
        roll = _roll(seen) if seen and webhook.rolls else ""
        if page or _length(rolls + roll) > LONGEST_MESSAGE:
            if rolls:
                break
            return Post(page or _messages(roll), number)
        rolls, through = rolls + roll, number
    return Post(_messages(rolls), through)


def _page(saga: State, webhook: Webhook, entry: Entry) -> list[Message]:
    if entry.move == discord.choose_posts.name:
        return _messages(entry.title)
    if webhook.recaps and entry.move == recaps.publish_recap.name:
        return _messages(recaps.as_markdown(saga, entry.session))
    is_wanted = webhook.handouts and entry.move in HANDING_OUT
    given = handouts.given_to_everyone(saga, entry) if is_wanted else None
    page = saga.find(Subject, given) if given else None
    if page is None:
        return []
    refs = list(dict.fromkeys(filter(None, [page.portrait, *PICTURE.findall(page.notes)])))
    text = _messages(f"## {recaps.plain(page.name)}\n{markdown.plain(page.notes)}")
    return [*text, *(Message("", ref) for ref in refs[:MOST_PICTURES])]


def _roll(entry: Entry) -> str:
    if not any(line.shows_dice for line in entry.lines):
        return ""
    lines = [" ".join(filter(None, map(_spelled, line.words))) for line in entry.lines]
    title = f"**{recaps.plain(entry.title)}**\n" if entry.title else ""
    return title + "\n".join(lines) + "\n"


def _spelled(words: Words) -> str:
    if words.dice:
        faces = (str(die.face) if die.kept else f"~~{die.face}~~" for die in words.dice)
        return f"[{', '.join(faces)}]"
    text = recaps.plain(words.text)
    return f"**{text}**" if text and words.is_a_result else text


def _messages(text: str) -> list[Message]:
    return [Message(part) for part in split(text)]


def split(text: str) -> Iterator[str]:
    """Between paragraphs if it can, or else lines, or else words."""
    while text := text.strip():
        part = text[:LONGEST_MESSAGE]
        while (over := _length(part) - LONGEST_MESSAGE) > 0:
            part = part[: -(over + 1) // 2]
        if len(part) < len(text):
            breaks = (part.rfind(gap, len(part) // 2) for gap in ("\n\n", "\n", " "))
            part = part[: next((at for at in breaks if at > 0), None)]
        yield part.rstrip()
        text = text[len(part) :]


def _length(text: str) -> int:
    """With an emoji as two, which is the most that it can be counted as."""
    return len(text.encode("utf-16-le")) // 2
