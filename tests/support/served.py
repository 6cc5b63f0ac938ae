"""A table whose moves are made on the real server, so that a test can set a scene in Python."""

import sqlite3
from contextlib import closing

from games.engine import FIRST_GM, MemoryStore, referee
from games.engine.records.documents import Row
from games.testing import MemoryTable
from sagas.models.records import families
from sagas.storage.store import COLUMNS

POST = """async ([move, pairs]) => {
  const headers = JSON.parse(document.body.getAttribute("hx-headers:inherited"));
  const sent = { method: "POST", headers, body: new URLSearchParams(pairs) };
  const response = await fetch(`${document.body.dataset.seat}moves/${move}`, sent);
  return [response.status, await response.text()];
}"""


class ServedTable(MemoryTable):
    """The GM makes the moves of any seat that has no phone here."""

    def __init__(self, package, server, gm, *phones):
        super().__init__(package)
        [self.database] = server.data.glob("*.sqlite3")
        self.people = {}
        for person in gm, *phones:
            _, _, self.saga_id, seat, _ = person.page.get_attribute("body", "data-seat").split("/")
            self.people[f"seat-{seat}"] = person

    @property
    def store(self):
        store = MemoryStore()
        with closing(sqlite3.connect(self.database)) as database:
            for family, model in families().items():
                select = f"SELECT {COLUMNS} FROM {model._meta.db_table} WHERE saga_id = ?"
                rows = database.execute(select, [self.saga_id])
                store.families[family] = {row[0]: Row(*row) for row in rows}
        return store

    def sheet_of(self, phone):
        [seat] = [id for id, person in self.people.items() if person is phone]
        return self.saga.all(self.game.sheet, owner=seat)[-1]

    def send(self, seat, tap):
        """It is made here first, for its dice and ids, and then there with the same key."""
        seat = seat if seat.id in self.people else FIRST_GM
        outcome = referee.make(self.game, self.store, seat, tap, 0)
        pairs = [("_key", tap.key), *[("_waive", "on")] * tap.waive]
        pairs += [(name, text) for name, texts in tap.inputs.items() for text in texts or [""]]
        rolled = tap.cup.rolled.items()
        pairs += [(f"_die-{name}", str(face)) for name, faces in rolled for face in faces]
        status, answer = self.people[seat.id].page.evaluate(POST, [tap.move.name, pairs])
        assert status == 204, answer
        return outcome
