"""Reading Cypher System creatures as books print them, in full or in a line."""

import re
import string
from dataclasses import dataclass, field

from games.engine import Refusal

HOW = "Start each with its name and level, as in “Mine Hound 3 (9)” or “Guard: level 2”."
LONGEST_OPENING = 2000
MOST_LINES = 10_000
NAME = r"(?P<name>[^\W\d][^:;.()]{0,79}?(?: \([^()]{1,30}\))?)"
LEVEL = r"(?P<level>[0-9]{1,2})"
# "MINE HOUND 3 (9)", where the second number is always three times the first.
HEADING = re.compile(rf"(?:{NAME} )?{LEVEL} ?\((?P<target>[0-9]{{1,2}})\)")
IN_A_LINE = re.compile(rf"{NAME}(?: ?[:,(–—-] ?| (?=L))[Ll]evel:? {LEVEL}\b.*")
LEVEL_ALONE = re.compile(rf"(?i)level:? {LEVEL}\b.*")
BULLET = re.compile(r"^(?:[-• ]+|[0-9]{1,3}[.)] )")
LABELS = (
    "motives?|environment|health|damage(?: inflicted)?|armou?r|movement|modifications?|combat"
    "|interactions?|uses?|loot|gm intrusions?|level"
)
LABELLED = re.compile(rf"(?i)(?:{LABELS}) ?:")


@dataclass
class Block:
    name: str
    level: int
    health: int | None = None
    damage: int | None = None
    armor: int = 0
    # Its health now, if that is known apart from its full health.
    wounded: int | None = None
    attacks: dict[str, int] = field(default_factory=dict)
    # For the players, once they have met it.
    description: str = ""
    notes: str = ""


def read(text: str) -> list[Block]:
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"That is over {MOST_LINES:,} lines long.")
    lines = [" ".join(re.sub(r"[*_#\ufeff]", "", line).split()) for line in text.split("\n")]
    openings = _openings(lines)
    if not openings:
        raise Refusal(f"No creature was found. {HOW}")
    # Whatever comes before the first is kept with it.
    starts = [0, *list(openings)[1:]]
    ends = [*starts[1:], len(lines)]
    for block, start, end in zip(openings.values(), starts, ends, strict=True):
        _fill(block, lines[start:end])
    return list(openings.values())


def _openings(lines: list[str]) -> dict[int, Block]:
    """By the line on which each starts."""
    found: dict[int, Block] = {}
    # The last line that could be a name, with its level to follow.
    title: int | None = None
    is_in_a_full_block = False
    for at, line in enumerate(lines):
        line = BULLET.sub("", line[:LONGEST_OPENING])
        opens = at == 0 or not lines[at - 1]
        heading = HEADING.fullmatch(line)
        if heading and int(heading["target"]) != 3 * int(heading["level"]):
            heading = None
        # In a full block, "Stealth as level 5" may wrap so that it looks like a creature.
        may_be_one = (opens or not is_in_a_full_block) and not LABELLED.match(line)
        named = heading or (IN_A_LINE.fullmatch(line) if may_be_one else None)
        level = named or LEVEL_ALONE.fullmatch(line)
        if named and named["name"]:
            found[at], title = Block(_name(named["name"]), int(named["level"])), None
            is_in_a_full_block = bool(heading)
        elif level and title is not None and (line[0] != "l" or title == at - 1):
            found[title], title = Block(_name(lines[title]), int(level["level"])), None
            is_in_a_full_block = True
        elif may_be_one and re.search(r": [Ll]evel:? [0-9]", line):
            # Or its numbers would pass for those of the creature above.
            raise Refusal(f"Haint cannot read the name in “{line[:40]}”. {HOW}")
        elif _could_be_a_name(line) and (opens or title is None or line.isupper()):
            title = at
    return found


def _could_be_a_name(line: str) -> bool:
    return bool(re.fullmatch(NAME, line)) and line[0].isupper() and len(line.split()) <= 6


def _name(text: str) -> str:
    return string.capwords(text) if text.isupper() else text


def _fill(block: Block, lines: list[str]) -> None:
    text = "\n".join(lines).strip()
    block.health = _number("health", text, 3)
    block.armor = _number("armou?r", text, 2) or 0
    block.damage = _number("damage(?: inflicted)?", text, 2)
    if block.damage is None and (
        deals := re.search(r"\b([0-9]{1,2}) (?:points? of )?damage", text)
    ):
        block.damage = int(deals[1])
    # A wrapped line goes on its paragraph, and each label starts one.
    paragraphs = re.split(rf"(?i)\n\n+|\n(?=(?:{LABELS}) ?:)", text)
    block.notes = "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _number(label: str, text: str, digits: int) -> int | None:
    """From "Health: 22" if it has that, and otherwise from "health 22" or "22 health"."""
    number = rf"([0-9]{{1,{digits}}})\b"
    patterns = [rf"\b{label} ?:\s?\+?{number}"]
    if not re.search(r"(?im)^(?:health|damage inflicted) ?:", text):
        patterns += [rf"\b(?:inflicts|deals) {number} {label}\b"]
        patterns += [rf"\b{label} \+?{number}", rf"\b{number} {label}\b"]
    found = next(filter(None, (re.search(one, text, re.IGNORECASE) for one in patterns)), None)
    return int(found[1]) if found else None
