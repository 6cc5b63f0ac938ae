"""What a character carries, drives and owes: the Gear tab, and part of the sheet that God sees."""

from datetime import datetime

from games.common import editing
from games.engine import (
    Button,
    LedgerLine,
    Move,
    Named,
    Screen,
    Slot,
    Tag,
    ask,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.southern_gothic.checks import theft
from games.southern_gothic.model import arms
from games.southern_gothic.model.belongings import Thing, Vehicle
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.money import gear, giving, loans, lotto, purses, store, vehicles
from games.southern_gothic.panels.town_views import sheet_on

LEDGER_LINES = 12


@view
class GearTab:
    # None for a character who is not this seat's.
    panels: tuple[Slot, Slot] | None
    own: str


@panel("southern_gothic/gear.html")
def gear_tab(saga: Screen) -> GearTab:
    sheet = sheet_on(saga)
    is_mine = sheet and saga.viewer.acts_for(sheet)
    return GearTab((carried(sheet), purse(sheet)) if sheet and is_mine else None, link("gear"))


@view
class ThingLine:
    id: str
    name: str
    effect: str
    is_stowed: bool
    tags: tuple[Tag, ...]
    carry: Button | None
    use: Button | None
    cash: Button | None
    buttons: tuple[Button, ...]
    # Behind its name.
    more: tuple[Button, ...]


@view
class VehicleCard:
    name: str
    wreck: str
    facts: str
    gas: Tag | None
    buttons: tuple[Button, ...]


@view
class Carried:
    load: int
    capacity: int
    penalty: int
    things: tuple[ThingLine, ...]
    shop: Named | None
    buttons: tuple[Button, ...]
    vehicles: tuple[VehicleCard, ...]


@panel("southern_gothic/carried.html")
def carried(saga: Screen, sheet: Sheet) -> Carried:
    buttons = on_offer(
        ask(saga, editing.add_item, "Add a thing", record=sheet, field="gear"),
        ask(saga, giving.give, sheet=sheet),
        ask(saga, theft.steal, sheet=sheet),
    )
    things = sorted(sheet.gear, key=lambda thing: thing.stowed)
    return Carried(
        load=sheet.load,
        capacity=sheet.capacity,
        penalty=sheet.load_penalty,
        things=tuple(_thing(saga, sheet, thing) for thing in things),
        shop=Named("Shop", link("store", sheet)) if has_a_body(sheet) else None,
        buttons=buttons if has_a_body(sheet) else (),
        vehicles=tuple(_vehicle(saga, sheet, vehicle) for vehicle in sheet.vehicles),
    )


def _thing(saga: Screen, sheet: Sheet, thing: Thing) -> ThingLine:
    it = {"sheet": sheet, "thing": thing}
    stops = arms.protection(saga, thing.protection).stops
    tags = {
        Tag(f"{thing.damage}{' ranged' * thing.ranged}"): thing.damage,
        Tag(f"LD {thing.limit}", "odd" * (thing.limit == "d4")): thing.limit != "none",
        Tag(
            f"stops {stops}", "bad" * (thing.protection < thing.protection_when_new)
        ): thing.protection,
        Tag("tonight", "odd"): thing.played,
        Tag("not on you"): thing.stowed,
    }
    can_be_left = not (thing.stowed or thing.is_ticket)
    return ThingLine(
        id=thing.id,
        name=thing.name,
        effect=thing.effect,
        is_stowed=thing.stowed,
        tags=tuple(tag for tag, applies in tags.items() if applies),
        carry=tap(saga, gear.stow_thing, "Carry", stowed=False, **it) if thing.stowed else None,
        use=tap(saga, gear.use_thing, **it),
        cash=tap(saga, lotto.cash_ticket, **it),
        buttons=on_offer(
            ask(saga, gear.repair_protection, **it),
            tap(saga, lotto.scratch, **it),
            tap(saga, lotto.play_ticket, **it),
        ),
        # Selling and throwing out ask first, since the next thing slides into this one's place.
        more=on_offer(
            tap(saga, gear.stow_thing, "Leave at home", **it) if can_be_left else None,
            ask(saga, giving.give, sheet=sheet, preset={"goods": [thing]})
            if has_a_body(sheet)
            else None,
            ask(saga, store.sell, f"Sell for {thing.resale}", **it),
            ask(
                saga,
                editing.remove_item,
                "Throw out",
                record=sheet,
                field="gear",
                preset={"item": thing},
            ),
        ),
    )


def _vehicle(saga: Screen, sheet: Sheet, vehicle: Vehicle) -> VehicleCard:
    it = {"sheet": sheet, "vehicle": vehicle}
    gas = Tag("out of gas", "bad") if vehicle.tank == "none" else Tag(f"gas {vehicle.tank}")
    hp = f"{vehicle.hp}/{vehicle.max_hp} HP"
    scrap = tap(
        saga, editing.remove_item, "Get rid of it", record=sheet, field="vehicles", item=vehicle
    )
    return VehicleCard(
        name=vehicle.name,
        wreck="" if vehicle.hp else "dead" if vehicle.animal else "totaled",
        facts=f"Tier {vehicle.tier} · {hp} · {vehicle.damage} damage · seats {vehicle.seats}",
        gas=gas if vehicle.needs_gas else None,
        buttons=on_offer(
            tap(saga, vehicles.drive, **it),
            ask(saga, vehicles.add_gas, **it),
            ask(saga, vehicles.repair_vehicle, **it),
            ask(saga, vehicles.sell_vehicle, **it),
            None if vehicle.hp else scrap,
        ),
    )


@view
class PurseCard:
    economic_class: str
    figures: tuple[tuple[int, str], ...]
    instalment: str
    buttons: tuple[Button, ...]
    download: str
    # Newest first: when, why, how much, and what was left.
    lines: tuple[tuple[str, str, int, int], ...]


@panel("southern_gothic/purse.html")
def purse(saga: Screen, sheet: Sheet) -> PurseCard:
    held = sheet.purse
    when = "a Gothic once they are out" if sheet.is_locked_up else "as the next Gothic starts"
    moves: list[Move[...]] = [loans.take_loan, loans.repay_loan, purses.buy_tier, purses.sell_tier]
    lines = reversed(saga.all(LedgerLine, owner=sheet.id, last=LEDGER_LINES))
    return PurseCard(
        economic_class=purses.class_of(saga, held.tier),
        figures=(
            (held.wealth, "Wealth"),
            (held.tier, "EC"),
            (purses.pay_of(sheet), "Pay"),
            (held.debt, "Owed"),
        ),
        instalment=f"The bank takes {held.due} {when}." if held.debt else "",
        buttons=on_offer(*(ask(saga, one, sheet=sheet) for one in moves)),
        download=link("ledger", sheet),
        lines=tuple((_day(saga, one.at), one.reason, one.amount, one.balance) for one in lines),
    )


def _day(saga: Screen, at: datetime) -> str:
    return f"{at.day} {at:%b}" + (f" {at.year}" if at.year != saga.now.year else "")
