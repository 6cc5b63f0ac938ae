"""Telling typed rolls from the words round them. What looks like a roll is read or refused."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from games.engine.dice.grammar import EXAMPLES, require_few
from games.engine.dice.notation import LONGEST, Dice, from_tokens, repeats, require_short
from games.engine.dice.tokens import OPTION, Kind, Token, tokens_in
from games.engine.refusals import Refusal

MOST_ROLLS = 20
LONGEST_LINE = 300
MOST_BRACKETS = 500
COMMAND = re.compile(r"[/!](?:roll|r)(?:\s+|$|(?=[0-9(]|d[0-9]))", re.IGNORECASE)
BRACKETED = re.compile(rf"\[\[([^][\n]{{1,{LONGEST}}})\]\]|\[([^][\n]{{1,{LONGEST}}})\](?!\()")
OPERANDS = {Kind.DICE, Kind.NUMBER, Kind.NAME}
JOINS = {Kind.OPERATOR, Kind.COMPARISON}
# These may touch the end of a roll without being taken for more of it.
PUNCTUATION = set(".,;:?()[]\"'“”")

# Remarks that tell the dice what to do in a way that Haint does not read, and how to write each.
INSTRUCTIONS = {
    r"explod(?:e|es|ing)(?: on .*)?|e[0-9]+": "2d6! or 3d6!>4",
    r"re-?roll(?:ing)? (?:any |all )?(?:[0-9]|ones\b).*": "2d6r1",
    r"(?:take |keep |drop )?(?:the )?(?:best|worst|high|low)(?:er|est)?(?: [0-9]+)?"
    r"(?<!high)(?<!low)": "4d6kh3 or 2d20kl",
    r"halved?|doubled": "8d6/2 or 2d6*2",
    r"twice|[0-9]+ times": "2x d20",
    r"t[0-9]+": "6d10>=8",
    r"(?:dis)?adv[a-z]*t[a-z]*ge": "d20 adv or d20 dis",
}
# How like a number's name a word must be to be taken for a slip of the thumb.
NEARLY = 0.75


class TypedRoll(NamedTuple):
    dice: Dice
    times: int = 1
    # The words that came with it: "to hit".
    remark: str = ""


def read_typed(text: str, numbers: Mapping[str, int]) -> list[TypedRoll | str]:
    """What someone typed: rolls, a note, or a note with rolls in [brackets]."""
    text = text.strip()
    command = COMMAND.match(text)
    if command or _opens_a_roll([*islice(tokens_in(text, numbers), LONGEST)], 0):
        parts: list[TypedRoll | str] = [*_rolls(text[command.end() if command else 0 :], numbers)]
        if not parts:
            raise Refusal(f"That has no dice to roll. {EXAMPLES}")
    else:
        parts = [*islice(_note(text, numbers), 2 * MOST_ROLLS + 2)]
    rolls = [part for part in parts if isinstance(part, TypedRoll)]
    if sum(roll.times for roll in rolls) > MOST_ROLLS:
        raise Refusal(f"Make {MOST_ROLLS} rolls or fewer at a time.")
    require_few(sum(roll.times * len(roll.dice.sides) for roll in rolls))
    return parts


def carries_on(last: Token, token: Token, depth: int) -> bool:
    if last.kind in {*JOINS, Kind.OPEN, Kind.COMMA}:
        return True
    is_counted = last.kind is Kind.CLOSE and token.kind is Kind.DICE and token.touches(last)
    is_inside = depth > 0 and token.kind in {Kind.CLOSE, Kind.COMMA}
    return token.kind in {*JOINS, Kind.EDGE} or is_counted or is_inside


def _note(text: str, numbers: Mapping[str, int]) -> Iterator[TypedRoll | str]:
    at = 0
    for bracket in islice(BRACKETED.finditer(text), MOST_BRACKETS):
        inside = (bracket[1] or bracket[2]).strip()
        inside = inside[command.end() :] if (command := COMMAND.match(inside)) else inside
        if _opens_a_roll([*tokens_in(inside, numbers)], 0):
            yield from filter(None, [text[at : bracket.start()].strip()])
            yield from _rolls(inside, numbers)
            at = bracket.end()
    yield from filter(None, [text[at:].strip()])


@dataclass
class _Run:
    """The tokens of one roll, and the words that came among and after them."""

    tokens: list[Token] = field(default_factory=list)
    words: list[Token] = field(default_factory=list)
    depth: int = 0

    def add(self, token: Token) -> None:
        self.tokens.append(token)
        self.depth += token.nesting


def _rolls(text: str, numbers: Mapping[str, int]) -> list[TypedRoll]:
    if len(text) > LONGEST_LINE:
        raise Refusal(f"Keep a line with a roll to {LONGEST_LINE:,} characters.")
    tokens, runs = [*tokens_in(text, numbers)], [_Run()]
    for at, token in enumerate(tokens):
        run = runs[-1]
        if run.tokens and (_belongs(text, run, tokens, at) or _is_a_slip(tokens, at, numbers)):
            run.add(token)
        elif _opens_a_roll(tokens, at):
            runs += [_Run()] if run.tokens else []
            runs[-1].add(token)
        else:
            run.words.append(token)
    return [_read(text, run, numbers) for run in runs if run.tokens]


def _belongs(text: str, run: _Run, tokens: Sequence[Token], at: int) -> bool:
    """Whether it is more of this roll. If it only might be, it is, and the grammar refuses it."""
    token, before, last = tokens[at], tokens[at - 1], run.tokens[-1]
    after = tokens[at + 1] if at + 1 < len(tokens) else None
    follows = before is last
    # Foundry and the chat bots put a remark after this.
    if token.text == "#" and any(one.kind in {Kind.DICE, Kind.EDGE} for one in run.tokens):
        return False
    if token.kind in JOINS and last.kind not in JOINS:
        if after and after.kind in {*OPERANDS, Kind.OPEN, *JOINS}:
            # "2-3 goblins" and "HP 3/10" are words.
            return follows or not (before.kind is Kind.NUMBER and token.touches(before))
        is_a_dash = token.text == "-" and not (after and after.touches(token))
        return token.text == "+" or (follows and not is_a_dash)
    awaits_dice = follows and last.kind is Kind.EDGE and len(run.tokens) == 1
    if carries_on(last, token, run.depth) or (awaits_dice and _opens_a_roll(tokens, at)):
        return True
    is_an_option = token.kind is Kind.WORD and len(token.text) > 1 and OPTION.fullmatch(token.text)
    return bool(is_an_option) or (follows and spoils(text, last, token))


def _is_a_slip(tokens: Sequence[Token], at: int, numbers: Mapping[str, int]) -> bool:
    """The dash of "d20 - Perception" opens a remark, but that of "2d6 - Brwan" is a minus."""
    words = [token.text.casefold() for token in tokens[at : at + 2]]
    names = [name.casefold() for name in numbers]
    return words[0] == "-" and bool(get_close_matches(words[-1], names, 1, NEARLY))


def spoils(text: str, last: Token, token: Token) -> bool:
    """Whether it clings to the roll, as the end of "2d6q" or "d6*1.5" does."""
    is_a_fraction = token.text == "." and text[token.end : token.end + 1].isdigit()
    return token.touches(last) and (token.text not in PUNCTUATION or is_a_fraction)


def _opens_a_roll(tokens: Sequence[Token], start: int) -> bool:
    """Whether arithmetic leads from here to dice."""
    last, depth = None, 0
    for token in tokens[start : start + LONGEST]:
        is_word = token.kind is Kind.WORD and depth > 0
        if last is None or last.kind is Kind.EDGE:
            fits = token.kind in {*OPERANDS, Kind.OPEN, Kind.EDGE} or token.text in {"+", "-"}
        else:
            fits = carries_on(last, token, depth) and token.kind is not Kind.MARK
        if not fits or (token.kind is Kind.WORD and not is_word):
            break
        if token.kind is Kind.DICE:
            return True
        last, depth = token, depth + token.nesting
    # "adv" and "dis +5" are rolls of a d20, but "advantage to the foes" is not.
    opening = tokens[start : start + 2]
    is_an_edge = bool(opening) and opening[0].kind is Kind.EDGE
    return is_an_edge and all(token.text in {"+", "-"} for token in opening[1:])


def _read(text: str, run: _Run, numbers: Mapping[str, int]) -> TypedRoll:
    tokens, times = run.tokens, 1
    require_short(_joined(text, tokens))
    if repeats(text, tokens):
        times, tokens = int(tokens[0].text), tokens[2:]
        if not 1 <= times <= MOST_ROLLS:
            raise Refusal(f"Make 1 to {MOST_ROLLS} rolls at a time.")
    remark = re.sub(r"[\[\]]|\(\s*\)", "", _joined(text, run.words)).strip(" ,;#")
    for instruction, example in INSTRUCTIONS.items():
        if re.fullmatch(instruction, remark, re.IGNORECASE):
            raise Refusal(f"Haint would leave out “{remark[:40]}”. Write it as in {example}.")
    return TypedRoll(from_tokens(_joined(text, tokens), tokens, numbers), times, remark)


def _joined(text: str, tokens: Sequence[Token]) -> str:
    """As they were typed, with one space for each gap."""
    joined, end = "", None
    for token in tokens:
        joined += " " * (token.start != end) + text[token.start : token.end]
        end = token.end
    return joined.strip()
