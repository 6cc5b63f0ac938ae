"""The end of a fight: XP, fleshwounds, packs, and clearing away the foes made for it."""

from datetime import timedelta
from math import ceil
from typing import Annotated

from games.engine import (
    GM,
    Ask,
    Event,
    Jump,
    Play,
    Prompt,
    State,
    counted,
    move,
    pass_time,
    wait_for,
)
from games.feierland.harm import adversity, wounds
from games.feierland.model.fight import Combatant, Fight, place_of
from games.feierland.model.sheet import Sheet
from games.feierland.party import experience
from games.kit import encounter, fights

ROUNDS_A_MINUTE = 12


def _took_part(play: State) -> list[tuple[Combatant, Sheet]]:
    """Those who are out of it too."""
    places = play.the(Fight).fighters
    return [(place, sheet) for place in places if (sheet := play.find(Sheet, place.id))]


def _foes(play: State) -> list[Sheet]:
    return [sheet for place, sheet in _took_part(play) if place.side == "foes"]


def _beaten(play: State) -> list[Sheet]:
    return [sheet for sheet in _foes(play) if sheet.is_dropped or not place_of(play, sheet)]


def _rabble(play: State) -> list[Sheet]:
    return [sheet for _, sheet in _took_part(play) if sheet.rabble and not sheet.fate]


@move("End the fight", by=GM, when=encounter.is_on)
def end_fight(
    play: Play,
    defeated: Annotated[list[Sheet], Ask("Defeated, for XP", options=_foes, initial=_beaten)] = [],
    kept: Annotated[list[Sheet], Ask("Keep as NPCs", options=_rabble, when=_rabble)] = [],
) -> None:
    """Slain, driven off, talked round or recruited: all count as defeated."""
    fight, took_part = play.get(Fight), _took_part(play)
    standing = [foe for foe in _foes(play) if not foe.is_dropped and foe not in defeated]
    # If the GM waives this, the blows land, and whoever they fell is defeated too.
    wait_for(play, [prompt for prompt in play.all(Prompt) if prompt.is_urgent], rule="Initiative")
    defeated = [*defeated, *(foe for foe in standing if foe.is_dropped)]
    fights.end(play)
    play.title = f"The fight ends after {counted(fight.round, 'round')}"
    survivors = [s for place, s in took_part if place.side == "party" and s.shelf == "party"]
    if defeated and survivors:
        experience.share(play, sum(map(experience.worth, defeated)), survivors, "for foes defeated")
    for place, sheet in took_part:
        if sheet.rabble and not sheet.owner and sheet not in kept:
            play.remove_all(Event, owner=sheet.id)
            play.remove(sheet)
        else:
            _catch_breath(play, sheet, place)
    if not play.find(Jump):
        pass_time(play, play.now + timedelta(minutes=ceil(fight.round / ROUNDS_A_MINUTE)))


def _catch_breath(play: Play, sheet: Sheet, place: Combatant) -> None:
    sheet.rabble = False
    if sheet.fate:
        return
    sheet.pack = sheet.pack or (place.dropped_pack and not place.out)
    if place.dropped_pack and not sheet.pack:
        play.say(f"{sheet} has left a pack behind.")
    for weapon in sheet.weapons:
        weapon.loaded = True
    wounds.look_over_fleshwounds(play, sheet)
    adversity.keep_calendar(play, sheet)
