from charset_normalizer import from_bytes

from games.refusals import Refusal


def as_text(data: bytes) -> str:
    """A text file's words, in whichever encoding it was saved."""
    match = from_bytes(data).best()
    if match is None:
        raise Refusal("That is not a text file. Save it as CSV, JSON or plain text first.")
    return str(match)
