"""Money, the general store, and armor."""

from typing import Annotated, Literal

from games.common.editing import MOST_ITEMS
from games.engine import PLAYERS, Ask, Mine, Play, Refusal, State, Table, TableRow, is_living, move
from games.kit import ledger
from games.old_gods.model.belongings import Armor, Gear, Weapon, Weight
from games.old_gods.model.sheet import Sheet

# The lowest price in each band.
BANDS = {"Inexpensive": 0, "Moderate": 4, "Expensive": 11, "Very expensive": 100, "Exorbitant": 500}


class Good(TableRow):
    price: int = 1
    kind: Literal["gear", "service", "weapon", "ranged weapon", "armor"] = "gear"
    weight: Weight = Weight.LIGHT

    @property
    def aisle(self) -> str:
        if self.kind == "gear":
            return [band for band, lowest in BANDS.items() if max(0, self.price) >= lowest][-1]
        return {"service": "Fares and lodging", "armor": "Armor"}.get(self.kind, "Weapons")


GOODS = Table.load(__file__, "goods", Good)


def credit(play: Play, sheet: Sheet, dollars: int, reason: str) -> None:
    """Every movement of money comes through here, so that the ledger sums to it."""
    sheet.dollars += dollars
    ledger.record(play, sheet, dollars, sheet.dollars, reason)


def stow(sheet: Sheet, good: Good) -> None:
    if max(len(sheet.gear), len(sheet.weapons), len(sheet.armor)) >= MOST_ITEMS:
        raise Refusal(f"{sheet} can carry no more. Drop something first.")
    if good.kind == "armor":
        bare = not any(piece.worn and piece.weight for piece in sheet.armor)
        sheet.armor.append(
            Armor(name=good.text, weight=good.weight, stops=good.weight.rank, worn=bare)
        )
    elif good.kind in {"weapon", "ranged weapon"}:
        sheet.weapons.append(
            Weapon(name=good.text, weight=good.weight, ranged=good.kind != "weapon")
        )
    elif good.kind == "gear":
        if held := next((gear for gear in sheet.gear if gear.name == good.text), None):
            held.count += 1
        else:
            sheet.gear.append(Gear(name=good.text))


def _stock(play: State) -> dict[str, str]:
    return {row.text: f"{row.text}, ${row.price:,}" for row in play.table(GOODS).rows}


@move("Buy", by=PLAYERS, when=is_living, small=True)
def buy(play: Play, sheet: Mine[Sheet], name: Annotated[str, Ask("What", options=_stock)]) -> None:
    good = play.table(GOODS).row(name)
    play.title = f"{sheet} buys: {name}"
    _pay(play, sheet, max(0, good.price), name)
    stow(sheet, good)


@move("Earn or spend", by=PLAYERS, when=is_living, small=True)
def settle_up(
    play: Play,
    sheet: Mine[Sheet],
    way: Annotated[Literal["spend", "earn"], Ask("Money")] = "spend",
    dollars: Annotated[int, Ask(low=1, high=1_000_000)] = 1,
    reason: Annotated[str, Ask("For")] = "",
) -> None:
    play.keep_between(sheet)
    play.title = f"{sheet} {way}s ${dollars:,}" + (f": {reason}" if reason else "")
    play.button = f"{way.capitalize()} ${dollars:,}"
    if way == "spend":
        _pay(play, sheet, dollars, reason or "Spent")
    else:
        credit(play, sheet, dollars, reason or "Earned")
        play.say(f"Has ${sheet.dollars:,}.")


@move("Wear or take off", by=PLAYERS, when=is_living, small=True)
def wear(play: Play, sheet: Mine[Sheet], armor: Armor, worn: bool = True) -> None:
    before = sheet.armor_rating
    armor.worn = worn
    take_off_the_rest(sheet, armor)
    play.title = f"{sheet} {'puts on' if worn else 'takes off'}: {armor}"
    play.changed("Armor", before, sheet.armor_rating)


def take_off_the_rest(sheet: Sheet, armor: Armor) -> None:
    """One coat is worn at a time."""
    for other in sheet.armor:
        if other is not armor and armor.worn and armor.weight and other.weight:
            other.worn = False


def _pay(play: Play, sheet: Sheet, price: int, reason: str) -> None:
    """If the GM waives a price that is too high, it takes what there is."""
    before = sheet.dollars
    play.foresee(f"Costs ${price:,} of your ${before:,}.")
    play.require(price <= before, f"That costs ${price:,}, and {sheet} has less.", rule="Money")
    credit(play, sheet, -min(price, before), reason)
    play.changed("Money", f"${before:,}", f"${sheet.dollars:,}", to=sheet)
