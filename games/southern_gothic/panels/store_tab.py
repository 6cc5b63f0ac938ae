"""The Store tab, at the buyer's own prices."""

from dataclasses import replace

from games.engine import Button, Move, Named, Screen, ask, link, on_offer, panel, tap, view
from games.southern_gothic.model import arms
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.money import lotto, purses, store, vehicles
from games.southern_gothic.money.store import Ware
from games.southern_gothic.money.vehicles import Model
from games.southern_gothic.panels.town_views import Search, is_stand_in, sheet_on

VEHICLES = "Vehicles"


@view
class Buyer:
    # For God, who shops for anyone.
    name: str
    wealth: int
    terms: str
    barred: str
    tickets: tuple[Button, ...]


@view
class ForSale:
    name: str
    cost: int
    about: str
    price: int = 0
    is_beyond_them: bool = False
    buy: Button | None = None
    grant: Button | None = None


@view
class StoreTab:
    # Each link with whether it is the one that is open.
    shoppers: tuple[tuple[Named, bool], ...]
    buyer: Buyer | None
    search: Search
    aisles: tuple[tuple[Named, bool], ...]
    heading: str
    is_stand_in: bool
    shelf: tuple[ForSale, ...]


@panel("southern_gothic/store.html")
def store_tab(saga: Screen) -> StoreTab:
    party, buyer = saga.party(Sheet) if saga.is_gm else [], sheet_on(saga)
    if not (buyer and saga.viewer.acts_for(buyer)):
        buyer = next(iter(party), None)
    words, wares = saga.query.get("q", ""), store.wares(saga).values()
    sought = words.strip().lower()
    aisles = list(dict.fromkeys([*(ware.aisle for ware in wares), VEHICLES]))
    aisle = next((one for one in aisles if one == saga.query.get("aisle")), aisles[0])

    def is_shown(its_aisle: str, text: str) -> bool:
        return sought in text.lower() if sought else its_aisle == aisle

    shelf = [
        _ware(saga, buyer, w) for w in wares if is_shown(w.aisle, f"{w.text} {w.effect} {w.use}")
    ]
    shelf += [
        _model(saga, buyer, m) for m in vehicles.models(saga).values() if is_shown(VEHICLES, m.text)
    ]
    here = buyer.id if buyer else ""
    return StoreTab(
        shoppers=tuple((Named(one.name, link("store", one)), one.id == here) for one in party),
        buyer=_buyer(saga, buyer) if buyer else None,
        search=Search(link("store", here), words),
        aisles=tuple(
            (Named(one, link("store", here, aisle=one)), one == aisle and not sought)
            for one in aisles
        ),
        heading=f"“{sought}”" if sought else aisle,
        is_stand_in=is_stand_in(saga, vehicles.MODELS if aisle == VEHICLES else store.WARES),
        shelf=tuple(shelf),
    )


def _buyer(saga: Screen, sheet: Sheet) -> Buyer:
    barred = "still being made" if sheet.roots.draft else "the dead cannot shop"
    return Buyer(
        name=sheet.name if saga.is_gm else "",
        wealth=sheet.purse.wealth,
        terms=f"EC takes {sheet.purse.tier} off · carrying {sheet.load} of {sheet.capacity}",
        barred="" if has_a_body(sheet) else barred,
        tickets=on_offer(
            tap(saga, lotto.buy_scratcher, f"Scratcher for {lotto.SCRATCHER_PRICE}", sheet=sheet),
            tap(saga, lotto.buy_scratcher, "One to keep", sheet=sheet, keep=True),
            ask(saga, lotto.buy_lotto, f"Lotto for {lotto.LOTTO_PRICE}", sheet=sheet),
        ),
    )


def _ware(saga: Screen, buyer: Sheet | None, ware: Ware) -> ForSale:
    weapon = ware.weapon
    facts = [
        weapon and f"{arms.damage(saga, weapon)} {'ranged' if weapon.ranged else 'melee'}.",
        ware.limit != "none" and f"LD {ware.limit}.",
        ware.effect,
    ]
    listed = ForSale(ware.text, ware.cost, " ".join(str(fact) for fact in facts if fact))
    closed = "Sunday" if ware.use == "alcohol" and store.is_dry(saga) else ""
    return _offered(saga, buyer, listed, store.buy, closed, item=ware.text)


def _model(saga: Screen, buyer: Sheet | None, model: Model) -> ForSale:
    about = f"Tier {model.tier} · {model.hp} HP · {model.damage} damage · seats {model.seats}"
    listed = ForSale(model.text, model.cost, about)
    return _offered(saga, buyer, listed, vehicles.buy_vehicle, "", model=model.text)


def _offered(
    saga: Screen, buyer: Sheet | None, listed: ForSale, buy: Move[...], closed: str, **which: str
) -> ForSale:
    if buyer is None:
        return listed
    price = purses.price_for(buyer, listed.cost)
    return replace(
        listed,
        price=price,
        is_beyond_them=bool(closed) or price > buyer.purse.wealth,
        buy=tap(
            saga, buy, closed or (f"Buy for {price}" if price else "Free"), sheet=buyer, **which
        ),
        grant=tap(saga, buy, "Grant", sheet=buyer, gratis=True, **which) if saga.is_gm else None,
    )
