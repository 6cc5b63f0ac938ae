"""Taking off what chat, forums and books put round a row's numbers."""

import re

from games.engine.tables.files.ranges import RANGE

# Each pattern, and what it leaves.
DRESSINGS = {
    # The rules of a table drawn in characters.
    r"(?m)^ *\+[-=+]{3,}\+ *$\n?": "",
    # `1-3` in a chat message, and #1.
    rf"(?m)^ *`{RANGE}`": r"\g<range>",
    r"(?m)^ *#(?=[0-9]{1,4}\b)": "",
    # Dots that lead the eye from the numbers to the text.
    rf"(?m)^ *{RANGE} ?(?:\. ?){{4,200}}": r"\g<range>: ",
    # "On a 7-9, there is a price".
    rf"(?m)^[-•* ]{{0,6}}On an? \**{RANGE}\**[,:]\** ": r"\g<range>: ",
    r"(?i)<br ?/?>": " ",
}
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})([^\s*][^*|\n]{0,200})(?<! )\1(?![\w*])")


def undressed(text: str) -> str:
    for dressing, left in DRESSINGS.items():
        text = re.sub(dressing, left, text)
    return text


def unemphasised(markdown: str) -> str:
    """A roll's result is plain text, where the asterisks would show."""
    return EMPHASIS.sub(r"\2", markdown)
