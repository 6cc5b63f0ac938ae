"""Feeds the dice and table parsers seeded noise and their worst shapes, under hard caps."""

import random
import resource
from contextlib import suppress

from games.engine import Cup, Refusal, find_rolls, parse_dice, read_typed, totals
from games.engine.moves.inputs import LONGEST_FILE
from games.engine.tables import files as table_files

# Several times what the whole run needs. A parser that blows up is killed, not merely slow.
MOST_CPU_SECONDS = 120
MOST_BYTES = 600_000_000
DICE = ["d", "D", "%", "kh", "dl", "x", "+", "-", " ", "0", "1", "6", "66", "99", "1000", "9" * 30]
DICE += ["!", "r1", ">=", "F", "(", ")", "/", "-L", " adv", "Grit", "[", "]", "max(", ","]
TABLE = [*'\n\n\n,;|\t"-–.#+*{}[]:(', "d6", "1", "2", "00", "7-9", "Roll", "---", "x", " ", "é"]
TABLE += ['{"results":[', '"range":[1,', '"formula":"', "<p>", "@UUID[", "9" * 12]
TABLE += [" or less", "\n1 A 2 B", "[[", "dice: ", "^a", "a-\nb", "\nPage 3\n", "|\n|-|\n", "\nd6|"]


def try_dice(text):
    find_rolls(text)
    with suppress(Refusal):
        read_typed(text, {"Grit": 2})
    with suppress(Refusal):
        Cup().roll("it", parse_dice(text))
        totals(text)


def try_table(text):
    with suppress(Refusal):
        table_files.read(text)
    with suppress(Refusal):
        table_files.read(text[:100_000], ["tier"], "d66")


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    source = random.Random(1)
    for _ in range(10_000):
        try_dice("".join(source.choices(DICE, k=source.randint(1, 9))))
        try_table("".join(source.choices(TABLE, k=source.randint(1, 60))))
    for worst in "100d20kh50", "2d1000kh1", "10d200kh5", "d1000x2", "9" * 20_000:
        try_dice(worst)
    for piece in TABLE:
        for start in "", "1 ", "1,", '{"results":[{"text":"':
            try_table(start + piece * (LONGEST_FILE // len(piece)))
    print("survived")
