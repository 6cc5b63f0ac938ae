"""Rolls that wait for a player: those that the GM calls for, and defences against a blow."""

from collections.abc import Sequence

from games.engine import Character, Locked, Open, Play, Prompt, is_living
from games.kit.fight_rules import BaseFightRules


class CalledRoll(Prompt, kind="kit.CalledRoll"):
    """Subclass it with what the roll needs, and answer it with a move that takes it."""

    @property
    def lapses(self) -> bool:
        return True

    def applies(self, play: Play) -> bool:
        owner = play.find(Character, self.owner)
        return is_living(owner) if owner else super().applies(play)


class Defence(CalledRoll, kind="kit.Defence"):
    """Its owner cannot act until it is rolled, and it is dropped if the attacker falls first."""

    attacker: Open[Locked[str]] = ""

    @property
    def is_urgent(self) -> bool:
        return True

    @property
    def lapses(self) -> bool:
        return False

    def applies(self, play: Play) -> bool:
        foe = play.find(Character, self.attacker)
        able = foe and all(rules.can_act(play, foe) for rules in play.game.using(BaseFightRules))
        return super().applies(play) and bool(able or not self.attacker)


def call(play: Play, sheets: Sequence[Character], roll: CalledRoll) -> None:
    """Leave a copy for each. The entry takes its title, and names them."""
    play.title = roll.title
    play.say(", ".join(sheet.name for sheet in sheets))
    for sheet in sheets:
        play.add(roll.model_copy(update={"owner": sheet.id}, deep=True))
