"""A fight as it is stored, and the one action a round that each fighter has."""

from games.engine import Document, Play, State, aside, odd, wait_for
from games.feierland.model.classes import Calling
from games.feierland.model.prompts import urgent_for
from games.feierland.model.sheet import Sheet
from games.feierland.model.visibility import tell
from games.kit import Encounter, Fighter, Fighters, turns


class Combatant(Fighter):
    # Their action is used. Their turn goes on while Aggression may yet give them another attack.
    acted: bool = False
    overwatch: bool = False
    # Aggression: whether an extra attack is on offer, and how many this round has seen.
    pressing: bool = False
    pressed: int = 0
    # The last round of a task that takes several.
    busy_until: int = 0
    dropped_pack: bool = False


def _onto_the_kit(fight: Document) -> Document:
    order, combatants = fight.pop("order"), fight.pop("combatants")
    sides, now = [turn["id"] for turn in order["turns"]], order["at"]
    fighters = []
    for at, side in enumerate(sides):
        for old in (one for one in combatants if one["side"] == side):
            acted = at < now or (at == now and old["acted"])
            done = acted and not (at == now and old["pressing"])
            new = {"id": old["sheet"], "with_side": True, "begun": at <= now}
            kept = {name: value for name, value in old.items() if name != "sheet"}
            fighters.append(kept | new | {"acted": acted, "done": done})
    turn = {"round": order["round"], "turn": sides[now], "in_turns": True}
    return fight | turn | {"fighters": fighters}


class Fight(Encounter, kind="feierland.Fight", upgraders=[_onto_the_kit]):
    fighters: Fighters[Combatant] = []

    def is_busy(self, place: Combatant) -> bool:
        return place.busy_until >= self.round

    def may_act(self, place: Combatant) -> bool:
        is_up = place.turn == self.turn and not (place.done or place.acted)
        return place.overwatch or (is_up and not self.is_busy(place))


def place_of(play: State, sheet: Sheet) -> Combatant | None:
    fight = play.find(Fight)
    return fight.of(sheet) if fight else None


def note_leader(play: State, sheet: Sheet) -> None:
    if place := place_of(play, sheet):
        place.leader = "" if sheet.is_adventurer else sheet.owner


def in_the_fray(play: State, sheet: Sheet) -> bool:
    return not sheet.fate and bool(place_of(play, sheet))


def require_able(play: Play, sheet: Sheet) -> None:
    play.require(not sheet.down, f"{sheet} is incapacitated.", rule="Bleeding")
    wait_for(play, urgent_for(play, sheet), rule="Initiative")


def take_action(play: Play, sheet: Sheet, *targets: Sheet) -> None:
    require_able(play, sheet)
    place = place_of(play, sheet)
    if place and place.overwatch:
        tell(play, sheet, aside("From overwatch."))
        place.overwatch = False
        return
    turns.require_turn(play, sheet, *targets)
    if place:
        busy = f"{sheet} is busy through round {place.busy_until}."
        play.require(not play.get(Fight).is_busy(place), busy, rule="Aid")
        play.require(place.done or not place.acted, f"{sheet} has acted.", rule="Initiative")
        place.acted, place.pressing = True, False


def aggression(sheet: Sheet) -> int:
    """Extra attacks a round: one for each three Fighter levels begun."""
    return (sheet.levels[Calling.FIGHTER] + 2) // 3


def press_on(play: Play, sheet: Sheet) -> None:
    """They have just dropped an opponent."""
    place = place_of(play, sheet)
    if place and place.pressed < aggression(sheet) and not sheet.is_dropped:
        place.pressing = True
        tell(play, sheet, odd("Aggression:"), f"{sheet} may attack again, within 5 yards.")
