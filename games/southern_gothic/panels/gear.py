"""What a character carries, drives and owes: the Gear tab, and part of the sheet that God sees."""

from games.common import editing
from games.engine import LedgerLine, Move, Named, Screen, ask, link, signed, spell_date, tap, ui
from games.southern_gothic.checks import theft
from games.southern_gothic.model import arms
from games.southern_gothic.model.belongings import Thing, Vehicle
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.money import gear, giving, loans, lotto, purses, store, vehicles

LEDGER_LINES = 12


@ui.panel
def gear_tab(saga: Screen) -> ui.Content:
    if sheet := saga.played(Sheet):
        return ui.columns(ui.stack(carried(sheet)), ui.stack(purse(sheet)))
    own = Named("See your own.", link("gear"))
    return ui.empty("What is in their pockets is their own business.", own)


def in_brief(saga: Screen, sheet: Sheet) -> ui.Content:
    things = (ui.text(thing.name, _tags(saga, thing)) for thing in sheet.gear)
    rides = (ui.text(vehicle.name, ui.small(_facts(vehicle))) for vehicle in sheet.vehicles)
    return ui.card(_load(sheet), things, rides)


def _load(sheet: Sheet) -> str:
    return f"Carrying {sheet.load} of {sheet.capacity}"


@ui.panel
def carried(saga: Screen, sheet: Sheet) -> ui.Content:
    things = (_thing(saga, sheet, one) for one in sorted(sheet.gear, key=lambda one: one.stowed))
    ways = ui.row(
        ui.go("Shop", link("store", sheet)),
        ask(saga, editing.add_item, "Add a thing", record=sheet, field="gear"),
        ask(saga, giving.give, sheet=sheet),
        ask(saga, theft.steal, sheet=sheet),
        fill=True,
    )
    pockets = ui.card(
        _load(sheet),
        ui.items(things, empty="Empty pockets."),
        has_a_body(sheet) and ways,
        side=sheet.load_penalty and ui.tag(f"−{sheet.load_penalty} to tests", "bad"),
        css="things",
    )
    return pockets, [_vehicle(saga, sheet, vehicle) for vehicle in sheet.vehicles]


def _tags(saga: Screen, thing: Thing) -> ui.Content:
    stops = arms.protection(saga, thing.protection).stops
    is_broken = thing.protection < thing.protection_when_new
    return (
        thing.damage and ui.tag(thing.damage + " ranged" * thing.ranged),
        thing.limit != "none" and ui.tag(f"LD {thing.limit}", "odd" * (thing.limit == "d4")),
        thing.protection and ui.tag(f"Protection {stops}", "bad" * is_broken),
        thing.played and ui.tag("tonight", "odd"),
        thing.stowed and ui.tag("not on you"),
    )


def _thing(saga: Screen, sheet: Sheet, thing: Thing) -> ui.Content:
    it = {"sheet": sheet, "thing": thing}
    discard = ask(
        saga, editing.remove_item, "Throw out", record=sheet, field="gear", preset={"item": thing}
    )
    # Selling and throwing out ask first, since the next thing slides into this one's place.
    more = ui.menu(
        "More",
        not (thing.stowed or thing.is_ticket) and tap(saga, gear.stow_thing, "Leave at home", **it),
        has_a_body(sheet) and ask(saga, giving.give, sheet=sheet, preset={"goods": [thing]}),
        ask(saga, store.sell, f"Sell for {thing.resale}", **it),
        discard,
    )
    buttons = (
        thing.stowed and tap(saga, gear.stow_thing, "Carry", stowed=False, **it),
        tap(saga, gear.use_thing, **it),
        ask(saga, gear.repair_protection, **it),
        tap(saga, lotto.scratch, **it),
        tap(saga, lotto.play_ticket, **it),
        ui.primary(tap(saga, lotto.cash_ticket, **it)),
        ui.on_screen(more),
    )
    return ui.item(thing.name, _tags(saga, thing), note=ui.terms(thing.effect), side=buttons)


def _facts(vehicle: Vehicle) -> ui.Content:
    gas = "out of gas" if vehicle.tank == "none" else f"gas LD {vehicle.tank}"
    return ui.facts(
        f"tier {vehicle.tier} · {vehicle.hp}/{vehicle.max_hp} HP · {vehicle.damage} damage",
        f"seats {vehicle.seats}",
        vehicle.needs_gas and gas,
    )


def _vehicle(saga: Screen, sheet: Sheet, vehicle: Vehicle) -> ui.Content:
    it = {"sheet": sheet, "vehicle": vehicle}
    wreck = not vehicle.hp and ui.tag("dead" if vehicle.animal else "totaled", "bad")
    scrap = editing.remover(saga, sheet, "vehicles", vehicle, "Get rid of it")
    buttons = ui.row(
        tap(saga, vehicles.drive, **it),
        ask(saga, vehicles.add_gas, **it),
        ask(saga, vehicles.repair_vehicle, **it),
        ask(saga, vehicles.sell_vehicle, **it),
        wreck and scrap,
        fill=True,
    )
    facts = ui.text(_facts(vehicle), tone="muted" if vehicle.runs else "bad")
    return ui.card("", ui.heading(vehicle.name, wreck), facts, buttons)


@ui.panel
def purse(saga: Screen, sheet: Sheet) -> ui.Content:
    held = sheet.purse
    when = "a Gothic once they are out" if sheet.is_locked_up else "as the next Gothic starts"
    moves: list[Move[...]] = [loans.take_loan, loans.repay_loan, purses.buy_tier, purses.sell_tier]
    money = ui.card(
        f"Money · {purses.class_of(saga, held.tier)}",
        ui.tiles(
            ui.tile("Wealth", held.wealth),
            ui.tile("EC", held.tier),
            ui.tile("Pay", purses.pay_of(sheet), note=_why_pay_is_low(sheet)),
            ui.tile("Owed", held.debt),
            tight=True,
        ),
        held.debt and ui.text(f"The bank takes {held.due} {when}.", tone="muted"),
        ui.row((ask(saga, one, sheet=sheet) for one in moves), fill=True),
    )
    lines = [_line(one) for one in saga.all(LedgerLine, owner=sheet.id, last=LEDGER_LINES)]
    download = ui.drawing("notes/download.html", Named("All, as CSV", link("ledger", sheet)))
    empty = "No money has moved yet. Pay comes as each Gothic starts."
    listed = ui.items(reversed(lines), empty=empty)
    return money, ui.card("Ledger", listed, side=bool(lines) and download, css="ledger")


def _why_pay_is_low(sheet: Sheet) -> str:
    if purses.is_off_the_books(sheet):
        return sheet.custody if sheet.is_locked_up else f"a {sheet.nature}"
    if sheet.purse.bankruptcies:
        return f"−{sheet.purse.bankruptcies} bankrupt"
    return "" if sheet.purse.tier else "no EC"


def _line(line: LedgerLine) -> ui.Content:
    amount = ui.bold(signed(line.amount), tone="good" if line.amount > 0 else "bad")
    left = ui.small(f"leaves {line.balance}")
    return ui.item(line.reason, note=spell_date(line.at), side=(amount, left))
