"""Text as the words that it is searched by, with no case or accents."""

import re
import unicodedata

LONGEST_WORD = 40
MOST_WANTED = 10
ACCENT = re.compile("[\u0300-\u036f]")
APOSTROPHE = re.compile("['’‘ʼ`´]")
WORD = re.compile(r"[^\W_]+")


def bare(text: str) -> str:
    return ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


def of(text: str) -> list[str]:
    return [word[:LONGEST_WORD] for word in WORD.findall(bare(text))]


def wanted(text: str) -> list[str]:
    """What a search of the pages looks for."""
    return of(APOSTROPHE.sub("", text))[:MOST_WANTED]


def findable(text: str) -> set[str]:
    """O'Brien is found by "obrien" and by "brien"."""
    distinct = set(text.split())
    joined = (APOSTROPHE.sub("", one) for one in filter(APOSTROPHE.search, distinct))
    return set(of(" ".join([*distinct, *joined])))


def is_a_start(word: str) -> bool:
    """One or two Latin letters would start half of all words."""
    return len(word) > 2 or not word.isascii()
