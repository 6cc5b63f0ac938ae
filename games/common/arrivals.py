"""Notes brought in from files: which are new, which have changed, and where."""

from typing import Annotated, Self

from pydantic import BaseModel, TypeAdapter

from games.common.pages import SORTS, Sort
from games.engine import GM_ONLY, HAINT, Ask, Note, Play, Subject, counted, digest, move


class Writing(BaseModel):
    """What a file says of a page. It leaves alone each field that is None."""

    notes: str
    aliases: list[str] = []
    tags: list[str] = []
    gm_notes: str | None = None
    portrait: str | None = None
    look: str | None = None
    manner: str | None = None
    want: str | None = None
    secret: str | None = None

    @classmethod
    def of(cls, page: Subject) -> Self:
        return cls.model_validate(page, from_attributes=True)

    @property
    def fields(self) -> dict[str, object]:
        return self.model_dump(exclude_none=True)

    @property
    def digest(self) -> str:
        said = {name: value for name, value in self.fields.items() if value}
        return digest(repr(said))

    def now_on(self, page: Subject) -> "Writing":
        """The same fields, as the page has them."""
        return Writing.model_validate(Writing.of(page).model_dump(include=set(self.fields)))


class Choices(BaseModel):
    """What the GM allows, having seen the preview."""

    change_revealed: bool = False
    replace_rewritten: bool = False

    def allow(self, is_revealed: bool, would_lose: bool) -> bool:
        if is_revealed and not self.change_revealed:
            return False
        return self.replace_rewritten or not would_lose


class Arrival(BaseModel):
    """A file, and the page that it is for."""

    id: str
    is_new: bool
    sort: Sort
    name: str
    folder: str
    source: str
    # Whether the file was moved or renamed, so that its page should follow.
    has_moved: bool = False
    writing: Writing
    # Digests: of the file, and for one that Haint wrote, of the page and of the file at that time.
    file: str
    exported_page: str = ""
    exported_file: str = ""

    def has_news_for(self, page: Subject) -> bool:
        is_known = self.file in {page.imported.get("file"), self.exported_file}
        return not is_known and self.writing.digest != self.writing.now_on(page).digest

    def would_lose(self, page: Subject) -> bool:
        """Whether the page has words that were written in Haint, which the file never had."""
        known = {page.imported.get("page"), self.exported_page}
        return self.has_news_for(page) and self.writing.now_on(page).digest not in known

    def changes(self, page: Subject) -> bool:
        return self.has_moved or self.has_news_for(page)

    def may_change(self, page: Subject, choices: Choices) -> bool:
        return self.changes(page) and choices.allow(is_revealed(page), self.would_lose(page))


ARRIVALS = TypeAdapter(list[Arrival])


def is_revealed(page: Subject) -> bool:
    return page.audience != [] or bool(page.owner)


@move("Bring in notes", by=HAINT, small=True)
def bring_in(
    play: Play,
    arrivals: Annotated[str, Ask(file=True)],
    change_revealed: bool = False,
    replace_rewritten: bool = False,
) -> None:
    """Each page is looked at again here, since someone may have written in it after the preview."""
    choices = Choices(change_revealed=change_revealed, replace_rewritten=replace_rewritten)
    brought = 0
    for arrival in ARRIVALS.validate_json(arrivals):
        if arrival.is_new:
            _add(play, arrival)
        elif (page := play.find(Subject, arrival.id)) and arrival.may_change(page, choices):
            _update(play, arrival, page)
        else:
            continue
        brought += 1
    play.keep_between(GM_ONLY)
    play.title = f"{counted(brought, 'note')} brought in"


def _add(play: Play, arrival: Arrival) -> None:
    where = arrival.model_dump(include={"id", "name", "folder", "source"})
    _write(arrival, play.add(SORTS[arrival.sort](**where, audience=[])))


def _update(play: Play, arrival: Arrival, page: Subject) -> None:
    if arrival.would_lose(page):
        play.add(_copy_of(page))
    if arrival.has_news_for(page):
        _write(arrival, page)
    if arrival.has_moved:
        before = page.name
        page.name, page.folder, page.source = arrival.name, arrival.folder, arrival.source
        play.edited(page, "name", before)


def _write(arrival: Arrival, page: Subject) -> None:
    for name, value in arrival.writing.fields.items():
        if name in type(page).model_fields:
            setattr(page, name, value)
    page.imported = {"file": arrival.file, "page": arrival.writing.now_on(page).digest}


def _copy_of(page: Subject) -> Subject:
    """With no aliases, so that no link comes to mean both."""
    fields = Writing.of(page).model_dump(exclude_none=True, exclude={"aliases"})
    kind = Note if fields.keys() <= Note.model_fields.keys() else SORTS["person"]
    return kind(name=f"{page} (as written in Haint)", folder=page.folder, audience=[], **fields)
