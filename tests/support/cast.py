"""The fixed cast that tries each view: GM, player, other player, another Saga's GM, stranger."""

import random
from urllib.parse import urlencode

import factory
from django.contrib.auth.models import User
from django.test import Client

from games.common.seats import admit
from games.engine import GM_SEAT, Character, Record, encode_all
from games.engine.state.store import Listing
from games.testing.table import Arranging
from sagas.models import Saga
from sagas.models.link import hashed
from sagas.models.records import families
from sagas.seats import DEVICE_COOKIE, seat_url
from sagas.storage import chronicle
from sagas.storage.group import SavedGroup


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("gm{}".format)
    password = factory.django.Password("porch ceiling blue")


class SagaFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Saga

    game = "southern_gothic"
    gm = factory.SubFactory(UserFactory)


class SavedTable(Arranging, SavedGroup):
    pass


class Visitor(Client):
    """A browser, with the address of the seat that it tries to use."""

    def __init__(self, url="/", user=None):
        super().__init__()
        self.url = url
        if user:
            self.force_login(user)

    def read(self, path=""):
        response = self.get(self.url + path)
        assert response.status_code == 200
        return response.text

    def tap(self, move, typed=None, /, **fixed):
        query = urlencode(encode_all(fixed), doseq=True)
        return self.post(f"{self.url}moves/{move}?{query}", typed or {})


def phone_for(table, sheet):
    seat = table.seat_of(sheet)
    visitor = Visitor(seat_url(table.saved.pk, seat.id))
    visitor.cookies[DEVICE_COOKIE] = token = f"{seat.id}-{table.saved.pk}"
    table.make(admit, seat=seat, device=hashed(token))
    visitor.seat, visitor.sheet = table.fresh(seat), sheet
    return visitor


class Cast:
    def __init__(self, game="southern_gothic", *, demo=False):
        self.saga = SagaFactory(game=game)
        self.table = table = SavedTable(self.saga, random.Random(1))
        self.gm = Visitor(seat_url(self.saga.pk, GM_SEAT), self.saga.gm)
        self.stranger = Visitor(self.gm.url)
        if demo:
            table.game.demo(table)
            self.player, self.other = map(self.phone_for, table.saga.party(Character)[:2])
        else:
            table.begin("Foggy Creek")
            self.player, self.other = self.seat("Ana"), self.seat("Ben")

    def seat(self, name):
        sheet = self.table.game.sheet(name=f"{name}'s own", owner=self.table.seat(name).id)
        return self.phone_for(self.table.put(sheet))

    def phone_for(self, sheet):
        return phone_for(self.table, sheet)

    def records(self):
        state = self.table.saga
        rows = [row for family in families() for row in state.store.rows(Listing(family))]
        return [state.get(Record, row.id) for row in rows]

    @property
    def rival_gm(self):
        return Visitor(self.gm.url, UserFactory())

    @property
    def entries(self):
        self.saga.refresh_from_db()
        return self.saga.last_entry

    @property
    def newest(self):
        return chronicle.news(self.saga.pk, self.entries - 1, 1)[0].entry
