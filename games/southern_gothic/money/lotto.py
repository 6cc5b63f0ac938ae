"""Scratchers, the Lotto, and the Degenerate Gambler's itch."""

from collections import Counter
from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Event,
    Locked,
    Mine,
    Play,
    aside,
    bad,
    calendar,
    chance,
    counted,
    good,
    move,
)
from games.southern_gothic.model.belongings import Thing
from games.southern_gothic.model.limits import once_a_day
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Vibe
from games.southern_gothic.money import purses, store
from games.southern_gothic.money.gear import Owned

SCRATCHER_PRICE = 1
LOTTO_PRICE = 2
PRIZES = {2: 10, 3: 25}
GAMBLED = "Gambled"

Number = Annotated[int, Ask(options=range(1, 7))]


class Drawing(Event, kind="southern_gothic.Drawing"):
    """Each holder has their own, so that a ticket can be undone alone. The first serves all."""

    is_common = True

    holders: Locked[list[str]] = []

    def happen(self, play: Play) -> None:
        roll = play.roll("The Lotto", "3d6")
        play.say("The Lotto drawing:", roll)
        for sheet, ticket in self._close(play):
            _check(play, sheet, ticket, roll.faces)

    def called_off(self, play: Play) -> None:
        for sheet, ticket in self._close(play):
            ticket.played = False
            play.say(f"{ticket} keeps for another night.", to=sheet)

    def _close(self, play: Play) -> list[tuple[Sheet, Thing]]:
        """Takes tonight's drawing off the calendar, and gives every ticket in it."""
        holders = list(self.holders)
        for other in play.all(Drawing):
            holders += other.holders
            play.remove(other)
        sheets = filter(None, (play.find(Sheet, id) for id in dict.fromkeys(holders)))
        return [(sheet, thing) for sheet in sheets for thing in sheet.gear if thing.played]


def matches(picks: list[int], drawn: list[int]) -> int:
    return (Counter(picks) & Counter(drawn)).total()


def _check(play: Play, sheet: Sheet, ticket: Thing, drawn: list[int]) -> None:
    sheet.gear.remove(ticket)
    matched = matches(ticket.numbers, drawn)
    if prize := PRIZES.get(matched):
        sheet.gear.append(_winner(prize))
        won = good(f"{sheet} matches {matched} in the Lotto, and holds a ticket worth {prize}.")
        play.say(won, to=sheet, milestone=True)
    else:
        play.say(f"{sheet} matches {matched}.", bad("Nothing."), to=sheet)


def _winner(prize: int) -> Thing:
    return Thing(name=f"Winning ticket, worth {prize}", use="winner", prize=prize)


def _scratch_dice(sheet: Sheet) -> str:
    return "8d6" if sheet.vibe is Vibe.GAMBLER else "6d6"


def _buy_ticket(play: Play, sheet: Sheet, name: str, price: int) -> None:
    store.go_shopping(play, sheet)
    once_a_day(play, sheet, name, rule="Tickets")
    purses.charge(play, sheet, price, name)
    sheet.today.append(GAMBLED)


@move("Buy a scratcher", by=PLAYERS, when=has_a_body)
def buy_scratcher(
    play: Play, sheet: Mine[Sheet], keep: Annotated[bool, Ask("Keep it for later")] = False
) -> None:
    """Each 6 pays 1 Wealth. Scratched at the counter, it pays on the spot."""
    _buy_ticket(play, sheet, "A scratcher", SCRATCHER_PRICE)
    if keep:
        sheet.gear.append(Thing(name="Scratcher", use="scratcher"))
    else:
        purses.receive(play, sheet, _scratch(play, sheet), "Scratcher winnings")


@move(
    "Scratch", by=PLAYERS, when=lambda sheet, thing: has_a_body(sheet) and thing.use == "scratcher"
)
def scratch(play: Play, sheet: Mine[Sheet], thing: Owned) -> None:
    sheet.gear.remove(thing)
    sheet.today.append(GAMBLED)
    if prize := _scratch(play, sheet):
        sheet.gear.append(_winner(prize))


def _scratch(play: Play, sheet: Sheet) -> int:
    play.title, play.reveal = f"{sheet} scratches a ticket", "scratch"
    dice = _scratch_dice(sheet)
    play.foresee("At least one 6", chance(f"{dice}kh1", lambda best: best == 6))
    roll = play.roll("scratcher", dice, by=sheet)
    prize = roll.faces.count(6)
    play.say(roll, good(f"Wins {prize}.") if prize else bad("Nothing."))
    return prize


@move("Buy a Lotto ticket", by=PLAYERS, when=has_a_body)
def buy_lotto(
    play: Play,
    sheet: Mine[Sheet],
    first: Number = 1,
    second: Number = 2,
    third: Number = 3,
    fourth: Annotated[Number, Ask(when=lambda sheet: sheet.vibe is Vibe.GAMBLER)] = 4,
    tonight: Annotated[bool, Ask("Play it tonight")] = True,
) -> None:
    """Match two of God's three dice for 10 Wealth, or all three for 25."""
    _buy_ticket(play, sheet, "A Lotto ticket", LOTTO_PRICE)
    picks = [first, second, third, fourth][: 4 if sheet.vibe is Vibe.GAMBLER else 3]
    wins = chance("d666", lambda d: matches(picks, list(map(int, str(d)))) in PRIZES)
    play.foresee("To match two or more", wins)
    ticket = Thing(name=f"Lotto {' '.join(map(str, picks))}", use="lotto", numbers=picks)
    sheet.gear.append(ticket)
    play.title = f"{sheet} buys {ticket}"
    if tonight:
        enter(play, sheet, ticket)


@move(
    "Play tonight",
    by=PLAYERS,
    when=lambda sheet, thing: has_a_body(sheet) and thing.use == "lotto" and not thing.played,
    small=True,
)
def play_ticket(play: Play, sheet: Mine[Sheet], thing: Owned) -> None:
    sheet.today.append(GAMBLED)
    play.title = f"{sheet} plays {thing}"
    enter(play, sheet, thing)


def enter(play: Play, sheet: Sheet, ticket: Thing) -> None:
    midnight = calendar.next_time(play.now, calendar.MIDNIGHT)
    if not any(sheet.id in drawing.holders for drawing in play.all(Drawing)):
        title = f"Lotto drawing, for {sheet}"
        play.add(Drawing(title=title, due=midnight, holders=[sheet.id], audience=[sheet.id]))
    ticket.played = True


@move("Cash it", by=PLAYERS, when=lambda sheet, thing: has_a_body(sheet) and thing.use == "winner")
def cash_ticket(play: Play, sheet: Mine[Sheet], thing: Owned) -> None:
    store.go_shopping(play, sheet)
    play.keep_between(sheet)
    play.title = f"{sheet} cashes a winning ticket"
    sheet.gear.remove(thing)
    purses.receive(play, sheet, thing.prize, "A winning ticket")


def is_itching(sheet: Sheet) -> bool:
    return sheet.vibe is Vibe.GAMBLER and has_a_body(sheet) and GAMBLED not in sheet.today


def scratch_the_itch(play: Play, sheet: Sheet, days: int, *, played: bool) -> None:
    """A day that was played is the player's own doing. Each skipped day buys a scratcher."""
    bought = net = 0
    sheet.blue = played and GAMBLED not in sheet.today
    for _ in range(days - played):
        broke = sheet.purse.wealth + net < SCRATCHER_PRICE
        sheet.blue = broke or sheet.is_locked_up or not has_a_body(sheet)
        if sheet.blue:
            break
        roll = play.roll(f"A scratcher for {sheet}", _scratch_dice(sheet), secret=True)
        bought, net = bought + 1, net + roll.faces.count(6) - SCRATCHER_PRICE
    if bought:
        purses.credit(play, sheet, net, f"The itch: {counted(bought, 'scratcher')}")
        play.say(
            f"{sheet} had to have {counted(bought, 'scratcher')}:", f"{net:+} Wealth.", to=sheet
        )
    if sheet.blue:
        play.say(f"{sheet} went a day without gambling.", aside("−1 to tests."), to=sheet.audience)
