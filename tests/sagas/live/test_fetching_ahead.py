import pytest

from games.engine import FIRST_GM, Character, Person, State
from games.engine.state.store import Listing
from sagas.storage.store import SavedStore
from tests.sagas.live.test_panels import opened, sent_to
from tests.support.cast import Cast


@pytest.fixture
def cast(db):
    return Cast("go_gentle")


def test_records_fetched_ahead_are_found_with_no_more_queries(cast, django_assert_num_queries):
    ids = [cast.table.put(Person(name=name)).id for name in ("Ada", "Bo", "Cy")]
    state = State(cast.table.game, SavedStore(cast.saga.pk), FIRST_GM)
    with django_assert_num_queries(1):
        state.fetch_ahead(Character, [*ids[:2], "character-\0"])
        assert [state.get(Character, id).name for id in ids[:2]] == ["Ada", "Bo"]


def test_a_listing_by_ids_holds_those_alone(cast):
    ada, _ = (cast.table.put(Person(name=name)) for name in ("Ada", "Bo"))
    store = SavedStore(cast.saga.pk)
    everyone = store.rows(Listing(Character.family))
    for ids in frozenset([ada.id]), frozenset():
        listing = Listing(Character.family, ids=ids)
        assert {row.id for row in store.rows(listing)} == ids
        assert listing.among(everyone) == store.rows(listing)


def test_a_shelf_that_fetched_its_people_ahead_follows_their_fates(cast):
    ada = cast.table.put(Person(name="Ada"))
    watcher = opened(cast, cast.gm, "people")
    cast.table.put(ada.model_copy(update={"fate": "Drowned"}))
    assert "Drowned" in sent_to(watcher)
