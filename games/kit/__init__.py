"""What games pick from: one encounter, called rolls, rerolls, foes, conditions and a ledger."""

from games.engine import Play
from games.kit import (
    calls,
    conditions,
    encounter,
    fight_moves,
    fight_panels,
    fights,
    foes,
    ledger,
    rerolls,
    turns,
)
from games.kit.calls import CalledRoll, Defence
from games.kit.choosing import Who, companions, the_party
from games.kit.encounter import Condition, Encounter, Fighter, Fighters, Side
from games.kit.fight_rules import Attack, BaseFightRules, Meter, RowParts


class FightRules(BaseFightRules):
    """Subclass this, override what differs, and give one to `Game(kit=...)`."""

    modules = (encounter, fight_moves, conditions, foes, calls, fight_panels)

    def after_move(self, play: Play) -> None:
        fights.keep_up(play)


__all__ = [
    "Attack",
    "CalledRoll",
    "Condition",
    "Defence",
    "Encounter",
    "FightRules",
    "Fighter",
    "Fighters",
    "Meter",
    "RowParts",
    "Side",
    "Who",
    "calls",
    "companions",
    "conditions",
    "fight_moves",
    "fight_panels",
    "fights",
    "foes",
    "ledger",
    "rerolls",
    "the_party",
    "turns",
]
