"""Tonight's note, scene by scene."""

import re
from collections.abc import Iterator
from functools import cached_property

from markupsafe import Markup

from games.common import tonight
from games.common.plans import Section
from games.engine import Button, Screen, Slot, Subject, links, panel, view
from sagas.screens.tonight import cards
from sagas.screens.tonight.buttons import PEEK, UNDER, Buttons


@view
class Piece:
    """Some of the note, or a card between two of its blocks."""

    html: Markup = Markup()
    card: Slot | None = None


@view
class Scene:
    key: str
    heading: str
    is_done: bool
    is_next: bool
    toggle: Button | None
    pieces: tuple[Piece, ...]
    scenes: tuple["Scene", ...]


@panel("evening/scenes.html")
def scenes(saga: Screen) -> Scene | None:
    note = tonight.pinned(saga)
    if note is None:
        return None
    layout = _Layout(saga, note)
    return layout.scene(layout.buttons.plan.whole, is_next=True)


class _Layout:
    def __init__(self, saga: Screen, note: Subject) -> None:
        self.saga = saga
        self.buttons = Buttons(saga, note)

    def scene(self, section: Section, *, is_next: bool) -> Scene:
        """The first scene that is not done starts open."""
        cue = section.cue
        to_come = next((one for one in section.scenes if not self._is_done(one)), None)
        return Scene(
            key=f"{self.buttons.note.id}-{cue.key if cue else ''}",
            heading=section.heading,
            is_done=self._is_done(section),
            is_next=is_next,
            toggle=self.buttons.toggle(cue) if cue else None,
            pieces=tuple(self._pieces(section)),
            scenes=tuple(self.scene(one, is_next=one is to_come) for one in section.scenes),
        )

    def _is_done(self, section: Section) -> bool:
        return bool(section.cue and section.cue.key in self.buttons.ticks)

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
        names = sorted(self.buttons.fights, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def _fights(self, section: Section, text: str, shown: set[str]) -> Iterator[Piece]:
        """A card for each prepared fight that the text names, once in a scene."""
        for name in self._fight_names.findall(links.key(text)):
            if name in self.buttons.fights and name not in shown:
                shown.add(name)
                fight = self.buttons.fights[name]
                where = f"{section.cue.key if section.cue else 'top'}-{fight.id}"
                yield Piece(card=cards.named_fight(where, fight))
