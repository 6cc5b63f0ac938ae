"""`%% Comments %%`, which never reach a player, and the code in which they are not comments."""

import re
from collections.abc import Callable

# A fence or a comment that is never closed runs to the end.
CODE = (
    r"^[ \t]*+(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)(?s:.*?)(?:^[ \t]*+(?P=fence)[`~ \t]*+$|\Z)"
    r"|(?<![`\\])(?P<ticks>`{1,3})(?!`).*?(?<!`)(?P=ticks)(?!`)"
)
REST_OF_LINE = r"(?:%%(?s:.*?)%%|.)*+"
# Such as `> [!secret]`, which counts as a comment. It runs on into any line that starts no block.
SECRET_CALLOUT = (
    r"^[ \t>]*>[ \t]*+\[!(?i:secrets?|spoilers?|hidden|private|[dg]m(?:[-_]?(?:only|notes?))?)\]"
    rf"[+-]?(?P<callout>{REST_OF_LINE}(?:\n(?![ \t]*+(?:$|#+ |[-*+] |```|~~~|%%)){REST_OF_LINE})*+)"
)
COMMENT = re.compile(
    rf"(?:^|(?=[`%]))(?:{CODE}|%%(?P<comment>(?s:.*?))(?:%%|\Z)|{SECRET_CALLOUT})", re.MULTILINE
)
QUOTE_MARKS = re.compile(r"^[ \t>]+", re.MULTILINE)
CLOSED = re.compile("%%.*?%%", re.DOTALL)


def may_be_in(text: str) -> bool:
    # One character is looked for many times faster than two.
    return ("%" in text and "%%" in text) or ("[" in text and "[!" in text)


def said_by(found: re.Match[str]) -> str | None:
    """None for code."""
    return found["comment"] if found["callout"] is None else QUOTE_MARKS.sub("", found["callout"])


def replaced(text: str, by: Callable[[str], str]) -> str:
    """`by` is given what each comment says."""
    if not may_be_in(text):
        return text
    return COMMENT.sub(lambda one: one[0] if (said := said_by(one)) is None else by(said), text)


def without(text: str) -> str:
    return replaced(text, lambda _: "")


def without_closed(text: str) -> str:
    """For text that is not Markdown, where one `%%` by itself is more likely a slip."""
    return CLOSED.sub("", text)


def restored(typed: str, stored: str) -> str:
    """A player's new text, with the comments that they could not see.

    Those go first, where nothing that the player types can turn them into text.
    """
    said = map(said_by, COMMENT.finditer(stored))
    hidden = [re.sub("%(?=%|\\Z)", "% ", comment) for comment in said if comment is not None]
    return "".join(f"%%{comment}%%" for comment in hidden) + re.sub("(?<=%)%", r"\\%", typed)
