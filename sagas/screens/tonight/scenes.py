"""Tonight's note. Each scene is a panel of its own, so that a tick draws just that one again."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from games.common import ticks, tonight
from games.common.openings import ReadOut
from games.common.plans import Cue, Section
from games.common.ticks import Tick
from games.engine import Button, Screen, Slot, Subject, link, links, panel, view
from sagas.screens.tonight import cards, folding
from sagas.screens.tonight.buttons import PEEK, UNDER, Buttons


class Folded(NamedTuple):
    """A scene that is not drawn until its link is tapped."""

    heading: str
    is_done: bool
    link: str


@view
class Piece:
    """Some of the note, or else a card between two of its blocks or a scene after them."""

    html: Markup = Markup()
    card: Slot | None = None
    folded: Folded | None = None


@view
class PlannedScene:
    heading: str
    is_done: bool
    is_next: bool
    toggle: Button | None
    pieces: tuple[Piece, ...]


class Ticked(NamedTuple):
    """How far a section has got, so that its panel need not read the whole note's ticks."""

    # Which scene it is of each section that it lies in.
    place: tuple[int, ...]
    # The key of each ticked line, and the id of its tick.
    ticks: tuple[tuple[str, str], ...]
    # The key of its quotation that is up on the phones, if one is.
    being_read: str
    scenes: tuple[Piece, ...]


@panel("evening/scenes.html")
def scenes(saga: Screen) -> tuple[Piece, ...] | None:
    note = tonight.pinned(saga)
    if note is None:
        return None
    plan = tonight.plan_of(note)
    up = saga.find(ReadOut)
    being_read = Cue("quotation", up.text).key if up and up.session == saga.session else ""
    evening = _Evening(saga, note, ticks.of_note(saga, note.id, plan), being_read)
    return _Layout(saga, note, evening.progress(plan.whole, ())).pieces()


@panel("evening/scene.html")
def scene(saga: Screen, key: str, note: Subject, progress: Ticked, is_next: bool) -> PlannedScene:
    layout = _Layout(saga, note, progress)
    section, buttons = layout.section, layout.buttons
    return PlannedScene(
        heading=section.heading,
        is_done=section.key in buttons.ticks,
        is_next=is_next,
        toggle=section.cue and buttons.toggle(section.cue),
        pieces=layout.pieces(),
    )


class _Evening:
    def __init__(
        self, saga: Screen, note: Subject, ticked: dict[str, Tick], being_read: str
    ) -> None:
        self._address = saga.address
        self._note = note
        self._ticked = ticked
        self._being_read = being_read
        whole = tonight.plan_of(note).whole
        self._opened = folding.holding(whole, saga.query.get(UNDER, ""))
        self._drawn = folding.drawn(whole, ticked, self._opened)

    def progress(self, section: Section, place: tuple[int, ...]) -> Ticked:
        """The first scene that is not done starts open, and so does one that the address names."""
        ticked, to_come = self._ticked, folding.to_come(section, self._ticked)
        inside = tuple(
            self._scene(one, (*place, at), is_next=one is to_come)
            for at, one in enumerate(section.scenes)
        )
        own = tuple((key, ticked[key].id) for key in section.keys if key in ticked)
        being_read = self._being_read if self._being_read in section.keys else ""
        return Ticked(place, own, being_read, inside)

    def _scene(self, section: Section, place: tuple[int, ...], *, is_next: bool) -> Piece:
        if section.start not in self._drawn:
            address = link(*self._address, **{UNDER: str(section.start)})
            return Piece(folded=Folded(section.heading, section.key in self._ticked, address))
        key, progress = f"{self._note.id}-{section.key}", self.progress(section, place)
        return Piece(card=scene(key, self._note, progress, is_next or section is self._opened))


class _Layout:
    def __init__(self, saga: Screen, note: Subject, progress: Ticked) -> None:
        self.saga = saga
        self.progress = progress
        self.section = tonight.plan_of(note).whole
        for at in progress.place:
            self.section = self.section.scenes[at]
        ticked = {key: saga.get(Tick, id) for key, id in progress.ticks}
        self.buttons = Buttons(saga, note, self.section.text, ticked, progress.being_read)

    def pieces(self) -> tuple[Piece, ...]:
        return *self._pieces(self.section), *self.progress.scenes

    def _pieces(self, section: Section) -> Iterator[Piece]:
        tokens, query = self.buttons.plan.tokens, self.saga.query
        shown: set[str] = set()
        yield from self._fights(section, section.heading, shown)
        for block in section.blocks:
            inlines = [tokens[at] for at in block if tokens[at].type == "inline"]
            written = " ".join(one.content for one in inlines) if self.buttons.fights else ""
            fights = list(self._fights(section, written, shown))
            # A line that only names a fight gives way to its card.
            if not (fights and links.key(written.strip("[]*_")) in self.buttons.fights):
                yield Piece(self.buttons.html(block))
            if PEEK in query and query.get(UNDER) == str(block.start):
                yield Piece(card=cards.peek(query[PEEK]))
            yield from fights

    @cached_property
    def _fight_names(self) -> re.Pattern[str]:
        return cards.fight_names(self.buttons.fights)

    def _fights(self, section: Section, text: str, shown: set[str]) -> Iterator[Piece]:
        """A card for each prepared fight that the text names, once in a scene."""
        for name in self._fight_names.findall(links.key(text)):
            if name in self.buttons.fights and name not in shown:
                shown.add(name)
                fight = self.buttons.fights[name]
                where = f"{section.key or 'top'}-{fight.id}"
                yield Piece(card=cards.named_fight(where, fight))
