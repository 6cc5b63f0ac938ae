"""What a move works with: the Saga's state, dice, and a voice in the chronicle."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from games.engine.chronicle.entries import Entry, Line, Reveal
from games.engine.chronicle.traces import Attempt
from games.engine.chronicle.words import Phrase, Words, aside
from games.engine.dice import notation
from games.engine.dice.cup import Cup, NeedsDice
from games.engine.dice.notation import Dice, Roll, parse_dice
from games.engine.records.documents import Audience, Record, Row
from games.engine.records.families import Seat
from games.engine.records.notices import Health
from games.engine.refusals import Refusal
from games.engine.state.setting import Setting
from games.engine.state.state import State
from games.engine.state.store import Store
from games.engine.state.working_copy import WorkingCopy
from games.engine.tables.table import Table, TableRow
from games.engine.time.jumps import Jump, Span

R = TypeVar("R", bound=Record)
T = TypeVar("T", bound=TableRow)
V = TypeVar("V")

# Who is told: None is everyone; otherwise the GM and these seats or characters.
To = Record | Iterable[Record | str] | None
GM_ONLY: To = ()


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, eq=False, kw_only=True)
class Hooks(Setting):
    """The part of a game that making a move needs. `games.engine.game.Game` adds the rest."""

    saga_begins: Callable[["Play"], None] = _nothing
    session_begins: Callable[["Play"], None] = _nothing
    # Daily rules, over each leg of a step or a jump. The clock already shows the leg's end.
    time_passes: Callable[["Play", Span], None] = _nothing
    time_arrives: Callable[["Play", Jump], None] = _nothing
    # Tells the GM, with `play.foresee`, what a jump would bring.
    time_ahead: Callable[["Play", Jump], None] = _nothing
    # By kind of record: what follows a hand edit, or a change of `owner` or `audience`.
    # Each is given the play, the record, the field's path and its old value.
    after_edit: Mapping[type[Record], Callable[["Play", Any, str, Any], None]] = field(
        default_factory=dict
    )
    # After any move that changed something: passes on a turn whose holder is gone, and the like.
    after_move: Callable[["Play"], None] = _nothing
    # How a player's sheet stands, or None while it is being made.
    health: Callable[[State, Any], Health | None] = _nothing
    # Each `Move` by its name, found in the game's modules as it loads.
    moves: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Forecast:
    text: str
    chance: Fraction | None = None


class Voice(NamedTuple):
    """Who hears what is said or left waiting just now."""

    # The public title of what is said aloud.
    aloud: str = ""
    among: Audience = None


class Play(WorkingCopy):
    """Change records in place. Whatever differs when the move ends is saved."""

    game: Hooks

    def __init__(
        self,
        game: Hooks,
        store: Store,
        seat: Seat,
        cup: Cup,
        *,
        key: str = "",
        number: int = 0,
        waive: bool = False,
        rehearsal: bool = False,
    ) -> None:
        super().__init__(game, store, seat, whole=not rehearsal, key=key, number=number)
        # The id that its entry will have.
        self.entry = key
        self.cup = cup
        self.rehearsal = rehearsal
        self.waive = waive and self.is_gm
        self.override = False
        self.quiet = False
        self.reveal: Reveal = ""
        self.spent: Counter[tuple[str, str]] = Counter()
        self.title = ""
        self.public_title = ""
        self.audience: Audience = None
        self.chose_its_audience = False
        # The audience if the move names none: it was made in secret, or answers one that was.
        self.secret_among: Audience = None
        self.lines: list[Line] = []
        self.forecasts: list[Forecast] = []
        # What the form's button says, where that depends on the inputs: "Spend 3 and roll".
        self.button = ""
        self.turned_to: tuple[str, str] | None = None
        self.amended: dict[str, Entry] = {}
        # For a reroll: what it ran again, and the records as they stood just before.
        self.rerun: tuple[Attempt, dict[str, Row | None]] | None = None
        # Ids and families that the move depends on without having fetched them.
        self.also_read: list[str] = []
        self.added: list[tuple[Record, Voice]] = []
        self._voice = Voice()

    def roll(
        self, name: str, dice: str | Dice, *, secret: bool = False, by: Record | None = None
    ) -> Roll:
        """`name` is shown when real dice are asked for. The server always rolls secret ones.

        Dice rolled `by` a character are theirs to reroll: `play.roll("damage", "d8", by=sheet)`.
        """
        parsed = parse_dice(dice) if isinstance(dice, str) else dice
        try:
            return self.cup.roll(name, parsed, secret=secret, by=by.id if by else "")
        except NeedsDice as need:
            need.label = f"{by}'s {name}" if by else need.label
            raise

    def pick(self, name: str, options: Sequence[V]) -> V:
        """One at random, where no die at the table would do."""
        return options[self.cup.roll(name, notation.one_die(len(options)), secret=True).total - 1]

    def draw(self, table: Table[T], *, secret: bool = False) -> tuple[Roll, T]:
        """Roll on the Saga's version of a table. Of overlapping rows, this gives the first."""
        table = self.table(table)
        roll, rows = table.rolled(lambda: self.roll(table.name, table.die, secret=secret))
        return roll, rows[0]

    def say(
        self, *phrases: Phrase, to: To = None, milestone: bool = False, at: datetime | None = None
    ) -> None:
        """Add a line to the entry. One that shows secret dice is the GM's unless `to` is given.

        `at` dates something that happened earlier in a leg of a jump.
        """
        if to is None and any(isinstance(phrase, Roll) and phrase.secret for phrase in phrases):
            to = GM_ONLY
        line = Line(
            words=[Words.of(phrase) for phrase in phrases if phrase != ""],
            audience=self._voice.among if to is None else audience_of(to),
            milestone=milestone,
            aloud=bool(self._voice.aloud),
            at=at or self.now,
        )
        self.lines.append(line)
        self.public_title = self.public_title or self._voice.aloud

    def announce(self, title: str, about: Record, *news: Phrase, milestone: bool = False) -> None:
        """Whoever knows of the record hears this, even if the move is a secret."""
        with self.aloud(title):
            self.say(*news, to=about.audience, milestone=milestone)

    def changed(self, what: str, before: object, after: object, *, to: To = None) -> None:
        if before != after:
            self.say(f"{what} {before} → {after}", to=to)

    def spends(self, sheet: Record, name: str, points: int) -> None:
        """These points of their `Health` were paid, and so are no harm."""
        self.spent[sheet.id, name] += points

    def keep_between(self, to: To) -> None:
        """Hide the whole entry, title and all, from everyone else."""
        self.audience, self.chose_its_audience = audience_of(to), True

    @contextmanager
    def aloud(self, title: str) -> Iterator[None]:
        """What is said inside is heard even if the entry is secret, under this title."""
        with self._speaking(Voice(aloud=title)):
            yield

    @contextmanager
    def among(self, to: To) -> Iterator[None]:
        """What is said or left waiting inside is for these alone, and the GM."""
        among = self._voice.among if to is None else audience_of(to)
        with self._speaking(self._voice._replace(among=among)):
            yield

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

    def add(self, record: R) -> R:
        self.added.append((record, self._voice))
        return super().add(record)

    def show(self, record: Record, audience: Audience) -> None:
        """Reveal or hide a record, and let its game keep up."""
        before, record.audience = record.audience, audience
        if before != audience:
            self.edited(record, "audience", before)

    def edited(self, record: Record, path: str, before: Any) -> None:
        """Run the game's `after_edit`, for a field that was set with none of its rules."""
        for kind, follow in self.game.after_edit.items():
            if isinstance(record, kind):
                follow(self, record, path, before)

    @contextmanager
    def _speaking(self, voice: Voice) -> Iterator[None]:
        outer, self._voice = self._voice, voice
        try:
            yield
        finally:
            self._voice = outer


def audience_of(to: To) -> Audience:
    if to is None:
        return None
    told = [to] if isinstance(to, Record) else to
    return [who if isinstance(who, str) else who.id for who in told]
