"""Giving and stealing."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Locked, Mine, Play, Prompt, Refusal, State, bad, move
from games.southern_gothic import health, lotto, money
from games.southern_gothic.attributes import AttributeTest, Boosted, Result
from games.southern_gothic.belongings import Property, Thing, Vehicle
from games.southern_gothic.manners import known_as, mind_the_hidden
from games.southern_gothic.sheet import Attribute, Sheet, has_a_body

THEFT_DR = 12

Other = Annotated[Sheet, Ask("Who", only=has_a_body)]
Amount = Annotated[int, Ask("Wealth", low=0)]


class Theft(Prompt, kind="southern_gothic.Theft"):
    """God says what the thief finds, since a player cannot see into another's pockets."""

    thief: Locked[str] = ""
    victim: Locked[str] = ""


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


def _listed(wealth: int, goods: list[Property]) -> str:
    if not (wealth or goods):
        raise Refusal("Choose some Wealth or some goods.", field="wealth")
    return ", ".join([f"{wealth} Wealth"] * bool(wealth) + [str(one) for one in goods])


@move("Give", by=PLAYERS, when=lambda sheet, to: has_a_body(sheet) and to.id != sheet.id)
def give(
    play: Play,
    sheet: Mine[Sheet],
    to: Annotated[Other, Ask("To")],
    wealth: Amount = 0,
    goods: Annotated[list[Property], Ask(options=goods_of)] = [],
) -> None:
    """Only the two of you and God will know."""
    play.keep_between([sheet, to])
    mind_the_hidden(play, sheet, to)
    play.title = f"{sheet} gives {to} {_listed(wealth, goods)}"
    if wealth:
        paid = money.charge(play, sheet, wealth, f"Given to {known_as(to)}")
        money.receive(play, to, paid, f"From {known_as(sheet)}")
    for one in goods:
        hand_over(play, sheet, to, one)


@move("Steal", by=PLAYERS, when=lambda sheet, victim: has_a_body(sheet) and victim.id != sheet.id)
def steal(
    play: Play,
    sheet: Mine[Sheet],
    victim: Annotated[Other, Ask("From")],
    after: Annotated[str, Ask("What you are after")] = "",
    boosted: Boosted = False,
) -> None:
    """A Bounce Test that only you and God see. On snake eyes you are caught in the act."""
    play.keep_between(sheet)
    play.title = f"{sheet} tries to steal from {victim}"
    result = AttributeTest(sheet, Attribute.BOUNCE, THEFT_DR, boosted).roll(play)
    if result.passed:
        title = f"{sheet} steals from {victim}" + (f", after {after}" if after else "")
        play.add(Theft(title=title, thief=sheet.id, victim=victim.id))
        play.say("God will say what you find.")
    elif result is Result.CRITICAL_FAILURE:
        play.keep_between([sheet, victim])
        play.say(bad(f"{victim} catches {sheet} stealing."), milestone=True)
    mind_the_hidden(play, sheet, victim)


def _loot(play: State, prompt: Theft) -> list[Property]:
    victim = play.find(Sheet, prompt.victim)
    return goods_of(victim) if victim else []


@move("Say what is taken", by=GM)
def settle_theft(
    play: Play,
    prompt: Theft,
    wealth: Amount = 0,
    goods: Annotated[list[Property], Ask(options=_loot)] = [],
) -> None:
    thief, victim = play.get(Sheet, prompt.thief), play.get(Sheet, prompt.victim)
    play.keep_between(thief)
    play.foresee(f"{victim} has {victim.purse.wealth} Wealth.")
    wealth = min(wealth, victim.purse.wealth)
    play.title = "A theft"
    haul = _listed(wealth, goods) if wealth or goods else "nothing"
    play.say(f"{thief} steals {haul} from {known_as(victim)}.", milestone=True)
    money.credit(play, victim, -wealth, "Gone missing")
    money.receive(play, thief, wealth, f"Stolen from {known_as(victim)}")
    for one in goods:
        hand_over(play, victim, thief, one)
