"""Recovery rolls, and resting the party."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from math import ceil
from typing import Annotated, Literal

from games.common.timekeeping import is_running
from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Fact,
    Jump,
    Locked,
    Mine,
    Open,
    Play,
    Prompt,
    Refusal,
    State,
    aside,
    good,
    is_living,
    move,
    overall,
    pass_time,
    total,
)
from games.old_gods.health import harm
from games.old_gods.model import actions
from games.old_gods.model.belongings import Stat
from games.old_gods.model.fight import foes
from games.old_gods.model.sheet import Asked, Sheet

Rest = Literal["10 minutes", "1 hour", "10 hours"]
RECOVERIES = ("1 action", "10 minutes", "1 hour", "10 hours")
MINUTES: dict[Rest, int] = {"10 minutes": 10, "1 hour": 60, "10 hours": 600}
# An ally's ability that adds 1, and when it does.
COMFORTS = {"Restful Presence": "within short range", "Generous": "together this last day"}


class Mending(Prompt, kind="old_gods.Mending"):
    points: Open[Locked[int]]

    def applies(self, play: Play) -> bool:
        return super().applies(play) and bool(play.get(Sheet, self.owner).missing)

    def dismissed(self, play: Play) -> None:
        sheet = play.get(Sheet, self.owner)
        for stat, points in fair_split(sheet, self.points).items():
            harm.shift(play, sheet, stat, points)


class Resting(Prompt, kind="old_gods.Resting"):
    length: Open[Locked[Rest]]

    def applies(self, play: Play) -> bool:
        return super().applies(play) and bool(_fitting(play.get(Sheet, self.owner), self.length))

    def dismissed(self, play: Play) -> None:
        _end_rest(play, play.get(Sheet, self.owner), self.length)


class PartyRest(Fact, kind="old_gods.PartyRest"):
    """The clock is running for a rest, and may yet be stopped short."""


def comforts(play: State, sheet: Sheet) -> dict[str, str]:
    allies = [ally for ally in play.present(Sheet) if ally.id != sheet.id]
    return {
        ability: f"+1 {ability}, if {when}"
        for ability, when in COMFORTS.items()
        if any(ally.has(ability) for ally in allies)
    }


Comforts = Annotated[
    list[str],
    Ask("Allies", options=comforts, when=comforts),
    Ask(initial=lambda play, sheet: list(comforts(play, sheet))),
]


@move("Recover", by=PLAYERS, when=is_living)
def recover(play: Play, sheet: Mine[Sheet], helped: Comforts = []) -> None:
    """Your next recovery roll. It does not move the clock."""
    length = RECOVERIES[sheet.recoveries]
    too_long = f"The next recovery takes {length}, and there is a fight on."
    play.require(length not in MINUTES or not foes(play), too_long, rule="Recovery")
    actions.spend(play, sheet)
    play.title = f"{sheet} recovers"
    mend(play, sheet, _roll(play, sheet, helped))


@move("Rest the party", by=GM, when=is_running)
def rest_party(play: Play, length: Rest = "10 minutes") -> None:
    """The clock moves once, and everyone who has a recovery that fits is asked to roll it."""
    play.begin(PartyRest(audience=[]))
    arrived = pass_time(play, play.now + timedelta(minutes=MINUTES[length]))
    play.title = f"The party rests for {length}" if arrived else "The party settles down to rest"


def finish_party_rest(play: Play, jump: Jump) -> None:
    """One that is cut short counts as the longest rest that it had time for."""
    if rest := play.find(PartyRest):
        play.remove(rest)
        minutes = (play.now - jump.origin) / timedelta(minutes=1)
        had = [length for length in MINUTES if MINUTES[length] <= minutes]
        for sheet in play.party(Sheet) if had else ():
            _offer_rest(play, sheet, had[-1])


def _offer_rest(play: Play, sheet: Sheet, length: Rest) -> None:
    for unanswered in play.all(Resting, owner=sheet.id):
        # A player who was away for the night's sleep does not lose it to a later breather.
        length = max(length, unanswered.length, key=RECOVERIES.index)
        play.remove(unanswered)
    if sheet.missing and _fitting(sheet, length):
        play.add(Resting(owner=sheet.id, title=f"You rest for {length}", length=length))
    else:
        _end_rest(play, sheet, length)


def _enough(sheet: Sheet, prompt: Resting) -> str:
    """A night's sleep uses them all. A shorter rest stops once average rolls would mend all."""
    fitting = _fitting(sheet, prompt.length)
    if prompt.length == RECOVERIES[-1] or not fitting:
        return prompt.length
    needed = ceil(sheet.missing / (3.5 + sheet.tier + sheet.recovery_bonus))
    return fitting[: max(1, needed)][-1]


@move("Roll recovery", by=PLAYERS)
def take_rest(
    play: Play,
    prompt: Resting,
    sheet: Asked,
    through: Annotated[
        str,
        Ask(
            "Use recoveries up to",
            options=lambda sheet, prompt: _fitting(sheet, prompt.length),
            initial=_enough,
        ),
    ],
    helped: Comforts = [],
) -> None:
    rolls = _fitting(sheet, through)
    if not rolls:
        raise Refusal(f"{sheet} has used the recoveries that fit this rest.")
    play.title = f"{sheet} rests"
    play.button = f"Roll {len(rolls)} recoveries" if rolls[1:] else ""
    points = sum(_roll(play, sheet, helped) for _ in rolls)
    if rolls[1:]:
        play.say(overall(good(f"{points} points in all")))
    mend(play, sheet, points)
    _end_rest(play, sheet, prompt.length)


@move("Keep watch instead", by=PLAYERS)
def keep_watch(play: Play, prompt: Resting) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.title = f"{sheet} keeps watch"
    _end_rest(play, sheet, prompt.length)


def mend(play: Play, sheet: Sheet, points: int) -> None:
    """The player is asked to split the points only where there is a choice."""
    wounded = [stat for stat, pool in sheet.pools.items() if pool.missing]
    if wounded[1:] and points < sheet.missing:
        play.add(Mending(owner=sheet.id, title=f"Share {points} among your Pools", points=points))
        return
    for stat in wounded:
        harm.shift(play, sheet, stat, points)
    if not wounded:
        play.say(aside("Every Pool is full already."))


def fair_split(sheet: Sheet, points: int) -> dict[Stat, int]:
    """Each point goes to the wounded Pool that is lowest."""
    split = dict.fromkeys(Stat, 0)
    for _ in range(min(points, sheet.missing)):
        room = [stat for stat in Stat if split[stat] < sheet.pools[stat].missing]
        split[min(room, key=lambda stat: sheet.pools[stat].points + split[stat])] += 1
    return split


def _suggested(stat: Stat) -> Callable[[Sheet, Mending], int]:
    return lambda sheet, prompt: fair_split(sheet, prompt.points)[stat]


@move("Place the points", by=PLAYERS)
def place_points(
    play: Play,
    prompt: Mending,
    sheet: Asked,
    might: Annotated[int, Ask(low=0, high=999, initial=_suggested(Stat.MIGHT))],
    speed: Annotated[int, Ask(low=0, high=999, initial=_suggested(Stat.SPEED))],
    intellect: Annotated[int, Ask(low=0, high=999, initial=_suggested(Stat.INTELLECT))],
) -> None:
    split = dict(zip(Stat, (might, speed, intellect), strict=True))
    for stat, points in split.items():
        if points > (room := sheet.pools[stat].missing):
            raise Refusal(f"{stat} has room for {room}.", field=stat.lower())
    require_all_placed(sum(split.values()), min(prompt.points, sheet.missing))
    play.title = f"{sheet} mends"
    for stat, points in split.items():
        harm.shift(play, sheet, stat, points)


def require_all_placed(placed: int, points: int) -> None:
    if placed != points:
        off = f"{points - placed} left" if placed < points else f"{placed - points} too many"
        raise Refusal(f"Place {points} in all: {off}.")


def _fitting(sheet: Sheet, length: str) -> Sequence[str]:
    return RECOVERIES[sheet.recoveries : RECOVERIES.index(length) + 1]


def _roll(play: Play, sheet: Sheet, helped: Sequence[str]) -> int:
    name = RECOVERIES[sheet.recoveries]
    adds = {"Tier": sheet.tier, "bonus": sheet.recovery_bonus, **dict.fromkeys(helped, 1)}
    bonus = sum(adds.values())
    play.foresee(f"1d6 + {bonus}: {1 + bonus} to {6 + bonus} points a roll")
    roll = play.roll(f"{name} recovery", "d6", by=sheet)
    arithmetic = " ".join(f"+{amount} {why}" for why, amount in adds.items() if amount)
    play.say(roll, aside(f"{arithmetic} ="), total(roll.total + bonus), aside(f"({name})"))
    sheet.recoveries += 1
    if sheet.recoveries == len(RECOVERIES):
        _wake(play, sheet)
        play.say("All four recoveries are ready again.")
    return roll.total + bonus


def _end_rest(play: Play, sheet: Sheet, length: Rest) -> None:
    """A night makes all four ready again, however many were rolled."""
    if length == RECOVERIES[-1]:
        _wake(play, sheet)


def _wake(play: Play, sheet: Sheet) -> None:
    sheet.recoveries, sheet.insight_used = 0, False
    # Or the same night would pay for the fresh four as well.
    play.remove_all(Resting, owner=sheet.id)
