"""The general store."""

from calendar import SUNDAY
from typing import Annotated

from pydantic import NonNegativeInt

from games.engine import PLAYERS, Ask, Mine, Play, State, Table, TableRow, move, one_of
from games.southern_gothic.model import arms, health
from games.southern_gothic.model.arms import WeaponClass
from games.southern_gothic.model.belongings import LimitDie, ProtectionTier, Thing, Use
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.money import purses
from games.southern_gothic.money.gear import Owned

Gratis = Annotated[bool, Ask("A gift from God", gm=True)]


class Ware(TableRow):
    aisle: str = "Sundries"
    cost: NonNegativeInt = 1
    effect: str = ""
    use: Use = "other"
    limit: LimitDie = "none"
    heals: NonNegativeInt = 0
    weapon: WeaponClass | None = None
    silver: bool = False
    pointed: bool = False
    protection: ProtectionTier = 0

    def made(self, state: State, paid: int | None = None) -> Thing:
        return Thing(
            name=self.text,
            paid=paid,
            damage=arms.damage(state, self.weapon) if self.weapon else None,
            ranged=bool(self.weapon and self.weapon.ranged),
            protection_when_new=self.protection,
            **self.model_dump(exclude={"low", "high", "text", "aisle", "weapon"}),
        )


WARES = Table.load(__file__, "items", Ware)


def is_dry(play: State) -> bool:
    return play.now.weekday() == SUNDAY


def go_shopping(play: Play, sheet: Sheet) -> None:
    play.require(not sheet.is_locked_up, f"{sheet} is {sheet.custody}.", rule="The store")


@move("Buy", by=PLAYERS, when=has_a_body, small=True)
def buy(
    play: Play, sheet: Mine[Sheet], item: Annotated[str, one_of(WARES)], gratis: Gratis = False
) -> None:
    ware, paid = play.table(WARES).row(item), None
    play.keep_between(sheet)
    play.title = f"{sheet} {'comes by' if gratis else 'buys'} {item}"
    play.require(health.can_bear(sheet, 1), f"{sheet} would collapse under it.", rule="Load")
    if not gratis:
        go_shopping(play, sheet)
        dry = ware.use == "alcohol" and is_dry(play)
        play.require(not dry, "No alcohol is sold on a Sunday.", rule="The store")
        paid = purses.charge(play, sheet, purses.price_for(sheet, ware.cost), item)
    sheet.gear.append(ware.made(play, paid))
    play.say(f"Carrying {sheet.load} of {sheet.capacity}.")
    health.collapse_if_overloaded(play, sheet)


@move(
    "Sell",
    by=PLAYERS,
    when=lambda sheet, thing: has_a_body(sheet) and not thing.is_ticket,
    small=True,
)
def sell(play: Play, sheet: Mine[Sheet], thing: Owned) -> None:
    """For half its cost, and never more than a store was paid for it."""
    go_shopping(play, sheet)
    play.keep_between(sheet)
    play.title, play.button = f"{sheet} sells {thing}", f"Sell {thing} for {thing.resale}"
    sheet.gear.remove(thing)
    purses.receive(play, sheet, thing.resale, f"Sold {thing}")
