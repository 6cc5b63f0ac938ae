"""Who goes first in a fight, and how long it took."""

from itertools import groupby

from games.engine import GM, Jump, Play, State, calendar, counted, move, odd, pass_time
from games.kit import encounter, fights, turns
from games.southern_gothic.checks.attribute_tests import AttributeTest
from games.southern_gothic.checks.opposed import standing
from games.southern_gothic.model import references
from games.southern_gothic.model.fight import Fight
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Attribute

TURNS_A_MINUTE = 10


def _is_unordered(play: State) -> bool:
    fight = play.the(Fight)
    return bool(fight.fighters) and not fight.in_turns


@move("Roll initiative", by=GM, when=_is_unordered)
def roll_initiative(play: Play) -> None:
    party = [sheet for sheet in fights.roster(play, Sheet, "party") if has_a_body(sheet)]
    enemies = fights.roster(play, Sheet, "foes")
    roll = play.roll("Which side goes first", "d6")
    play.title = "Initiative"
    play.say(roll, odd("Players first." if roll.total % 2 else "Enemies first."))
    allies = [sheet for sheet in party if sheet.is_npc]
    players = _by_bounce(play, [sheet for sheet in party if not sheet.is_npc]) + allies
    order = players + enemies if roll.total % 2 else enemies + players
    turns.set_order(play, play.get(Fight), order)


def _by_bounce(play: Play, sheets: list[Sheet]) -> list[Sheet]:
    if len(sheets) < 2:
        return sheets
    results = {}
    for sheet in sheets:
        test = AttributeTest(play, sheet, Attribute.BOUNCE)
        roll = test.throw()
        play.say(sheet.name, *test.shown(roll))
        results[sheet.id] = standing(roll.total, test.bonus)
    ranked = sorted(sheets, key=lambda sheet: results[sheet.id], reverse=True)
    if len(set(results.values())) < len(sheets):
        play.say(odd("A tie."))
    ties = groupby(ranked, key=lambda sheet: results[sheet.id])
    return [sheet for _, tied in ties for sheet in _by_bounce(play, list(tied))]


@move("End the fight", by=GM, when=encounter.is_on)
def end_fight(play: Play) -> None:
    fight = play.get(Fight)
    fights.end(play)
    for fighter in fight.fighters:
        sheet = play.find(Sheet, fighter.id)
        if sheet and sheet.shelf == "extras":
            references.remove(play, sheet)
    minutes = fight.turns_taken // TURNS_A_MINUTE
    if fight.turns_taken:
        play.say(f"It took {counted(fight.turns_taken, 'Turn')}.")
    if minutes and not play.find(Jump):
        pass_time(play, calendar.later(play.now, minutes, "minutes"), "minutes")
