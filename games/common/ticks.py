"""Which scenes and clues of a note are ticked. Ticks are kept apart from its text, so that neither
the editor nor a tap can overwrite the other.
"""

import re
from difflib import SequenceMatcher

from games.common.plans import Cue, Plan, Sort
from games.engine import Fact, Locked, State

# Enough for a mended typo, and too little for "the red box" to become "the blue door".
NEARLY = 0.9
LONGEST_COMPARED = 300


class Tick(Fact, kind="PlanTick"):
    """Its owner is the note."""

    sort: Locked[Sort] = "clue"
    words: Locked[str] = ""
    # The keys of the other lines that read much the same, none of which can be this one edited.
    lookalikes: Locked[list[str]] = []
    # The id of what the recap has of it.
    memory: Locked[str] = ""

    @property
    def cue(self) -> Cue:
        return Cue(self.sort, self.words)


def of_note(state: State, note: str, plan: Plan) -> dict[str, Tick]:
    """By the key of each ticked line, as it reads now."""
    ticks = {tick.cue.key: tick for tick in state.all(Tick, owner=note)}
    lines = {cue.key: cue for cue in plan.cues.values()}
    found = {key: tick for key, tick in ticks.items() if key in lines}
    for tick in (tick for key, tick in ticks.items() if key not in lines):
        edits = [
            key
            for key, cue in lines.items()
            if key not in found and key not in tick.lookalikes and _is_an_edit(tick.cue, cue)
        ]
        if len(edits) == 1:
            found[edits[0]] = tick
    return found


def lookalikes(cue: Cue, plan: Plan) -> list[str]:
    return sorted({one.key for one in plan.cues.values() if _is_an_edit(cue, one)} - {cue.key})


def _is_an_edit(before: Cue, after: Cue) -> bool:
    """Whether it only mends a typo, or adds or drops a few words. A new number is a new line."""
    if before.sort != after.sort:
        return False
    old, new = (cue.words[:LONGEST_COMPARED].casefold() for cue in (before, after))
    if re.findall(r"\d+", old) != re.findall(r"\d+", new):
        return False
    fewer, more = sorted((set(re.findall(r"\w+", text)) for text in (old, new)), key=len)
    if fewer <= more and 2 * len(fewer) >= len(more):
        return True
    if len(more - fewer) > 2:
        return False
    return SequenceMatcher(None, old, new, autojunk=False).ratio() >= NEARLY
