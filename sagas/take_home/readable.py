"""One HTML file with a seat's sheet, notes, handouts and recaps, which needs no server."""

from collections.abc import Iterator
from datetime import date
from typing import IO

from markupsafe import Markup

from games.common import pictures
from games.engine import Brief, Character, Notes, State, Subject, notes, portrait_of, view
from games.engine.screens.values import link
from sagas.archive import lines
from sagas.screens import jinja
from sagas.seats import Sitting
from sagas.take_home import sheets, styles
from sagas.take_home.stills import Stills
from sagas.vault import contents


@view
class Pin:
    name: str
    link: str
    # In hundredths of the picture's width and height.
    x: float
    y: float


@view
class Article:
    id: str
    name: str
    summary: str = ""
    is_hidden: bool = False
    portrait: str = ""
    picture: str = ""
    pins: tuple[Pin, ...] = ()
    traits: tuple[str, ...] = ()
    notes: Notes | None = None
    gm_notes: Notes | None = None


def write(file: IO[bytes], sitting: Sitting) -> None:
    """An article at a time, since the pictures of all of them may not fit in memory."""
    with lines.snapshot():
        state, cover = sitting.state(), sheets.cover(sitting)
        pages = contents.pages_of(state)
        stills = Stills(sitting.saga, {page.id for page in pages})
        chapters = {
            heading: _articles(sitting, some, stills)
            for heading, some in _chapters(pages, sitting).items()
            if some
        }
        if recaps := contents.recaps_of(state):
            newest_first = (
                Article(session.id, session.name, notes=notes(state, text, session))
                for session, text in reversed(recaps)
            )
            chapters = {"Previously": (_drawn(one, stills) for one in newest_first), **chapters}
        context = {
            "cover": cover,
            "css": Markup(styles.whole(sitting.game.package, cover.look)),
            "seat": sitting.seat.name,
            "is_gm": sitting.is_gm,
            "today": date.today(),
            "sheets": [*sheets.drawn(sitting, stills)],
            "chapters": chapters,
        }
        for piece in jinja.jinja().get_template("take_home/readable.html").generate(context):
            file.write(piece.encode())


def _chapters(pages: list[Brief], sitting: Sitting) -> dict[str, list[Brief]]:
    def among(*sorts: str) -> list[Brief]:
        found = (page for page in pages if page.sort in sorts)
        return sorted(found, key=lambda page: page.name.casefold())

    own = [page for page in among("notebook") if page.owner == sitting.seat.id]
    shared = [page for page in among("notebook") if page.owner != sitting.seat.id]
    return {
        "Your notes": own,
        "Notes" if sitting.is_gm else "Handouts": among("note") + shared,
        "People": among("party") + among("npcs", "gone"),
        "Places": among("place"),
        "Factions": among("faction"),
    }


def _articles(sitting: Sitting, pages: list[Brief], stills: Stills) -> Iterator[Markup]:
    for state, page in contents.read(sitting, pages):
        yield _drawn(_article(state, page), stills)


def _drawn(article: Article, stills: Stills) -> Markup:
    return stills.of(jinja.render("take_home/article.html", {"view": article}))


def _article(state: State, page: Subject) -> Article:
    person = page if isinstance(page, Character) else None
    pinned = pictures.pins_on(state, page) if page.portrait else []
    traits = [person.look, person.manner, person.want, person.secret] if person else []
    return Article(
        id=page.id,
        name=page.name,
        summary=(person and person.fate) or page.summary,
        is_hidden=state.is_gm and page.audience == [],
        portrait=portrait_of(page, "small") if person and not pinned else "",
        picture="" if person and not pinned else portrait_of(page, "full"),
        pins=tuple(_pin(pin, to) for pin, to in pinned),
        traits=tuple(trait for trait in traits if trait and trait != page.summary),
        notes=notes(state, page.notes, page),
        gm_notes=notes(state, page.gm_notes, page),
    )


def _pin(pin: pictures.MapPin, to: Subject) -> Pin:
    scale = 100 / pictures.PARTS
    return Pin(to.name, link("about", to), round(pin.x * scale, 2), round(pin.y * scale, 2))
