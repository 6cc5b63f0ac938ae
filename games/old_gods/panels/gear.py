"""The Gear tab: money, weapons, armor, gear and the general store."""

from collections import defaultdict

from games.common.editing import add_item, remove_item, steps
from games.engine import Button, Item, Named, Screen, ask, link, tap, ui
from games.old_gods.characters import goods
from games.old_gods.model.belongings import Weight
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Sheet


@ui.panel
def gear_tab(saga: Screen) -> ui.Content:
    sheet = saga.played(Sheet)
    return sheet and (gear(sheet), store(sheet))


def drop(saga: Screen, sheet: Sheet, field: str, item: Item) -> Button | None:
    return tap(saga, remove_item, "Drop", record=sheet, field=field, item=item)


@ui.panel
def gear(saga: Screen, sheet: Sheet) -> ui.Content:
    things = (
        ui.item(
            it.name,
            side=ui.counter(it.name, it.count, steps(saga, sheet, f"gear.{it.id}.count"))
            if it.count > 1
            else drop(saga, sheet, "gear", it),
        )
        for it in sheet.gear
    )
    money = ui.line(
        ui.bold(f"${sheet.dollars:,}", tone="number"),
        ask(saga, goods.settle_up, sheet=sheet),
        ui.drawing("notes/download.html", Named("Ledger", link("ledger", sheet))),
    )
    return (
        ui.card("", money),
        _arms(saga, sheet),
        ui.card(
            "Gear",
            ui.items(things, empty="Nothing yet. Add what you find, or buy it at the store."),
            side=ui.about("gear", ask(saga, add_item, record=sheet, field="gear"), css="link"),
        ),
    )


def _arms(saga: Screen, sheet: Sheet) -> ui.Content:
    rules, arms = in_force(saga), []
    for it in sheet.weapons:
        about = f"{it.weight}, {it.damage} damage" + ", eased" * (it.weight is Weight.LIGHT)
        arms.append(ui.item(it.name, note=ui.terms(about), side=drop(saga, sheet, "weapons", it)))
    for coat in sheet.armor:
        verb = "Take off" if coat.worn else "Wear"
        wear = tap(saga, goods.wear, verb, sheet=sheet, armor=coat, worn=not coat.worn)
        about = f"stops {coat.stops}" + ", worn" * coat.worn
        arms.append(ui.item(coat.name, note=about, side=(wear, drop(saga, sheet, "armor", coat))))
    costs = {
        "each round of a fight": sheet.armor_cost(rules.armor_each_round),
        "more for each level of Speed Effort": sheet.armor_cost(rules.armor_each_effort),
    }
    drags = (f"Your armor costs {cost} Speed {when}." for when, cost in costs.items() if cost)
    listed = ui.items(arms, empty="Bare hands and a shirt. The store has better.")
    return ui.card("Weapons and Armor", listed, ui.text(drags, tone="odd"))


@ui.panel
def store(saga: Screen, sheet: Sheet) -> ui.Content:
    stock, aisles = saga.table(goods.GOODS), defaultdict(list)
    for good in stock.rows:
        if buy := tap(saga, goods.buy, f"${good.price:,}", sheet=sheet, name=good.text):
            css = "accent" * (good.price <= sheet.dollars)
            button = ui.button(buy, css=css, name=f"Buy {good.text} for {buy.text}")
            weight = good.kind not in {"gear", "service"} and ui.tag(good.weight)
            aisles[good.aisle].append(ui.item(good.text, weight, side=button))
    shelves = (ui.folded(aisle, ui.items(wares)) for aisle, wares in aisles.items())
    return ui.card("The general store", shelves, side=ui.stand_in(stock.stand_in), css="no-print")
