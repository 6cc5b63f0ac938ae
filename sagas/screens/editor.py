"""Every field of a record, to change by hand."""

from games.common import editing
from games.engine import (
    Button,
    Character,
    Field,
    Record,
    Screen,
    Steps,
    ask,
    editable,
    link,
    page_of,
    panel,
    tap,
    view,
)
from sagas.screens.tabs import shared

LONGEST_SHOWN = 80


@view
class Heading:
    heading: str
    add: Button | None = None


@view
class ListedItem:
    name: str
    link: str
    remove: Button | None


@view
class Value:
    label: str
    full_label: str
    shown: str
    edit: Button | None
    steps: Steps | None
    is_of_an_item: bool
    opens_the_item: bool


@view
class SheetEditor:
    name: str = ""
    hand_over: Button | None = None
    done: str = ""
    rows: tuple[Heading | ListedItem | Value, ...] = ()


@shared("edit", "Edit", listed=False)
@panel("tabs/edit.html")
def editor(saga: Screen) -> SheetEditor:
    record = saga.subject or saga.character
    if record is None or not editing.edit.offered(saga, {"record": record}):
        return SheetEditor()
    rows: list[Heading | ListedItem | Value] = []
    within: tuple[str, ...] = ()
    item = ""
    # Fields with no heading go first, or they would seem to lie under the one before.
    for field in sorted(editable(record, saga.viewer), key=lambda f: bool(f.within or f.is_list)):
        if field.in_an_item not in {"", saga.query.get("item")}:
            continue
        if field.within and not field.in_an_item and field.within != within:
            within = field.within
            rows.append(Heading(" · ".join(within)))
        if field.is_list:
            rows += _list(saga, record, field)
            within = ()
        else:
            rows.append(_value(saga, record, field, opens=field.in_an_item not in {"", item}))
            item = field.in_an_item or item
    is_someone = isinstance(record, Character)
    hand_over = ask(saga, editing.hand_over, "Played by…", character=record) if is_someone else None
    return SheetEditor(str(record), hand_over, page_of(saga, record), tuple(rows))


def _list(saga: Screen, record: Record, field: Field) -> list[Heading | ListedItem]:
    where = {"record": record, "field": field.path}
    items = [
        ListedItem(
            str(item),
            f"{link('edit', record, item=item.id)}#item",
            tap(saga, editing.remove_item, item=item, **where),
        )
        for item in field.value
    ]
    add = ask(saga, editing.add_item, record=record, field=field.path) if field.item_name else None
    return [Heading(field.label, add), *items]


def _value(saga: Screen, record: Record, field: Field, *, opens: bool) -> Value:
    text = field.spell()
    return Value(
        label=field.label if field.in_an_item else field.spec.label,
        full_label=field.label,
        shown=text if len(text) <= LONGEST_SHOWN else f"{text[: LONGEST_SHOWN - 1]}…",
        edit=editing.opener(saga, record, field.path),
        steps=editing.steps(saga, record, field.path) if type(field.value) is int else None,
        is_of_an_item=bool(field.in_an_item),
        opens_the_item=opens,
    )
