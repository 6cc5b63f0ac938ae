"""A mistake in a game stops it loading, with words that say how to mend it."""

import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader

from games import catalog
from games.common import editing, rolls
from games.engine import Record, panel, tap
from games.engine.checks import BrokenGame
from games.testing import MemoryTable
from sagas.checks import missing_rules, mistakes_on_screens
from sagas.screens import drawing, jinja
from sagas.testing import moves_with_no_button
from tests.support.server import ROOT

EXAMPLE = ROOT / "docs/example-game/night_ferry"
OWN_CLOCK = 'from games.engine import Fact\nclass Clock(Fact, kind="night_ferry.Clock"): pass\n'
UNANSWERED = 'from games.engine import Prompt\nclass Dare(Prompt, kind="night_ferry.Dare"): pass\n'


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """A copy of the example game to spoil, which is forgotten afterwards."""
    shutil.copytree(EXAMPLE, tmp_path / "night_ferry", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(Record, "kinds", dict(Record.kinds))
    yield tmp_path / "night_ferry"
    for name in [name for name in sys.modules if name.startswith("night_ferry")]:
        del sys.modules[name]


def spoil(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def load():
    root = import_module("night_ferry")
    return catalog.assemble(root.GAME, root)


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("crossing.py", "when=is_living", "when=lambda shet: shet", "`when` wants `shet`"),
        ("creation.py", 'Ask("Best at")', "Ask(initial=lambda worst: worst)", "wants `worst`"),
        ("crossing.py", "TARGET = ", OWN_CLOCK + "TARGET = ", "stored over each other"),
        ("crossing.py", "TARGET = ", UNANSWERED + "TARGET = ", "No move answers night_ferry.Dare"),
        ("sheet.py", '"night_ferry.Sheet"', '"ferry.Sheet"', 'kind="night_ferry.Sheet"'),
        ("sheet.py", 'river")]] = ""', 'river")]]', "needs a default"),
        (
            "crossing.py",
            "def roll_passenger",
            "def say(play: Play) -> None: ...\n@move('', by=GM)\ndef roll_passenger",
            "two moves called say",
        ),
        ("__init__.py", "FerryPaper()", "FerryPaper", "takes instances"),
        ("rules/1-the-ferry.md", "move:brave", "move:bravado", "bravado, which is not a move"),
        ("rules/1-the-ferry.md", "table:passengers", "table:fares", "fares, which is not a table"),
    ],
)
def test_a_mistake_fails_as_the_game_loads(copy, file, old, new, said):
    spoil(copy / file, old, new)
    with pytest.raises(BrokenGame, match=said):
        load()


def test_a_game_needs_a_rules_page(copy):
    shutil.rmtree(copy / "rules")
    with pytest.raises(BrokenGame, match="no rules page"):
        load()


def test_a_record_must_declare_its_kind(copy):
    spoil(copy / "sheet.py", ', kind="night_ferry.Sheet"', "")
    with pytest.raises(TypeError, match="kind"):
        load()


def test_a_tab_with_no_panel_and_a_panel_with_no_template_are_found_at_start(copy):
    spoil(copy / "__init__.py", ", panel=panels.table", "")
    with (copy / "panels.py").open("a") as panels:
        panels.write("from games.engine import panel\n")
        panels.write("hand = panel('night_ferry/hand.html')(lambda saga: None)\n")
    found = "\n".join(mistakes_on_screens(load()))
    assert "tab table has no panel" in found
    assert "no template night_ferry/hand.html" in found


def test_a_refusal_that_cites_no_heading_is_found_at_start(copy):
    spoil(copy / "crossing.py", 'rule="Lamp oil"', 'rule="Lamp oyl"')
    assert "“Lamp oyl”" in "".join(missing_rules(load()))


def test_a_view_that_holds_a_list_is_named():
    @panel("tabs/chronicle.html")
    def crew(saga):
        return ["Wick"]

    with pytest.raises(TypeError, match="In the panel crew"):
        drawing.draw(crew(), None)


@pytest.mark.parametrize(("field", "said"), [("dolars", "no field"), ("pools", "holds parts")])
def test_an_editor_button_must_name_one_value(field, said):
    table = MemoryTable("old_gods")
    table.game.demo(table)
    with pytest.raises(TypeError, match=said):
        editing.opener(table.saga, table.saga.party(table.game.sheet)[0], field)


def test_a_test_that_misspells_an_input_fails():
    table = MemoryTable.begun("old_gods")
    with pytest.raises(TypeError, match="no input called txt"):
        table.make(rolls.say, txt="Hello")


def test_a_button_with_a_misspelt_input_fails_even_for_a_seat_that_is_not_offered_it():
    table = MemoryTable.begun("old_gods")
    with pytest.raises(TypeError, match="no input called shet"):
        tap(table.seen_by(table.seat("Ana")), table.game.moves["end_day"], shet=1)


@pytest.mark.slow
def test_a_move_with_no_button_is_found_out(copy, monkeypatch):
    spoil(copy / "panels.py", "ask(saga, roll_passenger)", "None")
    game = load()
    monkeypatch.setattr(catalog, "load", lambda package: game)
    folders = {"night_ferry": FileSystemLoader(copy / "templates")}
    monkeypatch.setattr(
        jinja.jinja(), "loader", ChoiceLoader([jinja.jinja().loader, PrefixLoader(folders)])
    )
    assert moves_with_no_button("night_ferry") == ["roll_passenger"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("characters/views.py", "import games.frontier"),
        ("games/kit/turns.py", "import games.frontier"),
        ("games/frontier/demo.py", "import games.old_gods"),
        ("games/frontier/demo.py", "import games.engine.moves.play"),
        ("games/engine/refusals.py", "def hidden():\n    import games.engine.moves.play"),
    ],
)
def test_a_forbidden_import_breaks_a_contract(tmp_path, file, line):
    for package in "characters", "config", "games", "sagas":
        shutil.copytree(
            ROOT / package,
            tmp_path / package,
            ignore=shutil.ignore_patterns("__pycache__", "*.html"),
        )
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (tmp_path / file).open("a") as source:
        source.write(f"{line}\n")
    lint = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    assert "BROKEN" in subprocess.run(lint, cwd=tmp_path, capture_output=True, text=True).stdout
