"""What links to a page, and where a link leads when it names no page, or several."""

from games.common import filing, pages
from games.engine import (
    Brief,
    Named,
    Record,
    Screen,
    Subject,
    brief_of,
    link,
    links,
    markdown_fields,
    tap,
    ui,
)
from sagas.screens import completing
from sagas.screens.tabs import shared

MOST_LISTED = 20
MOST_ON_ASKING = 300


@ui.panel
def backlinks(saga: Screen, subject: Subject) -> ui.Content:
    page, most = brief_of(subject), MOST_ON_ASKING if "links" in saga.query else MOST_LISTED
    linking = [one for one in saga.pages.linking_to(page, most + 1) if one.id != page.id]
    sources = filter(None, (_if_it_links(saga, one, page) for one in linking[:most]))
    rows = [ui.item(Named(str(source), link(*source.address))) for source in sources]
    more = len(linking) > MOST_LISTED == most and Named("More", link("about", page.id, links="all"))
    return bool(rows) and ui.card("Linked from", ui.items(rows), more, css="files")


def _if_it_links(saga: Screen, source: Brief, page: Brief) -> Record | None:
    """To this very page, and not to a namesake."""
    record, keys = saga.find(Record, source.id), page.keys
    texts = [getattr(record, field) for field in markdown_fields(type(record))] if record else []
    found = [one for text in texts for one in set(links.find(text)) if one.keys & keys]
    names, near = saga.pages.names_for(found), saga.pages.folder_of(source.id)
    meant = {one.id for each in found for one in names.resolve(each, near)}
    return record if page.id in meant else None


@shared("which", "Which page", listed=False, under="people")
@ui.panel
def which(saga: Screen) -> ui.Content:
    source, to = saga.subject, links.PageLink("", saga.query.get("to", "")[:300], "")
    near = saga.pages.folder_of(source.id) if source else ""
    meant = saga.pages.names_for([to]).resolve(to, near)
    back = source and ui.row(ui.go(f"Back to {source}", link(*source.address)))
    if not meant:
        return _missing(saga, to, near), back
    found = (saga.find(Subject, one.id) for one in meant[:MOST_LISTED])
    rows = [
        ui.item(
            Named(page.name, link("about", page)),
            note=completing.about(brief_of(page)),
            side=source
            and tap(saga, filing.settle_link, record=source, target=to.target, page=page),
        )
        for page in found
        if page
    ]
    return ui.card("", ui.heading(f"Which {to.words}?"), ui.items(rows)), back


def _missing(saga: Screen, to: links.PageLink, near: str) -> ui.Content:
    folder = to.path.rpartition("/")[0]
    offers = [
        tap(
            saga,
            pages.add_page,
            f"A {sort}",
            sort=sort,
            name=to.words,
            folder=folder or near * (sort == "note"),
            secret=True,
        )
        for sort in pages.SORTS
    ]
    return ui.card(
        "",
        ui.heading(f"There is no page called {to.words}"),
        saga.is_gm and ui.text("Make it now. It stays hidden until you reveal it.", tone="muted"),
        ui.row(offers),
    )
