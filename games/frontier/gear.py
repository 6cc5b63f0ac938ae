"""Getting, packing, wearing and handing over what a character carries."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Mine,
    Play,
    Refusal,
    State,
    Table,
    TableRow,
    is_living,
    move,
    one_of,
)
from games.frontier import scrap, wounds
from games.frontier.model import fight
from games.frontier.model.belongings import Fists, Garment, Gear, Use
from games.frontier.model.sheet import Sheet, is_able
from games.frontier.model.traits import Attribute, Purpose
from games.frontier.model.weapons import Arm, Weapon
from games.kit import companions

MOST_THINGS = 100
MOST_OF_A_KIND = 99

Thing = Weapon | Garment | Gear


class Goods(TableRow):
    weapon: Arm | None = None
    worn: bool = False
    lightiron: int = 0
    raises: Attribute | None = None
    purpose: Purpose | None = None
    use: Use | None = None
    fists: int = 0
    holds: int = 0

    @property
    def thing(self) -> Thing:
        name = self.text
        if self.weapon:
            return Weapon(name=name, arm=self.weapon)
        if self.worn or self.lightiron or self.raises:
            return Garment(
                name=name, lightiron=self.lightiron, raises=self.raises, only_for=self.purpose
            )
        return Gear(name=name, fists=self.fists, holds=self.holds, use=self.use, helps=self.purpose)


GOODS = Table.load(__file__, "goods", Goods)


def receive(play: Play, sheet: Sheet, thing: Thing) -> None:
    if len(things(sheet)) >= MOST_THINGS:
        raise Refusal(f"{sheet} carries {MOST_THINGS} things already.")
    load = sheet.load
    if isinstance(thing, Weapon):
        sheet.weapons.append(thing)
    elif isinstance(thing, Garment):
        sheet.clothes.append(thing)
    elif same := next((item for item in sheet.gear if _stacks(item, thing)), None):
        same.count += thing.count
    else:
        sheet.gear.append(thing)
    if sheet.load > load:
        play.require(sheet.load <= sheet.room, f"{sheet} has no room for that.", rule="Packs")
        play.foresee(f"{sheet}'s packs would hold {sheet.load} fists of {sheet.room}.")


def use_up(sheet: Sheet, item: Gear) -> None:
    if item.count > 1:
        item.count -= 1
    else:
        sheet.gear.remove(item)


def in_use(sheet: Sheet, use: Use) -> Gear:
    """Something that the character is known to carry."""
    item = sheet.carried(use)
    assert item is not None
    return item


def consume(sheet: Sheet, use: Use) -> Gear:
    item = in_use(sheet, use)
    use_up(sheet, item)
    return item


def things(sheet: Sheet) -> list[Thing]:
    return [*sheet.weapons, *sheet.clothes, *sheet.gear]


def _stacks(item: Gear, more: Gear) -> bool:
    apart = {"id", "count", "out"}
    alike = item.model_dump(exclude=apart) == more.model_dump(exclude=apart)
    return alike and item.count + more.count <= MOST_OF_A_KIND


def _is_a_weapon(play: State, goods: str) -> bool:
    return play.table(GOODS).row(goods).weapon is not None


AThing = Annotated[str, Ask("What", options=lambda sheet: {t.id: t.name for t in things(sheet)})]


@move("Pick up goods", by=PLAYERS, when=is_living, small=True)
def get_goods(
    play: Play,
    sheet: Mine[Sheet],
    goods: Annotated[str, one_of(GOODS, "What")],
    price: Annotated[int, Ask("Scrap paid", low=0)] = 0,
    loose: Annotated[
        bool, Ask("It comes with no holster, sheath or sling", when=_is_a_weapon)
    ] = False,
) -> None:
    """Bought, found or stolen. The Raconteur names the price, and can replace this list."""
    thing = play.table(GOODS).row(goods).thing
    if isinstance(thing, Weapon):
        thing.holster = not loose
    if thing.effect:
        play.foresee(f"{thing}: {thing.effect}")
    scrap.pay(play, sheet, price, goods, field="price")
    _gain(play, sheet, thing)


@move("Add something else", by=PLAYERS, when=is_living, small=True)
def get_oddment(
    play: Play, sheet: Mine[Sheet], name: Annotated[str, Ask("What")], fists: Fists = 0
) -> None:
    _gain(play, sheet, Gear(name=name, fists=fists))


@move("Hand over or drop", by=PLAYERS, when=things)
def part_with(
    play: Play,
    sheet: Mine[Sheet],
    thing: AThing,
    to: Annotated[Sheet | None, Ask("To", options=companions, nothing="Drop it")] = None,
) -> None:
    found = next(one for one in things(sheet) if one.id == thing)
    copy = found.model_copy(update={"id": ""})
    if isinstance(found, Gear) and isinstance(copy, Gear):
        copy.count = 1
        use_up(sheet, found)
        fits = not found.holds or sheet.load <= sheet.room
        play.require(fits, "Empty it first: the rest would not fit.", rule="Packs")
    sheet.weapons = [one for one in sheet.weapons if one is not found]
    sheet.clothes = [one for one in sheet.clothes if one is not found]
    if to is None:
        _keep_pockets_secret(play, sheet)
        play.title, play.button = f"{sheet} leaves behind: {found}", "Drop it"
        return
    if isinstance(copy, Weapon):
        copy.drawn = False
    receive(play, to, copy)
    play.title, play.button = f"{to} gets from {sheet}: {found}", f"Hand it to {to}"
    if sheet.audience is not None:
        with play.aloud("Something changes hands"):
            play.say(f"{to} gets: {found}")


@move("Wear or take off", by=PLAYERS, when=is_living, small=True)
def wear(play: Play, sheet: Mine[Sheet], garment: Garment) -> None:
    garment.worn = not garment.worn
    _keep_pockets_secret(play, sheet)
    play.title = f"{sheet} {'puts on' if garment.worn else 'takes off'}: {garment}"


def _is_in_the_pack(play: State, sheet: Sheet, item: Gear) -> bool:
    return fight.is_fighting(play, sheet) and item.is_packed


@move("Get out", by=PLAYERS, when=_is_in_the_pack)
def unpack(play: Play, sheet: Mine[Sheet], item: Gear) -> None:
    """Getting something from a pack takes an action."""
    fight.spend(play, sheet)
    item.out = True
    play.title = f"{sheet} digs out: {item}"
    wounds.use_hands(play, sheet)


@move("Put back", by=PLAYERS, when=lambda sheet, item: is_able(sheet) and item.out, small=True)
def repack(play: Play, sheet: Mine[Sheet], item: Gear) -> None:
    item.out = False
    play.title = f"{sheet} puts back: {item}"


def _gain(play: Play, sheet: Sheet, thing: Thing) -> None:
    receive(play, sheet, thing)
    _keep_pockets_secret(play, sheet)
    play.title = f"{sheet} gets: {thing}"


def _keep_pockets_secret(play: Play, sheet: Sheet) -> None:
    if not sheet.owner:
        play.keep_between([])
