"""Giving Wealth and goods."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, Refusal, move
from games.southern_gothic.model import health
from games.southern_gothic.model.belongings import Property, Thing, Vehicle
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.visibility import known_as
from games.southern_gothic.money import lotto, purses

Amount = Annotated[int, Ask("Wealth", low=0)]


def goods_of(sheet: Sheet) -> list[Property]:
    return [*sheet.gear, *sheet.vehicles]


def hand_over(play: Play, giver: Sheet, taker: Sheet, goods: Property) -> None:
    if isinstance(goods, Vehicle):
        giver.vehicles.remove(goods)
        taker.vehicles.append(goods)
    elif isinstance(goods, Thing):
        giver.gear.remove(goods)
        goods.stowed = not (goods.is_ticket or health.can_bear(taker, 1))
        taker.gear.append(goods)
        if goods.played:
            lotto.enter(play, taker, goods)


def spell_haul(wealth: int, goods: list[Property]) -> str:
    if not (wealth or goods):
        raise Refusal("Choose some Wealth or some goods.", field="wealth")
    return ", ".join([f"{wealth} Wealth"] * bool(wealth) + [str(one) for one in goods])


@move("Give", by=PLAYERS, when=lambda sheet, to: has_a_body(sheet) and to.id != sheet.id)
def give(
    play: Play,
    sheet: Mine[Sheet],
    to: Annotated[Sheet, Ask(only=has_a_body)],
    wealth: Amount = 0,
    goods: list[Property] = [],
) -> None:
    """Only the two of you and God will know."""
    play.keep_between([sheet, to])
    play.title = f"{sheet} gives {to} {spell_haul(wealth, goods)}"
    if wealth:
        paid = purses.charge(play, sheet, wealth, f"Given to {known_as(to)}")
        purses.receive(play, to, paid, f"From {known_as(sheet)}")
    for one in goods:
        hand_over(play, sheet, to, one)
