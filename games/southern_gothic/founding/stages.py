"""Founding a Saga: the State, the Problem, and three places named from the pool."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Play, Seat, State, Title, aside, move
from games.southern_gothic.model.dice_pool import Pool, as_roll, faces
from games.southern_gothic.model.founding import Founding, Stage, seating, stage_of
from games.southern_gothic.town import places
from games.southern_gothic.town.places import Locale, Standing

DICE_EACH = 2
DICE_IN_A_NAME = 4


NAMING: dict[Stage, Standing] = {
    Stage.SHITHOLE: "The Shithole",
    Stage.TOWN: "Town",
    Stage.RIVAL: "The Rival",
}


def _first_words(play: State) -> dict[int, str]:
    return {r: places.word(play, r, 0) for r in play.the(Founding).pool.readings()}


def _second_words(play: State, first: int) -> dict[int, str]:
    return {r: places.word(play, r, 1) for r in play.the(Founding).pool.without(first).readings()}


def _is_naming(play: State, stage: Stage) -> bool:
    return stage in NAMING and stage is stage_of(play)


# Each move names its stage, so that two people who tap at once do not take two steps.
Current = Annotated[Stage, Ask(hidden=True, initial=lambda play: stage_of(play))]


@move("Name it", by=PLAYERS, when=_is_naming)
def name_place(
    play: Play,
    stage: Current,
    first: Annotated[int, Ask("First word", options=_first_words)],
    second: Annotated[int, Ask("Second word", options=_second_words)],
) -> None:
    name, standing = f"{places.word(play, first, 0)} {places.word(play, second, 1)}", NAMING[stage]
    play.title, play.button = f"{standing} is {name}", f"Call it {name}"
    play.say(as_roll(faces(first, second)), f"{name} is {_lower(standing)}.", milestone=True)
    shithole = _shithole(play)
    if stage is Stage.SHITHOLE:
        shithole.name = name
        title = play.keep(Title)
        if title.name == Title().name:
            title.name = f"{name}, {shithole.state.strip('* ')}"
    else:
        locale = Locale(
            id=places.id_of(standing), name=name, standing=standing, state=shithole.state
        )
        play.add(locale)
        if stage is Stage.RIVAL:
            places.roll_problem(play, locale)
    _go_on(play)


@move(
    "Roll",
    by=PLAYERS,
    when=lambda play, stage: stage is stage_of(play) and stage.number < Stage.SEATING.number,
)
def roll_stage(play: Play, stage: Current) -> None:
    if stage in NAMING:
        first = play.pick("First word", list(_first_words(play)))
        name_place(play, stage, first, play.pick("Second word", list(_second_words(play, first))))
        return
    play.title = f"The Shithole's {stage}"
    (places.roll_state if stage is Stage.STATE else places.roll_problem)(play, _shithole(play))
    _go_on(play)


@move("Reroll the pool", by=GM, when=lambda play: stage_of(play) in {*NAMING, Stage.BONDS})
def reroll_pool(play: Play) -> None:
    founding = play.keep(Founding)
    founding.pool = founding.pool.rerolled(play, "The pool")
    play.title = "The pool is rolled again"
    play.say(aside("The pool is now"), founding.pool.shown)


@move(
    "Move up a chair",
    by=GM,
    when=lambda play: stage_of(play).number < Stage.BONDS.number,
    small=True,
)
def move_up(
    play: Play, seat: Annotated[Seat, Ask(only=lambda seat: seat.role == "player")]
) -> None:
    """The first goes round to the last chair."""
    order = [one.id for one in seating(play)]
    at = order.index(seat.id)
    order.insert(at - 1 if at else len(order), order.pop(at))
    play.keep(Founding).order = order
    play.title = "Round the table"
    play.say(", ".join(one.name for one in seating(play)))


def _shithole(play: Play) -> Locale:
    standing = NAMING[Stage.SHITHOLE]
    return places.home(play) or play.add(
        Locale(id=places.id_of(standing), name=standing, standing=standing)
    )


def _go_on(play: Play) -> None:
    founding = play.keep(Founding)
    founding.stage, founding.pool = list(Stage)[founding.stage.number], Pool()
    if standing := NAMING.get(founding.stage):
        name = f"The pool for {_lower(standing)}"
        count = max(DICE_IN_A_NAME, DICE_EACH * len(play.players))
        founding.pool = Pool.rolled(play, name, count)
        play.say(aside(name), founding.pool.shown)


def _lower(standing: Standing) -> str:
    return standing.replace("The ", "the ")
