"""Private notes that came with a sheet, from paper, Foundry or an older Saga."""

from games.common import notebook
from games.engine import PLAYERS, Mine, Play, State, move
from games.old_gods.model.sheet import Sheet


def _is_theirs_to_move(play: State, sheet: Sheet) -> bool:
    return bool(sheet.journal) and sheet.owner == play.seat.id


@move("Move to my notebook", by=PLAYERS, when=_is_theirs_to_move, small=True)
def move_journal(play: Play, sheet: Mine[Sheet]) -> None:
    page = notebook.keep(play, sheet.journal)
    sheet.journal = ""
    play.keep_between([play.seat])
    play.title = f"{sheet}'s private notes are in the notebook"
    play.turn_to("about", page)
