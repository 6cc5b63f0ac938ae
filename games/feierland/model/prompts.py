"""Choices that wait on a character, which their leader makes if they are a follower."""

from games.engine import Locked, Open, Play, Prompt, State, is_living
from games.feierland.model.sheet import Sheet


class Asked(Prompt, kind="feierland.Asked"):
    # Whom it befalls.
    sheet: Open[Locked[str]]

    def applies(self, play: Play) -> bool:
        sheet = play.find(Sheet, self.sheet)
        return bool(sheet and is_living(sheet)) and super().applies(play)


def answers_for(sheet: Sheet) -> str:
    return sheet.owner if sheet.owner and not sheet.is_adventurer else sheet.id


def urgent_for(play: State, sheet: Sheet) -> list[Asked]:
    return [one for one in play.all(Asked) if one.is_urgent and one.sheet == sheet.id]
