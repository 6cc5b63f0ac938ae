"""Moving a character in from a paper sheet: one page, and one entry."""

from games.common.paper.layout import Lines, Paper
from games.common.paper.lines import PastedLine
from games.common.paper.moves import HandedIn, button, hand_in, handed_in, way_in

__all__ = ["HandedIn", "Lines", "Paper", "PastedLine", "button", "hand_in", "handed_in", "way_in"]
