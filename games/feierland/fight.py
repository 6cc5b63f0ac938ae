"""A fight under way: two sides, and what each combatant has left to do this round."""

from typing import Literal

from games.engine import Locked, Open, Part, Play, Scene, State, TurnOrder, aside, odd
from games.feierland.classes import Calling
from games.feierland.sheet import Sheet
from games.feierland.telling import tell

Side = Literal["party", "foes"]


class Combatant(Part):
    sheet: str
    side: Side
    acted: bool = False
    overwatch: bool = False
    # Aggression: whether an extra attack is on offer, and how many this round has seen.
    pressing: bool = False
    pressed: int = 0
    # The last round of a task that takes several.
    busy_until: int = 0
    # Fled, surrendered or talked round.
    out: bool = False
    dropped_pack: bool = False


class Fight(Scene, kind="feierland.Fight"):
    order: Open[Locked[TurnOrder]] = TurnOrder()
    combatants: Open[Locked[list[Combatant]]] = []

    def __str__(self) -> str:
        return "The fight"

    def turn_order(self) -> TurnOrder:
        return self.order

    @property
    def side_to_act(self) -> str:
        return self.order.current.id if self.order.current else ""

    def place_of(self, sheet: Sheet) -> Combatant | None:
        return next((place for place in self.combatants if place.sheet == sheet.id), None)

    def roster(self, state: State, side: str = "") -> list[tuple[Combatant, Sheet]]:
        places = (place for place in self.combatants if side in {"", place.side})
        return [(place, sheet) for place in places if (sheet := state.find(Sheet, place.sheet))]

    def may_act(self, place: Combatant) -> bool:
        return place.overwatch or (place.side == self.side_to_act and not place.acted)


def is_fighting(play: State) -> bool:
    return bool(play.find(Fight))


def is_calm(play: State) -> bool:
    return not is_fighting(play)


def place_of(play: State, sheet: Sheet) -> Combatant | None:
    fight = play.find(Fight)
    return fight.place_of(sheet) if fight else None


def in_the_fray(play: State, sheet: Sheet) -> bool:
    place = place_of(play, sheet)
    return bool(place and not place.out and not sheet.fate)


def take_action(play: Play, sheet: Sheet) -> None:
    """Use up this round's action. The GM's own creatures act as often as the GM likes."""
    play.require(not sheet.down, f"{sheet} is incapacitated.", rule="Bleeding")
    place = place_of(play, sheet)
    if place is None:
        return
    if place.overwatch:
        tell(play, sheet, aside("From overwatch."))
    elif sheet.owner:
        why = f"{sheet} has acted this round." if place.acted else "It is the other side's turn."
        play.require(play.get(Fight).may_act(place), why, rule="Initiative")
    place.acted, place.overwatch, place.pressing = True, False, False


def aggression(sheet: Sheet) -> int:
    """Extra attacks a round: one for each three Fighter levels begun."""
    return (sheet.levels[Calling.FIGHTER] + 2) // 3


def press_on(play: Play, sheet: Sheet) -> None:
    """They have just dropped an opponent."""
    place = place_of(play, sheet)
    if place and place.pressed < aggression(sheet):
        place.pressing = True
        tell(play, sheet, odd("Aggression:"), f"{sheet} may attack again, within 5 yards.")
