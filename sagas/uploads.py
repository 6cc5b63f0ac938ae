from typing import IO

from games.engine import Refusal
from games.engine.moves.inputs import LONGEST_FILE

# Likeliest first. Left to guess among every code page, it misreads short files.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def as_text(file: IO[bytes]) -> str:
    """A text file's words, in whichever encoding it was saved."""
    from charset_normalizer import from_bytes  # Most servers never need its memory.

    data = file.read(LONGEST_FILE + 1)
    if len(data) > LONGEST_FILE:
        raise Refusal(f"That file is over {LONGEST_FILE // 1_000_000} MB.")
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=1)
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        raise Refusal("That is not a text file. Save it as CSV, JSON or plain text first.")
    return str(match)
