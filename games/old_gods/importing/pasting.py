"""Putting the GM's own abilities in place of the stand-in list."""

from typing import Annotated

from games.engine import GM, Ask, OwnRow, OwnTable, Play, beside, move
from games.old_gods.characters.abilities import ABILITIES, Listed
from games.old_gods.characters.creation import DESCRIPTORS, FOCI, TYPES
from games.old_gods.importing.ability_list import read

MOST_PREVIEWED = 12
# Haint applies these by name, so no list leaves them out.
BUILT_IN = {"Just a Scratch", "Generous", "Restful Presence", "Insight"}


@move("Paste the ability list", by=GM)
def paste_abilities(play: Play, text: Annotated[str, Ask("Abilities", file=True)]) -> None:
    """Write each as “Name (2 Might points): what it does”, under headings such as Sage and Tier 2.
    Or paste columns headed Name, Pool, Cost, Effect, Tier and Type. It replaces the Saga's list."""
    sources = [*play.table(TYPES).texts, *play.table(FOCI).texts, *play.table(DESCRIPTORS).texts]
    with beside("text"):
        reading = read(text, sources)
    shown = [
        " · ".join(filter(None, [r.text, r.as_ability().price, r.source, f"Tier {r.tier}"]))
        for r in reading.rows
    ]
    for lines in reading.remarks, shown:
        for line in lines[:MOST_PREVIEWED]:
            play.foresee(line)
        if more := len(lines[MOST_PREVIEWED:]):
            play.foresee(f"And {more} more.")
    play.button = f"Use these {len(shown)}"
    play.title = f"The Saga has a list of {len(shown)} abilities"

    names = {row.text.casefold() for row in reading.rows}
    kept = [r for r in ABILITIES.rows if r.text in BUILT_IN and r.text.casefold() not in names]
    rows = [_stored(n, row) for n, row in enumerate([*reading.rows, *kept], 1)]
    id = OwnTable.id_for(ABILITIES.key)
    play.add(
        OwnTable(id=id, key=ABILITIES.key, name=ABILITIES.name, die=f"d{len(rows)}", rows=rows)
    )


def _stored(number: int, row: Listed) -> OwnRow:
    columns = {name: str(value) for name in ABILITIES.columns if (value := getattr(row, name))}
    return OwnRow(low=number, high=number, text=row.text, columns=columns)
