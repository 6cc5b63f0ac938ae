from games.frontier import checks, wounds
from games.frontier.combat import initiative
from games.frontier.model.traits import QUICKNESS

CRITICAL = "A miracle"
HURT = "are bleeding"


def critical(table, sheet):
    table.roll([6, 6, 6], checks.check, sheet, sheet=sheet, attribute=QUICKNESS)


def turn(table, sheet):
    for _ in range(2):
        table.make(initiative.next_turn)


def call(table, sheet):
    table.make(checks.call_check, sheets=[sheet], attribute=QUICKNESS)


def hurt(table, sheet):
    table.make(wounds.take_damage, sheet=sheet, damage=2, bleeds=True)


def kill(table, sheet):
    table.make(wounds.take_damage, sheet=sheet, damage=6)
    table.roll([2], wounds.cheat_death, sheet, sheet=sheet)
