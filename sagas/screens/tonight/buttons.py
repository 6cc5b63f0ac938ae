"""A block of tonight's note as HTML, with buttons where it has clues, rolls and handouts."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup

from games.common import handouts, own_tables, plans, rolls, table_rolls, tonight
from games.common.plans import Cue
from games.common.ticks import Tick
from games.common.written_rolls import Written, WrittenRoll
from games.engine import (
    PICTURE,
    Brief,
    Button,
    Move,
    Screen,
    Subject,
    Table,
    ask,
    find_rolls,
    link,
    links,
    notes,
    tap,
)
from games.engine.text.links import PageLink
from games.kit.foes import PreparedFight, StartedFight
from sagas.screens import jinja, prose

# In the address: the page that is open in place, and the block that it is open under.
PEEK, UNDER = "peek", "under"
# As Obsidian's Dice Roller writes a roll, in backticks.
DICE_ROLLER = re.compile(r"dice(?:-mod|[+-])?: *(.+)")
HANDOUT = re.compile(r"\bhand[- ]?outs?\b", re.IGNORECASE)
WORDING = {"text", "strong_open", "strong_close", "em_open", "em_close"}


class Buttons:
    def __init__(
        self, saga: Screen, note: Subject, text: str, ticks: dict[str, Tick], being_read: str
    ) -> None:
        """For the blocks that have this `text`. Lines are named by their keys."""
        self.saga = saga
        self.note = note
        self.plan = tonight.plan_of(note)
        self.ticks = ticks
        self._being_read = being_read
        self._notes = notes(saga, text, note)
        self._names = saga.pages.names_for(links.find(text))
        self._parts = jinja.macros("evening/cues.html")

    @cached_property
    def fights(self) -> dict[str, PreparedFight | StartedFight]:
        """By name. One that is prepared again takes the place of the one that was fought."""
        started = {links.key(one.name): one for one in self.saga.all(StartedFight)}
        return {**started, **{links.key(one.name): one for one in self.saga.all(PreparedFight)}}

    def html(self, block: range) -> Markup:
        tokens = list(self._block(block))
        return prose.html(tokens, self._notes)

    def _block(self, block: range) -> Iterator[Token]:
        tokens, cues = self.plan.tokens, self.plan.cues
        after: dict[int, Markup] = {}
        for at in block:
            token, cue = tokens[at], cues.get(at)
            if cue and cue.sort == "clue":
                yield from self._clue(token, cue)
                continue
            if cue and cue.sort == "quotation":
                after[plans.end_of(tokens, at)] = self._parts.read_out(self._read_out(cue))
            elif cue:
                yield _raw(self._parts.roll(self._tap(tonight.roll_in_note, cue)))
            if at in after:
                yield _raw(after.pop(at))
            if token.type == "inline":
                is_a_clue = at - 2 in cues and cues[at - 2].sort == "clue"
                is_just_a_link = is_a_clue and _is_just_a_link(token)
                to_hand_out = is_just_a_link or bool(HANDOUT.search(token.content))
                children = self._inline(token.children or (), block.start, to_hand_out)
                token = token.copy(children=list(children))
            yield token

    def _tap(self, move: Move[...], cue: Cue) -> Button | None:
        return tap(self.saga, move, note=self.note.id, key=cue.key)

    def toggle(self, cue: Cue) -> Button | None:
        if tick := self.ticks.get(cue.key):
            return tap(self.saga, tonight.untick, tick=tick)
        if cue.is_written_off:
            return None
        return self._tap(tonight.tick_scene if cue.sort == "scene" else tonight.tick_clue, cue)

    def _clue(self, item: Token, cue: Cue) -> Iterator[Token]:
        is_ticked = cue.key in self.ticks or cue.is_written_off
        yield item.copy(meta={}, attrs={"class": "clue ticked" if is_ticked else "clue"})
        yield _raw(self._parts.clue(self.toggle(cue), is_ticked, cue.words))

    def _read_out(self, cue: Cue) -> Button | None:
        if cue.key == self._being_read:
            return tap(self.saga, tonight.take_down)
        return self._tap(tonight.read_out, cue)

    def _inline(self, children: Sequence[Token], under: int, to_hand_out: bool) -> Iterator[Token]:
        is_in_a_link = False
        wording: list[Token] = []
        for token in children:
            is_in_a_link ^= token.type in {"link_open", "link_close"}
            if token.type in WORDING and not is_in_a_link:
                wording.append(token)
                continue
            yield from self._with_rolls(wording)
            wording = []
            if is_in_a_link:
                yield token
            elif token.type == "comment":
                yield from self._with_rolls([token])
            elif token.type == "code_inline":
                yield self._code(token)
            elif token.type == "page_link":
                yield self._link(token, under, to_hand_out)
            elif token.type == "picture":
                yield from (token, self._picture(token.meta["link"]))
            else:
                yield token
        yield from self._with_rolls(wording)

    def _rolls(self, text: str) -> list[Written]:
        """The game's own come first, since one may hold dice."""
        saga = self.saga
        found = [one for way in saga.game.using(WrittenRoll) for one in way.within(saga, text)]
        for start, end, notation in find_rolls(text):
            if roll := tap(saga, rolls.say, notation, text=notation):
                found.append(Written(start, end, roll))
        return sorted(found, key=lambda written: written.start)

    def _with_rolls(self, tokens: list[Token]) -> Iterator[Token]:
        """A roll may run across emphasis, as in `**Bounce** DR 10`."""
        text = "".join(token.content for token in tokens)
        waiting, at, end = deque(self._rolls(text) if text else ()), 0, 0
        for token in tokens:
            end += len(token.content)
            if not token.content:
                yield token
            while waiting and waiting[0].start < end:
                start, past, offer = waiting.popleft()
                if start >= at:
                    yield from [token.copy(content=text[at:start])] * (start > at)
                    yield _raw(self._parts.roll(offer))
                    at = past
            if at < end:
                yield token.copy(content=text[at:end])
                at = end

    def _whole_roll(self, text: str) -> Button | None:
        whole = (one.button for one in self._rolls(text) if (one.start, one.end) == (0, len(text)))
        return next(whole, None)

    def _code(self, token: Token) -> Token:
        found = DICE_ROLLER.fullmatch(token.content)
        text = found[1] if found else token.content
        tables = (self._table(one) for one in links.find(text) if found)
        offer = self._whole_roll(text) or next(tables, None)
        return _raw(self._parts.roll(offer)) if offer else token

    @cached_property
    def _find_table(self) -> Callable[[str], Table[Any] | None]:
        return table_rolls.finder(self.saga)

    def _table(self, to: PageLink) -> Button | None:
        table = self._find_table(to.target)
        if table is None:
            return None
        words = to.label or table.name
        return tap(self.saga, own_tables.roll_on_table, words, table=table.key, secret=True)

    def _link(self, token: Token, under: int, to_hand_out: bool) -> Token:
        to: PageLink = token.meta["link"]
        meant = self._names.resolve(to, self.note.folder) if to.path else []
        if len(meant) == 1 and "^" not in to.target:
            return _raw(self._page(meant[0], to, under, to_hand_out))
        if not meant and links.key(to.name) in self.fights:
            return _raw(self._parts.fight_name(to.words))
        offer = self._whole_roll(to.target) or self._table(to)
        return _raw(self._parts.roll(offer)) if offer else token

    def _page(self, page: Brief, to: PageLink, under: int, to_hand_out: bool) -> Markup:
        """Handing out a note of the GM's own by a slip would give it all away, so only what is
        marked as a handout gets the button here. Any page has one once it is opened in place.
        """
        is_marked = (
            to.is_embed or to_hand_out or HANDOUT.search(" ".join([page.folder, *page.tags]))
        )
        is_a_handout = page.sort == "note" and (is_marked or page.portrait)
        words = "Hand out" if page.audience == () else "Hand out again"
        offer = tap(self.saga, handouts.hand_out_page, words, subject=page.id)
        address = link(*self.saga.address, **{PEEK: page.id, UNDER: str(under)})
        return Markup(self._parts.page(to.words, address, offer if is_a_handout else None))

    def _picture(self, embed: PageLink) -> Token:
        is_stored = PICTURE.fullmatch(embed.target)
        offer = ask(self.saga, tonight.hand_out_picture, "Hand out", picture=embed.target)
        return _raw(self._parts.hand_out(offer if is_stored else None, "this picture"))


def _is_just_a_link(inline: Token) -> bool:
    named = [one.content for one in inline.children or () if one.type == "page_link"]
    return named == [plans.spoken(inline).rstrip(".")]


def _raw(html: Markup) -> Token:
    return Token("html_inline", "", 0, content=str(html))
