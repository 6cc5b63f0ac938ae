"""A character's arms and pack, on a tab of their own and on the sheet."""

from games.common.editing import add_item, opener, remover, steps, switch
from games.engine import Screen, ask, signed, tap, ui
from games.feierland.combat import attacks
from games.feierland.model.arms import Weapon
from games.feierland.model.sheet import Sheet
from games.feierland.model.swing import hindrance, in_a_fight
from games.feierland.party import packs


@ui.panel
def pack_tab(saga: Screen) -> ui.Content:
    sheet = saga.played(Sheet)
    return belongings(sheet) if sheet else ui.empty("That is not your pack.")


@ui.panel
def belongings(saga: Screen, sheet: Sheet) -> ui.Content:
    return ui.columns(_arms(saga, sheet), _pack(saga, sheet))


def _arms(saga: Screen, sheet: Sheet) -> ui.Content:
    weapons = [_weapon(saga, sheet, weapon) for weapon in sheet.weapons]
    armour = ui.item(
        f"{sheet.armour} armour" if sheet.armour.steps else "No armour",
        sheet.shield and ui.tag("shield" if sheet.shielded else "shield, with no hand free"),
        side=ui.button(ask(saga, packs.wear, "Change", sheet=sheet), name="Change armour"),
    )
    listed = ui.items(weapons or ui.item("Only fists", note="Add a weapon."), armour)
    arming = ask(saga, packs.add_weapon, sheet=sheet), tap(saga, attacks.reload, sheet=sheet)
    return ui.card(f"Arms · AC {sheet.ac}", listed, ui.row(arming))


def _weapon(saga: Screen, sheet: Sheet, weapon: Weapon) -> ui.Content:
    swing, yards = in_a_fight(sheet, weapon), weapon.grip.yards
    sort = weapon.grip, weapon.blunt and "Bludgeoning", f"{yards} yd" if yards else ""
    wield = tap(saga, packs.wield, sheet=sheet, weapon=weapon)
    lose = remover(saga, sheet, "weapons", weapon)
    return ui.item(
        weapon.name,
        weapon is sheet.weapon and ui.tag("in hand", "good"),
        note=ui.facts(signed(swing.bonus), swing.damage, *sort, hindrance(sheet, weapon)),
        side=(weapon is not sheet.weapon and wield, ui.remove(lose, weapon.name)),
    )


def _pack(saga: Screen, sheet: Sheet) -> ui.Content:
    where, shift = ("Pack on your back", "Drop it") if sheet.pack else ("Pack off", "Lift it")
    laden = switch(saga, sheet, "laden", "Load up", "Lighten up")
    coins = ui.editable(opener(saga, sheet, "coins"), str(sheet.coins))
    food = ui.counter("Food", sheet.rations, steps(saga, sheet, "rations"))
    listed = [
        ui.item(where, side=tap(saga, packs.shift_pack, shift, sheet=sheet, on=not sheet.pack)),
        ui.item(ui.terms("Laden" if sheet.laden else "Not laden"), side=laden),
        ui.item("Coins", side=ui.counter("Coins", coins, steps(saga, sheet, "coins"))),
        ui.item(ui.terms("Days of food"), side=food),
    ]
    for one in sheet.gear:
        lose = remover(saga, sheet, "gear", one)
        name = ui.span(one.name, tone="odd" * one.curious)
        listed.append(ui.item(name, side=ui.remove(lose, one.name)))
    add = ask(saga, add_item, "Add an item", record=sheet, field="gear")
    penalty = f"{signed(sheet.load)} to physical tasks" if sheet.load else "no penalty"
    stocking = ui.row(add, ask(saga, packs.stock_food, sheet=sheet))
    return ui.card(f"Pack · {penalty}", ui.items(listed), stocking)
