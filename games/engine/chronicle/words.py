"""What the lines of an entry are made of."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.engine.dice.notation import Die, Roll
from games.engine.records.documents import Record


class Words(NamedTuple):
    text: str
    tone: Literal["plain", "good", "bad", "odd", "total", "quote", "aside"] = "plain"
    dice: tuple[Die, ...] = ()
    # Any makes these the outcome of the entry's roll.
    weight: Literal["", "leading", "critical", "overall"] = ""

    @classmethod
    def of(cls, phrase: "Phrase") -> "Words":
        if isinstance(phrase, Roll):
            return cls("", dice=phrase.dice)
        return cls(phrase) if isinstance(phrase, str) else phrase

    @property
    def is_a_result(self) -> bool:
        return bool(self.dice) or self.tone in {"good", "bad", "odd", "total"}


Phrase = str | Roll | Words


def good(text: str) -> Words:
    return Words(text, "good")


def bad(text: str) -> Words:
    return Words(text, "bad")


def odd(text: str) -> Words:
    """Neither good nor bad, but worth a look: a half success, a monkey's paw."""
    return Words(text, "odd")


def ill_news(of: Record, text: str) -> Words:
    """Harm to someone. It is red only if a player has them, since a foe's is no bad news."""
    return bad(text) if of.owner else odd(text)


def leading(words: Words) -> Words:
    """The outcome of a roll, where that is not the first thing said of it."""
    return words._replace(weight="leading")


def overall(words: Words) -> Words:
    """The outcome of several rolls together, of which none matters more than the rest."""
    return words._replace(weight="overall")


def critical(words: Words) -> Words:
    return words._replace(weight="critical")


def total(number: int) -> Words:
    return Words(str(number).replace("-", "\N{MINUS SIGN}"), "total")


def quote(text: str) -> Words:
    return Words(text, "quote")


def aside(text: str) -> Words:
    """Arithmetic and other small print."""
    return Words(text, "aside")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def in_a_list(names: Sequence[str]) -> str:
    """As in "Ana, Ben and Cy"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
