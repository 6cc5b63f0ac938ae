import random

import games
from games.cup import SERVER
from games.group import Group
from games.records import Seat
from games.referee import Tap
from games.store import Outcome, Store
from sagas import moves
from sagas.models import Saga
from sagas.store import SavedStore


class SavedGroup(Group):
    """A group whose moves go to the database, as they do from the screens."""

    def __init__(self, saga: Saga, source: random.Random = SERVER) -> None:
        super().__init__(games.load(saga.game), source)
        self.saved = saga

    @property
    def store(self) -> Store:
        return SavedStore(self.saved.pk)

    def send(self, seat: Seat, tap: Tap) -> Outcome:
        return moves.make(self.saved.pk, seat, tap)
