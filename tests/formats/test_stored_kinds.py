"""`schemas/` holds what each kind of record stores. Changing that in a way that would leave old
rows unreadable fails here until the kind has an upgrader.
"""

import json
from pathlib import Path
from typing import Literal

import pytest
from pydantic import Field

from games import catalog
from games.engine import Fact, Record
from games.engine.records.documents import Row, Unreadable
from games.testing import schemas
from tests.support.games import GAMES


@pytest.mark.parametrize("package", [*GAMES, "shared"])
def test_no_stored_kind_has_changed_without_an_upgrader(package):
    everything = {kind: shape for game in GAMES for kind, shape in catalog.load(game).kinds.items()}
    owners = {kind: kind.partition(".")[0] for kind in everything}
    kinds = {
        k: s
        for k, s in everything.items()
        if (owners[k] if owners[k] in GAMES else "shared") == package
    }
    schemas.hold_to_snapshot(kinds, Path(__file__).parent / "schemas" / f"{package}.json")


@pytest.fixture
def declare():
    """Declares `test.Thing` anew, as a later release would."""

    def declared(fields, base=Fact, upgraders=(), kind="test.Thing"):
        Record.kinds.pop(kind, None)
        annotations = {name: annotation for name, (annotation, _) in fields.items()}
        body = {name: default for name, (_, default) in fields.items() if default is not ...}
        body |= {"__annotations__": annotations, "__module__": __name__}
        return type("AnyName", (base,), body, kind=kind, upgraders=upgraders)

    yield declared
    for kind in "test.Thing", "test.Base":
        Record.kinds.pop(kind, None)


FIRST = {"size": (int, 0), "mood": (Literal["calm", "cross"], "calm")}


def rename_size(thing):
    return {"bulk" if name == "size" else name: value for name, value in thing.items()}


@pytest.mark.parametrize(
    ("change", "is_safe"),
    [
        ({"colour": (str, "")}, True),
        ({"mood": (Literal["calm", "cross", "glad"], "calm")}, True),
        ({"size": (int | None, 0)}, True),
        ({"colour": (str, ...)}, False),
        ({"mood": (Literal["calm"], "calm")}, False),
        ({"size": (str, "")}, False),
        ({"size": (int, Field(0, ge=0))}, False),
        ({"size": None, "bulk": (int, 0)}, False),
    ],
)
def test_the_snapshot_tells_a_safe_change_from_one_that_needs_an_upgrader(declare, change, is_safe):
    old = schemas.snapshot({"test.Thing": declare(FIRST)})
    fields = {name: field for name, field in (FIRST | change).items() if field}
    for upgraders in (), [rename_size]:
        new = schemas.snapshot({"test.Thing": declare(fields, upgraders=upgraders)})
        assert any(schemas.unreadable_after(old, new)) == (not is_safe and not upgraders)


def test_a_renamed_field_is_read_through_its_upgrader_once(declare):
    stored = declare(FIRST)(id="fact-1", size=7).as_row()
    declare({"bulk": (int, 0), "mood": FIRST["mood"]}, upgraders=[rename_size])
    assert stored.read().bulk == stored.read().as_row().read().bulk == 7


def test_a_base_kinds_upgrader_serves_every_kind_of_it(declare):
    stored = declare({}, base=declare(FIRST, kind="test.Base"))(id="fact-1", size=7).as_row()
    base = declare(
        {"bulk": (int, 0), "mood": FIRST["mood"]}, upgraders=[rename_size], kind="test.Base"
    )
    declare({}, base=base)
    assert stored.read().bulk == 7


def test_a_row_from_a_newer_version_of_its_game_is_not_misread(declare):
    stored = declare(FIRST, upgraders=[dict, dict])(id="fact-1").as_row()
    for upgraders in (), [dict]:
        declare(FIRST, upgraders=upgraders)
        with pytest.raises(Unreadable):
            stored.read()


def test_a_kind_and_its_only_id_owe_nothing_to_the_class_or_its_module(declare):
    thing = declare(FIRST)
    assert (thing.kind, thing.only_id()) == ("test.Thing", "fact-Thing")
    assert Row("fact-Thing", "test.Thing", "", "", 0, json.dumps({"size": 2})).read().size == 2
