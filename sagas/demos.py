from games import catalog
from sagas.archive import deleting
from sagas.models import Saga
from sagas.storage.group import SavedGroup


def add(package: str, gm: int | None) -> Saga:
    """A Saga in mid-play. Each move is saved alone, so that no other table waits long."""
    saga = Saga.objects.create(game=package, gm_id=gm)
    try:
        catalog.load(package).demo(SavedGroup(saga))
    except BaseException:
        deleting.destroy(saga)
        raise
    return saga
