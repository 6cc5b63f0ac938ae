"""A small plot for each of a character's numbers, from session to session."""

from typing import NamedTuple

from games.common.sessions import Fortunes
from games.engine import Character, State

WIDTH, HEIGHT = 300, 70


class Plot(NamedTuple):
    name: str
    values: tuple[int, ...]
    first_session: str

    @property
    def points(self) -> str:
        low, high = min(0, *self.values), max(1, *self.values)
        across = WIDTH / (len(self.values) - 1)
        return " ".join(
            f"{at * across:.1f},{HEIGHT * (high - value) / (high - low):.1f}"
            for at, value in enumerate(self.values)
        )


def plots(state: State, character: Character) -> tuple[Plot, ...]:
    """As each session began, and now. Only the character's player and the GM see them."""
    past = state.all(Fortunes, owner=character.id) if state.viewer.acts_for(character) else []
    if not past:
        return ()
    first = f"{state.wording.session} {past[0].session}"
    return tuple(
        Plot(name, (*(then.numbers.get(name, 0) for then in past), now), first)
        for name, now in character.fortunes().items()
    )
