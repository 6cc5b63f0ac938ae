"""The GM's tables: the game's own, and any that they added."""

from typing import Any

from games.common import own_tables
from games.records import Title
from games.state import only_id
from games.tables import OwnTable
from sagas.models import Fact
from sagas.screens.screen import Screen
from sagas.screens.tabs import shared


@shared("tables", "Tables", gm_only=True)
def tables_tab(screen: Screen) -> dict[str, Any]:
    state, user = screen.state, screen.request.user
    table = own_tables.find(state, screen.address.subject)
    if table is None:
        replaced = {own.key for own in state.all(OwnTable, shelf="replacing")}
        return {"table": None, "added": own_tables.own(state), "replaced": replaced}
    titles = Fact.objects.filter(ref=only_id(Title), saga__deleted=None, saga__archived=False)
    others = titles.filter(saga__gm=user.pk or 0).exclude(saga=screen.sitting.saga)
    return {
        "table": table,
        "other_sagas": {t.saga_id: Title.model_validate_json(t.document).name for t in others},
    }
