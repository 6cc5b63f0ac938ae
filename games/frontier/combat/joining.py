"""Starting a fight and joining one: the kit's moves, with a distance on the street."""

from collections.abc import Sequence
from typing import Annotated, Literal

from games.engine import GM, Ask, Character, Hidden, Play, is_living, move, one_of
from games.frontier import creation, folks
from games.frontier.combat import initiative
from games.frontier.model.fight import Fight
from games.frontier.model.sheet import Sheet
from games.kit import Side, encounter, fight_moves, fights, foes
from games.kit.foes import HowMany, Into, Unseen

USUAL_STRIDES = 4
OPENINGS = {"face-off": "A face-off", **initiative.DROPS}
SIDES: dict[Side, str] = {"party": "The posse", "foes": "The enemy"}

Opening = Annotated[Literal["face-off", "party", "foes"], Ask("It opens with", options=OPENINGS)]
Anyone = Annotated[Sheet, Ask(options=fight_moves.candidates, suggests=True, only=is_living)]
Strides = Annotated[int, Ask("Strides away", low=1, high=99)]


@move("Start a fight", by=GM, when=encounter.is_calm)
def start_fight(
    play: Play,
    opening: Opening = "face-off",
    foe: Annotated[str | None, one_of(folks.FOES, "Against")] = None,
    count: HowMany = 2,
    strides: Strides = USUAL_STRIDES,
    named: Annotated[list[Anyone], Ask("Folks in it")] = [],
) -> None:
    """Everyone who is here joins the posse's side. With no foe, it is an emergency run in turns."""
    if named or not foe:
        fights.start(play, named)
    quick = foes.bring(play, lambda: folks.quick_foe(play, foe), count, None, False) if foe else []
    _place(play, [*named, *quick], strides)
    play.title, play.button = "A fight breaks out" if named or foe else "Every second counts", ""
    if opening != "face-off":
        initiative.get_the_drop(play, opening)


@move("Quick foes", by=GM)
def add_foes(
    play: Play,
    foe: Annotated[str, one_of(folks.FOES, "Who")],
    count: HowMany = 1,
    into: Into = None,
    strides: Annotated[Strides, Ask(when=lambda into: not into)] = USUAL_STRIDES,
    hidden: Unseen = False,
) -> None:
    _place(play, foes.bring(play, lambda: folks.quick_foe(play, foe), count, into, hidden), strides)


@move("Someone with a name", by=GM)
def make_foe(
    play: Play,
    calling: folks.Calling,
    name: creation.Name = "",
    into: Into = None,
    hidden: Unseen = False,
) -> None:
    foes.bring(play, lambda: folks.named_npc(play, calling, name), 1, into, hidden)


@move("Bring into the fight", by=GM, when=fight_moves.join_fight.when)
def join_fight(
    play: Play,
    sheet: Anyone,
    side: Annotated[
        Side, Ask(options=SIDES, initial=lambda sheet: "party" if sheet.owner else "foes")
    ] = "foes",
    strides: Annotated[Strides, Ask("Strides from the other side")] = USUAL_STRIDES,
    hidden: Hidden = False,
) -> None:
    fight_moves.join_fight(play, sheet, side, hidden)
    _place(play, [sheet], strides)
    sheet.fill_hand()


def _place(play: Play, sheets: Sequence[Character], strides: int) -> None:
    fight = play.the(Fight)
    for fighter in filter(None, map(fight.of, sheets)):
        fight.place(fighter, strides)
