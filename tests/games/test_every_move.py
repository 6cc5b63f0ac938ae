"""One suite over every move of every game. `tests.support.promises` holds the checks.

Each game's `situations.py` has `SITUATIONS`, which script their way to the moves that random play
seldom reaches, and `check`, which fails on a state that the rules cannot produce.
"""

import re
from collections import Counter

import pytest
from django.conf import settings

import games
from games import rulebook
from games.moves import HAINT
from games.records import Prompt
from tests.support.coverage import make_every_move, situations
from tests.support.promises import CheckedTable
from tests.support.table import Table
from tests.support.wandering import BY_HAND, wander

pytestmark = pytest.mark.parametrize("package", games.GAMES)


def test_every_move_keeps_every_promise(package):
    checked = Counter()
    never_made = make_every_move(
        package, lambda seed: CheckedTable(package, seed, checked), checked
    )
    assert never_made == [], "give each a situation"


def test_thousands_of_legal_moves_leave_no_impossible_sheet(package):
    made, seed = 0, 0
    while made < 2000:
        table = Table(package, seed := seed + 1)
        table.game.demo(table)
        made += wander(table, 600, leaving_out=BY_HAND, after_each=situations(package).check)
    assert seed < 30, "most moves were refused"


@pytest.mark.parametrize("seed", range(2))
def test_play_goes_on_whatever_is_edited_by_hand(package, seed):
    table = Table(package, seed)
    table.game.demo(table)
    others = table.game.moves.keys() - BY_HAND
    for _ in range(5):
        assert wander(table, 40, leaving_out=others)
        assert wander(table, 120)


@pytest.mark.parametrize("seed", range(20))
def test_the_demo_plays_out_whatever_the_dice(package, seed):
    table = Table(package, seed)
    table.game.demo(table)
    situations(package).check(table)
    assert len(table.saga.party(table.game.sheet)) >= 3


def test_every_move_can_be_reached_by_tapping(package):
    game, templates = games.load(package), settings.ASSETS / "templates"
    others = set(games.GAMES) - {package}
    html = "".join(
        path.read_text()
        for path in templates.rglob("*.html")
        if others.isdisjoint(path.relative_to(templates).parts)
    )
    named = set(re.findall(r"""["'](\w+)["']""", html)) | {"adjust"}
    unreachable = [
        move.name
        for move in game.moves.values()
        if move.by is not HAINT and move.name not in named and not move.rerolls
        if not any(spec.is_a(Prompt) for spec in move.inputs.values())
    ]
    assert unreachable == []


def test_rules_pages_and_refusals_point_at_what_exists(package):
    game = games.load(package)
    pages = "".join(path.read_text() for path in game.folder.glob("rules/*.md"))
    assert set(re.findall(r"\(move:(\w+)\)", pages)) - game.moves.keys() == set()
    source = "".join(path.read_text() for path in game.folder.rglob("*.py"))
    cited = set(re.findall(r'\brule="([^"]+)"', source))
    assert [heading for heading in cited if not rulebook.find(game, heading)] == []
