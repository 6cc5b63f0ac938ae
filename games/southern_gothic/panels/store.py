"""The Store, at the buyer's own prices."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Move, Screen, ask, link, tap, ui
from games.southern_gothic.model import arms
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.money import lotto, purses, store, vehicles
from games.southern_gothic.panels import parts

VEHICLES = "Vehicles"


class ForSale(NamedTuple):
    name: str
    aisle: str
    cost: int
    about: str
    use: str = ""


@ui.panel
def store_tab(saga: Screen) -> ui.Content:
    shoppers = saga.party(Sheet) if saga.is_gm else saga.mine(Sheet)
    buyer = saga.played(Sheet) or next(iter(shoppers), None)
    words, stock = saga.query.get("q", ""), list(_stock(saga))
    aisles = list(dict.fromkeys(one.aisle for one in stock))
    aisle = next((one for one in aisles if one == saga.query.get("aisle")), aisles[0])
    if sought := words.strip().lower():
        shelf = [one for one in stock if sought in f"{one.name} {one.about} {one.use}".lower()]
    else:
        shelf = [one for one in stock if one.aisle == aisle]
    heading = f"“{sought}”" if sought else aisle
    who = (ui.go(one.name, link("store", one), "accent" * (one is buyer)) for one in shoppers)
    ways = (
        ui.go(one, link("store", buyer, aisle=one), "accent" * (one == heading)) for one in aisles
    )
    return (
        len(shoppers) > 1 and ui.row(who),
        buyer and _counter(saga, buyer),
        ui.search(link("store", buyer), words, "Ask the clerk"),
        ui.row(ways, fill=True, css="aisles"),
        ui.card(
            heading,
            ui.items(
                (_for_sale(saga, buyer, one) for one in shelf),
                empty="The clerk has never heard of it. Try an aisle.",
            ),
            side=parts.stand_in(saga, vehicles.MODELS if aisle == VEHICLES else store.WARES),
            css="things",
        ),
    )


def _stock(saga: Screen) -> Iterator[ForSale]:
    for ware in saga.table(store.WARES).rows:
        weapon = ware.weapon
        damage = weapon and f"{arms.damage(saga, weapon)} {'ranged' if weapon.ranged else 'melee'}."
        limit = "" if ware.limit == "none" else f"LD {ware.limit}."
        about = " ".join(filter(None, [damage, limit, ware.effect]))
        yield ForSale(ware.text, ware.aisle, ware.cost, about, ware.use)
    for model in saga.table(vehicles.MODELS).rows:
        about = f"tier {model.tier} · {model.hp} HP · {model.damage} damage · seats {model.seats}"
        yield ForSale(model.text, VEHICLES, model.cost, about, "vehicle")


def _counter(saga: Screen, sheet: Sheet) -> ui.Content:
    barred = "still being made" if sheet.roots.draft else "the dead cannot shop"
    terms = f"EC takes {sheet.purse.tier} off · carrying {sheet.load} of {sheet.capacity}"
    tickets = ui.row(
        tap(saga, lotto.buy_scratcher, f"Scratcher for {lotto.SCRATCHER_PRICE}", sheet=sheet),
        tap(saga, lotto.buy_scratcher, "One to keep", sheet=sheet, keep=True),
        ask(saga, lotto.buy_lotto, f"Lotto for {lotto.LOTTO_PRICE}", sheet=sheet),
        fill=True,
    )
    wealth = saga.is_gm and f"{sheet}:", ui.bold(str(sheet.purse.wealth), tone="number"), "Wealth"
    closed = not has_a_body(sheet) and ui.tag(barred, "bad")
    return ui.card("", ui.text(wealth, ui.small(ui.terms(terms)), closed), tickets)


def _for_sale(saga: Screen, buyer: Sheet | None, it: ForSale) -> ui.Content:
    buttons = buyer and _ways_to_get(saga, buyer, it)
    return ui.item(it.name, ui.small(f"list {it.cost}"), note=ui.terms(it.about), side=buttons)


def _ways_to_get(saga: Screen, buyer: Sheet, it: ForSale) -> ui.Content:
    buy: Move[...] = vehicles.buy_vehicle if it.use == "vehicle" else store.buy
    which = {"sheet": buyer, "model" if it.use == "vehicle" else "item": it.name}
    price = purses.price_for(buyer, it.cost)
    is_closed = it.use == "alcohol" and store.is_dry(saga)
    words = "Sunday" if is_closed else f"Buy for {price}" if price else "Free"
    css = "price dear" if is_closed or price > buyer.purse.wealth else "price accent"
    return (
        saga.is_gm and ui.about(it.name, tap(saga, buy, "Grant", gratis=True, **which), css="link"),
        ui.button(tap(saga, buy, words, **which), css=css, name=f"Buy {it.name} for {price}"),
    )
