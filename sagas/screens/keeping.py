from typing import Any

from sagas.models import Saga
from sagas.screens.screen import Screen
from sagas.screens.tabs import shared


@shared("keep", "Export and keep", in_bar=False)
def keep_tab(screen: Screen) -> dict[str, Any]:
    return {"archived": Saga.objects.get(pk=screen.sitting.saga).archived}
