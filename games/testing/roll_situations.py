"""A situation for the moves of saved rolls."""

from games.common import saved_rolls
from games.testing.table import MemoryTable


def a_saved_roll(table: MemoryTable) -> None:
    table.begin("A Saga of dice")
    player = table.seat("Ana")
    table.make(saved_rolls.save_roll, player, text="4d4!>2 to hit, 4dF", name="Wild swing")
    [saved] = table.made(saved_rolls.SavedRoll)
    table.make(saved_rolls.roll_saved, player, saved=saved)
    table.make(saved_rolls.forget_roll, player, saved=saved)
