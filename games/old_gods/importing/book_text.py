"""Reading abilities as a book prints them: under headings, and wrapped over lines."""

import re

LONGEST_EFFECT = 3000
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
TIER = re.compile(rf"tier ?([1-6])\b|({'|'.join(ORDINALS)})[ -]tier")
ENTRY = re.compile(
    r"(?P<name>[^():]{1,60}?) ?(?:\((?P<cost>[^()]{1,60})\) ?(?:[:.–—-]|$)|:)(?P<effect>.*)"
)

Cells = dict[str, str]


def plain(text: str) -> str:
    return " ".join(text.replace("’", "'").strip('#*_:" \t').casefold().split())


def entries_in(text: str, known: dict[str, str], remarks: list[str]) -> list[Cells]:
    """`known` spells each type, focus and descriptor. Lines left out go in `remarks`."""
    heading: Cells = {}
    entries: list[Cells] = []
    wrapping: Cells | None = None
    for number, raw in enumerate(text.split("\n"), 1):
        line = re.sub(r"^(?:[-*•]|[0-9]+[.)]) ", "", " ".join(raw.replace("**", "").split()))
        entry = ENTRY.fullmatch(line)
        if found := _heading(line, known):
            heading, wrapping = (found if "source" in found else heading | found), None
        elif entry and _opens_an_ability(entry):
            wrapping = heading | {
                key: (said or "").strip() for key, said in entry.groupdict().items()
            }
            entries.append(wrapping)
        elif line and wrapping is not None and not line.startswith("#"):
            wrapping["effect"] = f"{wrapping['effect']} {line}".strip()[: LONGEST_EFFECT + 1]
        elif line:
            wrapping = None
            remarks.append(f"Line {number} is left out: “{line[:40]}”.")
    return entries


def _heading(line: str, known: dict[str, str]) -> Cells:
    """Such as "Sage", "Tier 2" or "Second-Tier Sage Abilities"."""
    tier = TIER.search(plain(line))
    rest = plain(TIER.sub("", plain(line)).removesuffix("abilities").strip(" ,:–—-"))
    if rest and rest not in known:
        return {}
    found = {"tier": tier[1] or str(ORDINALS.index(tier[2]) + 1)} if tier else {}
    return found | ({"source": known[rest]} if rest else {})


def _opens_an_ability(entry: re.Match[str]) -> bool:
    """A wrapped line may hold a colon too, but seldom after a few capitalized words."""
    words = entry["name"].split()
    if not words or not words[0][0].isupper() or "." in entry["name"]:
        return False
    priced = entry["cost"] and entry["cost"][0].isdigit()
    return bool(priced) or len(words) <= 3 or all(w[0].isupper() or len(w) <= 4 for w in words)
