from pathlib import Path

from games import catalog
from sagas.archive import deleting
from sagas.models import Saga
from sagas.pictures import storing
from sagas.storage.group import SavedGroup


class DemoGroup(SavedGroup):
    def picture(self, path: Path) -> str:
        with path.open("rb") as file:
            return storing.store(self.saved.pk, file)


def add(package: str, gm: int | None) -> Saga:
    """A Saga in mid-play. Each move is saved alone, so that no other table waits long."""
    saga = Saga.objects.create(game=package, gm_id=gm)
    try:
        catalog.load(package).demo(DemoGroup(saga))
    except BaseException:
        deleting.destroy(saga)
        raise
    return saga
