"""Dice notation as people type it, and the faces that came up."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from games.engine.refusals import Refusal

MOST_DICE = 100
MOST_SIDES = 1000
LONGEST = 100

TERM = re.compile(
    r"""\s* (?P<sign>[+-]?) \s*
    (?: (?P<count>[0-9]*) d (?P<sides>[0-9]+|%) (?: (?P<pick>k[hl]?|d[hl]) (?P<picked>[0-9]*) )?
      | (?P<constant>[0-9]+) )
    (?: \s* [x*] \s* (?P<times>[0-9]+) )?""",
    re.VERBOSE,
)
# What follows a roll is a remark, unless it looks like more of the roll.
UNREAD = re.compile(r"\w|[!^]|\s*([+*/<>=]|-(?!\s+[^\W\d])|[0-9]*[dD][0-9])")
EXAMPLES = "Try 2d6+1, d%, d66 or 4d6kh3."
SPELLINGS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{MULTIPLICATION SIGN}", "--x")
READ_AS_DIGITS = {"66", "666"}


class Die(NamedTuple):
    sides: int
    face: int
    kept: bool = True


@dataclass(frozen=True)
class Term:
    count: int
    sides: int
    keep: int
    lowest: bool = False
    digits: bool = False
    times: int = 1

    def read(self, faces: Sequence[int]) -> list[Die]:
        best = sorted(range(self.count), key=faces.__getitem__, reverse=not self.lowest)
        kept = set(best[: self.keep])
        return [Die(self.sides, face, at in kept) for at, face in enumerate(faces)]

    def score(self, dice: Sequence[Die]) -> int:
        faces = [die.face for die in dice if die.kept]
        return self.times * (int("".join(map(str, faces))) if self.digits else sum(faces))


@dataclass(frozen=True)
class Dice:
    notation: str
    terms: tuple[Term, ...]
    bonus: int = 0

    @cached_property
    def sides(self) -> tuple[int, ...]:
        return tuple(term.sides for term in self.terms for _ in range(term.count))

    def read(self, faces: Sequence[int], *, secret: bool = False) -> "Roll":
        dice: list[Die] = []
        total = self.bonus
        for term in self.terms:
            shown = term.read(faces[len(dice) : len(dice) + term.count])
            dice += shown
            total += term.score(shown)
        return Roll(tuple(dice), total, secret)


@dataclass(frozen=True)
class Roll:
    dice: tuple[Die, ...]
    total: int
    secret: bool = False

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.dice]


def one_die(sides: int) -> Dice:
    return Dice(f"d{sides}", (Term(1, sides, 1),))


def split_dice(text: str) -> tuple[str, str]:
    """The notation that opens `text`, and the rest: "2d6+1 to hit" is ("2d6+1", "to hit")."""
    terms = _terms(text)
    end = terms[-1].end() if terms else 0
    if not any(term["sides"] for term in terms) or re.match(r"[dD][0-9]+s\b", text):
        return "", text
    if UNREAD.match(text, end):
        raise Refusal(f"Haint cannot read “{text[end:].strip()[:20]}”. {EXAMPLES}")
    return text[:end].strip(), text[end:].strip()


@lru_cache(maxsize=1024)
def parse_dice(notation: str) -> Dice:
    """Read `3D6`, `d4 -1`, `D6x10`, `d%`, `d66`, `4d6kh3` or a plain number."""
    notation = notation.strip()
    if len(notation) > LONGEST:
        raise Refusal(f"A roll can be {LONGEST} characters long at most.")
    found = _terms(notation)
    if not found or found[-1].end() != len(notation):
        raise Refusal(f"“{notation}” is not a roll. {EXAMPLES}")
    terms, bonus = [], 0
    for term in found:
        times = int(term["times"] or 1) * (-1 if term["sign"] == "-" else 1)
        if term["sides"]:
            terms.append(_term(term, times))
        else:
            bonus += int(term["constant"]) * times
    if sum(term.count for term in terms) > MOST_DICE:
        raise Refusal(f"Roll {MOST_DICE} dice or fewer at a time.")
    return Dice(notation, tuple(terms), bonus)


def _terms(text: str) -> list[re.Match[str]]:
    # Twice the limit, so that notation which is too long is still seen as notation.
    plain = re.sub("[DKHLX]", lambda letter: letter[0].lower(), text[: 2 * LONGEST])
    plain = plain.translate(SPELLINGS)
    found: list[re.Match[str]] = []
    while term := TERM.match(plain, found[-1].end() if found else 0):
        if found and not term["sign"]:
            break
        found.append(term)
    return found


def _term(term: re.Match[str], times: int) -> Term:
    count = int(term["count"] or 1)
    if term["sides"] in READ_AS_DIGITS:
        if count != 1 or term["pick"]:
            raise Refusal(f"Roll one d{term['sides']} at a time.")
        digits = len(term["sides"])
        return Term(digits, 6, digits, digits=True, times=times)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    if not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"A die has 1 to {MOST_SIDES:,} sides.")
    if count < 1:
        raise Refusal("Roll at least one die.")
    pick, picked = term["pick"] or "", int(term["picked"] or 1)
    keep = count - picked if pick.startswith("d") else picked if pick else count
    if not 1 <= keep <= count:
        raise Refusal(f"You can keep 1 to {count} of those dice.")
    return Term(count, sides, keep, lowest=pick in {"kl", "dh"}, times=times)
