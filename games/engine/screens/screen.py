"""What a panel works from."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple, TypeGuard, TypeVar

from games.engine.moves.play import Hooks
from games.engine.records.documents import Record
from games.engine.records.families import ANYONE, Character, Person, Seat
from games.engine.state.state import State
from games.engine.state.store import Store

C = TypeVar("C", bound=Character)


class Address(NamedTuple):
    """With no tab, a screen follows the game: it shows the first tab on offer."""

    tab: str = ""
    subject: str = ""

    def __str__(self) -> str:
        return "/".join(filter(None, self))


class Screen(State):
    """A Saga as one seat sees it, and where that seat is looking. It is only for reading."""

    game: Hooks
    # So every screen that sees the same record can be handed the same object.
    may_change = False

    def __init__(
        self,
        game: Hooks,
        store: Store,
        seat: Seat,
        address: Address = Address(),  # noqa: B008 (a tuple)
        query: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(game, store, seat)
        self.address = address
        self.query = query or {}

    def supposing(self, record: Record) -> "Screen":
        """This screen with a stand-in for one record, on which a panel then does not depend."""
        other = Screen(self.game, self.store, ANYONE, self.address, self.query)
        other.viewer = self.viewer
        other.stored[record.id] = None
        other._records[record.family][record.id] = record
        return other

    @cached_property
    def subject(self) -> Record | None:
        """The record that the address names, if this seat may see it."""
        return self.find(Record, self.address.subject)

    @cached_property
    def character(self) -> Character | None:
        """Whose sheet this is: the one in the address, or else the seat's newest."""
        if has_a_sheet(self.subject):
            return self.subject
        mine = [] if self.is_gm else self.mine(self.game.sheet)
        return mine[-1] if mine else None

    def sheet(self, kind: type[C]) -> C | None:
        """The `character`, if they are of this kind."""
        return self.character if isinstance(self.character, kind) else None

    def played(self, kind: type[C]) -> C | None:
        """The same, if this seat may also act for them."""
        sheet = self.sheet(kind)
        return sheet if sheet and self.viewer.acts_for(sheet) else None


def has_a_sheet(record: Record | None) -> TypeGuard[Character]:
    return isinstance(record, Character) and not isinstance(record, Person)
