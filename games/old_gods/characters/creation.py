"""Making a character from the sentence: by hand, in one tap, or ready-made."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from games.engine import (
    PLAYERS,
    REQUIRED,
    Ask,
    Play,
    Player,
    Refusal,
    Seat,
    State,
    Table,
    TableRow,
    listed_in,
    move,
    one_of,
)
from games.old_gods.characters import abilities, goods
from games.old_gods.characters.advancement import SKILLS
from games.old_gods.characters.cyphers import CYPHERS
from games.old_gods.health.recovery import require_all_placed
from games.old_gods.model.belongings import Skill, Stat
from games.old_gods.model.sheet import Pool, Sheet

T = TypeVar("T", bound=TableRow)

POINTS_TO_PLACE = 6
STARTING_ABILITIES = 2
STARTING_DOLLARS = 10


class Type(TableRow):
    note: str = ""
    might: int = 9
    speed: int = 9
    intellect: int = 10
    edge: Stat = Stat.MIGHT
    other_edge: Stat | None = None
    cyphers: int = 2
    # Names from the goods list, between semicolons.
    kit: str = ""


class ReadyMade(TableRow):
    descriptor: str = ""
    type: str = ""
    focus: str = ""
    skills: str = ""
    story: str = ""

    @property
    def sentence(self) -> str:
        return f"{self.descriptor} {self.type}" + (f" who {self.focus}" if self.focus else "")


TYPES = Table.load(__file__, "types", Type)
DESCRIPTORS = Table.load(__file__, "descriptors", TableRow)
FOCI = Table.load(__file__, "foci", TableRow)
NAMES = Table.load(__file__, "names", TableRow)
READY_MADE = Table.load(__file__, "ready_made", ReadyMade)

Extra = Annotated[int, Ask(low=0, high=POINTS_TO_PLACE)]


def unclaimed(play: State) -> dict[str, ReadyMade]:
    taken = {sheet.name for sheet in play.all(Sheet) if sheet.owner}
    return {row.text: row for row in play.table(READY_MADE).rows if row.text not in taken}


# Those taken stay on the list, so that a form never slips to the next one.
Claimed = Annotated[
    str, one_of(READY_MADE), Ask(initial=lambda play: next(iter(unclaimed(play)), REQUIRED))
]


@move("Make a character", by=PLAYERS)
def make_character(
    play: Play,
    seat: Player,
    name: str,
    descriptor: Annotated[str, one_of(DESCRIPTORS)],
    type: Annotated[str, one_of(TYPES)],
    focus: Annotated[str, one_of(FOCI)],
    might: Extra = 2,
    speed: Extra = 2,
    intellect: Extra = 2,
    other_edge: bool = False,
    skill: Annotated[str | None, one_of(SKILLS, "Trained in")] = None,
    second_skill: Annotated[str | None, one_of(SKILLS, "And in")] = None,
) -> None:
    """Start from the sentence. Every number can be changed later."""
    require_all_placed(might + speed + intellect, POINTS_TO_PLACE)
    is_taken = any(other.name.casefold() == name.casefold() for other in play.party(Sheet))
    play.require(not is_taken, f"The party has a {name} already.", field="name")
    sheet = Sheet(name=name, descriptor=descriptor, type=type, focus=focus)
    trained = [one for one in (skill, second_skill) if one]
    _outfit(play, sheet, seat, trained, (might, speed, intellect), other_edge=other_edge)


@move("Make one for me", by=PLAYERS, stands_alone=True)
def quick_character(play: Play, seat: Player) -> None:
    """A whole character at random, ready to play."""

    def drawn(table: Table[T], unless: Sequence[str] = ()) -> str:
        texts = play.table(table).texts
        return play.pick(table.name, [text for text in texts if text not in unless] or texts)

    others = play.party(Sheet)
    sheet = Sheet(
        name=drawn(NAMES, [other.name for other in others]),
        descriptor=drawn(DESCRIPTORS),
        type=drawn(TYPES, [other.type for other in others]),
        focus=drawn(FOCI),
    )
    first = drawn(SKILLS)
    _outfit(play, sheet, seat, [first, drawn(SKILLS, [first])])


@move("Claim a ready-made character", by=PLAYERS)
def claim_character(play: Play, seat: Player, name: Claimed) -> None:
    row = unclaimed(play).get(name)
    if row is None:
        raise Refusal(f"Someone has claimed {name} already.", field="name")
    sheet = Sheet(name=name, descriptor=row.descriptor, type=row.type, focus=row.focus)
    sheet.notes = row.story
    _outfit(play, sheet, seat, listed_in(row.skills))


def arrive(play: Play, sheet: Sheet, seat: Seat, dollars: int) -> None:
    sheet.owner = seat.id
    play.add(sheet)
    goods.credit(play, sheet, dollars, "In their pocket")
    play.title = f"{sheet} comes up the holler"
    play.say(f"{sheet} is {sheet.sentence}.", milestone=True)
    if not play.is_gm:
        # The main screen, which shows the new sheet and goes on to follow any fight.
        play.turn_to("")


def _outfit(
    play: Play,
    sheet: Sheet,
    seat: Seat,
    skills: Sequence[str],
    extra: Sequence[int] = (2, 2, 2),
    *,
    other_edge: bool = False,
) -> None:
    type = play.table(TYPES).row(sheet.type)
    edge = (other_edge and type.other_edge) or type.edge
    for stat, base, more in zip(Stat, (type.might, type.speed, type.intellect), extra, strict=True):
        points = max(1, base + more)
        sheet.pools[stat] = Pool(points=points, most=points, edge=int(stat is edge))
    sheet.skills = [Skill(name=name) for name in dict.fromkeys(skills)]
    own = [row for row in abilities.open_to(play, sheet).values() if row.source]
    sheet.abilities = [row.as_ability() for row in own[:STARTING_ABILITIES]]
    for name in listed_in(type.kit):
        goods.stow(sheet, play.table(goods.GOODS).row(name))
    sheet.cypher_limit = max(0, min(type.cyphers, 9))
    for _ in range(sheet.cypher_limit):
        _, recipe = play.draw(CYPHERS, secret=True)
        sheet.cyphers.append(recipe.at_level(play.roll("level", recipe.level, secret=True).total))
    arrive(play, sheet, seat, STARTING_DOLLARS)
