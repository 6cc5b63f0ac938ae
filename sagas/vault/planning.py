"""What bringing a vault into a Saga would do, note by note."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, partial
from typing import NamedTuple
from uuid import uuid4

from games.common import arrivals
from games.common.arrivals import Arrival, Choices
from games.common.pages import SORTS
from games.common.sessions import Session
from games.engine import Brief, Names, Subject, digest
from games.engine.records.documents import Unreadable
from games.engine.text.links import PageLink
from sagas.seats import Sitting
from sagas.storage.store import SavedStore
from sagas.vault import contents, respelling
from sagas.vault.matching import Match, Matcher
from sagas.vault.note_file import NoteFile
from sagas.vault.reading import Vault, ref_in
from sagas.vault.stash import Stashed


class Step(NamedTuple):
    note: Stashed
    # Of the page that it is for.
    id: str
    is_new: bool
    has_moved: bool
    changes: bool = True
    is_revealed: bool = False
    would_lose: bool = False

    def is_allowed(self, choices: Choices) -> bool:
        return self.changes and choices.allow(self.is_revealed, self.would_lose)


class ImportPlan:
    def __init__(self, sitting: Sitting, vault: Vault) -> None:
        self.vault = vault
        self._saga, self._state = sitting.saga, sitting.state()
        self._mark = contents.mark_of(sitting.saga)
        self._pages = [page for page in self._state.pages.listed() if page.sort != "notebook"]
        matches = Matcher(vault, self._pages).matches(self._last_file)
        self.steps = [self._step(note, matches.get(note.path)) for note in vault.notes]

    @cached_property
    def names(self) -> Names:
        """The Saga's pages, as they will be."""
        after = {page.id: page for page in self._pages}
        for step in self.steps:
            if step.is_new or step.has_moved:
                note = step.note
                after[step.id] = Brief(step.id, note.name, note.folder, note.aliases)
        return Names(after.values())

    def finished(self, step: Step, refs: Mapping[str, str]) -> Arrival:
        """With its links and pictures as Haint spells them. `refs` are by each picture's path."""
        arrival = self._arrival(step, step.note.read())
        writing = respelling.rewritten(arrival.writing, partial(self._relinked, step, refs))
        if writing.portrait:
            writing.portrait = self._ref(PageLink("", writing.portrait, ""), step.note, refs)
        return arrival.model_copy(update={"writing": writing})

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {step.note.path: step.id for step in self.steps}

    @cached_property
    def _briefs(self) -> dict[str, Brief]:
        return {page.id: page for page in self.names.pages}

    def _ref(self, link: PageLink, note: Stashed, refs: Mapping[str, str]) -> str:
        file = self.vault.picture(link, note)
        return refs.get(file.path, "") if file else ref_in(link.path)

    def _relinked(self, step: Step, refs: Mapping[str, str], link: PageLink) -> str:
        if ref := self._ref(link, step.note, refs):
            return respelling.picture(link, ref)
        meant = self.vault.meant(link, step.note)
        page = self._briefs.get(self._ids[meant[0].id]) if len(meant) == 1 else None
        if page is None or self.names.resolve(link, step.note.folder) == [page]:
            return link.raw
        return respelling.to(link, self.names.target_for(page), self.vault.names)

    def _step(self, stashed: Stashed, match: Match | None) -> Step:
        note, page = stashed.read(), self._page(match.page) if match else None
        id = page.id if page else f"{SORTS[note.sort].family}-{digest(uuid4().hex)}"
        step = Step(stashed, id, is_new=page is None, has_moved=bool(match and match.has_moved))
        arrival = self._arrival(step, note)
        if page:
            return step._replace(
                changes=arrival.changes(page),
                is_revealed=arrivals.is_revealed(page),
                would_lose=arrival.would_lose(page),
            )
        is_a_recap = arrival.file == arrival.exported_file and self._state.find(Session, note.id)
        return step._replace(is_new=False, changes=False) if is_a_recap else step

    def _arrival(self, step: Step, note: NoteFile) -> Arrival:
        saga, exported_page, exported_file = note.version
        return Arrival(
            id=step.id,
            is_new=step.is_new,
            sort=note.sort,
            name=note.name,
            folder=note.folder,
            source=note.path,
            has_moved=step.has_moved,
            writing=note.writing,
            file=self.vault.digest_of(note),
            exported_page=exported_page,
            exported_file=exported_file if saga == self._mark else "",
        )

    def _last_file(self, brief: Brief) -> str:
        page = self._page(brief)
        return page.imported.get("file", "") if page else ""

    def _page(self, brief: Brief) -> Subject | None:
        """From a store of its own, which keeps no text once this returns."""
        row = SavedStore(self._saga).row(brief.id)
        with suppress(Unreadable):
            if row and isinstance(page := row.read(), Subject):
                return page
        return None
