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
from games.engine import Button, Screen, Slot, Subject, links, panel, view
from sagas.screens.tonight import cards
from sagas.screens.tonight.buttons import PEEK, UNDER, Buttons


@view
class Piece:
    """Some of the note, or else a card between two of its blocks or a scene after them."""

    html: Markup = Markup()
    card: Slot | None = None


@view
class Scene:
    heading: str
    is_done: bool
    is_next: bool
    toggle: Button | None
    pieces: tuple[Piece, ...]


class Progress(NamedTuple):
    """How far a section has got, so that its panel need not read the whole note's ticks."""

    # Which scene it is of each section that it lies in.
    place: tuple[int, ...]
    # The key of each ticked line, and the id of its tick.
    ticks: tuple[tuple[str, str], ...]
    # The key of its quotation that is up on the phones, if one is.
    being_read: str
    scenes: tuple[Slot, ...]


@panel("evening/scenes.html")
def scenes(saga: Screen) -> tuple[Piece, ...] | None:
    note = tonight.pinned(saga)
    if note is None:
        return None
    plan = tonight.plan_of(note)
    up = saga.find(ReadOut)
    being_read = Cue("quotation", up.text).key if up and up.session == saga.session else ""
    progress = _progress(note, plan.whole, (), ticks.of_note(saga, note.id, plan), being_read)
    return _Layout(saga, note, progress).pieces()


@panel("evening/scene.html")
def scene(saga: Screen, key: str, note: Subject, progress: Progress, is_next: bool) -> Scene:
    layout = _Layout(saga, note, progress)
    section, buttons = layout.section, layout.buttons
    return Scene(
        heading=section.heading,
        is_done=section.key in buttons.ticks,
        is_next=is_next,
        toggle=section.cue and buttons.toggle(section.cue),
        pieces=layout.pieces(),
    )


def _progress(
    note: Subject,
    section: Section,
    place: tuple[int, ...],
    ticked: dict[str, Tick],
    being_read: str,
) -> Progress:
    """The first scene that is not done starts open."""
    to_come = next((one for one in section.scenes if one.key not in ticked), None)
    inside = []
    for at, one in enumerate(section.scenes):
        progress = _progress(note, one, (*place, at), ticked, being_read)
        inside.append(scene(f"{note.id}-{one.key}", note, progress, one is to_come))
    own = tuple((key, ticked[key].id) for key in section.keys if key in ticked)
    return Progress(place, own, being_read if being_read in section.keys else "", tuple(inside))


class _Layout:
    def __init__(self, saga: Screen, note: Subject, progress: Progress) -> None:
        self.saga = saga
        self.progress = progress
        self.section = tonight.plan_of(note).whole
        for at in progress.place:
            self.section = self.section.scenes[at]
        ticked = {key: saga.get(Tick, id) for key, id in progress.ticks}
        self.buttons = Buttons(saga, note, self.section.text, ticked, progress.being_read)

    def pieces(self) -> tuple[Piece, ...]:
        return *self._pieces(self.section), *(Piece(card=one) for one in self.progress.scenes)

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
            if query.get(UNDER) == str(block.start):
                yield Piece(card=cards.peek(query.get(PEEK, "")))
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
