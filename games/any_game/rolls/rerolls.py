"""Paying to roll one die again, where the design has a field that buys that."""

from games.any_game.model.design import GAUGES, Design, SheetField
from games.any_game.model.sheet import Sheet
from games.any_game.rolls.calls import answer_call
from games.any_game.rolls.making import make_roll
from games.any_game.sheets import amounts
from games.engine import PLAYERS, Entry, Mine, Play, State, aside, move
from games.kit import rerolls


def _luck(play: State) -> list[SheetField]:
    fields = (one for one in play.the(Design).in_use if one.sort in GAUGES)
    return [one for one in fields if one.buys_rerolls and one.seen_by != "gm"]


def _affordable(play: State, sheet: Sheet) -> SheetField | None:
    values = ((field, sheet.value(field)) for field in _luck(play))
    return next((field for field, value in values if value and amounts.left(field, value)), None)


@move("Spend 1 to reroll", by=PLAYERS, when=_affordable, rerolls=[make_roll, answer_call])
def reroll(play: Play, sheet: Mine[Sheet], entry: Entry, die: rerolls.WhichDie) -> None:
    field = _affordable(play, sheet)
    assert field
    rerolls.require_fresh(play, entry, rule="Rerolls")
    chosen = rerolls.own_dice(play, sheet, entry)[die]
    play.button = f"Spend 1 {field} and reroll"

    def pay(face: int) -> None:
        play.say(aside(f"The {chosen.face} is rolled again, and shows {face}."))
        amounts.pay(play, play.get(Sheet, sheet.id), field, 1)

    rerolls.reroll(play, entry, chosen, pay)
