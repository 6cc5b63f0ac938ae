from fractions import Fraction
from pathlib import Path

import pytest

from games import catalog
from games.common.sessions import start_session
from games.testing import MemoryTable, keeps_every_promise, schemas
from games.testing.factories import CharacterFactory
from night_ferry.creation import sign_on
from night_ferry.crossing import brave, roll_passenger
from night_ferry.sheet import Knack, Sheet
from sagas.testing import SCREEN_PROMISES, moves_with_no_button


class SheetFactory(CharacterFactory):
    class Meta:
        model = Sheet

    knacks = {Knack.OAR: 2, Knack.NERVE: 1, Knack.TALK: 0}


@pytest.fixture
def table():
    return MemoryTable.begun("night_ferry")


def test_a_ferryhand_has_a_2_a_1_and_a_0(table):
    ana = table.seat("Ana")
    table.make(sign_on, ana, name="Wick", best=Knack.TALK, worst=Knack.OAR)
    assert list(table.made(Sheet)[0].knacks.values()) == [0, 1, 2]


@pytest.mark.parametrize(("faces", "verdict"), [([3, 3], "Safe across"), ([3, 2], "takes its due")])
def test_8_or_more_is_safe(table, faces, verdict):
    wick = SheetFactory(table=table)
    table.roll(faces, brave, wick, knack=Knack.OAR)
    assert verdict in table.told(wick)


def test_burning_oil_adds_2_and_the_form_shows_the_odds(table):
    wick = SheetFactory(table=table, oil=1)
    [forecast] = table.rehearse(brave, wick, knack=Knack.TALK, burn=True).forecasts
    assert forecast.chance == Fraction(26, 36)
    table.make(brave, wick, knack=Knack.TALK, burn=True)
    assert "lamp is dry" in table.refusal(brave, wick, knack=Knack.TALK, burn=True).reason


def test_lamps_are_filled_as_each_night_begins(table):
    wick = SheetFactory(table=table, oil=0)
    table.make(start_session)
    assert table.fresh(wick).oil == 3


def test_a_passenger_is_hidden_until_met(table):
    wick = SheetFactory(table=table)
    table.make(roll_passenger)
    assert ("On the landing" in table.told(), table.told(wick)) == (True, "")


def test_every_move_keeps_every_promise():
    keeps_every_promise("night_ferry")
    keeps_every_promise("night_ferry", promises=SCREEN_PROMISES)


def test_every_move_has_a_button():
    assert moves_with_no_button("night_ferry") == []


def test_no_stored_kind_changes_without_an_upgrader():
    kinds = catalog.load("night_ferry").kinds
    own = {kind: shape for kind, shape in kinds.items() if kind.startswith("night_ferry.")}
    schemas.hold_to_snapshot(own, Path(__file__).parent / "stored_kinds.json")
