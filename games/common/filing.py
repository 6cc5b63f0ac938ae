"""A page's name, folder, aliases and tags, and saying which of several pages a link means."""

from typing import Annotated

from games.common.pictures import AnyPage
from games.engine import (
    GM,
    GM_ONLY,
    Ask,
    OwnNote,
    Play,
    Record,
    Refusal,
    Subject,
    brief_of,
    links,
    markdown_fields,
    move,
)

MOST_NAMES = 50
MOST_MOVED = 200
Folder = Annotated[str, Ask("Folder", "Such as Town/Mill. A folder lasts while it holds a note.")]


def tidy(folder: str) -> str:
    return "/".join(part.strip() for part in folder.split("/") if part.strip(". "))


def is_within(folder: str, outer: str) -> bool:
    return not outer or f"{folder}/".startswith(f"{outer}/")


@move("Name, folder and tags", by=GM, small=True)
def file_page(
    play: Play,
    subject: AnyPage,
    name: Annotated[str, Ask(low=1, initial=lambda subject: subject.name)],
    folder: Annotated[Folder, Ask(initial=lambda subject: subject.folder)] = "",
    aliases: Annotated[
        list[str],
        Ask(
            "Also known as",
            "One a line. Links match these, and whoever knows the page can read them.",
            high=MOST_NAMES,
            initial=lambda subject: subject.aliases,
        ),
    ] = [],
    tags: Annotated[
        list[str],
        Ask("Tags", "One a line.", high=MOST_NAMES, initial=lambda subject: subject.tags),
    ] = [],
) -> None:
    """Links to it are brought up to date."""
    play.button = "Save"
    play.keep_between(GM_ONLY)
    play.title = f"{subject} is refiled" if name == subject.name else f"{subject} is now {name}"
    subject.folder, subject.aliases = tidy(folder), list(dict.fromkeys(aliases))
    subject.tags = list(dict.fromkeys(filter(None, (tag.lstrip("#") for tag in tags))))
    before, subject.name = subject.name, name
    if before != name:
        play.edited(subject, "name", before)


@move("Rename or move a folder", by=GM, small=True)
def move_folder(
    play: Play,
    folder: str,
    to: Annotated[Folder, Ask("Its new name", initial=lambda folder: folder)] = "",
) -> None:
    folder = tidy(folder)
    inside = [page for page in play.pages.listed("note") if is_within(page.folder, folder)]
    if not (folder and inside):
        raise Refusal("There is no such folder.", field="folder")
    if len(inside) > MOST_MOVED:
        raise Refusal(f"Up to {MOST_MOVED} notes move at once. Move its inner folders first.")
    for page in inside:
        play.get(Subject, page.id).folder = tidy(to + page.folder.removeprefix(folder))
    play.keep_between(GM_ONLY)
    play.title, play.button = f"The folder {folder} is now {tidy(to) or 'emptied'}", "Save"
    play.turn_to("prep")


@move("Always this one", by=GM, small=True)
def settle_link(
    play: Play,
    record: Annotated[Record, Ask(hidden=True, only=lambda one: not isinstance(one, OwnNote))],
    target: Annotated[str, Ask(hidden=True)],
    page: Annotated[Subject, Ask("Page")],
) -> None:
    """Respell the links to `target` in that record, so that they mean this page alone."""
    meant = brief_of(page)
    spelled = play.pages.names_for((), meant).target_for(meant)

    def settled(link: links.PageLink) -> str:
        if link.target != target:
            return link.raw
        return link.leading_to(spelled, link.heading, link.words)

    for field in markdown_fields(type(record)):
        setattr(record, field, links.replaced(getattr(record, field), settled))
    if not play.has_changed():
        raise Refusal("That link is no longer there.")
    play.keep_between(GM_ONLY)
    play.title = f"A link in {record} now leads to {page}"
    play.turn_to("about", page)
