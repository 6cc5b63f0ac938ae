"""Changing any field by hand: a player on their own sheet, the GM anywhere."""

from operator import attrgetter
from typing import Annotated, Any

from games.common.writing import Version
from games.engine import (
    GM,
    GM_ONLY,
    LONGEST_LINE,
    PLAYERS,
    Ask,
    Bond,
    Button,
    Character,
    Field,
    Input,
    Item,
    LedgerLine,
    Mine,
    Missing,
    OwnNote,
    Person,
    Play,
    Prompt,
    Record,
    Refusal,
    Seat,
    Seen,
    State,
    Steps,
    as_input,
    aside,
    ask,
    comments,
    digest,
    editable,
    encode,
    move,
    nesting,
    reach,
    require_unchanged,
    tap,
)

MOST_ITEMS = 200


def _paths(play: State, record: Record) -> dict[str, str]:
    return {f.path: f.label for f in editable(record, play.viewer) if not f.is_list}


def _counters(play: State, record: Record) -> dict[str, str]:
    return {f.path: f.label for f in editable(record, play.viewer) if type(f.value) is int}


def _lists(play: State, record: Record) -> dict[str, str]:
    return {f.path: f.label for f in editable(record, play.viewer) if f.is_list}


def _items(play: State, record: Record, field: str) -> list[Item]:
    sight = play.viewer.sight(record)
    return [item for item in reach(record, field, play.viewer).value if item.seen <= sight]


def _like_the_field(play: State, record: Record, field: str) -> Input:
    return as_input(reach(record, field, play.viewer), "value")


def _fingerprint(play: State, record: Record, field: str) -> str:
    return digest(*map(play.as_read, encode(reach(record, field, play.viewer).value)))


def _by_hand(record: Record) -> bool:
    return not isinstance(record, Seat | Prompt | LedgerLine | OwnNote | Version)


Editable = Annotated[Mine[Record], Ask("Whose", only=_by_hand)]


@move("Edit", by=PLAYERS, small=True)
def edit(
    play: Play,
    record: Editable,
    field: Annotated[str, Ask(options=_paths)],
    value: Annotated[Any, Ask(like=_like_the_field)],
    was: Annotated[str, Ask(hidden=True, initial=_fingerprint)] = "",
) -> None:
    found, now = reach(record, field, play.viewer), _fingerprint(play, record, field)
    play.button = "Save"
    if isinstance(value, str) and type(found.value) is str and not play.is_gm:
        value = play.pages.restored(value, found.value)
        value = comments.restored(value, found.value) if found.spec.ask.markdown else value
    if value != found.value:
        require_unchanged(was, now, play.as_read(found.spell()), field="value")
    _set(play, record, found, value)


@move("Adjust", by=PLAYERS, small=True)
def adjust(
    play: Play, record: Editable, field: Annotated[str, Ask(options=_counters)], by: int
) -> None:
    """A difference, so that two people's taps both count."""
    found = reach(record, field, play.viewer)
    found.spec.check_number(found.value + by)
    _set(play, record, found, found.value + by)


@move("Add", by=PLAYERS, small=True)
def add_item(
    play: Play, record: Editable, field: Annotated[str, Ask(options=_lists)], name: str
) -> None:
    found = reach(record, field, play.viewer)
    before = list(found.value)
    if not found.item_name:
        raise Refusal("Only a move of the game can add one of these.")
    if len(before) >= MOST_ITEMS:
        raise Refusal(f"A list holds {MOST_ITEMS} at most.")
    found.value.append(found.spec.type(**{found.item_name: name}))
    _announce(play, record, found, f"{found.label}: added {name}")
    play.edited(record, found.path, before)


@move("Remove", by=PLAYERS, small=True)
def remove_item(
    play: Play,
    record: Editable,
    field: Annotated[str, Ask(options=_lists)],
    item: Annotated[Item, Ask(options=_items)],
) -> None:
    found = reach(record, field, play.viewer)
    before = list(found.value)
    found.value.remove(item)
    found = found._replace(seen=max(found.seen, item.seen))
    _announce(play, record, found, f"{found.label}: removed {item}")
    play.edited(record, found.path, before)


@move("Hand a character to a seat", by=GM)
def hand_over(
    play: Play,
    character: Annotated[Character, Ask(only=lambda one: not isinstance(one, Person))],
    seat: Annotated[Seat | None, Ask("Played by", help="With nobody, they become an NPC.")] = None,
) -> None:
    if seat and seat.role != "player":
        raise Missing
    before, character.owner = character.owner, seat.id if seat else ""
    play.edited(character, "owner", before)
    if seat:
        play.show(character, None)
    play.keep_between(character.audience)
    play.title = f"{character} is played by {seat.name if seat else play.wording.gm}"


def steps(saga: State, record: Record, field: str) -> Steps:
    _require_one_value(record, field)
    return Steps(*(tap(saga, adjust, record=record, field=field, by=by) for by in (-1, 1)))


def opener(saga: State, record: Record, field: str, text: str = "") -> Button | None:
    """Opens one field's editor. `ui.editable(view.rename, view.name)` draws it as plain text."""
    _require_one_value(record, field)
    return ask(saga, edit, text, record=record, field=field)


def switch(saga: State, record: Record, field: str, to_on: str, to_off: str) -> Button | None:
    """Flips a flag, with the words for the way that it would go."""
    is_on = attrgetter(field)(record)
    return tap(saga, edit, to_off if is_on else to_on, record=record, field=field, value=not is_on)


def remover(saga: State, record: Record, field: str, item: Item, text: str = "") -> Button | None:
    return tap(saga, remove_item, text, record=record, field=field, item=item)


def _require_one_value(record: Record, path: str) -> None:
    shape = type(record)
    if path.partition(".")[0] not in shape.model_fields:
        raise TypeError(f"{shape.__name__} has no field called {path}.")
    if path in nesting(shape):
        raise TypeError(f'{path} holds parts of its own. Link to `link("edit", record)` instead.')


def _set(play: Play, record: Record, field: Field, value: Any) -> None:
    before, old = field.value, field.spell()
    field.set(value)
    new = field.spell()
    brief = len(old + new) <= LONGEST_LINE and not field.spec.ask.long
    # Words would run on from the label, as a number does not.
    label = field.label if type(before) is int else f"{field.label}:"
    what = f"{label} {old} → {new}" if brief else f"{field.label} rewritten"
    _announce(play, record, field, what)
    play.edited(record, field.path, before)


def _announce(play: Play, record: Record, field: Field, what: str) -> None:
    mine = [record.id if isinstance(record, Character) else record.owner]
    audiences = {Seen.ALL: record.audience, Seen.OWNER: mine, Seen.GM: GM_ONLY}
    ends = [play.find(Character, end) for end in record.ends] if isinstance(record, Bond) else []
    with_a_secret = any(end and end.audience is not None for end in ends)
    play.keep_between(GM_ONLY if with_a_secret else audiences[field.seen])
    play.title = str(record)
    play.override = play.is_gm and bool(record.owner)
    play.say(what, aside(f"by {play.wording.in_a_sentence(play.seat.name)}"))
