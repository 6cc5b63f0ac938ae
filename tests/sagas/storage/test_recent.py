import pytest

from games.common.editing import edit
from games.common.rolls import say
from games.engine import Title
from sagas.models import StoredEntry, StoredFact
from sagas.storage import recent
from tests.support.cast import Cast

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_move_starts_from_the_rows_that_the_last_one_left(monkeypatch):
    table, asked_after, store_after = Cast().table, [], recent.store_after
    last = table.make(say, text="One").entry.id
    monkeypatch.setattr(
        recent, "store_after", lambda *key: asked_after.append(key[1]) or store_after(*key)
    )
    table.make(say, text="Two")
    assert asked_after == [last]


def test_nothing_is_remembered_of_a_saga_that_has_another_history_of_the_same_length():
    table = Cast().table
    title = table.saga.get(Title)
    last = table.make(edit, record=title, field="name", value="Remembered").entry.id
    StoredEntry.objects.filter(ref=last).update(ref="entry-other")
    restored = title.model_copy(update={"name": "Restored"}).as_document()
    StoredFact.objects.filter(ref=title.id).update(document=restored)
    table.make(edit, record=title, field="name", value="Next")
    assert "Restored → Next" in table.told()
