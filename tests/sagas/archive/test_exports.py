import gzip
import json
import random
from datetime import timedelta
from io import BytesIO

import pytest
from django.apps import apps
from django.utils import timezone

from games.common import own_tables, pictures
from games.common.rolls import say
from games.engine import Character, OwnTable, Person
from games.engine.moves.undo import undo
from sagas import models
from sagas.archive import deleting, exports, imports
from sagas.jobs.job import Abandoned
from sagas.models.records import families
from sagas.storage import sql
from tests.support.cast import SagaFactory, SavedTable, UserFactory
from tests.support.games import GAMES
from tests.support.jobs import upload

# Every model is in one of these, so that a new one cannot be left out of exports unnoticed.
EXPORTED = {*families().values(), models.StoredEntry, models.Picture}
OF_THE_INSTALL = {models.Saga, models.Link, models.DeletedSaga}
# An export must hold no account of a GM, and no way to post to a channel.
OF_THE_INSTALL |= {models.CoGM, models.Tries, models.Webhook}


def contents(saga):
    def rows(model):
        left_out = {"id", "saga_id", "stirred"}
        names = [f.attname for f in model._meta.concrete_fields if f.attname not in left_out]
        return list(model.objects.filter(saga=saga).order_by("ref").values(*names))

    return {model.__name__: rows(model) for model in EXPORTED}


def exported(visitor):
    return visitor.get(f"{visitor.url}export").getvalue()


def bring(visitor, data):
    return upload(visitor, "/import", data)


def rewritten(data, old, new):
    assert old in gzip.decompress(data)
    return gzip.compress(gzip.decompress(data).replace(old, new, 1))


def test_no_model_is_left_out():
    ours = {m for m in apps.get_models() if m._meta.app_label in {"sagas", "characters"}}
    assert ours == EXPORTED | OF_THE_INSTALL


@pytest.mark.django_db
@pytest.mark.parametrize("package", GAMES)
def test_an_exported_saga_is_imported_with_nothing_lost(package):
    table = SavedTable(SagaFactory(game=package), random.Random(1))
    table.game.demo(table)
    table.make(own_tables.add_tables, text="Crow\nRaven")
    models.Picture.objects.create(saga=table.saved, ref="portrait-" + "1" * 24, image=b"\0\xff")
    table.make(
        pictures.set_portrait,
        subject=table.saga.party(Character)[0],
        portrait="portrait-" + "1" * 24,
    )
    last = table.make(say, text="d20").entry
    exports.write_saga(file := BytesIO(), table.saved)
    copy = imports.import_saga(file, UserFactory())
    assert contents(copy) == contents(table.saved)
    SavedTable(copy).make(undo, entry=last)


def test_an_imported_saga_can_be_searched_and_its_old_phones_have_no_way_in(cast):
    cast.table.make(say, text="The levee breaks")
    seat = bring(cast.gm, exported(cast.gm)).go.removesuffix("gm/invite")
    assert cast.gm.get(f"{seat}gm/search?q=levee").text.count("levee breaks") == 2
    assert cast.player.get(seat + cast.player.url.split("/")[3] + "/").status_code == 404


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-30], "damaged or cut short"),
        (lambda data: b"name,age\n", "not a Haint Saga file"),
        (lambda data: gzip.compress(b"[1, 2]\n"), "not a Haint Saga file"),
        (lambda data: rewritten(data, b'"format": 2', b'"format": 99'), "newer Haint"),
        (lambda data: rewritten(data, b'"southern_gothic"', b'"chess"'), "does not have"),
        (lambda data: rewritten(data, b'"role":"gm"', b'"role":7'), "line 2 cannot be read"),
        (lambda data: rewritten(data, b'"fact-Clock"', b'"fact-\\"><b>"'), "damaged"),
        (
            lambda data: gzip.compress(gzip.decompress(data) + b" " * 60_000_000, 1),
            "unpacks to more",
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(cast, spoil, cause):
    assert cause in bring(cast.gm, spoil(exported(cast.gm))).refusal
    assert models.Saga.objects.count() == 1


def everything():
    words = sql.fetch("SELECT count(*) FROM sagas_words")
    return {model: model.objects.count() for model in EXPORTED | OF_THE_INSTALL}, words


@pytest.mark.parametrize("last_line", [b"{}\n", "the one before"])
def test_an_import_that_fails_at_its_last_line_leaves_nothing_behind(cast, monkeypatch, last_line):
    monkeypatch.setattr(imports, "BATCH_LINES", 3)
    monkeypatch.setattr(deleting, "ROWS_AT_ONCE", 2)
    before, lines = everything(), gzip.decompress(exported(cast.gm)).splitlines(keepends=True)
    lines.append(last_line if isinstance(last_line, bytes) else lines[-1])
    assert "damaged" in bring(cast.gm, gzip.compress(b"".join(lines))).refusal
    assert everything() == before


def test_an_import_that_is_abandoned_leaves_nothing_behind(cast, monkeypatch):
    def show(done, of):
        if done == of:
            raise Abandoned

    monkeypatch.setattr(imports, "BATCH_LINES", 3)
    before = everything()
    with pytest.raises(Abandoned):
        imports.import_saga(BytesIO(exported(cast.gm)), cast.saga.gm, show)
    assert everything() == before


def test_an_import_cut_off_by_a_power_failure_is_swept_away(cast, monkeypatch):
    before = everything()
    with monkeypatch.context() as no_power:
        no_power.setattr(deleting, "erase", lambda saga: None)
        no_power.setattr(imports, "BATCH_LINES", 3)
        no_power.setattr(imports, "LONGEST_PAUSE", timedelta())
        bring(cast.gm, gzip.compress(gzip.decompress(exported(cast.gm)) + b"{}\n"))
    assert everything() != before
    deleting.sweep()
    assert everything() == before


def test_a_players_export_holds_only_what_they_may_see(cast):
    cast.table.put(Person(name="Hidden stranger", audience=[]))
    cast.gm.tap("edit", record=cast.player.sheet, field="gm_notes", value="Hidden note")
    cast.other.tap("say", {"text": "Hidden aside", "_secret": "on"})
    cast.other.tap("say", text="Out loud")
    data = exported(cast.player)
    assert json.loads(data)["chronicle"][-1]["lines"] == ["Out loud"]
    assert b"Ana's own" in data
    assert not any(secret in data for secret in (b"Hidden", b"devices", b"gm_notes"))
    assert "a player's export" in bring(cast.gm, data).refusal


def test_an_archived_saga_can_be_read_but_not_changed(cast):
    cast.gm.post(f"{cast.gm.url}shelve", {"as": "archived"})
    assert "is archived" in cast.player.tap("say", text="d6").text
    assert cast.player.read()


def test_deleting_can_be_taken_back_for_thirty_days(cast):
    def after(days):
        cast.gm.post(f"{cast.gm.url}shelve", {"as": "deleted"})
        assert cast.player.get(cast.player.url).status_code == 404
        models.Saga.objects.update(deleted=timezone.now() - timedelta(days))
        deleting.sweep()
        return cast.gm.post(f"/bring-back/{cast.saga.pk}").status_code

    assert after(29) == 302
    assert cast.player.read()
    assert after(31) == 404
    assert not any(contents(cast.saga.pk).values())


def test_a_table_is_copied_only_to_the_gms_own_sagas(cast):
    cast.table.make(own_tables.add_tables, text="d2 Omens\n1 Crow\n2 Raven")
    address = f"{cast.gm.url}copy-table/{cast.table.made(OwnTable)[0].id}"
    mine, theirs = SavedTable(SagaFactory(gm=cast.saga.gm)), SavedTable(SagaFactory())
    for table in mine, theirs:
        table.begin("Another")
        cast.gm.post(address, {"to": table.saved.pk})
    assert [(t.name, len(t.rows)) for t in mine.saga.all(OwnTable)] == [("Omens", 2)]
    assert theirs.saga.all(OwnTable) == []


def test_copying_a_table_over_another_sagas_own_version_asks_first(cast):
    other = SavedTable(SagaFactory(gm=cast.saga.gm))
    other.begin("Another")
    for table, text in (cast.table, "Hiccups\nShakes"), (other, "Theirs\nAlone\nFor years"):
        table.make(own_tables.save_table, table="shock_reaction", text=text)
    address, to = f"{cast.gm.url}copy-table/shock_reaction", {"to": other.saved.pk}
    assert "has its own version" in cast.gm.post(address, to).text
    assert len(other.saga.all(OwnTable)[0].rows) == 3
    cast.gm.post(address, to | {"replace": "on"})
    assert len(other.saga.all(OwnTable)[0].rows) == 2
