"""A game's one-minute introduction, which is the rules page called "How to play"."""

from markupsafe import Markup

from games.engine import Named, link, rulebook, view
from sagas.screens import prose
from sagas.screens.screen import SeatScreen

PAGE = "how-to-play"


@view
class HowToPlay:
    link: Named
    # Nothing, once this browser has the cookie.
    opening: Markup
    cookie: str


def how_to_play(saga: SeatScreen) -> HowToPlay | None:
    page = next((page for page in rulebook.pages(saga.game) if page.name == PAGE), None)
    if page is None or not saga.has_tab("rules"):
        return None
    cookie = f"haint_taught_{saga.game.package}"
    is_wanted = not saga.is_gm and cookie not in saga.request.COOKIES
    opening = Markup(prose.rules_html(page.opening) if is_wanted else "")
    return HowToPlay(Named(page.title, link("rules", PAGE)), opening, cookie)
