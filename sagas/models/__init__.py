from sagas.models.co_gm import CoGM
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
from sagas.models.tries import Tries
from sagas.models.webhook import Webhook

__all__ = [
    "CoGM",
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
    "Tries",
    "Webhook",
]
