"""The party at a glance, and the graveyard."""

from games.common import calendar_panels
from games.engine import (
    SCREENFUL,
    Button,
    Named,
    Screen,
    Slot,
    Tag,
    ask,
    link,
    panel,
    spell_date,
    view,
)
from games.feierland.harm import aid, graveyard
from games.feierland.model import company
from games.feierland.model.sheet import Sheet
from games.feierland.party.rest import Journey


@view
class Health:
    dire: tuple[Tag, ...]
    # The saves passed and failed, while they bleed.
    bleeding: tuple[int, int] | None = None
    lesser: tuple[Tag, ...] = ()


def health(saga: Screen, sheet: Sheet) -> Health:
    if sheet.fate:
        return Health((Tag("dead", "bad"),))
    lesser = [Tag(str(wound), "odd") for wound in sheet.wounds]
    lesser += [Tag("hungry", "odd")] * sheet.hungry + [Tag("away")] * saga.is_absent(sheet)
    tally = sheet.bleeding.passes, sheet.bleeding.failures
    dire = (Tag("down", "bad"),) if sheet.down else ()
    return Health(dire, tally if sheet.is_bleeding else None, tuple(lesser))


def aid_for(saga: Screen, patient: Sheet, healer: Sheet | None, text: str = "") -> Button | None:
    """With no healer, the GM chooses one on the form."""
    if healer:
        return ask(saga, aid.give_aid, text, sheet=healer, patient=patient)
    return ask(saga, aid.give_aid, text, patient=patient) if saga.is_gm else None


@view
class Companion:
    name: Named
    about: str
    hp: str
    aid: Button | None
    health: Health


def companion(saga: Screen, sheet: Sheet, healer: Sheet | None) -> Companion:
    return Companion(
        name=Named(sheet.name, link("sheet", sheet)),
        about=f"{sheet.role.capitalize()} · {sheet.summary}" if sheet.role else sheet.summary,
        hp=f"{sheet.hp}/{sheet.max_hp}" if sheet.owner else "",
        aid=aid_for(saga, sheet, healer),
        health=health(saga, sheet),
    )


def played(saga: Screen) -> Sheet | None:
    """The sheet that the screen is about, if this seat plays it."""
    sheet = saga.character
    return sheet if isinstance(sheet, Sheet) and saga.viewer.acts_for(sheet) else None


@view
class Party:
    is_wild: bool
    companions: tuple[Companion, ...]
    below: tuple[Slot, ...]


@panel("feierland/party.html")
def party(saga: Screen) -> Party:
    return Party(
        is_wild=saga.the(Journey).wild,
        companions=tuple(companion(saga, one, played(saga)) for one in company.at_hand(saga)),
        below=(calendar_panels.coming_due(), graves()),
    )


@view
class Headstone:
    name: Named
    rank: str
    died: str
    epitaph: str
    carve: Button | None


@panel("feierland/headstone.html")
def headstone(saga: Screen, grave: graveyard.Grave) -> Headstone:
    return Headstone(
        name=Named(grave.name, link("sheet", grave.owner)),
        rank=grave.rank_in_life,
        died=spell_date(grave.died),
        epitaph=grave.epitaph,
        carve=ask(saga, graveyard.carve_epitaph, grave=grave),
    )


@view
class Graves:
    # Where the search box leads, once there are enough graves to need one.
    search: str
    words: str
    stones: tuple[Slot, ...]


@panel("feierland/graves.html")
def graves(saga: Screen) -> Graves:
    words = saga.query.get("q", "").strip()
    dug = saga.all(graveyard.Grave, last=None if words else SCREENFUL)
    found = [one for one in dug[::-1] if words.casefold() in f"{one} {one.epitaph}".casefold()]
    return Graves(
        search=link(*saga.address) if words or len(dug) == SCREENFUL else "",
        words=words,
        stones=tuple(map(headstone, found[:SCREENFUL])),
    )


@panel("feierland/one_panel.html")
def souls(saga: Screen) -> Slot:
    return graves()
