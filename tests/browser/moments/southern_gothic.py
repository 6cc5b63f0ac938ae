from games.common import editing
from games.kit import Encounter, fight_moves
from games.southern_gothic.checks import attribute_tests

CRITICAL = "Critical Success"
HURT = "You take 2"


def critical(table, sheet):
    table.roll([6, 6], attribute_tests.attribute_test, sheet, sheet=sheet, attribute="Boast", dr=14)


def turn(table, sheet):
    while not table.saga.get(Encounter).is_turn_of(sheet):
        table.make(fight_moves.next_turn)


def call(table, sheet):
    table.make(attribute_tests.call_test, sheets=[sheet], attribute="Bounce", dr=12)


def hurt(table, sheet):
    table.make(editing.adjust, record=sheet, field="hp", by=-2)


def kill(table, sheet):
    table.make(editing.edit, record=sheet, field="hp", value=0)
