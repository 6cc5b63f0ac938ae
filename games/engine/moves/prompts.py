"""Choices that wait for someone, and what becomes of those that nobody answers."""

from collections.abc import Sequence

from games.engine.chronicle.words import aside
from games.engine.moves.play import Play
from games.engine.records.asking import Locked
from games.engine.records.documents import Audience, Open, Own, Record

MOST_NAMED = 2


class Prompt(Record, kind="Prompt"):
    """A choice waiting for its `owner`, or for the GM. Any move that takes it answers it."""

    family = "prompt"
    is_private = True

    title: Open[Locked[str]]
    # The audience of the secret move that left it, which its answer keeps.
    kept_between: Own[Locked[Audience]] = None

    @property
    def is_urgent(self) -> bool:
        """Whether it must be settled before its owner acts in a fight, or a fight or day ends."""
        return False

    @property
    def lapses(self) -> bool:
        """Whether it is dismissed when the day or the session ends, having missed its moment."""
        return False

    def applies(self, play: Play) -> bool:
        """Asked after each move that changes anything. One that no longer applies is removed."""
        return not self.owner or bool(play.find(Record, self.owner))

    def dismissed(self, play: Play) -> None:
        """Override this to leave a state that play can go on from, when no answer will come."""


def dismiss_all(play: Play, prompts: Sequence[Prompt]) -> None:
    for prompt in prompts:
        play.remove(prompt)
        play.say(aside(f"Dismissed: {prompt.title}"), to=prompt.audience)
        with play.among(prompt.kept_between):
            prompt.dismissed(play)


def wait_for(play: Play, waiting: Sequence[Record], *, rule: str = "") -> None:
    """Refuse to go on past these, by name. If the GM waives that, the prompts are dismissed."""
    if not waiting:
        return
    if not play.waive:
        names = [_named(play, record) for record in waiting[:MOST_NAMED]]
        more = f", and {len(waiting) - MOST_NAMED} more" if waiting[MOST_NAMED:] else ""
        listed = f"{'; '.join(names)}{more}".removesuffix(".")
        reason = f"This must be settled first: {listed}{'' if listed.endswith('?') else '.'}"
        dismisses = play.is_gm and any(isinstance(record, Prompt) for record in waiting)
        play.require(False, reason + " Waiving that dismisses it." * dismisses, rule=rule)
    play.override = True
    dismiss_all(play, [record for record in waiting if isinstance(record, Prompt)])


def drop_outdated(play: Play) -> None:
    for prompt in play.all(Prompt):
        if not prompt.applies(play):
            play.remove(prompt)
            play.say(aside(f"No longer waiting: {prompt.title}"), to=prompt.audience)


def _named(play: Play, record: Record) -> str:
    owner = play.find(Record, record.owner)
    whose = f"{owner}" if owner and play.viewer.hears(owner.audience) else play.wording.gm
    if not play.viewer.hears(record.audience):
        return f"a choice for {whose}"
    return f"{record} ({whose})" if owner else str(record)
