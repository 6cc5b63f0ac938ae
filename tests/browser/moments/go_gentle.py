from games.go_gentle.combat import rounds
from games.go_gentle.harm import fates, wounds
from games.go_gentle.rolls import tasks
from games.kit import Encounter, fight_moves

CRITICAL = "Success"
HURT = "and are gravely hurt"


def critical(table, sheet):
    table.roll([6, 6, 6], tasks.roll_task, sheet, sheet=sheet)


def turn(table, sheet):
    table.make(fight_moves.next_turn)
    while not table.saga.get(Encounter).is_turn_of(sheet):
        table.make(rounds.end_round if rounds.is_round_over(table.saga) else fight_moves.next_turn)


def call(table, sheet):
    table.make(tasks.call_roll, sheets=[sheet], reason="The crane swings round")


def hurt(table, sheet):
    table.make(wounds.deal_damage, sheet=sheet, amount=20 - sheet.damage)


def kill(table, sheet):
    table.make(fates.write_out, sheet=sheet)
