"""Losing and regaining HP. A foe's are the GM's to know."""

from games.engine import GM_ONLY, Play
from games.feierland.harm import graveyard
from games.feierland.model.sheet import Sheet
from games.feierland.model.visibility import announce, tell


def set_hp(play: Play, sheet: Sheet, hp: int) -> None:
    before, sheet.hp = sheet.hp, max(0, hp)
    if sheet.owner and sheet.hp < before:
        announce(play, sheet, f"{sheet}: HP {before} → {sheet.hp}")
    else:
        told = sheet.audience if sheet.owner else GM_ONLY
        play.changed(f"{sheet}: HP", before, sheet.hp, to=told)


def heal(play: Play, sheet: Sheet, amount: int) -> None:
    set_hp(play, sheet, max(sheet.hp, min(sheet.max_hp, sheet.hp + amount)))
    come_round(play, sheet)


def come_round(play: Play, sheet: Sheet) -> None:
    if sheet.down and not (sheet.is_bleeding or graveyard.is_doomed(play, sheet)):
        sheet.down = False
        tell(play, sheet, f"{sheet} comes round.")
