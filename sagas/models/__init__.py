from sagas.models.entry import Entry
from sagas.models.link import Link
from sagas.models.portrait import Portrait
from sagas.models.records import Event, Fact, Place, Prompt, Record, Scene, Seat, Session, Table
from sagas.models.saga import Saga

__all__ = [
    "Entry",
    "Event",
    "Fact",
    "Link",
    "Place",
    "Portrait",
    "Prompt",
    "Record",
    "Saga",
    "Scene",
    "Seat",
    "Session",
    "Table",
]
