"""What is on every screen: its heading, its tabs, and the place where a tab is drawn."""

from collections.abc import Iterable
from urllib.parse import urlencode

from games.common import calendar_panels, editing, safety, stage
from games.engine import Button, Character, Named, Slot, Title, calendar, link, panel, tap, ui, view
from games.engine.records.documents import Row
from sagas.screens import box, connected, demo, notices, previously, prompts, sections, wrap_up
from sagas.screens.how_to_play import HowToPlay, how_to_play
from sagas.screens.safety import paused
from sagas.screens.screen import HANDOVER, SeatScreen
from sagas.screens.tabs import SHARED, shared

MOST_DAMAGE_LISTED = 10
# The GM's main tab, and the one that a wide screen shows beside it.
TABLE, TONIGHT = "table", "tonight"


@view
class Top:
    heading: str
    about: str
    day: str
    hour: str
    sky: str
    look: str
    vitals: Slot | None
    pause: Button | None
    for_the_gm: Slot | None


@panel("screen/top.html")
def top(saga: SeatScreen) -> Top:
    own, game, now = _own_character(saga), saga.game, saga.now
    session = f"{saga.wording.session} {saga.session}" if saga.session else ""
    return Top(
        heading=own.name if own else saga.the(Title).name,
        about=own.summary if own else session,
        day=f"{now:%A} {calendar.spell_date(now)}",
        hour=f"{now:%H:%M}",
        sky=calendar.sky(now),
        look=game.look(saga),
        vitals=at_a_glance(own) if own and isinstance(own, game.sheet) else None,
        pause=None if saga.is_gm else tap(saga, safety.pause),
        for_the_gm=for_the_gm() if saga.is_gm else None,
    )


def _own_character(saga: SeatScreen) -> Character | None:
    """It heads a player's screen even while they look at someone else."""
    sheet = None if saga.is_gm else saga.character
    if sheet is None or sheet.owner == saga.seat.id:
        return sheet
    return next(reversed(saga.mine(saga.game.sheet)), None)


@ui.panel
def at_a_glance(saga: SeatScreen, sheet: Character) -> ui.Content:
    return ui.tag(sheet.fate, "bad") or saga.game.vitals(saga, sheet)


@ui.panel
def for_the_gm(saga: SeatScreen) -> ui.Content:
    title = saga.the(Title)
    return (
        title.name == Title().name and editing.opener(saga, title, "name", "Name this Saga"),
        saga.game.gm_buttons(saga),
        ui.menu("Time", saga.game.time_buttons(saga), calendar_panels.ways_on(saga)),
        wrap_up.session_button(saga),
    )


@ui.panel
def beside_the_tabs(saga: SeatScreen) -> ui.Content:
    """At the end of the GM's tab bar."""
    return connected.connected(), stage.on_the_tv(), Named("Invite", link("invite"))


@view
class TabLink:
    label: str
    link: str
    is_current: bool
    css: str = ""


@view
class Tabs:
    links: tuple[TabLink, ...]
    status: Slot | None


@panel("screen/tabs.html")
def tabs(saga: SeatScreen) -> Tabs:
    current = saga.tab.name
    under = current if any(tab.name == current for tab in saga.tabs) else sections.under(saga)
    own = [
        TabLink(label, _to(saga, name), name == under, "narrow-only" * (name == "chronicle"))
        for name, label, *_ in saga.tabs
    ]
    more = [
        TabLink(label, link(name), name == under, "wide-only")
        for name, label, *_ in saga.more_tabs(in_bar=True)
    ]
    if _has_tonight(saga):
        own.insert(1, TabLink("Tonight", link(TONIGHT), current == TONIGHT, "unless-beside"))
    return Tabs((*own, *more), beside_the_tabs() if saga.is_gm else None)


def _has_tonight(saga: SeatScreen) -> bool:
    return saga.is_gm and TONIGHT in SHARED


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
    sections: Slot | None
    content: Slot


@panel("screen/main.html")
def main(saga: SeatScreen) -> Main:
    mine = [] if saga.is_gm else saga.mine(saga.game.sheet)
    characters = [TabLink(c.name, link("sheet", c), c is saga.character) for c in mine]
    row = sections.sections() if sections.is_one(saga) else None
    return Main(saga.tab.name, tuple(characters if mine[1:] else ()), row, content_of(saga))


def content_of(saga: SeatScreen) -> Slot:
    name, own = saga.tab.name, saga.tab.panel
    content = own or SHARED[name].panel
    assert content, "`sagas.checks` refuses a game with such a tab."
    return content()._replace(is_tab=True)


@panel("screen/beside.html")
def beside(saga: SeatScreen) -> Slot | None:
    tonight = SHARED[TONIGHT].panel if saga.tab.name == TABLE and _has_tonight(saga) else None
    return tonight() if tonight else None


REGIONS = (
    top(),
    tabs(),
    beside(),
    demo.demo(),
    notices.notices(),
    previously.above_the_tab(),
    prompts.prompts(),
    main(),
    paused(),
)


@shared("chronicle", "Chronicle", listed=False)
@panel("tabs/chronicle.html")
def chronicle(saga: SeatScreen) -> None:
    """On a phone this tab shows the chronicle, which every page already holds."""


@view
class WholeScreen:
    title: str
    role: str
    look: str
    tab: str
    seat: str
    box: box.Box | None
    find: str
    menu: tuple[Named, ...]
    how_to_play: HowToPlay | None
    damaged: tuple[str, ...]


def page(saga: SeatScreen, unreadable: Iterable[Row]) -> WholeScreen:
    title = saga.the(Title).name
    damaged = [f"{row.kind.rpartition('.')[2]} {row.id}" for row in unreadable if saga.is_gm]
    return WholeScreen(
        title=title,
        role=saga.seat.role,
        look=saga.game.look(saga),
        tab=saga.tab.name,
        seat=link(),
        box=box.box(saga),
        find=link("find"),
        menu=tuple(Named(tab.label, link(tab.name)) for tab in saga.more_tabs()),
        how_to_play=how_to_play(saga),
        damaged=tuple(damaged[:MOST_DAMAGE_LISTED]),
    )


def stream_address(saga: SeatScreen, handover: str) -> str:
    return f"{link('stream')}/{saga.address}?{urlencode({**saga.query, HANDOVER: handover})}"
