"""One suite over every move of every game. `games.testing` and `sagas.testing` hold the checks.

Each game's `situations.py` has `SITUATIONS`, which script their way to the moves that random play
seldom reaches, and `check`, which fails on a state that the rules cannot produce.
"""

import re
from contextlib import suppress

import pytest

from games import catalog
from games.common.editing import edit
from games.engine import Record, Refusal, editable
from games.testing import BY_HAND, MemoryTable, keeps_every_promise, wander
from games.testing.table import rows_of
from sagas.checks import missing_rules
from sagas.testing import SCREEN_PROMISES, moves_with_no_button
from tests.support.games import GAMES, situations

pytestmark = pytest.mark.parametrize("package", GAMES)


@pytest.mark.slow
def test_every_move_keeps_every_promise(package):
    keeps_every_promise(package, situations(package).SITUATIONS)


@pytest.mark.slow
def test_every_move_keeps_its_promises_on_the_screens(package):
    keeps_every_promise(package, situations(package).SITUATIONS, SCREEN_PROMISES)


@pytest.mark.slow
def test_every_move_can_be_reached_by_tapping(package):
    assert moves_with_no_button(package, situations(package).SITUATIONS) == []


@pytest.mark.slow
def test_thousands_of_legal_moves_leave_no_impossible_sheet(package):
    made, seed = 0, 0
    while made < 2000:
        table = MemoryTable(package, seed := seed + 1)
        table.game.demo(table)
        made += wander(table, 600, leaving_out=BY_HAND, after_each=situations(package).check)
    assert seed < 30, "most moves were refused"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_play_goes_on_whatever_is_edited_by_hand(package, seed):
    table = MemoryTable(package, seed)
    table.game.demo(table)
    others = table.game.moves.keys() - BY_HAND
    for _ in range(5):
        assert wander(table, 40, leaving_out=others)
        assert wander(table, 120)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 21))]
)
def test_the_demo_plays_out_whatever_the_dice(package, seed):
    table = MemoryTable(package, seed)
    table.game.demo(table)
    situations(package).check(table)
    assert len(table.saga.party(table.game.sheet)) >= 3


def test_no_edit_of_a_players_own_sheet_shows_them_a_secret(package):
    table = MemoryTable(package)
    table.game.demo(table)
    sheet = table.saga.party(table.game.sheet)[0]
    seen = table.seen_by(table.seat_of(sheet))
    secrets = [id for id in rows_of(table.memory) if not seen.find(Record, id)]
    for field in editable(seen.get(Record, sheet.id), seen.viewer):
        if field.spec.is_choice and not field.spec.many:
            values = [value for value, _ in field.spec.choices({"play": seen}).values()]
        else:
            values = {bool: [not field.value], int: [0, 666]}.get(field.spec.type, [])
        for value in values:
            twin = table.fork()
            with suppress(Refusal):
                twin.make(edit, sheet, record=sheet, field=field.path, value=value)
            after = twin.seen_by(table.seat_of(sheet))
            assert [id for id in secrets if after.find(Record, id)] == [], (field.path, value)


def test_refusals_point_at_rules_that_exist(package):
    assert [*missing_rules(catalog.load(package))] == []


def test_a_template_that_names_a_move_names_one_that_exists(package):
    game = catalog.load(package)
    html = "".join(path.read_text() for path in game.folder.glob("templates/**/*.html"))
    named = re.findall(r"""\b(?:tap|ask|form|offered|else (?:tap|ask)\))\(["'](\w+)["']""", html)
    assert set(named) - game.moves.keys() == set()
