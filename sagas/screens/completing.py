"""What the editor offers after `[[`: the pages that the seat knows, or the headings of one."""

import re
from typing import NamedTuple

from games.engine import Brief, Names, State, Subject, comments, links, markdown, words

MOST_CHOICES = 8
HEADING = re.compile(r"^#{1,6} +(.{1,200})$", re.MULTILINE)
SORTS = {
    "place": "place",
    "faction": "faction",
    "note": "note",
    "notebook": "a player's page",
    "gone": "dead or gone",
}


class Choice(NamedTuple):
    name: str
    about: str
    link: str


def choices(saga: State, typed: str) -> list[Choice]:
    name, mark, heading = typed.partition("#")
    pages = saga.pages.named(name.rpartition("/")[2])[:1] if mark else []
    if pages:
        return _headings(saga.get(Subject, pages[0].id), name, heading)
    wanted = typed.rpartition("/")[2]
    found = saga.pages.listed(words=wanted, last=MOST_CHOICES)
    # The page of that very name may be older than a screenful that start with it.
    pages = list(dict.fromkeys([*saga.pages.named(wanted), *found]))[:MOST_CHOICES]
    names = saga.pages.names_for((), *pages)
    return [_choice(saga, names, page, wanted) for page in pages]


def about(page: Brief) -> str:
    """Enough to tell it from a namesake."""
    facts = [SORTS.get(page.sort, "person"), page.folder, page.summary]
    return " · ".join(filter(None, [*facts, "hidden" * (page.audience is not None)]))


def _choice(saga: State, names: Names, page: Brief, typed: str) -> Choice:
    def matches(name: str) -> bool:
        has = words.findable(name)
        return all(any(word.startswith(start) for word in has) for start in words.wanted(typed))

    shown = next(filter(matches, [page.name, *page.aliases]), page.name)
    target = names.target_for(page, folders=saga.is_gm)
    label = "" if shown == target.rpartition("/")[2] else shown
    name = page.name if shown == page.name else f"{shown} ({page.name})"
    return Choice(name, about(page), links.wiki(target, label=label))


def _headings(page: Subject, target: str, typed: str) -> list[Choice]:
    text = comments.without(f"{page.notes}\n{page.gm_notes}")
    spellable = (re.sub(r"[\[\]|#*_`]", "", markdown.plain(one)) for one in HEADING.findall(text))
    found = [one.strip() for one in spellable if links.key(typed) in links.key(one)]
    return [Choice(one, page.name, links.wiki(target, one)) for one in found[:MOST_CHOICES]]
