"""What may follow dice: keeping some, rolling them again, exploding, and counting successes."""

import re
from dataclasses import replace

from games.engine.dice.terms import FATE, MOST_AGAIN, Faces, Term, die_name, faces_of
from games.engine.dice.tokens import COMPARISON, OPERATOR_WORDS, OPTION
from games.engine.refusals import Refusal

FACES = re.compile(rf"(?P<comparison>{COMPARISON})?(?P<number>-?[0-9]+)")
KEEPING = {"keep", "less", "spelt"}


def with_options(term: Term, text: str, *, may_be_short: bool) -> Term:
    """A pool that is counted from a sheet `may_be_short` of the dice that it would keep."""
    seen: set[str] = set()
    for option in OPTION.finditer(text.lower()):
        name = "keep" if option.lastgroup in KEEPING else option.lastgroup or ""
        if name in seen:
            raise Refusal(f"“{option[0].strip()}” says again what those dice have been told.")
        seen.add(name)
        term = _keeping(term, option, may_be_short) if name == "keep" else _on_faces(term, option)
    if term.digits and seen:
        raise Refusal("A d66 is read as two digits, and is rolled plain.")
    if term.failures and not term.successes:
        raise Refusal("Failures come off successes, as in 6d10>=8f1.")
    if term.successes and "keep" in seen:
        raise Refusal("Dice can be kept or counted as successes, but not both.")
    return term


def with_edge(term: Term, edge: int) -> Term:
    """One more die. Above 0 the lowest is dropped, and below 0 the highest."""
    if term.digits or term.successes or term.keep != term.count:
        raise Refusal("Advantage is for dice that are all added up, such as d20 or 2d6.")
    return replace(term, count=term.count + 1, lowest=edge < 0)


def _keeping(term: Term, option: re.Match[str], may_be_short: bool) -> Term:
    digits = re.search("[0-9]+", option[0])
    number = int(digits[0]) if digits else 1
    words = option[option.lastgroup or 0].strip()
    drops = bool(option["less"]) or words.startswith("d")
    highest = "highest" in words or words.endswith("h") or words == "k"
    keep = term.count - number if drops else number
    if may_be_short:
        keep = max(0, min(keep, term.count))
    elif not 1 <= keep <= term.count:
        raise Refusal(f"You can keep 1 to {term.count} of those dice.")
    return replace(term, keep=keep, lowest=highest == drops)


def _on_faces(term: Term, option: re.Match[str]) -> Term:
    every = faces_of(term.sides)
    found = FACES.search(option[0])
    comparison = (found and found["comparison"]) or "="
    number = int(found["number"]) if found else every[-1]
    faces = Faces(OPERATOR_WORDS.get(comparison, comparison), number)
    if option["count"] is not None:
        return replace(term, successes=faces)
    if option["fail"]:
        return replace(term, failures=faces)
    if not 0 < sum(map(faces.has, every)) < len(every):
        how_many = "every" if faces.has(every[0]) else "no"
        raise Refusal(f"“{option[0].strip()}” means {how_many} face of a {die_name(term.sides)}.")
    if option["reroll"]:
        most = MOST_AGAIN if option["reroll"] == "rr" else 1
        return replace(term, rerolls=faces, most_rerolls=most)
    if term.sides == FATE:
        raise Refusal("Fate dice do not explode.")
    return replace(term, explodes=faces, compounds=option["explode"] == "!!")
