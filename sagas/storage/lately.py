"""When each Saga was last played, and where it left off."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from django.db.models import F, Window
from django.db.models.functions import RowNumber
from django.utils.timesince import timesince

from games.common.sessions import Session
from games.engine import markdown
from games.engine.records.documents import Row, Unreadable
from sagas.models.records import StoredSession
from sagas.storage.store import COLUMNS


class Lately(NamedTuple):
    """All of it is known to the players."""

    session: str
    played_on: date | None
    left_off: str

    def __str__(self) -> str:
        """As in "Gothic 4, played 3 weeks ago"."""
        if self.played_on is None:
            return self.session
        days = (date.today() - self.played_on).days
        when = {0: "today", 1: "yesterday"}.get(max(days, 0))
        ago = timesince(self.played_on, date.today(), depth=1)
        return f"{self.session}, played {when or f'{ago} ago'}"


NEVER = Lately("", None, "")


def lately(sagas: Iterable[int]) -> dict[int, Lately]:
    """A Saga that has had no session is left out."""
    age = Window(RowNumber(), partition_by=F("saga"), order_by="-rank")
    rows = StoredSession.objects.filter(saga__in=sagas).annotate(age=age).filter(age__lte=2)
    found: dict[int, Lately] = {}
    for saga, *row in rows.order_by("rank").values_list("saga", *COLUMNS.split(", ")):
        with suppress(Unreadable):
            session = Row(*row).read()
            if isinstance(session, Session) and (session.number or session.wrapped):
                # Until a session is wrapped up, the one before says where things stand.
                before = found[saga].left_off if saga in found and not session.wrapped else ""
                left_off = markdown.plain(session.left_off) or before
                found[saga] = Lately(session.name, session.played_on, left_off)
    return found
