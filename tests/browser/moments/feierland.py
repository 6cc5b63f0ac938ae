from games.feierland.combat import attacks, initiative
from games.feierland.harm import hazards
from games.feierland.model.fight import Fight
from games.feierland.model.sheet import Sheet
from games.feierland.rolls import calls
from games.kit import fight_moves
from games.kit.foes import add_foes
from tests.games.feierland.colony import going_first

CRITICAL = "Critical"
HURT = "and are grazed on the right arm"


def critical(table, sheet):
    table.make(add_foes, foe="Thing in the well", dice=going_first("foes"))
    [thing] = table.made(Sheet)
    table.make(initiative.change_initiative, first="party")
    table.roll([20, 1, 1], attacks.attack, sheet, sheet=sheet, target=thing)


def turn(table, sheet):
    while not table.saga.get(Fight).is_turn_of(sheet):
        table.make(fight_moves.next_turn)


def call(table, sheet):
    table.make(calls.call_roll, sheets=[sheet], attribute="DEX", way="Save")


def hurt(table, sheet):
    dice = {"damage": [sheet.hp + 1], "Wound location": [4], "Wound severity": [1]}
    table.make(hazards.take_damage, sheet=sheet, damage="d100", source="a falling mast", dice=dice)


def kill(table, sheet):
    table.make(hazards.give_wound, sheet=sheet, location="head", severity="8")
