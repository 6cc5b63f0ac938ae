"""The GM's tables: the game's own, and any that they added."""

from typing import Any

from games.common import own_tables
from games.common.table_previews import Grid
from games.engine import Button, OwnTable, Screen, Slot, Table, ask, link, panel, tap, view
from sagas.models import Saga
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared
from sagas.seats import run_by
from sagas.storage.store import names_of


@view
class ListedTable:
    name: str
    link: str
    roll: Button | None
    stand_in: bool = False
    is_replaced: bool = False


@view
class Opened:
    grid: Grid
    stand_in: bool
    roll: Button | None
    others: tuple[Button | None, ...]
    csv: str
    copy: str
    other_sagas: tuple[tuple[int, str], ...]
    back: str


@view
class Tables:
    added: tuple[ListedTable, ...]
    built_in: tuple[ListedTable, ...]
    add: Button | None


@shared("tables", "Random tables", gm_only=True, listed=False, under="prep", section=40)
@panel("tabs/tables.html")
def tables(saga: SeatScreen) -> Opened | Slot:
    table = own_tables.find(saga, saga.address.subject)
    return _opened(saga, table) if table else table_list()


@panel("parts/table_list.html")
def table_list(saga: Screen) -> Tables | None:
    if not saga.is_gm:
        return None

    def listed(name: str, key: str, roll: str, *marks: bool) -> ListedTable:
        button = tap(saga, own_tables.roll_on_table, roll, table=key)
        return ListedTable(name, link("tables", key), button, *marks)

    replaced = {own.key for own in saga.all(OwnTable, shelf="replacing")}
    built_in = sorted(saga.game.tables.values(), key=lambda table: table.name.casefold())
    return Tables(
        added=tuple(listed(one.name, one.id, one.die) for one in own_tables.own(saga)),
        built_in=tuple(
            listed(t.name, t.key, "Roll", t.stand_in, t.key in replaced) for t in built_in
        ),
        add=ask(saga, own_tables.add_tables, "Add a table"),
    )


def _opened(saga: SeatScreen, table: Table[Any]) -> Opened:
    kept = Saga.objects.filter(pk__in=run_by(saga.request.user), deleted=None, archived=False)
    others = kept.exclude(pk=saga.sitting.saga).values_list("pk", flat=True)
    drop = "Go back to Haint's" if table.key in saga.game.tables else "Delete"
    return Opened(
        grid=Grid.of(table.name, table.cells()),
        stand_in=table.stand_in,
        roll=tap(saga, own_tables.roll_on_table, "Roll", table=table.key),
        others=(
            tap(saga, own_tables.roll_on_table, "Roll in secret", table=table.key, secret=True),
            ask(saga, own_tables.save_table, "Edit or replace", table=table.key),
            ask(saga, own_tables.rename_table, "Rename", table=table.own) if table.own else None,
            tap(saga, own_tables.drop_table, drop, table=table.key),
        ),
        csv=link("csv", table.key),
        copy=link("copy-table", table.key),
        other_sagas=tuple(names_of(others).items()),
        back=link("tables"),
    )
