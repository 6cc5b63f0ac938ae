"""Magic that lasts a while. It lives on the calendar, and ends when it falls due."""

from typing import Annotated

from games.engine import Ask, Event, Locked, Open, State
from games.old_gods.model.belongings import Count, Power
from games.old_gods.model.sheet import Sheet


class Working(Event, kind="old_gods.Working"):
    name: Open[Locked[str]]
    power: Open[Locked[Power]]
    amount: Open[Annotated[Count, Ask(gm=True)]] = 0

    @property
    def gist(self) -> str:
        return {
            "damage": f"+{self.amount} damage",
            "armor": f"+{self.amount} Armor against malevolent magic",
            "shock": f"{self.amount} back to whoever strikes",
            "asset": "an asset with the Green",
        }.get(self.power, "")


def upon(saga: State, sheet: Sheet) -> list[Working]:
    return saga.all(Working, owner=sheet.id)


def strength(saga: State, sheet: Sheet, power: Power) -> int:
    """Two workings of one kind do not add up."""
    return max((w.amount for w in upon(saga, sheet) if w.power == power), default=0)
