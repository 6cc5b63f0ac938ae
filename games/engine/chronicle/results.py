"""A roll's entry, sorted into what a card shows: the outcome first, and then the rest."""

import re
from typing import NamedTuple

from games.engine.chronicle.entries import Entry
from games.engine.chronicle.words import Words
from games.engine.dice.notation import Die

SIGNED = re.compile(r"([+\N{MINUS SIGN}]) ?([0-9]{1,9})\b")
VERDICTS = {"good", "bad", "odd"}
Said = tuple[Words, ...]


class Result(NamedTuple):
    # With no text, the dice speak for themselves.
    outcome: Words
    dice: tuple[Die, ...]
    sum: Said
    rest: tuple[Said, ...]


def result_of(entry: Entry) -> Result | None:
    """`entry` is what a seat's viewer left of it. None if it shows no dice."""
    rolls = [at for at, line in enumerate(entry.lines) if line.shows_dice]
    if not rolls:
        return None
    lines = [tuple(line.words) for line in entry.lines]
    found, outcome = _outcome(lines, rolls[0])
    headline = outcome._replace(text=outcome.text.rstrip(".,:"))
    if outcome.weight == "overall":
        return Result(headline, (), (), tuple(line for line in lines if line != (outcome,)))
    main = max((at for at in rolls if at <= found), default=rolls[0])
    dice = tuple(die for words in lines[main] for die in words.dice)
    working, small_print = _split_after_the_verdict(lines[main])
    # A total stays at the end of its sum, even when it is the outcome too.
    working = tuple(one for one in working if one is not outcome or one.tone == "total")
    others = (line for at, line in enumerate(lines) if at != main and line != (outcome,))
    return Result(
        outcome=headline,
        dice=dice,
        sum=_from_the_dice(dice, working),
        rest=tuple(filter(None, [small_print, *others])),
    )


def _outcome(lines: list[Said], first_roll: int) -> tuple[int, Words]:
    """With the place of its line."""
    said = [(at, words) for at, line in enumerate(lines) for words in line]
    after = [(at, words) for at, words in said if at >= first_roll]
    ranked = [
        *(one for one in said if one[1].weight == "overall"),
        *(one for one in said if one[1].weight == "critical"),
        *(one for one in said if one[1].weight == "leading"),
        *(one for one in after if one[1].tone in VERDICTS),
        *(one for one in after if one[1].tone == "total"),
    ]
    return ranked[0] if ranked else (first_roll, Words(""))


def _split_after_the_verdict(line: Said) -> tuple[Said, Said]:
    said = tuple(words for words in line if words.text)
    end = next((at + 1 for at, words in enumerate(said) if words.tone in VERDICTS), len(said))
    return said[:end], said[end:]


def _from_the_dice(dice: tuple[Die, ...], working: Said) -> Said:
    """Puts what the dice came to before "+5 Boast = 17", if that makes the sum come out."""
    tones = [words.tone for words in working]
    if "total" not in tones:
        return working
    at, thrown = tones.index("total"), sum(die.face for die in dice if die.kept)
    added = " ".join(words.text for words in working[:at])
    if added.strip() == "=":
        return working[at:]
    bonus = sum(int(n) if sign == "+" else -int(n) for sign, n in SIGNED.findall(added))
    adds_up = str(thrown + bonus) == working[at].text.replace("\N{MINUS SIGN}", "-")
    return (Words(str(thrown)), *working) if SIGNED.match(added) and adds_up else working
