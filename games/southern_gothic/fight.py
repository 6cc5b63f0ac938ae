"""A fight: who is in it, initiative, turns, and who is riding in what."""

from itertools import groupby
from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Jump,
    Mine,
    Play,
    Prompt,
    Refusal,
    State,
    Turn,
    TurnOrder,
    calendar,
    counted,
    move,
    odd,
    pass_time,
)
from games.southern_gothic import scenes, vehicles
from games.southern_gothic.attacks import Incoming, take_turn
from games.southern_gothic.attributes import AttributeTest
from games.southern_gothic.manners import meet
from games.southern_gothic.opposed import standing
from games.southern_gothic.scenes import MOST_FIGHTERS, Fight, Ride, ride_of
from games.southern_gothic.sheet import Attribute, Sheet, has_a_body

TURNS_A_MINUTE = 10


def is_on(play: State) -> bool:
    return bool(play.find(Fight))


def is_in_it(play: State, sheet: Sheet) -> bool:
    return has_a_body(sheet) and sheet.id in play.the(Fight).fighters


@move("Start a fight", by=GM, when=lambda play: not is_on(play))
def start_fight(play: Play) -> None:
    play.title = "A fight breaks out"
    muster(play)


def muster(play: Play) -> Fight:
    """The fight, which starts with every player's character who is here and able."""
    play.turn_to("table")
    if fight := play.find(Fight):
        return fight
    able = [s for s in play.party(Sheet) if has_a_body(s) and not s.is_locked_up]
    return play.begin(Fight(fighters=[s.id for s in able if not play.is_absent(s)]))


def bring_in(play: Play, sheet: Sheet) -> None:
    fight = muster(play)
    if len(fight.fighters) >= MOST_FIGHTERS:
        raise Refusal(f"A fight holds {MOST_FIGHTERS} at most.")
    meet(play, sheet)
    fight.join(sheet)
    play.title = f"{sheet} joins the fight"


@move("Bring into a fight", by=GM, when=lambda play, sheet: not is_in_it(play, sheet))
def add_foe(play: Play, sheet: Annotated[Sheet, Ask("Who", only=has_a_body)]) -> None:
    """If the players have not met them, they do now."""
    bring_in(play, sheet)


@move("Flee", by=PLAYERS, when=is_in_it)
def leave_fight(play: Play, sheet: Mine[Sheet]) -> None:
    fight = play.get(Fight)
    fight.drop(sheet)
    fight.fighters.remove(sheet.id)
    play.title = f"{sheet} is out of the fight"
    _dismiss_extra(play, sheet)


@move("Roll initiative", by=GM, when=lambda play: play.the(Fight).fighters)
def roll_initiative(play: Play) -> None:
    fight = play.get(Fight)
    able = [sheet for sheet in fight.sheets(play) if has_a_body(sheet)]
    foes = [sheet for sheet in able if sheet.is_npc]
    roll = play.roll("Which side goes first", "d6")
    play.title = "Initiative"
    play.say(roll, odd("Players first." if roll.total % 2 else "Enemies first."))
    players = _by_bounce(play, [sheet for sheet in able if not sheet.is_npc])
    order = players + foes if roll.total % 2 else foes + players
    fight.order = TurnOrder(turns=[Turn(id=sheet.id, name=sheet.name) for sheet in order])


def _by_bounce(play: Play, sheets: list[Sheet]) -> list[Sheet]:
    if len(sheets) < 2:
        return sheets
    results = {}
    for sheet in sheets:
        test = AttributeTest(sheet, Attribute.BOUNCE)
        roll = test.throw(play)
        play.say(sheet.name, *test.shown(roll))
        results[sheet.id] = standing(roll.total, test.bonus)
    ranked = sorted(sheets, key=lambda sheet: results[sheet.id], reverse=True)
    ties = groupby(ranked, key=lambda sheet: results[sheet.id])
    return [sheet for _, tied in ties for sheet in _by_bounce(play, list(tied))]


@move("Pass", by=PLAYERS, when=lambda play, sheet: play.the(Fight).order.is_turn_of(sheet.id))
def pass_turn(play: Play, sheet: Mine[Sheet]) -> None:
    play.title = f"{sheet} ends their turn"
    take_turn(play, sheet)


@move(
    "Act now",
    by=GM,
    when=lambda play, sheet: (
        sheet.id in play.the(Fight).order and not play.the(Fight).order.is_turn_of(sheet.id)
    ),
)
def act_now(play: Play, sheet: Sheet) -> None:
    """They take this place in the order from now on."""
    order = play.get(Fight).order
    order.drop(sheet.id)
    order.turns.insert(order.at, Turn(id=sheet.id, name=sheet.name))
    play.title = f"{sheet} goes next"


def _riders(play: State, sheet: Sheet) -> list[Sheet]:
    fighters = play.the(Fight).sheets(play)
    return [s for s in fighters if has_a_body(s) and s.id != sheet.id and not ride_of(play, s)]


@move(
    "Get in",
    by=PLAYERS,
    when=lambda play, sheet: (
        is_in_it(play, sheet) and any(v.hp for v in sheet.vehicles) and not ride_of(play, sheet)
    ),
)
def get_in(
    play: Play,
    sheet: Mine[Sheet],
    vehicle: Annotated[
        vehicles.Garaged, Ask(options=lambda sheet: [v for v in sheet.vehicles if v.hp])
    ],
    passengers: Annotated[list[Sheet], Ask(options=_riders)] = [],
) -> None:
    """It takes the damage for everyone aboard, and the driver can run people down."""
    vehicles.take_the_wheel(play, sheet, vehicle)
    seats = f"{vehicle} seats {vehicle.seats}."
    play.require(len(passengers) < vehicle.seats, seats, field="passengers", rule="Vehicles")
    fight, aboard = play.get(Fight), [sheet, *passengers]
    for rider in aboard:
        fight.put_on_foot(rider)
    fight.rides.append(Ride(driver=sheet.id, vehicle=vehicle.id, aboard=[s.id for s in aboard]))
    play.title = f"{sheet} is at the wheel: {vehicle}"


@move("Get out", by=PLAYERS, when=lambda play, sheet: ride_of(play, sheet))
def get_out(play: Play, sheet: Mine[Sheet]) -> None:
    play.get(Fight).put_on_foot(sheet)
    play.title = f"{sheet} is on foot"


@move("End the fight", by=GM, when=is_on)
def end_fight(play: Play) -> None:
    fight = play.get(Fight)
    for sheet in fight.sheets(play):
        _dismiss_extra(play, sheet)
    play.remove(fight)
    play.title = "The fight is over"
    minutes = fight.turns_taken // TURNS_A_MINUTE
    if fight.turns_taken:
        play.say(f"It took {counted(fight.turns_taken, 'Turn')}.")
    if minutes and not play.find(Jump):
        pass_time(play, calendar.later(play.now, minutes, "minutes"), "minutes")


def _dismiss_extra(play: Play, sheet: Sheet) -> None:
    if sheet.shelf != "extras":
        return
    for prompt in play.all(Prompt):
        if prompt.owner == sheet.id or (
            isinstance(prompt, Incoming) and prompt.attacker == sheet.id
        ):
            play.remove(prompt)
    scenes.call_off(play, sheet)
    play.remove(sheet)
