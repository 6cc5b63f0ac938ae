"""Deleting a character, and all that hangs on them."""

from games.engine import GM, GM_ONLY, Play, move
from games.southern_gothic.model import references
from games.southern_gothic.model.fight import put_on_foot
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.supernatural import cult_members, witches
from games.southern_gothic.town import households
from games.southern_gothic.town.killer import KillerSecrets


@move("Delete", by=GM)
def delete_character(play: Play, sheet: Sheet) -> None:
    """Their Bonds, ledger and anything waiting on them go too. Undo brings it all back."""
    households.move_out(play, sheet)
    if sheet.roots.cult_rank:
        cult_members.strike_off(play, sheet)
    witches.leave_coven(play, sheet)
    for secrets in play.all(KillerSecrets):
        if secrets.killer == sheet.id:
            play.remove(secrets)
    put_on_foot(play, sheet.id)
    references.remove(play, sheet)
    play.keep_between([sheet.owner] if sheet.owner else GM_ONLY)
    play.title = f"{sheet} is deleted"
    play.turn_to("")
