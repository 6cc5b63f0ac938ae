"""Where a move's dice come from: the server, or real dice on the table."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from games.engine.dice.notation import Dice, Roll, one_die
from games.engine.dice.terms import FATE, faces_of
from games.engine.refusals import Refusal

SERVER = random.SystemRandom()


class Throw(NamedTuple):
    """Whose a roll is, and what it is for."""

    by: str
    what: str
    sides: tuple[int, ...]


class NeedsDice(Refusal):
    """The move wants faces from the table for the roll called `name`."""

    def __init__(self, name: str, dice: Dice, reason: str = "") -> None:
        super().__init__(reason or f"Roll {dice.notation} for {name}.")
        self.name = name
        # What people are told that it is for.
        self.label = name
        # For one more die: what called for it.
        self.because = ""
        self.dice = dice
        self.mistyped = bool(reason)


class Cup:
    """Hands out named rolls and remembers them. With `real`, it asks for any it was not given."""

    def __init__(
        self,
        given: Mapping[str, Sequence[int]] | None = None,
        *,
        real: bool | None = None,
        source: random.Random = SERVER,
    ) -> None:
        self.given = dict(given or {})
        # None while nobody has said which.
        self.real = real
        self.source = source
        self.rolled: dict[str, list[int]] = {}
        self.throws: dict[str, Throw] = {}
        self.typed = False
        self._names: Counter[str] = Counter()

    def roll(self, what: str, dice: Dice, *, secret: bool = False, by: str = "") -> Roll:
        if not dice.sides:
            return dice.read([])
        name = f"{what} by {by}" if by else what
        # A script may give a character's dice by what they are for alone.
        if what in self.given and by:
            self.given.setdefault(name, self.given.pop(what))

        def throw(name: str, dice: Dice) -> str:
            name = self.throw(name, dice, secret=secret)
            if by and not secret:
                self.throws[name] = Throw(by, what, dice.sides)
            return name

        def one_more(at: int, why: str) -> int:
            # It is named for the die that called for it, so a reroll of another leaves it be.
            because = f"die {at + 1} {why}"
            try:
                return self.rolled[throw(f"{first}: {because}", one_die(dice.sides[at]))][0]
            except NeedsDice as need:
                need.label, need.because = what, because
                raise

        first = throw(name, dice)
        return dice.read(self.rolled[first], one_more, secret=secret)

    def throw(self, name: str, dice: Dice, *, secret: bool) -> str:
        """One throw of these dice. Gives the name that its faces are kept under."""
        self._names[name] += 1
        if self._names[name] > 1:
            name = f"{name} #{self._names[name]}"
        self.rolled[name] = list(self.faces(name, dice, secret=secret))
        return name

    def faces(self, name: str, dice: Dice, *, secret: bool) -> Sequence[int]:
        if secret:
            # Asking for more dice now would tell what the secret ones showed.
            self.stop_asking()
        elif name in self.given:
            self.typed = True
            return _checked(name, dice, self.given[name])
        elif self.real:
            raise NeedsDice(name, dice)
        return [self.source.choice(faces_of(sides)) for sides in dice.sides]

    def stop_asking(self) -> None:
        """The server rolls the rest of this move's dice."""
        self.given, self.real = {}, False


class Replay(Cup):
    """Gives back an earlier entry's faces, secret ones too, and draws the rest from `fresh`."""

    def __init__(self, earlier: Mapping[str, Sequence[int]], fresh: Cup) -> None:
        super().__init__(earlier)
        self.fresh = fresh

    def faces(self, name: str, dice: Dice, *, secret: bool) -> Sequence[int]:
        faces = self.given.get(name)
        if faces is None or fault(dice, faces):
            return self.fresh.rolled[self.fresh.throw(name, dice, secret=secret)]
        return faces

    def stop_asking(self) -> None:
        self.fresh.stop_asking()


class Empty(Cup):
    """Stops a rehearsal at its first roll."""

    def faces(self, name: str, dice: Dice, *, secret: bool) -> Sequence[int]:
        self.real = not secret
        raise NeedsDice(name, dice)


class Loaded(Cup):
    """Gives these faces in order, to secret rolls too, and fails if more dice are rolled."""

    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__()
        self.left = list(faces)

    def faces(self, name: str, dice: Dice, *, secret: bool) -> Sequence[int]:
        faces, self.left = self.left[: len(dice.sides)], self.left[len(dice.sides) :]
        assert not fault(dice, faces), f"{name} rolled {dice.notation}, with {faces} left to give"
        return faces


def fault(dice: Dice, faces: Sequence[int]) -> str:
    """Why these faces cannot have come up on these dice, if they cannot."""
    if len(faces) != len(dice.sides):
        return f"Give one face for each die: {len(dice.sides)} in all."
    for face, sides in zip(faces, dice.sides, strict=True):
        if face in faces_of(sides):
            continue
        if sides == FATE:
            return "A Fate die shows a plus, a minus or a blank."
        return f"A d{sides} shows 1 to {sides}" + (f", not {face}." if face >= 0 else ".")
    return ""


def _checked(name: str, dice: Dice, faces: Sequence[int]) -> Sequence[int]:
    if reason := fault(dice, faces):
        raise NeedsDice(name, dice, reason)
    return faces
