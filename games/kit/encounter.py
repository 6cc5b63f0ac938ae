"""A fight as it is stored: who is in it, in what order, and who has had their turn."""

from collections.abc import Sequence
from typing import Annotated, Literal, Protocol, TypeVar, get_args

from pydantic import GetPydanticSchema

from games.engine import Item, Locked, Open, Record, Scene, Seen, State, counted, signed

Side = Literal["party", "foes"]
# Every game stores its fight as "<package>.Fight", so this is the id of each.
FIGHT = "scene-Fight"


class Condition(Item):
    text: str
    # How many more of its bearer's turns it lasts. With None, until it is lifted.
    rounds: int | None = None
    modifier: int = 0
    # Put on in its bearer's own turn, which so does not count.
    is_new: bool = False

    def __str__(self) -> str:
        lasts = self.rounds and counted(self.rounds, "round")
        modifier = self.modifier and signed(self.modifier)
        return ", ".join(str(part) for part in (self.text, modifier, lasts) if part)


class Fighter(Item):
    """Its id is its character's. Subclass it for what the game counts, such as actions left."""

    side: Side = "foes"
    # Whether they take their turn with the rest of their side.
    with_side: bool = False
    # Whether their turn this round has begun, and whether it is over.
    begun: bool = False
    done: bool = False
    # Fled, surrendered or talked round. They stay on the roster for the reckoning.
    out: bool = False
    conditions: list[Condition] = []
    # For a follower, the character whose player is told when it is their turn.
    leader: str = ""

    @property
    def turn(self) -> str:
        """What `Encounter.turn` holds when it is theirs."""
        return self.side if self.with_side else self.id

    @property
    def is_hidden(self) -> bool:
        """Then no player's copy of the fight has them, and the turn passes over them."""
        return self.seen is Seen.GM


F_co = TypeVar("F_co", bound=Fighter, covariant=True)


# A list to pydantic, which handles a `Sequence` in Python. To mypy, a game may narrow it.
Fighters = Annotated[
    Open[Locked[Sequence[F_co]]],
    GetPydanticSchema(lambda source, handler: handler(list[get_args(source)[0]])),  # type: ignore[misc]
]


class Roster(Protocol[F_co]):
    @property
    def fighters(self) -> Sequence[F_co]: ...


class Encounter(Scene, kind="kit.Encounter"):
    """Subclass it as `kind="<package>.Fight"`, and narrow `fighters` to the game's own."""

    name: Open[Locked[str]] = ""
    round: Open[Locked[int]] = 1
    # False while the fight waits for something of the game's, such as initiative.
    in_turns: Open[Locked[bool]] = False
    # A fighter's id or a side, or nothing while nobody can act.
    turn: Open[Locked[str]] = ""
    # In the order that they act.
    fighters: Fighters[Fighter] = []
    # An upgrader cannot tell a player's character from an NPC. It sets this to False for a fight
    # that was stored with no sides, which are sorted once a turn ends or someone joins.
    has_sides: Open[Locked[bool]] = True

    def __str__(self) -> str:
        return self.name or "The fight"

    @classmethod
    def only_id(cls) -> str:
        return FIGHT

    def of(self: Roster[F_co], who: Record | str) -> F_co | None:
        """Their place on the roster, unless they are out."""
        id = who if isinstance(who, str) else who.id
        for one in self.fighters:
            if one.id == id and not one.out:
                return one
        return None

    def side_of(self, sheet: Record) -> Side:
        """With nothing else to go by, the players are one side and the NPCs the other."""
        fighter = self.of(sheet)
        if fighter and self.has_sides:
            return fighter.side
        return "party" if sheet.owner else "foes"

    def sort_sides(self, play: State) -> None:
        if not self.has_sides:
            for fighter in self.fighters:
                if sheet := play.find(Record, fighter.id):
                    fighter.side = self.side_of(sheet)
            self.has_sides = True

    def is_turn_of(self, who: Record | str) -> bool:
        fighter = self.of(who)
        return bool(fighter and fighter.turn == self.turn and not fighter.done)

    @property
    def moment(self) -> str:
        """Stands for this very turn, so that a tap meant for an earlier one can be refused."""
        return f"{self.round} {self.turn}"


def is_on(play: State) -> bool:
    return play.is_under_way(Encounter)


def is_calm(play: State) -> bool:
    return not is_on(play)


def fighter_of(play: State, sheet: Record) -> Fighter | None:
    fight = play.find(Encounter)
    return fight.of(sheet) if fight else None
