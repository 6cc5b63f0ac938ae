"""What the index of pages holds of a record: its brief, and the terms that it is found by.

A term's first letter says what it is. Both stores keep such an index, and look in it the same way.
"""

from collections.abc import Iterable
from functools import cache
from hashlib import blake2s
from typing import NamedTuple

from games.engine.caching import MB, cached
from games.engine.chronicle.traces import Change
from games.engine.records.asking import Ask
from games.engine.records.documents import Record, Row, Seen, Unreadable
from games.engine.records.families import Subject
from games.engine.state.visibility import shared_copy
from games.engine.text import comments, links, markdown, words
from games.engine.text.names import Brief

NAME, FOLDER, KNOWN_TO, NAME_WORD = "a", "f", "h", "n"
# A whole term, which every page has. Its sort is no term, since one jump can change thousands.
A_PAGE = "b"
# A word and a link: in what anyone who knows the record can read, and in the rest.
WORD, LINK, SECRET_WORD, SECRET_LINK = "w", "l", "s", "k"
IN_TEXT = {WORD, LINK, SECRET_WORD, SECRET_LINK}
# Every seat.
ANY = "*"


class Lookup(NamedTuple):
    """Records with a term from each group. A term that ends in "*" stands for all that start so."""

    groups: tuple[frozenset[str], ...]
    # Only the newest so many.
    last: int | None = None
    # A store may then leave the rest of each brief empty, and their order to chance.
    ids_only: bool = False
    # If there are any, only pages of these sorts.
    sorts: tuple[str, ...] = ()

    @property
    def looks_in_text(self) -> bool:
        """If not, what it finds changes only when a page's brief does."""
        return any(term[0] in IN_TEXT for group in self.groups for term in group)

    @property
    def names(self) -> frozenset[str]:
        """Its terms, if all that it asks for is pages by their whole names."""
        only = self.groups[0] if len(self.groups) == 1 else frozenset()
        return only if all(term[0] == NAME for term in only) else frozenset()

    def among(self, indexed: Iterable["Indexed | None"]) -> list[Brief]:
        """Newest first."""
        found = [
            one.brief
            for one in indexed
            if one
            and (not self.sorts or one.brief.sort in self.sorts)
            and all(_has_any(one.terms, group) for group in self.groups)
        ]
        return sorted(found, key=lambda brief: -brief.rank)[: self.last]


class Indexed(NamedTuple):
    brief: Brief
    terms: frozenset[str]


class Gist(NamedTuple):
    """All that a record's terms come from, which is much cheaper to compare than they are."""

    brief: Brief
    public: tuple[str, ...]
    secret: tuple[str, ...]

    def has_the_terms_of(self, other: "Gist") -> bool:
        are_pages = bool(self.brief.sort and other.brief.sort)
        return are_pages and other == self._replace(
            brief=self.brief._replace(sort=other.brief.sort)
        )


def terms(letter: str, values: Iterable[str]) -> frozenset[str]:
    """For what is matched whole, whatever characters it has."""
    digests = (blake2s(one.encode(errors="replace"), digest_size=8) for one in values)
    return frozenset(letter + digest.hexdigest() for digest in digests)


@cache
def markdown_fields(shape: type[Record]) -> tuple[str, ...]:
    fields = shape.model_fields
    return tuple(name for name in fields if Ask.within(fields[name].metadata).markdown)


def is_altered_by(change: Change) -> bool:
    return gist(change.before) != gist(change.after)


def relisted_by(change: Change) -> set[Brief]:
    """A page's briefs before and after, if it came, went or got more than another text."""
    gists = gist(change.before), gist(change.after)
    before, after = ({one.brief} if one and one.brief.sort else set() for one in gists)
    return before ^ after


# A move asks for it three times, of each record before and after.
@cached(MB // 2, lambda _, row: 2 * len(row.document) if row else 0)
def gist(row: Row | None) -> Gist | None:
    shape = row and Record.kinds.get(row.kind)
    if not (row and shape and markdown_fields(shape)):
        return None
    try:
        _, record = shared_copy(row, Seen.GM)
    except Unreadable:
        return None
    fields = markdown_fields(shape)
    is_private = record.audience is not None and set(record.audience) <= {record.owner}
    sight = Seen.OWNER if is_private else Seen.ALL
    return Gist(
        brief_of(record),
        tuple(getattr(record, name) for name in fields if record.who_sees(name) <= sight),
        tuple(getattr(record, name) for name in fields if record.who_sees(name) > sight),
    )


def brief_of(record: Record) -> Brief:
    page = record if isinstance(record, Subject) else None
    return Brief(
        id=record.id,
        name=str(record),
        folder=page.folder if page else "",
        aliases=tuple(page.aliases) if page else (),
        tags=tuple(page.tags) if page else (),
        source=page.source if page else "",
        kind=record.kind,
        sort=page.sort if page else "",
        owner=record.owner,
        audience=None if record.audience is None else tuple(record.audience),
        portrait=page.portrait if page else "",
        summary=page.summary if page else "",
        rank=record.rank,
        address=record.address,
        formerly=tuple(page.formerly) if page else (),
    )


def indexed(row: Row | None) -> Indexed | None:
    found = gist(row)
    return Indexed(found.brief, terms_of(found)) if found else None


def terms_of(found: Gist) -> frozenset[str]:
    brief = found.brief
    knowing = [ANY] if brief.audience is None else [*brief.audience, brief.owner]
    public = [comments.without(text) for text in found.public]
    everything = [*found.public, *found.secret]
    plain = [markdown.plain(text) for text in public]
    open_words = words.findable(" ".join(plain))
    others = [text for text in everything if text not in plain]
    other_words = words.findable(" ".join([*others, brief.summary, brief.folder, *brief.tags]))
    open_links = _linked(public)
    held = {
        *terms(KNOWN_TO, knowing),
        *terms(LINK, open_links),
        *terms(SECRET_LINK, _linked(everything) - open_links),
        *(WORD + word for word in open_words),
        *(SECRET_WORD + word for word in other_words - open_words),
    }
    if brief.sort:
        held |= {A_PAGE} | terms(FOLDER, [brief.folder])
        held |= terms(NAME, brief.keys)
        held |= {NAME_WORD + w for w in words.findable(" ".join([brief.name, *brief.aliases]))}
    return frozenset(held)


def _linked(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for link in set(links.find(text)) for name in link.keys}


def _has_any(held: frozenset[str], group: frozenset[str]) -> bool:
    starts = tuple(term[:-1] for term in group if term.endswith("*"))
    return not held.isdisjoint(group) or (bool(starts) and any(t.startswith(starts) for t in held))
