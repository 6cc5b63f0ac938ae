import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection

from games.common.editing import edit
from games.common.rolls import say
from games.engine import FIRST_GM, Cup, Refusal, Tap, Title, referee
from games.engine.state import index
from sagas.models import Saga, StoredEntry
from sagas.storage import drafts, moves
from tests.support.cast import Cast

pytestmark = pytest.mark.django_db(transaction=True)


def elsewhere(work):
    """On another thread, and so on another connection, as another server would."""

    def closing():
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(closing).result()


@pytest.fixture
def meanwhile(monkeypatch):
    """Has something happen once, just as the next move's rules finish."""
    make, waiting, mover = referee.make, [], threading.current_thread()

    def interrupted(*arguments):
        try:
            return make(*arguments)
        finally:
            if waiting and threading.current_thread() is mover:
                elsewhere(waiting.pop())

    monkeypatch.setattr(referee, "make", interrupted)
    return waiting.append


def test_no_rule_runs_and_no_page_is_indexed_while_the_write_lock_is_held(monkeypatch):
    cast, locked = Cast(), []

    def watched(work, *arguments):
        locked.append(connection.in_atomic_block)
        return work(*arguments)

    monkeypatch.setattr(referee, "make", partial(watched, referee.make))
    monkeypatch.setattr(index, "terms_of", partial(watched, index.terms_of))
    sheet, game, saga = cast.player.sheet, cast.table.game, cast.saga.pk
    typed = drafts.Save(editor="a", number=1, head=0, middle="Typed", tail=0, base=sheet.notes)
    drafts.publish(
        game, saga, FIRST_GM, drafts.save(game, saga, FIRST_GM, f"{sheet.id}.notes", typed)
    )
    assert cast.table.fresh(sheet).notes == "Typed"
    assert locked == [False, False]


def test_another_table_plays_while_a_rule_runs(meanwhile):
    slow, other = Cast(), Cast()
    meanwhile(lambda: other.table.make(say, text="Quick"))
    slow.table.make(say, text="Slow")
    assert ("Quick" in other.newest.text, "Slow" in slow.newest.text) == (True, True)


def test_a_move_that_is_overtaken_runs_again_on_what_overtook_it(meanwhile):
    table = Cast().table
    title = table.saga.get(Title)
    meanwhile(lambda: table.make(edit, record=title, field="name", value="First"))
    assert (
        "First → Second" in table.make(edit, record=title, field="name", value="Second").entry.text
    )


def test_a_move_that_runs_again_keeps_its_real_dice(meanwhile):
    table = Cast().table
    [name] = table.make(say, text="d20").trace.attempt.dice
    meanwhile(lambda: table.make(say, text="First"))
    outcome = table.make(say, text="d20", dice=Cup({name: [17]}, real=True))
    assert outcome.trace.attempt.dice == {name: [17]}


def test_a_tap_that_its_twin_overtakes_counts_once(meanwhile):
    saga = Cast().saga.pk

    def tap():
        return moves.make(saga, FIRST_GM, Tap(say, {"text": ["Only once"]}, key="twin"))

    meanwhile(tap)
    with pytest.raises(moves.Repeated):
        tap()
    assert StoredEntry.objects.filter(saga=saga, told__contains="Only once").count() == 1


def test_a_refusal_stands_only_if_the_saga_stood_still(meanwhile):
    table = Cast().table
    title = table.saga.get(Title)
    table.make(edit, record=title, field="name", value="Other")
    meanwhile(lambda: table.make(edit, record=title, field="name", value="Wanted"))
    table.make(edit, record=title, field="name", value="Wanted", was="out of date")


@pytest.mark.parametrize("change", [{"archived": True}, {"deleted": "2020-01-01T00:00Z"}])
def test_nothing_is_saved_in_a_saga_that_was_put_away_while_the_rule_ran(meanwhile, change):
    cast = Cast()
    meanwhile(lambda: Saga.objects.filter(pk=cast.saga.pk).update(**change))
    with pytest.raises(Refusal):
        cast.table.make(say, text="Too late")
    assert "Too late" not in cast.newest.text


def test_a_move_is_not_saved_if_what_goes_with_it_fails():
    cast = Cast()
    with pytest.raises(ZeroDivisionError):
        moves.make(cast.saga.pk, FIRST_GM, Tap(say, {"text": ["Half"]}, "key"), lambda: 1 / 0)
    assert "Half" not in cast.newest.text
