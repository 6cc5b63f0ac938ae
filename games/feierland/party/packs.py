"""Packs, food, and what is worn and wielded."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, Refusal, State, aside, is_living, move, signed
from games.feierland.model.arms import Armour, Grip, Weapon
from games.feierland.model.fight import place_of
from games.feierland.model.sheet import Sheet
from games.feierland.model.swing import Swing, take_up
from games.feierland.party.rest import Journey

MOST_WEAPONS = 20


@move("Drop or lift the pack", by=PLAYERS, when=is_living, small=True)
def shift_pack(play: Play, sheet: Mine[Sheet], on: Annotated[bool, Ask("Wear it")] = True) -> None:
    sheet.pack = on
    if place := place_of(play, sheet):
        place.dropped_pack = not on
    play.title = f"{sheet} {'shoulders' if on else 'drops'} a pack"
    play.say(aside(f"{signed(sheet.load)} to physical tasks." if sheet.load else "Unburdened."))


def _room_for_food(play: State, sheet: Sheet) -> int:
    return max(1, play.the(Journey).most_rations - sheet.rations)


@move("Stock up on food", by=PLAYERS, when=is_living, small=True)
def stock_food(
    play: Play,
    sheet: Mine[Sheet],
    days: Annotated[int, Ask(low=1, high=99, initial=_room_for_food)],
) -> None:
    play.changed("Days of food", sheet.rations, sheet.rations + days)
    sheet.rations += days
    take_on_food(play, sheet, field="days")


def take_on_food(play: Play, sheet: Sheet, field: str) -> None:
    most = play.the(Journey).most_rations
    why = f"Nobody can carry more than {most} days of food here."
    play.require(sheet.rations <= most, why, field=field, rule="Food")
    sheet.hungry = False


@move("Change armour", by=PLAYERS, when=is_living, small=True)
def wear(
    play: Play,
    sheet: Mine[Sheet],
    armour: Annotated[Armour, Ask(initial=lambda sheet: sheet.armour)],
    shield: Annotated[bool, Ask(initial=lambda sheet: sheet.shield)],
) -> None:
    before = sheet.ac
    sheet.armour, sheet.shield = armour, shield
    worn = "No armour" if armour is Armour.NONE else f"{armour} armour"
    play.say(f"{worn}, and {'a' if shield else 'no'} shield.")
    play.changed("AC", before, sheet.ac)


@move("Add a weapon", by=PLAYERS, when=is_living, small=True)
def add_weapon(
    play: Play,
    sheet: Mine[Sheet],
    name: str,
    grip: Annotated[Grip, Ask("Kind")] = Grip.ONE_HANDED,
    blunt: Annotated[bool, Ask("Bludgeoning, so it causes no bleeding")] = False,
) -> None:
    if len(sheet.weapons) >= MOST_WEAPONS:
        raise Refusal(f"A sheet holds {MOST_WEAPONS} weapons at most.")
    sheet.weapons.append(Weapon(name=name, grip=grip, blunt=blunt))
    play.say(name, aside(f"{grip}, {Swing(sheet, sheet.weapons[-1]).damage}"))


@move("Wield", by=PLAYERS, when=lambda sheet: is_living(sheet) and sheet.weapons[1:], small=True)
def wield(play: Play, sheet: Mine[Sheet], weapon: Weapon) -> None:
    before = sheet.ac
    take_up(play, sheet, weapon)
    play.title = f"{sheet} takes up: {weapon}"
    play.changed("AC", before, sheet.ac)
