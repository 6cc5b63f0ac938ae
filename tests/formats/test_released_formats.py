"""What a released Haint stored opens whole, shows every screen and plays on.

Each numbered folder was written by that format's release, and is never written again. For each
game it has a database, its backup, and an export of each of its Sagas, which between them hold
every kind of record.
"""

import gzip
import json
import lzma
import random
from io import BytesIO
from pathlib import Path

import pytest

from games.common.rolls import say
from games.engine import (
    GM_SEAT,
    REACH,
    Character,
    Prompt,
    Record,
    Subject,
    answers,
    family_of,
    undo,
)
from games.engine.records.documents import Row
from games.engine.state import rewinding
from games.engine.state.store import Listing
from games.testing import wander
from sagas.archive import imports
from sagas.models.records import families
from sagas.screens.tabs import SHARED
from sagas.seats import seat_url
from sagas.storage import chronicle
from sagas.storage.store import SavedStore
from tests.support.cast import SavedTable, UserFactory, Visitor, phone_for
from tests.support.people import PASSWORD
from tests.support.server import Server
from tests.support.wire import Wire

HERE = Path(__file__).parent
INSTALLS = sorted(path.parent for path in HERE.glob("*/*/haint.sqlite3.xz"))
EXPORTS = sorted(HERE.glob("*/*/*.haint"))


def named(path):
    return str(path.relative_to(HERE))


def words_in(line):
    """Their text, tone and dice, without what later formats add."""
    return [words[:3] for words in line["words"]]


def story_in(export):
    """Its names, notes and chronicle, read with nothing of Haint's."""
    lines = [json.loads(line) for line in gzip.decompress(export).splitlines()]
    kept = ("name", "title", "notes", "owner", "audience", "portrait")
    records = {
        line["record"]["id"]: [line["kind"], *(line["record"].get(n, "") for n in kept)]
        for line in lines
        if "record" in line
    }
    entries = [
        [entry["id"], entry["title"], entry["undone"], [*map(words_in, entry["lines"])]]
        for entry in (line["entry"] for line in lines if "entry" in line)
    ]
    return records, entries, [line for line in lines if "portrait" in line]


@pytest.fixture
def opened(db, export):
    with export.open("rb") as file:
        saga = imports.import_saga(file, UserFactory())
    return SavedTable(saga, random.Random(1)), Visitor(seat_url(saga.pk, GM_SEAT), saga.gm)


@pytest.mark.parametrize("export", EXPORTS, ids=named)
def test_an_export_opens_whole_shows_every_screen_and_plays_on(export, opened):
    table, gm = opened
    assert story_in(gm.get(f"{gm.url}export").getvalue()) == story_in(export.read_bytes())

    saga = table.saga
    rows = [row for family in families() for row in saga.store.rows(Listing(family))]
    records = [saga.get(Record, row.id) for row in rows]
    sheets = [one for one in records if isinstance(one, Character)]
    seated = [one for one in saga.party(Character) if table.seat_of(one).role == "player"]
    phones = [phone_for(table, sheet) for sheet in seated[:2]]
    for visitor, tabs in (gm, table.game.gm_tabs), *((p, table.game.player_tabs) for p in phones):
        paths = {tab.name for tab in tabs}
        if export.stem == "saga-1":
            shared = {n for n, tab in SHARED.items() if visitor is gm or not tab.gm_only}
            paths |= shared - {"display"}
            paths |= {f"about/{one.id}" for one in records if isinstance(one, Subject)}
        paths -= {"notes"} if visitor is gm else set()
        for path in paths | {f"sheet/{sheet.id}" for sheet in sheets[:2] + sheets[-2:]}:
            assert "Damaged" not in visitor.read(path)
    for prompt in saga.all(Prompt):
        for move, name in answers(table.game, type(prompt)):
            assert gm.read(f"moves/{move.name}?{name}={prompt.id}")
    assert wander(table, 40)


@pytest.mark.parametrize("export", EXPORTS, ids=named)
def test_a_move_made_before_the_upgrade_can_be_undone_after_it(export, opened):
    table, _ = opened
    lines = [json.loads(line) for line in gzip.decompress(export.read_bytes()).splitlines()]
    last = [line for line in lines if "entry" in line][-1]
    entry = chronicle.find(table.saved.pk, last["entry"]["id"])
    table.make(say, text="A note after the upgrade")
    if not entry.stands:
        assert "cannot be undone" in table.refusal(undo.undo, entry=entry).reason
        return
    table.make(undo.undo, entry=entry)
    for id, before, _ in last["trace"]["changes"]:
        row = table.store.row(id)
        assert (row and row.read()) == (before and type(row)(*before).read())


@pytest.mark.parametrize("export", EXPORTS, ids=named)
def test_every_old_entry_leads_back_to_what_stood_before_it_after_play_and_a_second_export(
    export, opened
):
    table, gm = opened
    wander(table, 10)
    copy = imports.import_saga(BytesIO(gm.get(f"{gm.url}export").getvalue()), UserFactory())
    lines = [json.loads(line) for line in gzip.decompress(export.read_bytes()).splitlines()]
    old = {line["entry"]["id"]: line["trace"] for line in lines if "entry" in line}
    store = SavedStore(copy.pk)
    made, _ = rewinding.rewind(store, store.since([*old][-REACH // 2 :][0]))
    rewound = {one.entry.id: one.changes for one in made if one.entry.id in old}
    assert rewound
    for entry, changes in rewound.items():
        for change, (_, before, _) in zip(changes, old[entry]["changes"], strict=True):
            if family_of(change.id) != "seat":
                assert (change.before and change.before.read()) == (before and Row(*before).read())


@pytest.mark.slow
@pytest.mark.parametrize("install", INSTALLS, ids=named)
@pytest.mark.parametrize("stored_as", ["a database", "a backup", "a backup, on PostgreSQL"])
def test_an_install_opens_whole_and_plays_on(install, stored_as, tmp_path, request):
    database = request.getfixturevalue("postgres").new_database() if "Postgre" in stored_as else ""
    server = Server(tmp_path / "data", database)
    if stored_as == "a database":
        packed = (install / "haint.sqlite3.xz").read_bytes()
        (server.data / "haint.sqlite3").write_bytes(lzma.decompress(packed))
    else:
        server.haint("restore", install / "install.haint-backup")
    with server:
        gm = Wire(
            server.url, "/sign-in?next=/s/1/gm/", typed={"username": "host", "password": PASSWORD}
        )
        assert "The levee breaks" in gm.read("search?q=levee").split('<aside id="chronicle"')[0]
        for number in range(1, len([*install.glob("*.haint")]) + 1):
            gm.path = f"/s/{number}/gm/"
            exported = gm.http.get(f"{gm.path}export").content
            assert story_in(exported) == story_in((install / f"saga-{number}.haint").read_bytes())
            assert gm.tap("say", text="d20").status_code == 204
            assert "rolls d20" in gm.read()
