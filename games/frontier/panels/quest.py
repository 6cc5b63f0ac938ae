"""The Quest tab: the holy machine, dreams and standing."""

from datetime import datetime

from games.common import editing
from games.engine import (
    SCREENFUL,
    Button,
    Named,
    Screen,
    Slot,
    Steps,
    Tag,
    ask,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.frontier import quest, standing

TONES = {"sought": "", "found": "odd", "returned": "good"}


@view
class LifeForce:
    left: int
    full: int
    drain: Button | None
    restore: Button | None


@panel("frontier/life_force.html")
def life_force(saga: Screen) -> LifeForce:
    task = saga.the(quest.Quest)
    drain = tap(saga, quest.drain_life) if task.life_left else None
    restore = tap(saga, quest.drain_life, by=-1) if task.drained else None
    return LifeForce(task.life_left, task.life_force, drain, restore)


@view
class RelicLine:
    name: str
    tags: tuple[Tag, ...]
    whereabouts: str
    dream: Button | None
    find: Button | None
    give_back: Button | None
    edit: str


@view
class Regard:
    name: Named
    standing: int
    regard: str
    is_here: bool
    is_unmet: bool
    go: Button | None
    steps: Steps


@view
class QuestTab:
    is_gm: bool
    life_force: Slot
    returned: int
    needed: int
    set_needed: Button | None
    relics: tuple[RelicLine, ...]
    draw_relic: Button | None
    write_relic: Button | None
    relics_stand_in: bool
    # Each with when it came, and whether it was private.
    dreams: tuple[tuple[str, datetime, bool], ...]
    send_dream: Button | None
    dreams_stand_in: bool
    communities: tuple[Regard, ...]
    charm_dice: int
    standing_buttons: tuple[Button, ...]


@panel("frontier/quest.html")
def quest_tab(saga: Screen) -> QuestTab:
    task, here = saga.the(quest.Quest), standing.among(saga)
    dreams = reversed(saga.all(quest.Dream, last=SCREENFUL))
    communities = saga.all(standing.Community, last=SCREENFUL)
    return QuestTab(
        is_gm=saga.is_gm,
        life_force=life_force(),
        returned=quest.returned(saga),
        needed=task.needed,
        set_needed=editing.opener(saga, task, "needed"),
        relics=tuple(_relic(saga, relic) for relic in saga.all(quest.Relic, last=SCREENFUL)),
        draw_relic=tap(saga, quest.hide_relic, "Draw a relic"),
        write_relic=ask(saga, quest.hide_relic, "Write your own"),
        relics_stand_in=saga.is_gm and saga.table(quest.RELICS).stand_in,
        dreams=tuple((dream.text, dream.at, dream.audience is not None) for dream in dreams),
        send_dream=ask(saga, quest.send_dream),
        dreams_stand_in=saga.is_gm and saga.table(quest.DREAMS).stand_in,
        communities=tuple(_regard(saga, one, is_here=one is here) for one in communities),
        charm_dice=here.dice if here else 0,
        standing_buttons=on_offer(
            ask(saga, standing.add_community),
            ask(saga, standing.change_standing, "Note a deed"),
            tap(saga, standing.go_among, "Take to the trail") if here else None,
        ),
    )


def _relic(saga: Screen, relic: quest.Relic) -> RelicLine:
    is_secret = saga.is_gm and relic.audience == []
    return RelicLine(
        name=relic.name[:1].upper() + relic.name[1:],
        tags=(Tag(relic.state, TONES[relic.state]),) + (Tag("secret"),) * is_secret,
        whereabouts=relic.whereabouts if relic.state == "sought" else "",
        dream=ask(saga, quest.send_dream, "Dream", relic=relic),
        find=tap(saga, quest.find_relic, relic=relic),
        give_back=tap(saga, quest.return_relic, relic=relic),
        edit=link("edit", relic) if saga.is_gm else "",
    )


def _regard(saga: Screen, community: standing.Community, *, is_here: bool) -> Regard:
    steps = (tap(saga, standing.change_standing, community=community, by=by) for by in (-1, 1))
    return Regard(
        name=Named(community.name, link("about", community)),
        standing=community.standing,
        regard=community.regard,
        is_here=is_here,
        is_unmet=community.audience is not None,
        go=tap(saga, standing.go_among, "Go", community=community),
        steps=Steps(*steps),
    )
