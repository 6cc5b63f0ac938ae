import random

from games import catalog
from games.common import Group
from games.engine import SERVER, Outcome, Seat, Store, Tap
from sagas.models import Saga
from sagas.storage import moves
from sagas.storage.store import SavedStore


class SavedGroup(Group):
    """A group whose moves go to the database, as they do from the screens."""

    def __init__(self, saga: Saga, source: random.Random = SERVER) -> None:
        super().__init__(catalog.load(saga.game), source)
        self.saved = saga

    @property
    def store(self) -> Store:
        return SavedStore(self.saved.pk)

    def send(self, seat: Seat, tap: Tap) -> Outcome:
        return moves.make(self.saved.pk, seat, tap)
