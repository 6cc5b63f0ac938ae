"""The Killer: who, wearing what, with which weapon, and more HP than anyone is told."""

from typing import Annotated

from games.engine import GM, GM_ONLY, Ask, Fact, Locked, Play, State, Table, TableRow, aside, move
from games.southern_gothic.model import arms, dice_pool
from games.southern_gothic.model.arms import WeaponClass
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.town import townsfolk

MOST_LISTED = 6


class KillerRow(TableRow):
    clothing: str = "something that used to be white"
    weapon: str = "Something sharp"
    weapon_class: WeaponClass = WeaponClass.MEDIUM_MELEE


KILLERS = Table.load(__file__, "killer", KillerRow)


class KillerSecrets(Fact, kind="southern_gothic.Legend"):
    """What God rolled for one Killer, which stays God's when the Killer is revealed."""

    killer: Locked[str] = ""
    dice: Locked[list[int]] = []
    identity: str = ""
    clothing: Annotated[str, Ask("Signature clothing")] = ""
    weapon: Locked[str] = ""


def at_large(state: State) -> list[tuple[KillerSecrets, Sheet]]:
    legends = state.all(KillerSecrets, last=MOST_LISTED)
    return [(legend, sheet) for legend in legends if (sheet := state.find(Sheet, legend.killer))]


@move("Roll up a Killer", by=GM)
def make_killer(
    play: Play, name: Annotated[str, Ask(help="Leave it empty to roll one.")] = ""
) -> None:
    """Hidden from the players until you reveal them."""
    play.keep_between(GM_ONLY)
    rolls = [play.draw(KILLERS)[0] for _ in range(3)]
    hp = play.roll("The Killer's HP", "11+d10")
    sheet = townsfolk.make_one(play, name)
    sheet.killer, sheet.fixed_hp, sheet.hp = True, hp.total, hp.total
    sheet.gear = []
    legend = play.add(
        KillerSecrets(killer=sheet.id, dice=[roll.total for roll in rolls], audience=[])
    )
    play.say(*rolls)
    arrange_killer(play, legend, 0)
    play.say(hp, aside("+11 ="), f"{hp.total} HP")


def _orders(play: State, legend: KillerSecrets) -> dict[int, str]:
    orders = dice_pool.orders(play.table(KILLERS), legend.dice)
    return {at: _describe(play, *order) for at, order in enumerate(orders)}


def _describe(state: State, who: KillerRow, wearing: KillerRow, wielding: KillerRow) -> str:
    weapon = f"{wielding.weapon} ({arms.damage(state, wielding.weapon_class)})"
    return f"{who.text[:1].upper()}{who.text[1:]}, in {wearing.clothing}. {weapon}."


@move("Rearrange the dice", by=GM)
def arrange_killer(
    play: Play, legend: KillerSecrets, order: Annotated[int, Ask(options=_orders)]
) -> None:
    """The same three dice, in any order. A weapon keeps its damage."""
    sheet = play.get(Sheet, legend.killer)
    who, wearing, wielding = dice_pool.orders(play.table(KILLERS), legend.dice)[order]
    sheet.gear = [thing for thing in sheet.gear if thing.name != legend.weapon]
    arms.arm(play, sheet, wielding.weapon, wielding.weapon_class)
    legend.identity, legend.clothing, legend.weapon = who.text, wearing.clothing, wielding.weapon
    play.keep_between(GM_ONLY)
    play.title = f"{sheet} is the Killer"
    play.say(_describe(play, who, wearing, wielding))


def _killers(play: State) -> list[Sheet]:
    return [sheet for _, sheet in at_large(play)]


def _is_down(sheet: Sheet) -> bool:
    return sheet.killer and bool(sheet.fate)


@move("Bring them back", by=GM, when=_is_down)
def killer_returns(
    play: Play,
    sheet: Annotated[Sheet, Ask("Who", options=_killers, suggests=True)],
) -> None:
    """For the sequel, at full HP."""
    sheet.fate, sheet.hp, sheet.aging_stopped = "", sheet.max_hp, None
    play.keep_between(sheet.audience)
    play.title = f"{sheet} was not dead after all"
