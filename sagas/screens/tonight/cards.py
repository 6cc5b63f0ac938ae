"""The cards in the column: a page opened in place, a prepared fight, and what was improvised.

Each is a panel of its own, so that a hit on one of its people does not draw the note again.
"""

import re
from collections.abc import Iterable

from games.common import handouts, improvising, pages, person_panels, stage, tonight
from games.common.improvising import Improvised
from games.engine import (
    Button,
    Character,
    Named,
    Screen,
    Subject,
    link,
    links,
    notes,
    on_offer,
    page_of,
    portrait_of,
    tap,
    ui,
)
from games.kit import Encounter, encounter, fights, foes
from games.kit.foes import PreparedFight, StartedFight
from sagas.screens.tonight.buttons import UNDER

MOST_OTHER_FIGHTS = 3


@ui.panel
def peek(saga: Screen, id: str) -> ui.Content:
    page = saga.find(Subject, id) if id.isascii() else None
    # Its scene may be one that is drawn only because the address names it.
    shut = ui.drawing(
        "evening/shut.html", link(*saga.address, **{UNDER: saga.query.get(UNDER, "")})
    )
    return page and _page(saga, page, shut, reads_notes=True)


@ui.panel
def improvised(saga: Screen) -> ui.Content:
    newest = next(iter(saga.all(Improvised, last=1)), None)
    if newest is None:
        return None
    put_away = ui.button(tap(saga, improvising.put_ideas_away), "×", css="close", name="Put away")
    if newest.subject:
        page = saga.find(Subject, newest.subject)
        return page and _page(saga, page, put_away, reads_notes=not isinstance(page, Character))
    make = tap(saga, improvising.improvise_person, "Make them someone", name=newest.text)
    return ui.card(
        "",
        ui.line(ui.bold(newest.text) if newest.sort == "name" else newest.text, put_away),
        newest.sort == "name" and ui.row(make),
        css="in-place",
    )


def _page(saga: Screen, page: Subject, shut: ui.Content, *, reads_notes: bool) -> ui.Content:
    is_an_npc = isinstance(page, Character) and not page.owner
    likeness = person_panels.likeness(saga, page) if isinstance(page, Character) else None
    name = (
        page.portrait and ui.face("", portrait_of(page)),
        ui.bold(Named(page.name, link("about", page))),
        ui.tag("hidden" if page.audience == [] else "", "odd"),
        ui.small(page.summary),
        ui.small(f"also {', '.join(page.aliases)}" if page.aliases else ""),
    )
    sheet = page_of(saga, page)
    return ui.card(
        "",
        ui.line(ui.row(name), shut),
        is_an_npc and ui.drawing("evening/traits.html", likeness),
        reads_notes and _texts(saga, page),
        ui.row(
            _showing(saga, page),
            ui.quiet(*likeness.buttons) if likeness else None,
            sheet != link("about", page) and Named("Numbers", sheet),
        ),
        css="in-place",
    )


def _texts(saga: Screen, page: Subject) -> ui.Content:
    """Each says who reads it, since the button under them gives the first away."""
    read = "They can read" if page.audience is None else "Once it is revealed, they read"
    texts = (read, page.notes), (saga.wording.gm_only, page.gm_notes)
    return [(ui.text(who, tone="label"), notes(saga, text, page)) for who, text in texts if text]


def _showing(saga: Screen, page: Subject) -> tuple[Button, ...]:
    is_a_person = isinstance(page, Character)
    return on_offer(
        tap(saga, pages.reveal_page, "They meet" if is_a_person else "", subject=page),
        None if is_a_person else tap(saga, handouts.hand_out_page, subject=page),
        stage.tv_button(saga, page) if page.portrait else None,
    )


@ui.panel
def named_fight(saga: Screen, where: str, fight: PreparedFight | StartedFight) -> ui.Content:
    """`where` tells it from another card for the same fight."""
    against = ""
    if isinstance(fight, PreparedFight):
        briefs = filter(None, map(saga.pages.by_id, fight.foes))
        against = fights.by_kind([one.name for one in briefs if one.sort != "gone"])
        state: ui.Content = ui.about(fight.name, tap(saga, foes.start_prepared, prepared=fight))
    elif _is_under_way(saga, fight):
        state = ui.span("under way", tone="under-way")
    else:
        state = ui.span("fought", tone="muted")
    return ui.card(
        "", ui.line(ui.stack(ui.bold(fight.name), ui.small(against)), state), css="fight-card"
    )


@ui.panel
def other_fights(saga: Screen) -> ui.Content:
    """Between fights, the newest of those prepared that the note has no card for."""
    prepared = [] if encounter.is_on(saga) else saga.all(PreparedFight)
    note = tonight.pinned(saga) if prepared else None
    written = links.key(tonight.text_of(note)) if note else ""
    named = set(fight_names(links.key(one.name) for one in prepared).findall(written))
    others = [one for one in prepared if one.foes and links.key(one.name) not in named]
    more = len(others) - MOST_OTHER_FIGHTS
    return (
        [named_fight(f"other-{one.id}", one) for one in others[-MOST_OTHER_FIGHTS:]],
        more > 0 and ui.go(f"{more} more prepared", link("prepared-fights")),
    )


def fight_names(keys: Iterable[str]) -> re.Pattern[str]:
    """Finds these names of fights as whole words, the longest first."""
    names = sorted(keys, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")


def _is_under_way(saga: Screen, fight: StartedFight) -> bool:
    is_the_newest = [one.id for one in saga.all(StartedFight, last=1)] == [fight.id]
    return is_the_newest and saga.the(Encounter).name == fight.name
