from games.common import editing
from games.engine import Button, Title, link, panel, view
from sagas.models import Saga
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared


@view
class Keeping:
    export: str
    take_home: str = link("take-home")
    vault: str = link("vault")
    # Empty for a player, who can only export.
    shelve: str = ""
    name: str = ""
    rename: Button | None = None
    is_archived: bool = False
    may_delete: bool = False


@shared("keep", "Export and keep", in_bar=False)
@panel("tabs/keep.html")
def keep(saga: SeatScreen) -> Keeping:
    if not saga.is_gm:
        return Keeping(link("export"))
    title, archived = saga.the(Title), Saga.objects.get(pk=saga.sitting.saga).archived
    rename = editing.opener(saga, title, "name")
    return Keeping(
        link("export"),
        shelve=link("shelve"),
        name=title.name,
        rename=rename,
        is_archived=archived,
        may_delete=saga.sitting.is_owner,
    )
