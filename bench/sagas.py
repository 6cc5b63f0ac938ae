"""Sagas to measure on: played in memory, then written to the server's database."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import count, cycle, islice
from typing import Any, cast

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client, RequestFactory

from bench.client import Connection, Inputs, Stream, Table
from games.common import Group
from games.engine import GM_SEAT, REACH, Character, Device, Entry, Seat
from games.engine.chronicle.traces import Change, Trace
from games.engine.records.documents import Row
from games.testing.table import MemoryTable as InMemory
from games.testing.table import rows_of
from sagas.models import Saga
from sagas.models.link import hashed
from sagas.screens.forms import MoveForm
from sagas.screens.screen import SeatScreen
from sagas.seats import DEVICE_COOKIE, Sitting, seat_url
from sagas.storage import chronicle, search
from sagas.storage.store import SavedStore
from tests.support.server import Server

DEVICE = "the-benchmark"
# The roll that a player of each game makes most.
ROLLS = {
    "southern_gothic": "attribute_test",
    "old_gods": "task",
    "feierland": "skill_check",
    "frontier": "check",
    "go_gentle": "roll_task",
    "any_game": "make_roll",
}


@dataclass
class Saved:
    id: int
    group: Group

    @property
    def party(self) -> list[Character]:
        return self.group.saga.party(self.group.game.sheet)

    @property
    def gm_url(self) -> str:
        return seat_url(self.id, GM_SEAT)

    @property
    def player_urls(self) -> list[str]:
        return [seat_url(self.id, character.owner) for character in self.party]

    def roll(self) -> tuple[str, Inputs]:
        """The address and inputs of the first player's roll, as its form opens."""
        game, seat = self.group.game, self.group.seat_of(self.party[0])
        move = game.moves[ROLLS[game.package]]
        screen = SeatScreen(
            RequestFactory().get("/"), Sitting(self.id, game, seat, 0), store=self.group.store
        )
        form = MoveForm(screen, move, {}, {}, "dialog")
        return f"{self.player_urls[0]}moves/{move.name}", {
            n: c.sent for n, c in form.controls.items() if c.sent
        }

    @property
    def screens(self) -> list[str]:
        """The GM's and five phones'."""
        return [self.gm_url, *islice(cycle(self.player_urls), 5)]

    async def sit_down(self, port: int) -> Table:
        urls = self.screens
        streams = [await Stream(await connect(port, url)).open(f"{url}stream/") for url in urls]
        return Table(await connect(port, urls[1]), *self.roll(), streams)


def server(**options: object) -> Server:
    return Server(settings.DATA, os.environ["DATABASE_URL"], **options)


@cache
def host() -> User:
    return User.objects.create_superuser("host")


@cache
def gm_cookie() -> str:
    client = Client()
    client.force_login(host())
    return f"{settings.SESSION_COOKIE_NAME}={client.cookies[settings.SESSION_COOKIE_NAME].value}"


def cookie(url: str) -> str:
    return gm_cookie() if "/gm/" in url else f"{DEVICE_COOKIE}={DEVICE}"


async def connect(port: int, url: str) -> Connection:
    return await Connection(port, cookie(url)).open()


def demo(package: str, seed: int) -> Group:
    group: Any = InMemory(package, seed)
    # Ids come from the taps' keys, and no two Sagas of different seeds may share a cached record.
    taps = count()
    group.new_key = lambda: f"{seed} {next(taps)}"
    group.game.demo(group)
    return cast("Group", group)


@transaction.atomic
def save(group: Group, entries: Iterable[tuple[Entry, Trace]] | None = None) -> Saved:
    saga = Saga.objects.create(game=group.game.package, gm=host())
    put_rows(saga.pk, rows_of(group.memory).values())
    put_entries(saga.pk, group.memory.entries.values() if entries is None else entries)
    return Saved(saga.pk, group)


@transaction.atomic
def put_rows(saga: int, rows: Iterable[Row]) -> None:
    SavedStore(saga).save(Change(row.id, None, _with_our_phone(row)) for row in rows)


def put_entries(saga: int, entries: Iterable[tuple[Entry, Trace]]) -> None:
    numbered = list(enumerate(entries, Saga.objects.get(pk=saga).last_entry + 1))
    chronicle.insert(
        saga,
        [
            chronicle.row_of(n, entry, trace if n > numbered[-1][0] - REACH else None)
            for n, (entry, trace) in numbered
        ],
    )
    search.index(saga, [(number, entry) for number, (entry, _) in numbered])
    Saga.objects.filter(pk=saga).update(last_entry=numbered[-1][0])


def _with_our_phone(row: Row) -> Row:
    if row.kind != Seat.kind or row.id == GM_SEAT:
        return row
    seat = row.read()
    return seat.model_copy(update={"devices": [Device(id="bench", digest=hashed(DEVICE))]}).as_row()
