import gzip
import secrets

import pytest

from games.common.rolls import say
from games.engine.chronicle.traces import Change
from sagas import seats
from sagas.archive import imports
from sagas.models import StoredEntry
from sagas.storage import chronicle, page_index, recent
from sagas.storage.store import SavedStore

REACH = 5


@pytest.fixture(autouse=True)
def _a_short_reach(monkeypatch):
    for module in chronicle, imports:
        monkeypatch.setattr(module, "REACH", REACH)


def play_on(cast, moves):
    for _ in range(moves):
        cast.table.make(say, text="And then")


def exported(cast):
    return gzip.decompress(cast.gm.get(f"{cast.gm.url}export").getvalue())


def test_a_tap_on_a_sheet_with_a_long_note_stores_little(cast):
    cast.player.tap(
        "edit", {"value": secrets.token_hex(10_000)}, record=cast.player.sheet, field="notes"
    )
    play_on(cast, REACH)
    before = len(exported(cast))
    cast.player.tap("adjust", record=cast.player.sheet, field="shocks", by=1)
    stored = StoredEntry.objects.get(ref=cast.newest.id)
    assert len(stored.told) + len(stored.stirred) + len(stored.trace) < 1500
    assert len(exported(cast)) - before < 1500


def test_traces_are_kept_only_as_far_back_as_undo_reaches(cast):
    play_on(cast, 2 * REACH)
    entries = StoredEntry.objects.filter(saga=cast.saga).order_by("-number")
    assert [bool(entry.trace) for entry in entries[: REACH + 2]] == [True] * REACH + [False] * 2
    too_old, oldest = entries[REACH].ref, entries[REACH - 1].ref
    assert "Undo reaches back" in cast.gm.tap("undo", entry=too_old).text
    assert cast.gm.tap("undo", entry=oldest).status_code == 204


def test_the_rows_kept_from_the_last_move_are_never_used_after_anothers(
    cast, django_capture_on_commit_callbacks
):
    def wealth_after_a_tap():
        with django_capture_on_commit_callbacks(execute=True):
            cast.player.tap("adjust", record=cast.player.sheet, field="purse.wealth", by=1)
        kept = recent.store_after(cast.saga.pk, cast.newest.id).row(cast.player.sheet.id)
        assert kept == SavedStore(cast.saga.pk).row(cast.player.sheet.id)
        return kept.read().purse.wealth

    first = wealth_after_a_tap()
    assert wealth_after_a_tap() == first + 1
    # As another server makes it: this one's `on_commit` never runs.
    cast.player.tap("adjust", record=cast.player.sheet, field="purse.wealth", by=10)
    assert wealth_after_a_tap() == first + 12


def test_a_page_that_only_changes_its_sort_keeps_its_words_and_moves_to_the_other_list(cast):
    sheet = cast.player.sheet
    gone = sheet.model_copy(update={"fate": "left town"})
    change = Change(sheet.id, sheet.as_row(), gone.as_row())
    writes = page_index.indexing(cast.saga.pk, [change])
    assert not any(rows for statement, rows in writes if page_index.TERMS in statement)

    SavedStore(cast.saga.pk).save([change])
    pages = seats.at_the_door(cast.saga).pages
    assert sheet.id in pages.ids("gone") - pages.ids("party", "npcs")
    assert [page.id for page in pages.search(sheet.name, "gone")] == [sheet.id]
    assert not pages.search(sheet.name, "party")
