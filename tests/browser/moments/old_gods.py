from games.kit import Encounter, fight_moves
from games.old_gods import calls
from games.old_gods.health import harm
from games.old_gods.rolls import tasks

CRITICAL = "Natural 20"
HURT = "and are Impaired"


def critical(table, sheet):
    table.roll([20], tasks.task, sheet, sheet=sheet)


def turn(table, sheet):
    table.make(fight_moves.next_turn, waive=True)
    while not table.saga.get(Encounter).is_turn_of(sheet):
        table.make(fight_moves.next_turn, waive=True)


def call(table, sheet):
    table.make(calls.call_roll, sheets=[sheet], about="The floor gives way")


def hurt(table, sheet):
    table.make(harm.take_damage, sheet=sheet, damage=sheet.pools["Might"].points + 2, piercing=True)


def kill(table, sheet):
    table.make(harm.take_damage, sheet=sheet, damage=99)
