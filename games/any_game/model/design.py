"""A game as its GM designed it. Within it, things refer to a field by name, as formulas do."""

from enum import StrEnum
from typing import Literal, NamedTuple

from games.engine import Fact, Item, Locked, Open, Part, Secret, Seen, State, formulas

# In a roll: a number that is chosen each time. In an outcome's harm: the roll's total.
DIFFICULTY = "Difficulty"
RESULT = "Result"

SeenBy = Literal["all", "owner", "gm"]
Reset = Literal["never", "rest", "long rest", "fight", "session"]
Tone = Literal["critical", "good", "mixed", "bad", "fumble"]
TurnOrder = Literal["listed", "party first", "foes first", "initiative"]
SIGHT: dict[SeenBy, Seen] = {"all": Seen.ALL, "owner": Seen.OWNER, "gm": Seen.GM}


class Sort(StrEnum):
    NUMBER = "number"
    DERIVED = "derived"
    COUNTER = "counter"
    TRACK = "track"
    TAGS = "tags"
    LIST = "list"
    TEXT = "text"


SCORES = {Sort.NUMBER, Sort.DERIVED}
GAUGES = {Sort.COUNTER, Sort.TRACK}
NUMERIC = SCORES | GAUGES


class SheetField(Item):
    name: str
    sort: Sort = Sort.NUMBER
    section: str = "Sheet"
    seen_by: SeenBy = "all"
    help: str = ""
    gm_sets: bool = False
    # For a number, and for a counter with no limit.
    start: int = 0
    # Players get only what these come to, since either may name a field of the GM's.
    formula: Secret[str] = ""
    most: Secret[str] = ""
    resets: Reset = "never"
    is_health: bool = False
    buys_rerolls: bool = False
    tags: list[str] = []
    # It is kept, with every sheet's value of it, so that it can be brought back.
    removed: bool = False

    @property
    def sight(self) -> Seen:
        return Seen.GM if self.removed else SIGHT[self.seen_by]

    @property
    def most_name(self) -> str:
        return f"Max {self.name}"

    @property
    def worked_from(self) -> str:
        """The formula for a derived number, or for how much a gauge holds."""
        if self.sort is Sort.DERIVED:
            return self.formula
        return self.most if self.sort in GAUGES else ""


class Result(Item):
    """One named outcome of a roll."""

    name: str
    when: str
    tone: Tone = "good"
    text: str = ""
    harm: str = ""

    @property
    def is_welcome(self) -> bool:
        return self.tone not in {"bad", "fumble"}


class GameRoll(Item):
    name: str
    formula: str
    help: str = ""
    outcomes: list[Result] = []
    difficulty: int = 10
    # The target's field that gives the difficulty, where there is a target.
    against: str = ""
    paid_from: str = ""
    cost: int = 1
    takes_turn: bool = False

    @property
    def has_a_target(self) -> bool:
        return self.harms or bool(self.against)

    @property
    def harms(self) -> bool:
        return any(outcome.harm for outcome in self.outcomes)


class Foe(Item):
    name: str
    # Those that differ from a new sheet's. For a counter or a track, the most that it holds.
    numbers: dict[str, int] = {}
    note: str = ""


class Style(Part):
    name: str = "Our game"
    about: str = ""
    gm: str = "the GM"
    session: str = "Session"
    look: str = ""


class Fights(Part):
    order: TurnOrder = "listed"
    initiative: Secret[str] = "d20"
    # The field that comes off all harm from an attack.
    armour: str = ""


class Design(Fact, kind="any_game.Design"):
    style: Open[Locked[Style]] = Style()
    fields: Open[Locked[list[SheetField]]] = []
    rolls: Open[Locked[list[GameRoll]]] = []
    fights: Open[Locked[Fights]] = Fights()
    foes: Locked[list[Foe]] = []

    def __str__(self) -> str:
        return self.style.name

    @property
    def in_use(self) -> list[SheetField]:
        return [field for field in self.fields if not field.removed]

    @property
    def numeric(self) -> list[SheetField]:
        return [field for field in self.in_use if field.sort in NUMERIC]

    @property
    def health(self) -> list[SheetField]:
        """Harm goes to the first."""
        return [field for field in self.in_use if field.is_health and field.sort in GAUGES]

    @property
    def sections(self) -> dict[str, list[SheetField]]:
        found: dict[str, list[SheetField]] = {}
        for field in self.in_use:
            found.setdefault(field.section, []).append(field)
        return found

    def field(self, name: str) -> SheetField | None:
        return next((one for one in self.in_use if same(one.name, name)), None)

    def roll(self, id: str) -> GameRoll | None:
        return next((one for one in self.rolls if one.id == id), None)

    def nameable(self) -> dict[str, SheetField]:
        """What a formula may name, each with the field that it comes from."""
        own = {field.name: field for field in self.numeric}
        taken = {name.casefold() for name in own}
        limits = {field.most_name: field for field in own.values() if field.sort in GAUGES}
        return own | {name: one for name, one in limits.items() if name.casefold() not in taken}

    def vocabulary(self) -> "Vocabulary":
        nameable = self.nameable()
        taken = {name.casefold() for name in nameable}
        choices: dict[str, list[SheetField]] = {}
        for field in nameable.values():
            if field.sort in SCORES and field.seen_by != "gm":
                choices.setdefault(field.section, []).append(field)
        choices = {
            section: fields
            for section, fields in choices.items()
            if section.casefold() not in taken and formulas.can_be_named(section)
        }
        return Vocabulary((*nameable, *choices, DIFFICULTY), choices)


class Vocabulary(NamedTuple):
    """What a roll may name."""

    names: tuple[str, ...]
    # The sections among them, each with the numbers that a roller chooses from.
    choices: dict[str, list[SheetField]]

    def sections_of(self, roll: GameRoll) -> list[str]:
        return [name for name in formulas.used_in(roll.formula, self.names) if name in self.choices]

    def choices_for(self, roll: GameRoll, place: int) -> list[SheetField]:
        sections = self.sections_of(roll)
        return self.choices[sections[place]] if place < len(sections) else []

    def has_difficulty(self, formula: str) -> bool:
        return DIFFICULTY in formulas.used_in(formula, self.names)


def is_designed(play: State) -> bool:
    return play.find(Design) is not None


def same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
