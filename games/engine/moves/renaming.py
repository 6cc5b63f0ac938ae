"""Links follow a page that is renamed or moved, whichever move did it."""

from collections.abc import Iterable

from games.engine.chronicle.traces import Change
from games.engine.moves.play import Play
from games.engine.records.documents import Record, Seen
from games.engine.records.families import FIRST_GM, OwnNote, Seat, Subject
from games.engine.state import index
from games.engine.state.pages import Pages
from games.engine.state.visibility import Viewer
from games.engine.text import links
from games.engine.text.links import PageLink
from games.engine.text.names import Brief, Names

# Saving them holds the write lock. Links past these stay as they are, and lead by the old name.
MOST_PAGES = 80
MOST_CHARACTERS = 150_000


def follow(play: Play, changes: Iterable[Change]) -> bool:
    """Whether any page had a new name, so that links may have been rewritten."""
    renamed = _renamed(changes)
    if not renamed:
        return False
    everything = Pages(play.store, play.viewer_for(FIRST_GM))
    linking = {was: everything.linking_to(was, MOST_PAGES + 1) for was in renamed}
    waiting = {one.id: one for sources in linking.values() for one in sources}
    room = MOST_CHARACTERS
    for source in list(waiting.values())[:MOST_PAGES]:
        row = play.store.row(source.id)
        if row and len(row.document) <= room and (record := play.find(Record, source.id)):
            _rewrite(play, record, source.folder, renamed)
            room -= len(row.document)
            del waiting[source.id]
    for was, sources in linking.items():
        page = play.get(Subject, was.id)
        is_new = was.places[0] not in renamed[was].places
        if is_new and any(source.id in waiting for source in sources):
            page.formerly = [*page.formerly, was.places[0]]
    return True


def _renamed(changes: Iterable[Change]) -> dict[Brief, Brief]:
    gists = ((index.gist(before), index.gist(after)) for _, before, after in changes)
    return {
        was.brief: now.brief
        for was, now in gists
        if was and now and was.brief.sort and _names(was.brief) != _names(now.brief)
    }


def _names(page: Brief) -> tuple[object, ...]:
    return page.name, page.folder, page.aliases


def _rewrite(play: Play, record: Record, near: str, renamed: dict[Brief, Brief]) -> None:
    gm = play.viewer_for(FIRST_GM)
    owner = play.viewer_for(play.find(Seat, record.owner) or FIRST_GM)
    for field in index.markdown_fields(type(record)):
        text = getattr(record, field)
        # A player's guess at a hidden page's name is left alone, or it would be shown to be right.
        # The GM's links to such a page reach them masked, so those can be rewritten.
        theirs = {
            link
            for link in links.find(text)
            if record.who_sees(field) <= Seen.OWNER
            if isinstance(record, OwnNote) or not link.is_telling
        }
        spelled = _spelled(play, owner, theirs, near, renamed)
        spelled |= _spelled(play, gm, set(links.find(text)) - theirs, near, renamed)
        if spelled:
            setattr(record, field, links.swapped(text, spelled))


def _spelled(
    play: Play, writer: Viewer, found: set[PageLink], near: str, renamed: dict[Brief, Brief]
) -> dict[str, str]:
    pages = Pages(play.store, writer)
    linked = [renamed[page] for page in pages.names_for(found).pages if page in renamed]
    if not linked:
        return {}
    before = pages.names_for(found, *linked)
    after = Names(renamed.get(page, page) for page in before.pages)
    return {link.raw: _respelled(link, before, after, renamed, near, writer) for link in found}


def _respelled(
    link: PageLink,
    before: Names,
    after: Names,
    renamed: dict[Brief, Brief],
    near: str,
    writer: Viewer,
) -> str:
    meant = before.resolve(link, near)
    if len(meant) != 1 or meant[0] not in renamed:
        return link.raw
    was, now = meant[0], renamed[meant[0]]
    if after.resolve(link, near) == [now]:
        return link.raw
    target = after.target_for(now, folders=writer.is_gm)
    # While a page is hidden, its new name must not show in the words of a link.
    is_known = now.audience is None and links.key(link.words) == links.key(was.name)
    label = link.label or (now.name if is_known else link.words)
    is_implied = link.is_wiki and label == target.rpartition("/")[2]
    return link.leading_to(target, before.heading_of(link), "" if is_implied else label)
