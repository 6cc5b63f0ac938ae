"""What a game says of its fights. The kit keeps the roster and the turns, and asks for the rest."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

from games.engine import (
    Button,
    KitPart,
    Move,
    Play,
    Prompt,
    Refusal,
    Screen,
    Slot,
    State,
    Table,
    Tag,
    Upkeep,
    ask,
    is_living,
    view,
)
from games.kit.encounter import Encounter, Fighter, Side


class Meter(NamedTuple):
    name: str
    now: int
    most: int
    # Shown as the meter itself, for whoever may change it.
    button: Button | None = None


class Attack(NamedTuple):
    """One of a foe's attacks, with a button for each likely target."""

    name: str
    targets: tuple[Button, ...]


@view
class RowParts:
    """The game's share of a fighter's row."""

    about: str = ""
    tags: tuple[Tag, ...] = ()
    meters: tuple[Meter, ...] = ()
    attacks: tuple[Attack, ...] = ()
    buttons: tuple[Button, ...] = ()
    # Behind the row's "…".
    more: tuple[Button, ...] = ()


class BaseFightRules(KitPart, Upkeep):
    """In these, `sheet`, `fight` and `fighter` are the game's own kinds of each."""

    kind: ClassVar[type[Encounter]]
    # The GM's tab that shows the fight.
    tab: ClassVar[str] = "table"
    # The sides that take one turn between them. Everyone else has their own.
    acting_together: ClassVar[Collection[str]] = ()
    side_names: ClassVar[dict[Side, str]] = {"party": "The party", "foes": "The foes"}
    # The heading of the rules pages that a refusal about turns links to.
    rule: ClassVar[str] = ""
    # The fight's heading while nobody has the turn.
    before_turns: ClassVar[str] = "The fight is on"
    # What a player's other tabs say meanwhile, if the players must act and get no prompt.
    summons: ClassVar[str] = ""
    # What a condition's modifier does, for the GM's form.
    modifier_help: ClassVar[str] = "A modifier is added to their rolls."
    # The table whose rows are the bestiary.
    foe_table: ClassVar[Table[Any] | None] = None
    # The game's own moves that make a foe. Each takes `into`.
    foe_moves: ClassVar[Sequence[Move[...]]] = ()

    def can_act(self, play: State, sheet: Any) -> bool:
        """If not, the turn passes over them and their blows on the way are dropped."""
        return is_living(sheet)

    def party(self, play: State) -> Sequence[Any]:
        """Who is in a fight from its start."""
        return play.present(play.game.sheet)

    def new_fighter(self, play: Play, fight: Any, sheet: Any, side: Side) -> Fighter:
        return Fighter()

    def acts_together(self, fight: Any, side: Side) -> bool:
        return side in self.acting_together

    def started(self, play: Play, fight: Any) -> None:
        """The party and the first foes are in. Settle initiative, or ask for it."""

    def joined(self, play: Play, fight: Any, sheet: Any) -> None:
        pass

    def left(self, play: Play, fight: Any, sheet: Any) -> None:
        """Also called for each one still in it as the fight ends."""

    def conditions_changed(self, play: Play, sheet: Any, fighter: Any) -> None:
        """One was put on, was lifted or ran out. They also go when a fighter has `left`."""

    def turn_begins(self, play: Play, fight: Any, sheet: Any) -> None:
        pass

    def turn_ends(self, play: Play, fight: Any, sheet: Any) -> None:
        pass

    def is_settled(self, play: State, turn: str) -> bool:
        """False while someone may yet come before this turn. Until then it is nobody's."""
        return True

    def turn_waits_for(self, play: State, fight: Any) -> Sequence[Prompt]:
        return ()

    def round_ends(self, play: Play, fight: Any) -> None:
        """Set `fight.in_turns` to False here to wait, and call `turns.begin_round` to go on."""

    def bestiary(self, play: State) -> Iterable[tuple[str, str]]:
        """Each foe's name and numbers."""
        rows = play.table(self.foe_table).rows if self.foe_table else ()
        return ((row.text, self.foe_numbers(play, row)) for row in rows)

    def foe_numbers(self, play: State, row: Any) -> str:
        """What the GM chooses a row of `foe_table` by, such as "2 HD · AC 13"."""
        return ""

    def foe(self, play: Play, name: str) -> Any:
        """A new character, not yet added, for one of the bestiary's names."""
        raise NotImplementedError

    def attack(self, play: Play, foe: Any, target: Any) -> None:
        """The foe's usual attack, for when several attack in one go."""
        raise Refusal("These foes attack one at a time.")

    def buttons(self, saga: Screen, fight: Any) -> Sequence[Button | None]:
        """For the head of the fight. One of them should end it, and `ask` first."""
        return [ask(saga, saga.game.moves["end_fight"], "End")]

    def way_to_begin(self, saga: Screen) -> Button | None:
        """Stands where Next turn will, so that nothing else slides under the finger."""
        return None

    def foe_buttons(self, saga: Screen, **into: object) -> Sequence[Button | None]:
        return [ask(saga, move, **into) for move in self.foe_moves]

    def above_the_rows(self, saga: Screen) -> Slot | None:
        return None

    def row(self, saga: Screen, sheet: Any, fighter: Any, *, acting: bool) -> RowParts:
        """`acting` is for a row whose turn it is, or that is opened. Only then offer attacks.

        A row that reads the fight itself is worked out again at every turn, so use `fighter`.
        """
        return RowParts()

    def shows(self, screen: Screen, tab: str, prompt: Prompt) -> bool:
        fight = screen.find(Encounter) if screen.is_gm and tab == self.tab else None
        return bool(fight and fight.of(prompt.owner))


def rules_of(play: State) -> BaseFightRules:
    for rules in play.game.using(BaseFightRules):
        return rules
    raise TypeError(f"{play.game.name} has no fights. Give `Game(kit=...)` its `FightRules`.")
