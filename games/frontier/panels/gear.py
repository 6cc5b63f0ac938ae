"""What a character carries, on the Gear tab and beside their sheet."""

from games.common import editing
from games.engine import Screen, ask, counted, tap, ui
from games.frontier import gear, healing, scrap
from games.frontier.combat import guns
from games.frontier.model.belongings import Garment, Gear
from games.frontier.model.sheet import Sheet
from games.frontier.model.weapons import Weapon
from games.frontier.panels import health, newcomer


@ui.panel
def gear_tab(saga: Screen) -> ui.Content:
    if not isinstance(sheet := saga.character, Sheet):
        return newcomer.nobody()
    uses = ui.row(health.care(saga, sheet), fill=True)
    return ui.stack(health.bleeding(saga, sheet), belongings(sheet), uses, css="narrow")


@ui.panel
def belongings(saga: Screen, sheet: Sheet) -> ui.Content:
    arms = (_weapon(saga, sheet, weapon) for weapon in sheet.weapons)
    weapons = ui.card("Weapons", ui.items(arms, empty="Bare hands."), css="poster")
    if not (sheet.owner or saga.is_gm):
        return weapons
    load = ui.terms(f"{sheet.load} of {sheet.room} fists")
    packed = (_item(saga, sheet, item) for item in sheet.gear)
    worn = (_garment(saga, sheet, garment) for garment in sheet.clothes)
    typed = f"Scrap: {sheet.scrap}, type a new amount"
    amount = ui.editable(editing.opener(saga, sheet, "scrap"), str(sheet.scrap), name=typed)
    others = gear.get_oddment, gear.part_with, scrap.give_scrap, healing.brew_snake_oil
    return (
        weapons,
        ui.card(
            "Packs and pockets",
            ui.items(packed, empty="Nothing. Anything bigger than a pocket needs a pack."),
            ui.line(
                ui.terms("Scrap"), ui.counter("Scrap", amount, editing.steps(saga, sheet, "scrap"))
            ),
            side=ui.span(load, tone="bad" if sheet.load > sheet.room else "muted"),
        ),
        ui.card("Clothes", ui.items(worn, empty="Plain ones, with plenty of pockets.")),
        ui.row(
            ui.accent(ask(saga, gear.get_goods, sheet=sheet)),
            (ask(saga, move, sheet=sheet) for move in others),
            fill=True,
        ),
    )


def _weapon(saga: Screen, sheet: Sheet, weapon: Weapon) -> ui.Content:
    needs = "needs both arms" if weapon.hands > 1 else "needs an arm"
    moves = guns.recharge, guns.draw_weapon, guns.holster
    return ui.item(
        weapon.name,
        ui.pips("Shots", weapon.shots, weapon.gun.shots, "charge", round=True)
        if weapon.gun
        else None,
        ui.tag("in hand", "good")
        if weapon.drawn
        else not weapon.holster and ui.tag("no holster", "odd"),
        not sheet.can_wield(weapon) and ui.tag(needs, "bad"),
        note=ui.terms(weapon.effect),
        side=(tap(saga, move, sheet=sheet, weapon=weapon) for move in moves),
    )


def _item(saga: Screen, sheet: Sheet, item: Gear) -> ui.Content:
    size = counted(item.fists, "fist") if item.fists else not item.holds and "pocket"
    return ui.item(
        item.name,
        item.count > 1 and f"×{item.count}",
        item.use and sheet.has_used(item.use, saga.now) and ui.tag("used today"),
        note=ui.facts(item.effect, size),
        side=(tap(saga, move, sheet=sheet, item=item) for move in (gear.unpack, gear.repack)),
    )


def _garment(saga: Screen, sheet: Sheet, garment: Garment) -> ui.Content:
    wear = tap(
        saga, gear.wear, "Take off" if garment.worn else "Wear", sheet=sheet, garment=garment
    )
    return ui.item(
        garment.name, not garment.worn and ui.tag("not worn"), note=garment.effect, side=wear
    )
