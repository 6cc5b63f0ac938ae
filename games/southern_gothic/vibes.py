"""The vibes."""

from games.play import Play
from games.southern_gothic.sheet import Attribute, Sheet
from games.southern_gothic.traits import Vibe as Vibe

OLD_AGE = 78


def adopt(play: Play, sheet: Sheet, vibe: Vibe | None) -> None:
    """Call it once the Attributes and the birthday are settled. It fills HP."""
    sheet.vibe = vibe
    if vibe is Vibe.ANGEL:
        sheet.attributes[Attribute.BRAWN] += 2
        sheet.attributes[Attribute.BRAINS] = 1
    wither(play, sheet)
    sheet.hp = sheet.max_hp


def wither(play: Play, sheet: Sheet) -> None:
    if sheet.vibe is Vibe.METHUSELAH and not sheet.withered and is_old(sheet.age_on(play.now)):
        sheet.withered = True
        for attribute in Attribute.BEING, Attribute.BRAWN:
            sheet.attributes[attribute] = max(1, sheet.attributes[attribute] - 1)
        sheet.hp = min(sheet.hp, sheet.max_hp)
        play.say(f"The years take 1 Being and 1 Brawn from {sheet}.", to=sheet.audience)


def is_old(age: int | None) -> bool:
    return age is not None and age >= OLD_AGE
