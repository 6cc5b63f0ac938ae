"""A character's money, as lines that sum to what they hold."""

from games.engine import Character, LedgerLine, Play


def record(play: Play, sheet: Character, amount: int, balance: int, reason: str) -> None:
    """Call this for every movement, a hand edit's too."""
    if amount:
        line = LedgerLine(
            owner=sheet.id, at=play.now, reason=reason, amount=amount, balance=balance
        )
        play.add(line)
