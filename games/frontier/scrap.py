"""The Frontier's money."""

from typing import Annotated

from games.engine import GM, GM_ONLY, PLAYERS, Ask, LedgerLine, Mine, Play, move
from games.frontier.model.sheet import Sheet
from games.kit import Who, companions, ledger

Amount = Annotated[int, Ask("Scrap", low=1)]
Why = Annotated[str, Ask("For what")]


def record(play: Play, sheet: Sheet, amount: int, reason: str) -> None:
    """Write down a change that has just been made to what they hold."""
    if amount and not play.all(LedgerLine, owner=sheet.id, last=1):
        ledger.record(play, sheet, sheet.scrap - amount, sheet.scrap - amount, "Brought forward")
    ledger.record(play, sheet, amount, sheet.scrap, reason)


def gain(play: Play, sheet: Sheet, amount: int, reason: str) -> None:
    before, sheet.scrap = sheet.scrap, sheet.scrap + amount
    play.changed(f"{sheet}: scrap", before, sheet.scrap, to=None if sheet.owner else GM_ONLY)
    record(play, sheet, amount, reason)


def pay(play: Play, sheet: Sheet, amount: int, reason: str, *, field: str) -> int:
    """Gives what was paid, which is all that they had if the Raconteur waives the rest."""
    # The line that records a waiver is public, and an NPC's pockets are not.
    short = f"{sheet} has {sheet.scrap} scrap." if sheet.owner else f"{sheet} has too little scrap."
    play.require(amount <= sheet.scrap, short, field=field, rule="Scrap")
    paid = min(amount, sheet.scrap)
    gain(play, sheet, -paid, reason)
    return paid


@move("Give or spend scrap", by=PLAYERS, when=lambda sheet: sheet.scrap)
def give_scrap(
    play: Play,
    sheet: Mine[Sheet],
    amount: Amount = 1,
    to: Annotated[Sheet | None, Ask("To", options=companions, nothing="Spend it")] = None,
    why: Why = "",
) -> None:
    play.title = f"{sheet} gives scrap to {to}" if to else f"{sheet} spends scrap"
    play.button = f"Give it to {to}" if to else "Spend it"
    paid = pay(play, sheet, amount, why or (f"To {to}" if to else "Spent"), field="amount")
    if to:
        giver = sheet.name if sheet.audience is None else "a stranger"
        with play.aloud("Scrap changes hands"):
            gain(play, to, paid, why or f"From {giver}")
    elif not sheet.owner:
        play.keep_between(GM_ONLY)


@move("Hand out scrap", by=GM)
def award_scrap(
    play: Play,
    sheets: Annotated[Who[Sheet], Ask("To")],
    amount: Annotated[Amount, Ask("Scrap each")] = 1,
    why: Why = "",
) -> None:
    play.title = f"Scrap: {why}" if why else "Scrap comes in"
    for sheet in sheets:
        gain(play, sheet, amount, why or "From the Raconteur")
