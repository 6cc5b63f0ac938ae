"""Werewolves and the moon. The change itself is in `turning`."""

from games.engine import PLAYERS, Mine, Play, calendar, move
from games.southern_gothic import turning
from games.southern_gothic.attributes import AttributeTest
from games.southern_gothic.sheet import Attribute, Sheet, is_human

MOON_DR = 14


def may_flee(sheet: Sheet) -> bool:
    return sheet.hp < sheet.max_hp // 2


@move(
    "Face the moon",
    by=PLAYERS,
    when=lambda sheet: is_human(sheet) and sheet.werewolf and not sheet.wolf_form,
)
def face_the_moon(play: Play, sheet: Mine[Sheet]) -> None:
    """Fail, and you are a wolf until sunrise."""
    play.require(calendar.is_night(play.now), "The sun is still up.", rule="Werewolves")
    play.title = f"The moon finds {sheet}"
    if not AttributeTest(sheet, Attribute.BEING, MOON_DR).roll(play).passed:
        turning.take_wolf_form(play, sheet)
