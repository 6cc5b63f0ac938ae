"""A character's arms and pack, on a tab of their own and on the sheet."""

from games.common.editing import add_item, edit, opener, remove_item, steps
from games.engine import Button, Screen, Slot, Steps, ask, link, on_offer, panel, signed, tap, view
from games.feierland.combat import attacks
from games.feierland.model.arms import Weapon
from games.feierland.model.sheet import Sheet
from games.feierland.model.swing import in_a_fight
from games.feierland.panels import people
from games.feierland.party import packs


@view
class Arm:
    name: str
    about: str
    wield: Button | None
    lose: Button | None


@view
class Carried:
    name: str
    is_curious: bool
    lose: Button | None


@view
class Pack:
    ac: int
    arms: tuple[Arm, ...]
    armour: str
    wear: Button | None
    arming: tuple[Button, ...]
    load: int
    # How things stand, each with the button that changes it.
    burdens: tuple[tuple[str, Button | None], ...]
    coins: Button | None
    coin_steps: Steps
    ledger: str
    food: int
    food_steps: Steps
    gear: tuple[Carried, ...]
    stocking: tuple[Button, ...]


@panel("feierland/one_panel.html")
def pack_tab(saga: Screen) -> Slot | str:
    sheet = people.played(saga)
    return pack(sheet) if sheet else "That is not your pack."


@panel("feierland/pack.html")
def pack(saga: Screen, sheet: Sheet) -> Pack:
    armour = f"{sheet.armour} armour" if sheet.armour.steps else "No armour"
    if sheet.shield:
        armour += " and a shield" if sheet.shielded else " and a shield (no hand free for it)"
    where, shift = ("On your back", "Drop it") if sheet.pack else ("On the ground", "Lift it")
    laden = "Laden even without it" if sheet.laden else "Little else about you"
    change = "Lighten up" if sheet.laden else "Load up"
    gear = [
        Carried(one.name, one.curious, tap(saga, remove_item, record=sheet, field="gear", item=one))
        for one in sheet.gear
    ]
    return Pack(
        ac=sheet.ac,
        arms=tuple(_arm(saga, sheet, weapon) for weapon in sheet.weapons),
        armour=armour,
        wear=ask(saga, packs.wear, sheet=sheet),
        arming=on_offer(
            ask(saga, packs.add_weapon, sheet=sheet), tap(saga, attacks.reload, sheet=sheet)
        ),
        load=sheet.load,
        burdens=(
            (where, tap(saga, packs.shift_pack, shift, sheet=sheet, on=not sheet.pack)),
            (laden, tap(saga, edit, change, record=sheet, field="laden", value=not sheet.laden)),
        ),
        coins=opener(saga, sheet, "coins", str(sheet.coins)),
        coin_steps=steps(saga, sheet, "coins"),
        ledger=link("ledger", sheet),
        food=sheet.rations,
        food_steps=steps(saga, sheet, "rations"),
        gear=tuple(gear),
        stocking=on_offer(
            ask(saga, add_item, "Add an item", record=sheet, field="gear"),
            ask(saga, packs.stock_food, sheet=sheet),
        ),
    )


def _arm(saga: Screen, sheet: Sheet, weapon: Weapon) -> Arm:
    swing, yards = in_a_fight(sheet, weapon), weapon.grip.yards
    sort = weapon.grip.lower() + ", blunt" * weapon.blunt + f", {yards} yd" * bool(yards)
    return Arm(
        name=weapon.name,
        about=f"{signed(swing.bonus)} · {swing.damage} · {sort}",
        wield=tap(saga, packs.wield, sheet=sheet, weapon=weapon),
        lose=tap(saga, remove_item, record=sheet, field="weapons", item=weapon),
    )
