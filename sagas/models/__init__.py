from sagas.models.co_gm import CoGM
from sagas.models.entry import StoredEntry
from sagas.models.link import Link
from sagas.models.picture import Picture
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
    "Picture",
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
