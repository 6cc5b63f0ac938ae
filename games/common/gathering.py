"""A form whose boxes depend on what it is about, and so cannot each be an input of its move.

Its template names each box `<input>.<key>` inside an element with `data-gathers="<input>"`, and
`static/pages/gather.js` sends them as one JSON object.
"""

from typing import Annotated

from pydantic import TypeAdapter, ValidationError

from games.engine import CONTROL_CHARACTERS, Ask, Refusal

MOST_BOXES = 3000
BOXES = TypeAdapter(dict[str, str])

Gathered = Annotated[str, Ask(hidden=True, file=True)]


def boxes(gathered: str | None) -> dict[str, str]:
    try:
        found = BOXES.validate_json(gathered or "{}")
    except ValidationError:
        raise Refusal("That form did not arrive whole. Reload the page and try again.") from None
    if len(found) > MOST_BOXES:
        raise Refusal(f"Fill in {MOST_BOXES:,} boxes at most.")
    return {key: CONTROL_CHARACTERS.sub("", text) for key, text in found.items()}
