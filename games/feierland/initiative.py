"""Starting a fight, taking turns by side, and the reckoning when it ends."""

from datetime import timedelta
from math import ceil
from typing import Annotated, Literal

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Jump,
    Mine,
    Play,
    Refusal,
    State,
    Turn,
    aside,
    counted,
    move,
    pass_time,
    signed,
    total,
)
from games.feierland import adversity, company, experience, graveyard, wounds
from games.feierland.classes import Attribute
from games.feierland.fight import (
    Combatant,
    Fight,
    Side,
    in_the_fray,
    is_calm,
    is_fighting,
    place_of,
    take_action,
)
from games.feierland.sheet import Sheet, is_ashore
from games.feierland.telling import headline

ROUNDS_A_MINUTE = 12
MOST_COMBATANTS = 60
SIDES: dict[Side, str] = {"party": "The party", "foes": "The foes"}
FIRST = {"roll": "Roll for it", "party": "The party", "foes": "The foes"}
PACES = {
    "rush": "rushes 20 yards",
    "sprint": "sprints 40 yards",
    "sneak": "sneaks 10 yards",
    "other": "does something else",
}

First = Annotated[Literal["roll", "party", "foes"], Ask("Who goes first", options=FIRST)]


def enlist(play: Play, sheet: Sheet, side: Side) -> None:
    fight = play.get(Fight)
    if len(fight.combatants) >= MOST_COMBATANTS:
        raise Refusal(f"A fight holds {MOST_COMBATANTS} at most.")
    fight.combatants.append(Combatant(sheet=sheet.id, side=side, dropped_pack=sheet.pack))
    sheet.pack = False
    play.show(sheet, None)


def _roll_initiative(play: Play, side: Side) -> int:
    sheets = [sheet for _, sheet in play.get(Fight).roster(play, side) if not sheet.down]
    best = max((sheet.modifier(Attribute.DEX) for sheet in sheets), default=0)
    die = play.roll(f"initiative for {SIDES[side].lower()}", "d6")
    play.say(SIDES[side], die, aside(f"{signed(best)} DEX ="), total(die.total + best))
    return die.total + best


def _is_stranger(sheet: Sheet) -> bool:
    return not (sheet.owner or sheet.fate)


@move("Start a fight", by=GM, when=is_calm)
def start_fight(
    play: Play,
    foes: Annotated[
        list[Sheet], Ask("Against", options=company.strangers, suggests=True, only=_is_stranger)
    ] = [],
    first: First = "roll",
) -> None:
    """Everyone here joins in with their henchmen, and drops their pack. Hidden foes are seen."""
    play.title = "A fight breaks out"
    fight = play.begin(Fight())
    for sheet in company.with_henchmen(play, company.present(play)):
        enlist(play, sheet, "party")
    for foe in foes:
        enlist(play, foe, "foes")
    play.say(", ".join(foe.name for foe in foes) or "No foe has shown itself yet.")
    while first == "roll":
        if lead := _roll_initiative(play, "party") - _roll_initiative(play, "foes"):
            first = "party" if lead > 0 else "foes"
    sides = sorted(SIDES, key=lambda side: side != first)
    fight.order.turns = [Turn(id=side, name=SIDES[side]) for side in sides]
    play.say(f"{SIDES[sides[0]]} will go first. Packs are dropped.")
    play.turn_to("fight")


@move("Next turn", by=GM, when=is_fighting)
def next_turn(play: Play) -> None:
    fight = play.get(Fight)
    new_round = fight.order.advance()
    for place, sheet in fight.roster(play):
        place.pressing = False
        if new_round:
            place.pressed = 0
        if place.side == fight.side_to_act:
            place.acted = place.busy_until >= fight.order.round
            place.overwatch = sheet.guarding = False
    play.title = f"Round {fight.order.round} · {fight.order.turns[fight.order.at].name}"


@move("Overwatch", by=PLAYERS, when=in_the_fray)
def overwatch(play: Play, sheet: Mine[Sheet]) -> None:
    """Hold your action, to take it as an interrupt before your side's next turn."""
    take_action(play, sheet)
    play.title = f"{sheet} holds on overwatch"
    if place := place_of(play, sheet):
        place.overwatch = True


@move("Move", by=PLAYERS, when=in_the_fray)
def spend_turn(play: Play, sheet: Mine[Sheet], pace: Annotated[str, Ask(options=PACES)]) -> None:
    """This takes the whole round. Half a rush is free with any other action."""
    take_action(play, sheet)
    play.title = f"{sheet} {PACES[pace]}"


def _may_join(play: State, sheet: Sheet) -> bool:
    return is_fighting(play) and is_ashore(sheet) and not in_the_fray(play, sheet)


@move("Join the fight", by=GM, when=_may_join)
def join_fight(
    play: Play,
    sheet: Annotated[Sheet, Ask("Who")],
    side: Annotated[Side, Ask(initial=lambda sheet: "party" if sheet.owner else "foes")],
) -> None:
    play.title = f"{sheet} joins {SIDES[side].lower()}"
    if place := place_of(play, sheet):
        place.side, place.out = side, False
        play.show(sheet, None)
    else:
        enlist(play, sheet, side)


@move("Out of the fight", by=PLAYERS, when=in_the_fray)
def leave_fight(play: Play, sheet: Mine[Sheet]) -> None:
    """Fled, surrendered, driven off or talked round."""
    headline(play, f"{sheet} is out of the fight", sheet)
    if place := place_of(play, sheet):
        place.out = True


def _foes(play: State) -> list[Sheet]:
    return [sheet for _, sheet in play.the(Fight).roster(play, "foes")]


def _beaten(play: State) -> list[Sheet]:
    foes = play.the(Fight).roster(play, "foes")
    return [sheet for place, sheet in foes if place.out or sheet.is_dropped]


def _living_rabble(play: State) -> list[Sheet]:
    return [sheet for sheet in _foes(play) if sheet.rabble and not sheet.fate]


@move("End the fight", by=GM, when=is_fighting)
def end_fight(
    play: Play,
    defeated: Annotated[list[Sheet], Ask("Defeated, for XP", options=_foes, initial=_beaten)] = [],
    kept: Annotated[list[Sheet], Ask("Keep as NPCs", options=_living_rabble)] = [],
) -> None:
    """Slain, driven off, talked round or recruited: all count as defeated."""
    fight = play.get(Fight)
    play.title = f"The fight ends after {counted(fight.order.round, 'round')}"
    survivors = [s for _, s in fight.roster(play, "party") if s.shelf == "party"]
    if defeated and survivors:
        experience.share(play, sum(map(experience.worth, defeated)), survivors, "for foes defeated")
    play.remove(fight)
    for place, sheet in fight.roster(play):
        if sheet.rabble and not sheet.owner and sheet not in kept:
            graveyard.drop_appointments(play, sheet)
            play.remove(sheet)
        else:
            _catch_breath(play, sheet, place)
    if not play.find(Jump):
        minutes = ceil(fight.order.round / ROUNDS_A_MINUTE)
        pass_time(play, play.now + timedelta(minutes=minutes))


def _catch_breath(play: Play, sheet: Sheet, place: Combatant) -> None:
    sheet.rabble = sheet.guarding = False
    if sheet.fate:
        return
    sheet.pack = sheet.pack or (place.dropped_pack and not place.out)
    if place.dropped_pack and not sheet.pack:
        play.say(f"{sheet} has left a pack behind.", to=sheet.audience)
    for weapon in sheet.weapons:
        weapon.loaded = True
    wounds.look_over_fleshwounds(play, sheet)
    adversity.keep_calendar(play, sheet)
