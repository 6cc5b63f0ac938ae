"""Short rests, nights' sleep, and the food that the days eat."""

from collections import Counter
from datetime import datetime
from typing import Annotated

from games.common.timekeeping import is_running
from games.engine import (
    GM,
    Ask,
    Event,
    Fact,
    Jump,
    Locked,
    Open,
    Play,
    Span,
    State,
    aside,
    bad,
    calendar,
    move,
    odd,
    pass_time,
)
from games.feierland.harm import graveyard
from games.feierland.harm.hit_points import heal
from games.feierland.model import company
from games.feierland.model.classes import Attribute
from games.feierland.model.sheet import Sheet, is_ashore
from games.kit.encounter import is_calm

ENCOUNTER = 1


class Journey(Fact, kind="feierland.Journey"):
    wild: Open[Annotated[bool, Ask("In the wilds, eating their own food")]] = False
    water: Open[Annotated[bool, Ask("Fresh water is easy to find")]] = True

    @property
    def most_rations(self) -> int:
        return 14 if self.water else 7


class Rest(Event, kind="feierland.Rest"):
    """It heals when it ends, so that saves fall due on the way."""

    resting: Locked[list[str]] = []

    def sheets(self, play: Play) -> list[Sheet]:
        found = (play.find(Sheet, id) for id in self.resting)
        return [
            sheet
            for sheet in found
            if sheet and is_ashore(sheet) and not graveyard.is_doomed(play, sheet)
        ]


class ShortRest(Rest, kind="feierland.ShortRest"):
    def happen(self, play: Play) -> None:
        for sheet in self.sheets(play):
            heal(play, sheet, (1 + sheet.modifier(Attribute.CON)) * sheet.level)


class Night(Rest, kind="feierland.Night"):
    sheltered: Open[bool] = True

    def happen(self, play: Play) -> None:
        for sheet in self.sheets(play):
            _wake(play, sheet, play.now, 1, sheltered=self.sheltered)


def _wake(play: Play, sheet: Sheet, first: datetime, nights: int, *, sheltered: bool) -> None:
    sheet.magic.channellings = 0
    for spell in sheet.magic.spells:
        spell.spent = 0
    if sheltered and not sheet.hungry:
        heal(play, sheet, sheet.max_hp)
        return
    dice = "+".join(f"{n}d{sides}" for sides, n in Counter(sheet.dice_by_level).items())
    gained = 0
    for night in range(nights):
        if sheet.hp + gained >= sheet.max_hp:
            break
        roll = play.roll(f"a rough night for {sheet}", dice, secret=sheet.audience is not None)
        play.say(f"{sheet} sleeps badly", roll, at=first + night * calendar.DAY)
        gained += roll.total
    heal(play, sheet, gained)


def _everyone(play: State) -> list[Sheet]:
    return company.with_henchmen(play, company.adventurers(play))


def _can_rest(play: State) -> bool:
    return is_calm(play) and is_running(play)


Resting = Annotated[list[Sheet], Ask("Who", options=company.at_hand, initial=_everyone)]


def _lie_down(play: Play, rest: Rest, sheets: list[Sheet]) -> None:
    play.remove_all(Rest)
    rest.resting = [sheet.id for sheet in sheets]
    if not pass_time(play, play.add(rest).due):
        play.title = "The party settles down to rest"


def cut_short(play: Play, jump: Jump) -> None:
    """A rest that is still on the calendar when the clock stops was not seen through."""
    for rest in play.all(Rest):
        play.remove(rest)
        play.say("The rest is cut short, and does nobody any good.")


@move("Short rest", by=GM, when=_can_rest)
def short_rest(
    play: Play, sheets: Resting = [], minutes: Annotated[int, Ask(low=30, high=60, step=10)] = 30
) -> None:
    """Each gets back (1 + CON modifier) × level HP. You get a secret encounter check."""
    play.title = "A short rest"
    due = calendar.later(play.now, minutes, "minutes")
    _lie_down(play, ShortRest(title="The short rest ends", due=due), sheets)
    die = play.roll("encounter check", "d6", secret=True)
    found = odd("Something finds them.") if die.total == ENCOUNTER else aside("All quiet.")
    play.say("Encounter check", die, found)


@move("Sleep till morning", by=GM, when=_can_rest)
def sleep(play: Play, sheets: Resting = [], sheltered: bool = True) -> None:
    """The fed and sheltered wake with all their HP, and the rest roll their hit dice."""
    play.title = "A night under cover" if sheltered else "A night in the open"
    due = calendar.next_time(play.now, calendar.SUNRISE)
    _lie_down(play, Night(title="The party wakes", due=due, sheltered=sheltered), sheets)


@move("Set where they are", by=GM)
def travel(
    play: Play,
    wild: Annotated[bool, Ask("In the wilds", initial=lambda play: play.the(Journey).wild)],
    water: Annotated[bool, Ask("Water is near", initial=lambda play: play.the(Journey).water)],
) -> None:
    """In the wilds, each sunrise uses a day of everyone's food."""
    journey = play.keep(Journey)
    journey.wild, journey.water = wild, water
    play.title = "Into the wilds" if wild else "Among roofs and cookpots"
    play.say(f"Each can carry {journey.most_rations} days of food.")


def days_pass(play: Play, span: Span) -> None:
    days = span.count(calendar.SUNRISE)
    if not days:
        return
    wild, first = play.the(Journey).wild, calendar.next_time(span.start, calendar.SUNRISE)
    # Nobody stays up for days on end. A Night on the calendar does its own healing.
    slept = span.jump.target - span.jump.origin >= calendar.DAY and not play.all(Night)
    for sheet in _everyone(play):
        sheet.magic.channellings = 0
        was_hungry, sheet.hungry = sheet.hungry, wild and sheet.rations < days
        if sheet.hungry and not was_hungry:
            play.say(bad(f"{sheet} has run out of food."), at=first + sheet.rations * calendar.DAY)
        if wild:
            sheet.rations = max(0, sheet.rations - days)
        if slept and not graveyard.is_doomed(play, sheet):
            _wake(play, sheet, first, days, sheltered=not wild)
