"""Moving a character in from a paper sheet: one page, and one entry."""

from games.common.paper.layout import Lines, Paper
from games.common.paper.lines import Line
from games.common.paper.moves import way_in

__all__ = ["Line", "Lines", "Paper", "way_in"]
