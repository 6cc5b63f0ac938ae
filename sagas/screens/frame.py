"""What is on every screen: its heading, its tabs, and the place where a tab is drawn."""

from collections.abc import Iterable
from urllib.parse import urlencode

from games.common import safety, sessions, talk, timekeeping
from games.engine import (
    Button,
    Named,
    Screen,
    Slot,
    Title,
    ask,
    calendar,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.engine.records.documents import Row
from sagas.screens import prompts, untyped
from sagas.screens.screen import HANDOVER, SeatScreen
from sagas.screens.tabs import SHARED, shared

MOST_DAMAGE_LISTED = 10


@view
class Top:
    heading: str
    about: str
    time: str
    pause: Button | None
    start_session: Button | None
    is_before_play: bool
    buttons: tuple[Button, ...]
    invite: str


@panel("screen/top.html")
def top(saga: SeatScreen) -> Top:
    sheet, game = saga.character, saga.game
    own = sheet if sheet and not saga.is_gm and sheet.owner == saga.seat.id else None
    session = f"{game.session} {saga.session}" if saga.session else ""
    buttons = (game.gm_buttons or _usual_buttons)(saga) if saga.is_gm else ()
    return Top(
        heading=own.name if own else saga.the(Title).name,
        about=own.summary if own else session,
        time=calendar.spell(saga.now),
        pause=None if saga.is_gm else tap(saga, safety.pause),
        start_session=ask(saga, sessions.start_session, f"Start {game.session} {saga.session + 1}"),
        is_before_play=not saga.session,
        buttons=on_offer(*buttons),
        invite=link("invite") if saga.is_gm else "",
    )


def _usual_buttons(saga: Screen) -> list[Button | None]:
    return [tap(saga, timekeeping.end_day), ask(saga, timekeeping.jump_ahead, "Time jump")]


@view
class TabLink:
    label: str
    link: str
    is_current: bool
    css: str = ""


@panel("screen/tabs.html")
def tabs(saga: SeatScreen) -> tuple[TabLink, ...]:
    current = saga.tab.name
    under = (SHARED[current].under if current in SHARED else "") or current
    own = [
        TabLink(label, _to(saga, name), name == current, "narrow-only" * (name == "chronicle"))
        for name, label, *_ in saga.tabs
    ]
    more = [
        TabLink(label, link(name), name == under, "wide-only")
        for name, label, *_ in saga.more_tabs(in_bar=True)
    ]
    return (*own, *more)


def _to(saga: SeatScreen, tab: str) -> str:
    """A player of several characters stays with the same one from tab to tab."""
    subject = saga.subject
    if subject and subject.owner == saga.seat.id and len(saga.mine(saga.game.sheet)) > 1:
        return link(tab, subject)
    return link("" if tab == saga.tabs[0].name else tab)


@view
class Main:
    tab: str
    characters: tuple[TabLink, ...]
    content: Slot


@panel("screen/main.html")
def main(saga: SeatScreen) -> Main:
    name, _, _, own = saga.tab
    content = own or (name in SHARED and SHARED[name].panel)
    content = content or untyped.panel_of(f"{saga.game.package}/{name}.html")
    mine = [] if saga.is_gm else saga.mine(saga.game.sheet)
    characters = [TabLink(c.name, link("sheet", c), c is saga.character) for c in mine]
    return Main(name, tuple(characters if mine[1:] else ()), content()._replace(is_tab=True))


REGIONS = (top(), tabs(), prompts.prompts(), main())


@shared("chronicle", "Chronicle", listed=False)
@panel("tabs/chronicle.html")
def chronicle(saga: SeatScreen) -> None:
    """On a phone this tab shows the chronicle, which every page already holds."""


@view
class Page:
    title: str
    role: str
    seat: str
    say: str
    whisper: Button | None
    find: str
    menu: tuple[Named, ...]
    damaged: tuple[str, ...]


def page(saga: SeatScreen, unreadable: Iterable[Row]) -> Page:
    title = saga.the(Title).name
    damaged = [f"{row.kind.rpartition('.')[2]} {row.id}" for row in unreadable if saga.is_gm]
    return Page(
        title=title,
        role=saga.seat.role,
        seat=link(),
        say=link("moves", talk.say.name) if talk.say.offered(saga, {}) else "",
        whisper=ask(saga, talk.whisper),
        find=link("find"),
        menu=tuple(Named(tab.label, link(tab.name)) for tab in saga.more_tabs()),
        damaged=tuple(damaged[:MOST_DAMAGE_LISTED]),
    )


def stream_address(saga: SeatScreen, handover: str) -> str:
    return f"{link('stream')}/{saga.address}?{urlencode({**saga.query, HANDOVER: handover})}"
