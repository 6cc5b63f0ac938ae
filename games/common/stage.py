"""What the GM has put on the TV."""

from collections.abc import Callable
from typing import Self

from games.common import memories, openings
from games.common.pictures import AnyPage
from games.engine import (
    GM,
    GM_ONLY,
    Button,
    Character,
    Fact,
    Locked,
    Named,
    Open,
    Play,
    Screen,
    Seat,
    State,
    Subject,
    link,
    move,
    panel,
    tap,
    view,
)


class Stage(Fact, kind="Stage"):
    # The ids of two pages: the one on the TV now, and the last map or picture that was.
    page: Open[Locked[str]] = ""
    last_map: Open[Locked[str]] = ""

    def as_known(self, knows: Callable[[str], bool]) -> Self:
        unknown = [name for name in ("page", "last_map") if not knows(getattr(self, name))]
        return self.model_copy(update=dict.fromkeys(unknown, ""))


def showing(saga: State) -> Subject | None:
    return saga.find(Subject, saga.the(Stage).page)


def last_map(saga: State) -> Subject | None:
    page = saga.find(Subject, saga.the(Stage).last_map)
    return page if page and page.portrait else None


@move("Show on the TV", by=GM)
def show_on_tv(play: Play, subject: AnyPage) -> None:
    """Everyone can see the TV, so this reveals the page."""
    if subject.audience is not None:
        memories.remember(play, subject)
    play.show(subject, None)
    stage = play.keep(Stage)
    stage.page = subject.id
    openings.make_way(play)
    if subject.portrait and not isinstance(subject, Character):
        stage.last_map = subject.id
    play.title = f"On the TV: {subject}"


@move("Take off the TV", by=GM, when=lambda play: showing(play))
def clear_tv(play: Play) -> None:
    play.keep(Stage).page = ""
    play.keep_between(GM_ONLY)
    play.title = "The TV is cleared"


def tv_button(saga: State, page: Subject) -> Button | None:
    is_on = saga.the(Stage).page == page.id
    return tap(saga, clear_tv) if is_on else tap(saga, show_on_tv, subject=page)


@view
class OnTheTv:
    page: Named
    clear: Button | None


@panel("pictures/on_the_tv.html")
def on_the_tv(saga: Screen) -> OnTheTv | None:
    """For the GM's tab bar. A GM who has no TV and shows nothing is told nothing."""
    if not saga.is_gm:
        return None
    if page := showing(saga):
        address = link("view" if page.portrait else "about", page)
        return OnTheTv(Named(page.name, address), tap(saga, clear_tv))
    has_a_tv = saga.all(Seat, shelf="display")
    return OnTheTv(Named("the horizon", link("handouts")), None) if has_a_tv else None
