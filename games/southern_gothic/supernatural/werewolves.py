"""Werewolves and the moon. The change itself is in `turning`."""

from games.engine import PLAYERS, Mine, Play, calendar, move
from games.southern_gothic.checks.attribute_tests import AttributeTest
from games.southern_gothic.model.sheet import Sheet, is_human
from games.southern_gothic.model.traits import Attribute
from games.southern_gothic.model.visibility import keep_nature_secret
from games.southern_gothic.supernatural import turning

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
    keep_nature_secret(play, sheet)
    play.title = f"The moon finds {sheet}"
    if not AttributeTest(play, sheet, Attribute.BEING, MOON_DR).roll().passed:
        turning.take_wolf_form(play, sheet)
