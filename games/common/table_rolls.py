"""Rolling on a table, with the dice in its row and the other tables that the row names."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from games.engine import (
    OwnTable,
    Phrase,
    Play,
    Refusal,
    State,
    Table,
    TableRow,
    aside,
    find_rolls,
    inline,
    parse_dice,
)

# For one tap, past the first table's own.
MOST_ROLLS = 30
DEEPEST = 8
MOST_OVERLAPPING = 20
MOST_WORDS_IN_A_NAME = 6
TOLD_TO_ROLL = re.compile(r"\b[Rr]oll (?:again |once |(twice) )?on (?=([^.,;:()\[\]]{1,100}))")


def as_table(own: OwnTable) -> Table[TableRow]:
    return Table(own.id, "", "", TableRow, ()).replaced_by(own)


def finder(state: State) -> Callable[[str], Table[Any] | None]:
    """By name: the GM's newest, or else one that had that name, or else the game's."""
    added = state.all(OwnTable, shelf="added")
    own = {inline.key(alias): one for one in added for alias in one.aliases}
    own |= {inline.key(one.name): one for one in added}
    built_in = {inline.key(table.name): table for table in state.game.tables.values()}

    def find(name: str) -> Table[Any] | None:
        if (key := inline.key(name)) in own:
            return as_table(own[key])
        return state.table(built_in[key]) if key in built_in else None

    return find


def roll(play: Play, table: Table[Any]) -> None:
    """Say what comes up."""
    _Roller(play).tell(table)


class _Roller:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.left = MOST_ROLLS
        self.was_cut_short = False
        # The rolls on further tables, which are told under the row that called for them.
        self.further: list[list[Phrase]] = []

    @cached_property
    def find(self) -> Callable[[str], Table[Any] | None]:
        return finder(self.play)

    def tell(self, table: Table[Any]) -> None:
        for heading, column in (table.apart() or {"": table}).items():
            dice, texts = self._throw(column, 0)
            for text in texts:
                self.play.say(dice, aside(heading) if heading else "", text)
        for phrases in self.further:
            self.play.say(*phrases)
        if self.was_cut_short:
            self.play.say(aside("These rows call for roll after roll, so Haint stops here."))

    def _throw(self, table: Table[Any], depth: int) -> tuple[Phrase, list[str]]:
        dice, rows = table.rolled(lambda: self.play.roll(table.name, table.die))
        if depth:
            self.further.append([aside(table.name), dice])
        texts = [inline.tidy(row.text) for row in rows[:MOST_OVERLAPPING]]
        self.was_cut_short |= len(rows) > MOST_OVERLAPPING
        return dice, [self._filled(text, depth) for text in texts]

    def _filled(self, text: str, depth: int) -> str:
        # Every second piece was in double brackets.
        pieces = [
            self._marked(piece, depth) if at % 2 else self._with_totals(piece)
            for at, piece in enumerate(inline.MARK.split(text))
        ]
        told = []
        for twice, words in TOLD_TO_ROLL.findall(text)[:MOST_ROLLS]:
            if self.left >= 0 and (table := self._named_in(words)):
                told += [self._result(table, depth) for _ in range(2 if twice else 1)]
        return " → ".join(["".join(pieces), *told])

    def _with_totals(self, text: str) -> str:
        if self.left < 0:
            return text
        pieces, done = [], 0
        for start, end, notation in find_rolls(text):
            if (total := self._total(notation)) is not None:
                pieces += [text[done:start], f"{total} ({notation})"]
                done = end
        return "".join([*pieces, text[done:]])

    def _marked(self, mark: str, depth: int) -> str:
        if (total := self._total(mark)) is not None:
            return str(total)
        table = self.find(mark) if self.left >= 0 else None
        return self._result(table, depth) if table else inline.target(mark.rpartition("|")[2])

    def _named_in(self, words: str) -> Table[Any] | None:
        """The longest name that these words start with."""
        said = words.split()[: MOST_WORDS_IN_A_NAME + 1]
        starts = [said, said[1:]] if said[:1] == ["the"] else [said]
        names = (" ".join(one[:end]) for one in starts for end in range(len(one), 0, -1))
        return next(filter(None, map(self.find, names)), None)

    def _result(self, table: Table[Any], depth: int) -> str:
        texts = []
        for column in table.apart().values() or [table]:
            if not self._may_roll(depth):
                return table.name
            texts.append(" and ".join(self._throw(column, depth + 1)[1]))
        return " ".join(texts)

    def _total(self, notation: str) -> int | None:
        try:
            parse_dice(notation)
        except Refusal:
            return None
        return self.play.roll(notation, notation).total if self._may_roll(0) else None

    def _may_roll(self, depth: int) -> bool:
        self.left -= 1
        may = self.left >= 0 and depth < DEEPEST
        self.was_cut_short |= not may
        return may
