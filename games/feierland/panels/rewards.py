"""The GM's XP tab."""

from games.common.editing import opener
from games.engine import SCREENFUL, Button, Named, Screen, ask, link, on_offer, panel, tap, view
from games.feierland.model import company
from games.feierland.model.sheet import Sheet
from games.feierland.party import experience, levels
from games.feierland.party.experience import Deed, ThingOfInterest


@view
class Thing:
    name: Named
    visitors: int
    visit: Button | None
    start: Button | None


@view
class Progress:
    name: Named
    has_earned: bool
    xp: int
    goal: int | None
    edit: Button | None


@view
class Rewards:
    deeds: tuple[Button, ...]
    shared: tuple[Button, ...]
    things: tuple[Thing, ...]
    discover: Button | None
    party: tuple[Progress, ...]
    invite: str


@panel("feierland/rewards.html")
def rewards(saga: Screen) -> Rewards:
    party, things = company.adventurers(saga), saga.all(ThingOfInterest, last=SCREENFUL)
    return Rewards(
        deeds=on_offer(*(ask(saga, experience.reward_deed, deed, deed=deed) for deed in Deed)),
        shared=on_offer(ask(saga, experience.reward_treasure), ask(saga, experience.reward_foes)),
        things=tuple(_thing(saga, thing, party) for thing in reversed(things)),
        discover=ask(saga, experience.discover),
        party=tuple(_progress(saga, sheet) for sheet in party),
        invite=link("invite"),
    )


def _thing(saga: Screen, thing: ThingOfInterest, party: list[Sheet]) -> Thing:
    may_start = experience.may_start_at(saga, thing)
    return Thing(
        name=Named(thing.name, link("about", thing)),
        visitors=sum(sheet.id in thing.visitors for sheet in party),
        visit=tap(saga, experience.visit, thing=thing),
        start=tap(saga, experience.start_at, thing=thing) if may_start else None,
    )


def _progress(saga: Screen, sheet: Sheet) -> Progress:
    return Progress(
        name=Named(sheet.name, link("sheet", sheet)),
        has_earned=levels.has_earned_a_level(sheet),
        xp=sheet.xp,
        goal=levels.next_level_at(sheet),
        edit=opener(saga, sheet, "xp", f"{sheet.xp:,}"),
    )
