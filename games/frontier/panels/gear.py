"""What a character carries, on the Gear tab and beside their sheet."""

from games.common import editing
from games.engine import (
    Button,
    Screen,
    Slot,
    Steps,
    Tag,
    ask,
    counted,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.frontier import gear, healing, scrap
from games.frontier.combat import guns
from games.frontier.model.belongings import Garment, Gear
from games.frontier.model.sheet import Sheet
from games.frontier.model.weapons import Weapon
from games.frontier.panels import health


@view
class GearTab:
    belongings: Slot | None = None
    bleeding: str = ""
    make_one: str = ""


@panel("frontier/gear.html")
def gear_tab(saga: Screen) -> GearTab:
    if not isinstance(sheet := saga.character, Sheet):
        return GearTab(make_one=link("sheet"))
    return GearTab(belongings(sheet), health.bleeding(saga, sheet))


@view
class Thing:
    name: str
    effect: str
    buttons: tuple[Button, ...]
    tags: tuple[Tag, ...] = ()
    count: int = 1
    size: str = ""
    # Shots left, and when it is full.
    charge: tuple[int, int] | None = None
    is_off: bool = False


@view
class Pockets:
    load: int
    room: int
    gear: tuple[Thing, ...]
    clothes: tuple[Thing, ...]
    scrap: int
    scrap_steps: Steps
    type_scrap: Button | None
    pick_up: Button | None
    others: tuple[Button, ...]


@view
class Belongings:
    weapons: tuple[Thing, ...]
    pockets: Pockets | None


@panel("frontier/belongings.html")
def belongings(saga: Screen, sheet: Sheet) -> Belongings:
    weapons = tuple(_weapon(saga, sheet, weapon) for weapon in sheet.weapons)
    if not (sheet.owner or saga.is_gm):
        return Belongings(weapons, None)
    others = gear.get_oddment, gear.part_with, scrap.give_scrap, healing.brew_snake_oil
    pockets = Pockets(
        load=sheet.load,
        room=sheet.room,
        gear=tuple(_item(saga, sheet, item) for item in sheet.gear),
        clothes=tuple(_garment(saga, sheet, garment) for garment in sheet.clothes),
        scrap=sheet.scrap,
        scrap_steps=editing.steps(saga, sheet, "scrap"),
        type_scrap=editing.opener(saga, sheet, "scrap"),
        pick_up=ask(saga, gear.get_goods, sheet=sheet),
        others=on_offer(*(ask(saga, move, sheet=sheet) for move in others)),
    )
    return Belongings(weapons, pockets)


def _weapon(saga: Screen, sheet: Sheet, weapon: Weapon) -> Thing:
    tags = {
        Tag("in hand", "good"): weapon.drawn,
        Tag("no holster", "odd"): not (weapon.holster or weapon.drawn),
        Tag("needs both arms" if weapon.hands > 1 else "needs an arm", "bad"): (
            not sheet.can_wield(weapon)
        ),
    }
    moves = guns.recharge, guns.draw_weapon, guns.holster
    return Thing(
        weapon.name,
        weapon.effect,
        on_offer(*(tap(saga, move, sheet=sheet, weapon=weapon) for move in moves)),
        tags=tuple(tag for tag, applies in tags.items() if applies),
        charge=(weapon.shots, weapon.gun.shots) if weapon.gun else None,
    )


def _item(saga: Screen, sheet: Sheet, item: Gear) -> Thing:
    return Thing(
        item.name,
        item.effect,
        on_offer(*(tap(saga, move, sheet=sheet, item=item) for move in (gear.unpack, gear.repack))),
        tags=(Tag("used today"),) if item.use and sheet.has_used(item.use, saga.now) else (),
        count=item.count,
        size="" if item.holds else counted(item.fists, "fist") if item.fists else "pocket",
    )


def _garment(saga: Screen, sheet: Sheet, garment: Garment) -> Thing:
    wear = tap(
        saga, gear.wear, "Take off" if garment.worn else "Wear", sheet=sheet, garment=garment
    )
    return Thing(garment.name, garment.effect, on_offer(wear), is_off=not garment.worn)
