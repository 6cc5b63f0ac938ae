"""What a move works with: the Saga's state, dice, and a voice in the chronicle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from hashlib import blake2s
from itertools import count
from typing import TYPE_CHECKING, TypeVar

from games import dice
from games.chronicle import Attempt, Change, Entry, Line, Piece, Words, aside
from games.cup import Cup
from games.dice import Roll
from games.documents import Audience, Item, Part, Record, Row
from games.records import LedgerLine, Prompt, Seat
from games.refusals import Refusal
from games.state import State, only_id
from games.store import Store, family_of
from games.tables import Table, TableRow

if TYPE_CHECKING:
    from games.game import Game

R = TypeVar("R", bound=Record)
T = TypeVar("T", bound=TableRow)
V = TypeVar("V")

# Who is told: None is everyone; otherwise the GM and these seats or characters.
To = Record | Iterable[Record | str] | None
GM_ONLY: To = ()
RANKS_PER_ENTRY = 1_000_000


@dataclass(frozen=True)
class Forecast:
    text: str
    chance: Fraction | None = None


class Play(State):
    """Change records in place. Whatever differs when the move ends is saved."""

    def __init__(
        self,
        game: "Game",
        store: Store,
        seat: Seat,
        cup: Cup,
        *,
        key: str = "",
        number: int = 0,
        waive: bool = False,
        rehearsal: bool = False,
    ) -> None:
        super().__init__(game, store, seat, whole=not rehearsal)
        self.cup = cup
        self.rehearsal = rehearsal
        self.waive = waive and self.is_gm
        self.override = False
        self.quiet = False
        self.title = ""
        self.audience: Audience = None
        self.lines: list[Line] = []
        self.forecasts: list[Forecast] = []
        # What the form's button says, where that depends on the inputs: "Spend 3 and roll".
        self.button = ""
        self.turned_to: tuple[str, str] | None = None
        self.amended: dict[str, Entry] = {}
        self.replayed: Attempt | None = None
        self._key = key
        self._ids = count()
        self._ranks = count(number * RANKS_PER_ENTRY)

    def roll(self, name: str, notation: str, *, secret: bool = False) -> Roll:
        """`name` is shown when real dice are asked for. The server always rolls secret ones."""
        return self.cup.roll(name, dice.parse(notation), secret=secret)

    def pick(self, name: str, options: Sequence[V]) -> V:
        """One at random, where no die at the table would do."""
        return options[self.cup.roll(name, dice.one_die(len(options)), secret=True).total - 1]

    def draw(self, table: Table[T], *, secret: bool = False) -> tuple[Roll, T]:
        """Roll on the Saga's version of a table. Of overlapping rows, this gives the first."""
        roll, rows = self.table(table).roll(self, secret=secret)
        return roll, rows[0]

    def say(self, *pieces: Piece, to: To = None, milestone: bool = False) -> None:
        """Add a line to the entry. One that shows secret dice is the GM's unless `to` is given."""
        if to is None and any(isinstance(piece, Roll) and piece.secret for piece in pieces):
            to = GM_ONLY
        words = [Words.of(piece) for piece in pieces if piece != ""]
        self.lines.append(Line(words=words, audience=audience_of(to), milestone=milestone))

    def changed(self, what: str, before: object, after: object, *, to: To = None) -> None:
        if before != after:
            self.say(f"{what} {before} → {after}", to=to)

    def keep_between(self, to: To) -> None:
        """Hide the whole entry, title and all, from everyone else."""
        self.audience = audience_of(to)

    def go_public(self, title: str) -> None:
        """Open a secret entry to everyone from here on. What it has said so far stays secret."""
        if self.audience is None:
            return
        self.lines.insert(0, Line(words=[Words(self.title)]))
        for line in self.lines:
            heard = self.audience if line.audience is None else line.audience
            line.audience = [id for id in heard if id in self.audience]
        self.title, self.audience = title, None

    def foresee(self, text: str, chance: Fraction | None = None) -> None:
        """Show a cost or the odds on the form. The move is rehearsed up to its first roll."""
        self.forecasts.append(Forecast(text, chance))

    def require(self, allowed: object, reason: str, *, field: str = "", rule: str = "") -> None:
        """A limit of the rules, which the GM can waive. `rule` is a heading of the rules pages."""
        if allowed:
            return
        if not self.waive:
            raise Refusal(reason, field=field, rule=rule, waivable=True)
        self.override = True
        self.say(aside(f"Waived: {reason}"))

    def turn_to(self, tab: str, record: Record | None = None) -> None:
        """Take the mover's screen to another tab afterwards."""
        self.turned_to = tab, record.id if record else ""

    def new_id(self) -> str:
        # Drawn from the tap's key: a replay makes the same ids, and no id counts the secrets.
        return digest(self._key, str(next(self._ids)))

    def add(self, record: R) -> R:
        if record.id:
            self.find(Record, record.id)
        else:
            record.id = f"{record.family}-{self.new_id()}"
            self.stored[record.id] = None
        record.rank = next(self._ranks)
        if isinstance(record, Prompt | LedgerLine) and record.audience is None:
            record.audience = [record.owner] if record.owner else []
        self._records[record.family][record.id] = record
        return record

    def begin(self, record: R) -> R:
        """Add the only record of its kind, which `find(kind)` then gives."""
        record.id = only_id(type(record))
        return self.add(record)

    def keep(self, kind: type[R]) -> R:
        """Like `the`, for a move that means to change it."""
        return self.find(kind) or self.begin(kind())

    def show(self, record: Record, audience: Audience) -> None:
        """Reveal or hide a record, and let its game keep up."""
        before, record.audience = record.audience, audience
        if before != audience:
            record.edited(self, "audience", before)

    def remove(self, record: Record) -> None:
        self._records[record.family][record.id] = None

    def restore(self, id: str, row: Row | None) -> None:
        """Put a record back as it was, in place so that a move's own inputs stay good."""
        current, earlier = self.find(Record, id), self._read(row)
        if current and earlier and type(current) is type(earlier):
            current.__dict__.update(earlier.__dict__)
        else:
            self._records[family_of(id)][id] = earlier

    def rows(self) -> dict[str, Row | None]:
        """Every record that the move has looked at, as it stands now."""
        return {id: self._write(id, row) for id, row in self.stored.items()}

    def changes(self) -> list[Change]:
        stored = self.stored
        return [Change(id, stored[id], row) for id, row in self.rows().items() if row != stored[id]]

    def _write(self, id: str, before: Row | None) -> Row | None:
        record = self._records[family_of(id)][id]
        if record is None:
            return None
        if before and record.model_dump_json(warnings=False) == before.document:
            return before
        self._number_items(record)
        # Whatever is saved must load again.
        return type(record).model_validate_json(record.model_dump_json(warnings=False)).as_row()

    def _number_items(self, part: Part) -> None:
        for inner in part.parts():
            if isinstance(inner, Item) and not inner.id:
                inner.id = self.new_id()
            self._number_items(inner)


def audience_of(to: To) -> Audience:
    if to is None:
        return None
    return [
        who if isinstance(who, str) else who.id for who in ([to] if isinstance(to, Record) else to)
    ]


def digest(*parts: str) -> str:
    return blake2s("\n".join(parts).encode(), digest_size=7).hexdigest()
