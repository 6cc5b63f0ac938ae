"""The prompts, events and trials that are about a character, and keeping their titles true."""

import re

from games.common.sessions import Fortunes
from games.engine import Event, Harm, LedgerLine, Play, Prompt
from games.kit import CalledRoll
from games.southern_gothic.model.court import Trial
from games.southern_gothic.model.events import Fated
from games.southern_gothic.model.sheet import Sheet

SOMEONE = "Someone"
WHO_HEARS = {"audience", "kept_between"}


def about(play: Play, sheet: Sheet) -> list[Prompt | Event | Trial]:
    """Whichever of their fields holds the character's id."""
    pending: list[Prompt | Event | Trial] = [*play.all(Prompt), *play.all(Event), *play.all(Trial)]
    return [one for one in pending if sheet.id in one.model_dump_json(exclude=WHO_HEARS)]


def follow_name(play: Play, sheet: Sheet, before: str) -> None:
    for one in about(play, sheet):
        one.title = _renamed(one.title, before, sheet.name)


def follow_hiding(play: Play, sheet: Sheet) -> None:
    """What is the character's own is hidden or revealed with them. A player's prompt stays."""
    for one in about(play, sheet):
        if isinstance(one, Trial) or (isinstance(one, Fated) and one.is_public):
            one.audience = sheet.audience
        elif isinstance(one, Prompt) and one.owner not in {"", sheet.id}:
            names = (SOMEONE, sheet.name) if sheet.audience is None else (sheet.name, SOMEONE)
            one.title = _renamed(one.title, *names)


def _renamed(title: str, old: str, new: str) -> str:
    return re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, title, count=1)


def remove(play: Play, sheet: Sheet) -> None:
    """The character, with their Bonds, ledger and charts, and all that is pending about them."""
    owned = [*play.all(LedgerLine, owner=sheet.id), *play.all(Fortunes, owner=sheet.id)]
    harms = [harm for harm in play.all(Harm) if harm.sheet == sheet.id]
    # Someone else's roll says for itself whether it still applies.
    pending = [
        r for r in about(play, sheet) if r.owner == sheet.id or not isinstance(r, CalledRoll)
    ]
    for record in *pending, *play.bonds_of(sheet), *owned, *harms, sheet:
        play.remove(record)
