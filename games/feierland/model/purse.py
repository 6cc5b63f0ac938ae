"""Coins, every movement of which goes in the ledger."""

from games.engine import Play
from games.feierland.model.sheet import Sheet
from games.kit import ledger


def add_coins(play: Play, sheet: Sheet, coins: int, reason: str) -> None:
    sheet.coins += coins
    ledger.record(play, sheet, coins, sheet.coins, reason)
