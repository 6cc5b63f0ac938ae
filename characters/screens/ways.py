"""The three ways to look at a Saga's people."""

from games.engine import Button, Named, Record, link, view


@view
class Ways:
    links: tuple[Named, ...]
    add: Button | None


def ways(focus: Record | str | None, add: Button | None = None) -> Ways:
    links = (
        Named("All pages", link("pages")),
        Named("Relationships", link("map", focus)),
        Named("Family tree", link("family", focus)),
    )
    return Ways(links, add)
