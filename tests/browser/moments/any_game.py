from games.any_game.rolls import calls, making
from games.any_game.sheets import harm
from games.common.editing import edit
from games.kit import Encounter, fight_moves
from tests.games.any_game.helpers import roll

CRITICAL = "A perfect blow"
HURT = "You take 3 Harm"


def critical(table, sheet):
    turn(table, sheet)
    table.roll([6, 6], making.make_roll, sheet, sheet=sheet, roll=roll(table, "Attack"))


def turn(table, sheet):
    while not table.saga.get(Encounter).is_turn_of(sheet):
        table.make(fight_moves.next_turn, waive=True)


def call(table, sheet):
    table.make(
        calls.call_roll,
        sheets=[sheet],
        roll=roll(table, "Take a risk"),
        about="The stair gives way",
    )


def hurt(table, sheet):
    table.make(harm.deal_harm, sheet=sheet, amount="3")


def kill(table, sheet):
    table.make(edit, record=sheet, field="fate", value="drowned")
