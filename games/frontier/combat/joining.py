"""Who is in a fight."""

from typing import Annotated

from games.engine import GM, Ask, Play, Refusal, State, is_living, move
from games.frontier.combat import foes
from games.frontier.model.fight import (
    FEET_IN_A_STRIDE,
    Fight,
    Fighter,
    Side,
    fighter_of,
    is_on,
    other_side,
)
from games.frontier.model.sheet import Sheet

MOST_FIGHTERS = 40

Strides = Annotated[int, Ask("Strides away", low=1, high=99)]
HowMany = Annotated[int, Ask("How many", low=1, high=12)]


@move("More foes", by=GM, when=is_on)
def add_foes(
    play: Play,
    foe: Annotated[str, Ask("Who", options=foes.kinds)],
    count: HowMany = 1,
    strides: Strides = 4,
) -> None:
    for sheet in foes.muster(play, foe, count):
        join_fight(play, sheet, "enemy", strides)
    play.title = "More trouble"


def _could_join(play: State, sheet: Sheet) -> bool:
    return is_on(play) and is_living(sheet) and not fighter_of(play, sheet)


@move("Join the fight", by=GM, when=_could_join)
def join_fight(
    play: Play,
    sheet: Annotated[Sheet, Ask("Who")],
    side: Annotated[Side, Ask(initial=lambda sheet: "posse" if sheet.owner else "enemy")] = "enemy",
    strides: Annotated[Strides, Ask("Strides from the other side")] = 4,
) -> None:
    fight = play.get(Fight)
    facing = [one.fighter.feet for one in fight.roster(play, other_side(side))] or [0]
    gap = strides * FEET_IN_A_STRIDE
    fighter = enlist(
        play, fight, sheet, side, max(facing) + gap if side == "enemy" else min(facing) - gap
    )
    fill_hand(sheet)
    if fight.stage == side:
        fighter.begin_turn(sheet)
    play.say(f"{sheet} joins the {side}.")


@move("Leave the fight", by=GM, when=lambda play, sheet: fighter_of(play, sheet))
def leave_fight(play: Play, sheet: Annotated[Sheet, Ask("Who")]) -> None:
    fight = play.get(Fight)
    fight.fighters = [fighter for fighter in fight.fighters if fighter.who != sheet.id]
    play.title = f"{sheet} is out of the fight"


def enlist(play: Play, fight: Fight, sheet: Sheet, side: Side, feet: int) -> Fighter:
    if len(fight.fighters) >= MOST_FIGHTERS:
        raise Refusal(f"A fight holds {MOST_FIGHTERS} at most. Take the fallen out of it.")
    play.show(sheet, None)
    fight.fighters = [fighter for fighter in fight.fighters if fighter.who != sheet.id]
    fight.fighters.append(Fighter(who=sheet.id, name=sheet.name, side=side, feet=feet))
    return fight.fighters[-1]


def fill_hand(sheet: Sheet) -> None:
    if not sheet.in_hand and (ready := next((one for one in sheet.weapons if one.holster), None)):
        ready.drawn = True
