"""`%% Comments %%`, which never reach a player, and the code in which they are not comments."""

import re
from collections.abc import Callable

# A fence or a comment that is never closed runs to the end.
CODE = (
    r"^[ \t]*+(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)(?s:.*?)(?:^[ \t]*+(?P=fence)[`~ \t]*+$|\Z)"
    r"|(?<![`\\])(?P<ticks>`{1,3})(?!`).*?(?<!`)(?P=ticks)(?!`)"
)
COMMENT = re.compile(rf"{CODE}|%%(?P<comment>(?s:.*?))(?:%%|\Z)", re.MULTILINE)
CLOSED = re.compile("%%.*?%%", re.DOTALL)


def replaced(text: str, by: Callable[[str], str]) -> str:
    """`by` is given what each comment says."""
    if "%%" not in text:
        return text
    return COMMENT.sub(lambda one: one[0] if one["comment"] is None else by(one["comment"]), text)


def without(text: str) -> str:
    return replaced(text, lambda _: "")


def without_closed(text: str) -> str:
    """For text that is not Markdown, where one `%%` by itself is more likely a slip."""
    return CLOSED.sub("", text)


def restored(typed: str, stored: str) -> str:
    """A player's new text, with the comments that they could not see.

    Those go first, where nothing that the player types can turn them into text.
    """
    hidden = [one["comment"] for one in COMMENT.finditer(stored) if one["comment"] is not None]
    return "".join(f"%%{comment}%%" for comment in hidden) + re.sub("(?<=%)%", r"\\%", typed)
