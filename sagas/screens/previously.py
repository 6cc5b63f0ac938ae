"""What is read to the table: "Previously" as a session opens, and quotations."""

from games.common import openings, picture_panels, recaps, sessions, stage
from games.common.sessions import Session
from games.engine import Button, Notes, Screen, Slot, markdown, notes, panel, tap, view


@view
class Telling:
    """A recap, as one seat reads it."""

    recap: Notes | None
    left_off: str
    private: Notes | None
    still_open: tuple[str, ...]


def telling(saga: Screen, session: Session) -> Telling:
    return Telling(
        recap=notes(saga, recaps.recap(saga, session), session),
        left_off=markdown.plain(session.left_off),
        private=notes(saga, recaps.private_part(saga, session)),
        still_open=tuple(recaps.still_open(saga, session)),
    )


@view
class Opening:
    begins: str
    telling: Telling
    map: Slot | None
    carry_on: Button | None


@view
class Quotation:
    key: str
    paragraphs: tuple[str, ...]
    carry_on: Button | None


@view
class ReadToTheTable:
    quotation: Quotation | None
    opening: Opening | None


@panel("evening/previously.html")
def previously(saga: Screen) -> ReadToTheTable:
    reading = None if saga.is_gm else openings.read_out(saga)
    quotation = _quotation(saga, reading) if reading else None
    is_crowded = quotation and saga.viewer.role == "display"
    return ReadToTheTable(quotation, None if is_crowded else _opening(saga))


def on_stage(saga: Screen) -> Slot | None:
    """For the TV, while there is something to read."""
    return previously() if openings.read_out(saga) or openings.previous(saga) else None


@panel("evening/above_the_tab.html")
def above_the_tab(saga: Screen) -> Slot | None:
    return None if saga.viewer.role == "display" else previously()


def _quotation(saga: Screen, reading: openings.ReadOut) -> Quotation:
    paragraphs = tuple(reading.text.split("\n\n"))
    return Quotation(reading.key, paragraphs, tap(saga, openings.carry_on, key=reading.key))


def _opening(saga: Screen) -> Opening | None:
    before = openings.previous(saga)
    if before is None:
        return None
    now, last_map = sessions.current(saga), stage.last_map(saga)
    words = "Carry on, and clear the TV" if saga.is_gm else ""
    return Opening(
        begins=f"{now.name} begins",
        telling=telling(saga, before),
        map=picture_panels.small_map(last_map) if last_map else None,
        carry_on=tap(saga, openings.carry_on, words, key=now.id),
    )
