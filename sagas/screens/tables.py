"""The GM's tables: the game's own, and any that they added."""

from typing import Any

from games.common import own_tables
from games.tables import OwnTable
from sagas.models import Saga
from sagas.screens.screen import Screen
from sagas.screens.tabs import shared
from sagas.store import names_of


@shared("tables", "Tables", gm_only=True)
def tables_tab(screen: Screen) -> dict[str, Any]:
    state, user = screen.state, screen.request.user
    table = own_tables.find(state, screen.address.subject)
    if table is None:
        replaced = {own.key for own in state.all(OwnTable, shelf="replacing")}
        return {"table": None, "added": own_tables.own(state), "replaced": replaced}
    kept = Saga.objects.filter(gm=user.pk or 0, deleted=None, archived=False)
    others = kept.exclude(pk=screen.sitting.saga).values_list("pk", flat=True)
    return {
        "table": table,
        "other_sagas": names_of(others),
    }
