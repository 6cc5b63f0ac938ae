"""The Gear tab: money, weapons, armor, gear and the general store."""

from collections import defaultdict

from games.common.editing import add_item, remove_item, steps
from games.engine import Button, Item, Screen, Slot, Steps, ask, link, panel, tap, view
from games.old_gods.characters import goods
from games.old_gods.model.belongings import Weight
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Sheet


@panel("parts/panels.html")
def gear_tab(saga: Screen) -> tuple[Slot, ...]:
    sheet = saga.character
    if isinstance(sheet, Sheet) and saga.viewer.acts_for(sheet):
        return gear(sheet), store(sheet)
    return ()


@view
class Thing:
    name: str
    drop: Button | None
    about: str = ""
    wear: Button | None = None
    count: int = 1
    steps: Steps | None = None


@view
class Belongings:
    money: str
    settle_up: Button | None
    ledger: str
    arms: tuple[Thing, ...]
    armor_costs: tuple[str, ...]
    add: Button | None
    gear: tuple[Thing, ...]


@panel("old_gods/gear.html")
def gear(saga: Screen, sheet: Sheet) -> Belongings:
    def drop(field: str, item: Item) -> Button | None:
        return tap(saga, remove_item, "Drop", record=sheet, field=field, item=item)

    arms = []
    for weapon in sheet.weapons:
        about = f"{weapon.weight}, {weapon.damage} damage"
        about += ", eased" if weapon.weight is Weight.LIGHT else ""
        arms.append(Thing(weapon.name, drop("weapons", weapon), about))
    for coat in sheet.armor:
        verb, worn = ("Take off", ", worn") if coat.worn else ("Wear", "")
        wear = tap(saga, goods.wear, verb, sheet=sheet, armor=coat, worn=not coat.worn)
        arms.append(Thing(coat.name, drop("armor", coat), f"stops {coat.stops}{worn}", wear))
    things = [
        Thing(it.name, None, count=it.count, steps=steps(saga, sheet, f"gear.{it.id}.count"))
        if it.count > 1
        else Thing(it.name, drop("gear", it))
        for it in sheet.gear
    ]
    rules = in_force(saga)
    costs = {
        "each round of a fight": sheet.armor_cost(rules.armor_each_round),
        "more for each level of Speed Effort": sheet.armor_cost(rules.armor_each_effort),
    }
    return Belongings(
        money=f"${sheet.dollars:,}",
        settle_up=ask(saga, goods.settle_up, sheet=sheet),
        ledger=link("ledger", sheet),
        arms=tuple(arms),
        armor_costs=tuple(f"{cost} Speed {when}" for when, cost in costs.items() if cost),
        add=ask(saga, add_item, record=sheet, field="gear"),
        gear=tuple(things),
    )


@view
class Ware:
    name: str
    weight: str
    buy: Button
    is_affordable: bool


@view
class Store:
    stand_in: bool
    aisles: tuple[tuple[str, tuple[Ware, ...]], ...]


@panel("old_gods/store.html")
def store(saga: Screen, sheet: Sheet) -> Store:
    stock, aisles = saga.table(goods.GOODS), defaultdict(list)
    for good in stock.rows:
        if buy := tap(saga, goods.buy, f"${good.price:,}", sheet=sheet, name=good.text):
            weight = "" if good.kind in {"gear", "service"} else good.weight
            aisles[good.aisle].append(Ware(good.text, weight, buy, good.price <= sheet.dollars))
    return Store(stock.stand_in, tuple((name, tuple(wares)) for name, wares in aisles.items()))
