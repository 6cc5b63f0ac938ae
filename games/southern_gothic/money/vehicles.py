"""Vehicles: buying them, driving them, running dry and mending them."""

from typing import Annotated

from pydantic import NonNegativeInt

from games.engine import (
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Missing,
    Own,
    Play,
    Prompt,
    Refusal,
    Table,
    TableRow,
    aside,
    bad,
    chance,
    counted,
    move,
    one_of,
)
from games.southern_gothic.model.belongings import LIMIT_DICE, Damage, Vehicle, stepped
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Attribute
from games.southern_gothic.model.visibility import known_as
from games.southern_gothic.money import gear, giving, purses, store

GALLON_COST = 1
FULL_TANK = len(LIMIT_DICE) - 1
BRAINS_TO_DRIVE = 2


class Model(TableRow):
    tier: int = 3
    cost: NonNegativeInt = 20
    hp: NonNegativeInt = 10
    damage: Damage = "d8"
    seats: int = 4
    gas: bool = True
    animal: bool = False
    # The lowest EC that starts with one.
    starts_at: int | None = None

    def built(self, paid: int | None = None) -> Vehicle:
        return Vehicle(
            name=self.text,
            cost=self.cost,
            paid=paid,
            tier=self.tier,
            hp=self.hp,
            max_hp=self.hp,
            damage=self.damage,
            seats=self.seats,
            needs_gas=self.gas,
            tank="d8" if self.gas else "none",
            animal=self.animal,
        )


MODELS = Table.load(__file__, "vehicles", Model)


def can_drive(sheet: Sheet) -> bool:
    return sheet.score(Attribute.BRAINS) >= BRAINS_TO_DRIVE


def give_starting(play: Play, sheet: Sheet) -> Vehicle | None:
    """The best that their EC runs to, if they can drive it."""
    rows = play.table(MODELS).rows
    within_reach = [m for m in rows if m.starts_at is not None and m.starts_at <= sheet.purse.tier]
    if not (within_reach and can_drive(sheet)):
        return None
    sheet.vehicles.append(max(within_reach, key=lambda model: model.starts_at or 0).built())
    return sheet.vehicles[-1]


class Offer(Prompt, kind="southern_gothic.Offer"):
    seller: Own[Locked[str]] = ""
    vehicle: Own[Locked[str]] = ""

    def applies(self, play: Play) -> bool:
        buyer, seller = play.find(Sheet, self.owner), play.find(Sheet, self.seller)
        if not (buyer and seller and has_a_body(buyer) and has_a_body(seller)):
            return False
        return any(vehicle.id == self.vehicle and vehicle.hp for vehicle in seller.vehicles)


def take_the_wheel(play: Play, sheet: Sheet, vehicle: Vehicle) -> None:
    play.require(can_drive(sheet), f"Driving takes {BRAINS_TO_DRIVE} Brains.", rule="Vehicles")
    play.require(vehicle.runs, f"{vehicle} is out of gas.", rule="Gas")


@move("Buy", by=PLAYERS, when=has_a_body)
def buy_vehicle(
    play: Play,
    sheet: Mine[Sheet],
    model: Annotated[str, one_of(MODELS)],
    gratis: store.Gratis = False,
) -> None:
    row, paid = play.table(MODELS).row(model), None
    play.title = f"{sheet} has a new ride"
    play.say(model)
    if not gratis:
        store.go_shopping(play, sheet)
        paid = purses.charge(play, sheet, purses.price_for(sheet, row.cost), model)
    sheet.vehicles.append(row.built(paid))


@move("Take a trip", by=PLAYERS, when=lambda sheet, vehicle: has_a_body(sheet) and vehicle.hp)
def drive(play: Play, sheet: Mine[Sheet], vehicle: Vehicle) -> None:
    take_the_wheel(play, sheet, vehicle)
    play.title = f"{sheet} sets off: {vehicle}"
    if not vehicle.needs_gas or vehicle.tank == "none":
        return
    burns = chance(vehicle.tank, lambda face: face <= gear.RUNS_LOW_ON)
    play.foresee(f"To burn a gallon, on a {vehicle.tank}", burns)
    roll = play.roll("gas", vehicle.tank, by=sheet)
    if roll.total > gear.RUNS_LOW_ON:
        play.say(roll, aside(f"The needle holds at {vehicle.tank}."))
        return
    vehicle.tank = stepped(vehicle.tank, -1)
    dry = bad("Out of gas, in the worst place there is.")
    play.say(roll, dry if vehicle.tank == "none" else f"The tank drops to {vehicle.tank}.")


def _room(vehicle: Vehicle) -> int:
    return FULL_TANK - LIMIT_DICE.index(vehicle.tank) if vehicle.needs_gas and vehicle.hp else 0


@move(
    "Add gas",
    by=PLAYERS,
    when=lambda sheet, vehicle: has_a_body(sheet) and _room(vehicle),
    small=True,
)
def add_gas(
    play: Play,
    sheet: Mine[Sheet],
    vehicle: Vehicle,
    gallons: Annotated[int, Ask(low=1, high=FULL_TANK)] = 1,
) -> None:
    """Each gallon is one step of the Limit Die. Gas that you carry goes in first."""
    gallons = min(gallons, _room(vehicle))
    cans = [thing for thing in sheet.carried if thing.use == "gas"][:gallons]
    sheet.gear = [thing for thing in sheet.gear if thing not in cans]
    play.title = f"{sheet} puts in {counted(gallons, 'gallon')}"
    purses.charge(play, sheet, (gallons - len(cans)) * purses.price_for(sheet, GALLON_COST), "Gas")
    before, vehicle.tank = vehicle.tank, stepped(vehicle.tank, gallons)
    play.changed(f"{vehicle}: tank", before, vehicle.tank)


def _is_repairable(sheet: Sheet, vehicle: Vehicle) -> bool:
    dead = vehicle.animal and not vehicle.hp
    return has_a_body(sheet) and vehicle.hp < vehicle.max_hp and not dead


@move("Repair", by=PLAYERS, when=_is_repairable, small=True)
def repair_vehicle(play: Play, sheet: Mine[Sheet], vehicle: Vehicle) -> None:
    """Half its cost if it is totaled, and that much in proportion for lesser damage."""
    price = vehicle.cost * (vehicle.max_hp - vehicle.hp) // (2 * vehicle.max_hp)
    purses.charge(play, sheet, price, f"Repaired {vehicle}")
    play.changed(f"{vehicle}: HP", vehicle.hp, vehicle.max_hp)
    vehicle.hp = vehicle.max_hp


@move("Sell", by=PLAYERS, when=lambda sheet, vehicle: has_a_body(sheet) and vehicle.hp)
def sell_vehicle(
    play: Play,
    sheet: Mine[Sheet],
    vehicle: Vehicle,
    buyer: Annotated[Sheet | None, Ask(only=has_a_body, help="With none, the lot buys it.")] = None,
) -> None:
    """Used, for half its cost. Another player has to agree to buy."""
    if buyer is sheet:
        raise Refusal("It is yours already.", field="buyer")
    play.title = f"{sheet} sells {vehicle}"
    if buyer and not buyer.is_npc:
        play.title = f"{sheet} offers {vehicle} to {buyer}"
        title = f"{known_as(sheet)} offers you {vehicle} for {vehicle.cost // 2}"
        play.add(Offer(owner=buyer.id, title=title, seller=sheet.id, vehicle=vehicle.id))
        return
    play.foresee(f"Brings in {vehicle.resale} Wealth.")
    sheet.vehicles.remove(vehicle)
    purses.receive(play, sheet, vehicle.resale, f"Sold {vehicle}")
    if buyer:
        buyer.vehicles.append(vehicle)


@move("Buy it", by=PLAYERS)
def accept_offer(play: Play, prompt: Offer) -> None:
    buyer, seller = play.get(Sheet, prompt.owner), play.get(Sheet, prompt.seller)
    vehicle = next((v for v in seller.vehicles if v.id == prompt.vehicle), None)
    if vehicle is None:
        raise Missing
    play.title = f"{buyer} buys {vehicle} from {known_as(seller)}"
    paid = purses.charge(play, buyer, vehicle.cost // 2, vehicle.name)
    purses.receive(play, seller, paid, f"Sold {vehicle}")
    giving.hand_over(play, seller, buyer, vehicle)


@move("No thanks", by=PLAYERS)
def decline_offer(play: Play, prompt: Offer) -> None:
    play.title = f"{play.get(Sheet, prompt.owner)} is not buying"
