"""The forms that have a layout of their own, or show only the choices that would matter."""

from games.engine import State, fields_of, view
from games.frontier import checks, creation
from games.frontier.combat import joining
from games.frontier.dice import pools
from games.frontier.model.devotions import DEVOTIONS, Devotion
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import Attribute
from games.frontier.model.weapons import Range


@view
class Check:
    heading: str = ""
    helpers: tuple[str, ...] = ()
    purposes: tuple[str, ...] = ()
    keepsake: str = ""


@fields_of(checks.check, "frontier/forms/check.html")
def check(
    play: State, sheet: Sheet | None, attribute: Attribute | None, secondary: Attribute | None
) -> Check:
    if not (sheet and attribute):
        return Check()
    return Check(
        heading=f"{attribute} {sheet.score(attribute)}",
        helpers=tuple(one for one in Attribute if one is not attribute and sheet.bonus(one)),
        purposes=tuple(pools.purposes(sheet, attribute, secondary)),
        keepsake=_keepsake(play, sheet, attribute),
    )


@fields_of(checks.attempt, "frontier/forms/keepsake.html")
def attempt(play: State, sheet: Sheet | None, action: str | None) -> str:
    row = play.table(checks.ACTIONS).named(action or "")
    return _keepsake(play, sheet, row.primary) if row else ""


@fields_of(checks.answer_check, "frontier/forms/keepsake.html")
def answer_check(play: State, prompt: checks.CalledCheck | None) -> str:
    return _keepsake(play, play.find(Sheet, prompt.owner), prompt.attribute) if prompt else ""


def _keepsake(play: State, sheet: Sheet | None, attribute: Attribute) -> str:
    """The label of its box, if there is one to offer."""
    use = pools.keepsake(sheet, attribute) if sheet else None
    is_fresh = sheet and use and (play.is_gm or not sheet.has_used(use, play.now))
    return f"Use the {use}: +1 die" if is_fresh else ""


@view
class Call:
    what: str
    rolled: str
    helpers: tuple[str, ...]
    purposes: tuple[str, ...]


@fields_of(checks.call_check, "frontier/forms/call_check.html")
def call_check(
    sheets: list[Sheet] | None,
    attribute: Attribute | None,
    secondary: Attribute | None,
    what: str | None,
) -> Call:
    matter = [pools.purposes(one, attribute, secondary) for one in sheets or () if attribute]
    rolled = f"{attribute}, helped by {secondary}" if secondary else attribute
    return Call(
        what=what or "",
        rolled=rolled or "",
        helpers=tuple(one for one in Attribute if one is not attribute),
        purposes=tuple(one for purposes in matter for one in purposes),
    )


@fields_of(creation.make_character, "frontier/forms/make_character.html")
def make_character(devotion: str | None) -> Devotion | None:
    return DEVOTIONS.get(devotion or "")


@view
class Start:
    has_quick_foes: bool
    band: str


@fields_of(joining.start_fight, "frontier/forms/start_fight.html")
def start_fight(foe: str | None, strides: int | None) -> Start:
    return Start(bool(foe), Range.at(strides or 1))
