from sagas.models.entry import StoredEntry
from sagas.models.link import Link
from sagas.models.portrait import Portrait
from sagas.models.records import (
    StoredEvent,
    StoredFact,
    StoredPlace,
    StoredPrompt,
    StoredRecord,
    StoredScene,
    StoredSeat,
    StoredSession,
    StoredTable,
)
from sagas.models.saga import DeletedSaga, Saga

__all__ = [
    "DeletedSaga",
    "Link",
    "Portrait",
    "Saga",
    "StoredEntry",
    "StoredEvent",
    "StoredFact",
    "StoredPlace",
    "StoredPrompt",
    "StoredRecord",
    "StoredScene",
    "StoredSeat",
    "StoredSession",
    "StoredTable",
]
