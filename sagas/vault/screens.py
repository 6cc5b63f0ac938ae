"""The GM's tab for bringing notes in and taking them out, with its preview and its report."""

from games.common.arrivals import Choices
from games.engine import Screen, counted, link, links, panel, view
from games.engine.text.links import PageLink
from sagas.screens.tabs import shared
from sagas.vault.files import LARGEST_UPLOAD
from sagas.vault.importing import Imported
from sagas.vault.planning import ImportPlan, Step
from sagas.vault.reading import LeftOut, ref_in

MOST_LISTED = 300


@view
class InAndOut:
    bring_in: str
    largest: int
    vault: str
    take_home: str


@shared("bring", "Bring in, take out", gm_only=True, listed=False, under="prep", section=90)
@panel("tabs/bring.html")
def bring(saga: Screen) -> InAndOut:
    return InAndOut(link("bring-notes"), LARGEST_UPLOAD, link("vault"), link("take-home"))


@view
class Listed:
    """A line that opens into a list of names, each with a remark."""

    heading: str
    rows: tuple[tuple[str, str], ...]
    more: int


@view
class Preview:
    new: int
    changed: int
    unchanged: int
    pictures: int
    lists: tuple[Listed, ...]
    revealed: Listed | None
    rewritten: Listed | None


@view
class Report:
    summary: str
    lists: tuple[Listed, ...]
    pages: str


def preview(plan: ImportPlan) -> Preview:
    due = [step for step in plan.steps if step.changes]
    new = [step for step in due if step.is_new]
    changed = [step for step in due if not step.is_new]
    leads = plan.vault.leads
    lists = (
        _pages("New", new),
        _pages("Changed in the file", changed),
        _listed("Links that lead nowhere yet", _missing(plan)),
        _listed("Aliases, which players can read once the page is revealed", _aliases(due)),
        _left_out(plan.vault.left_out),
    )
    return Preview(
        new=len(new),
        changed=len(changed),
        unchanged=len(plan.steps) - len(due),
        pictures=len({file.path for step in due for file in leads[step.note.path].pictures}),
        lists=tuple(filter(None, lists)),
        revealed=_pages("Players can read", [step for step in due if step.is_revealed]),
        rewritten=_pages("Also changed in Haint", [step for step in due if step.would_lose]),
    )


def report(plan: ImportPlan, choices: Choices, result: Imported) -> Report:
    due = [step for step in plan.steps if step.changes]
    done = [s for s in due if s.is_allowed(choices) and s.id in result.brought]
    ids = {step.id for step in done}
    new = sum(step.is_new for step in done)
    copied = [step for step in done if step.would_lose]
    lists = (
        _pages("Left as they were in Haint", [s for s in due if s.id not in ids]),
        _pages("Replaced, with a hidden copy “as written in Haint”", copied),
        _left_out(result.left_out),
    )
    parts = [
        counted(new, "new page"),
        f"{len(done) - new:,} updated",
        counted(result.pictures, "picture"),
    ]
    return Report(" · ".join(parts), tuple(filter(None, lists)), link("prep"))


def _missing(plan: ImportPlan) -> list[tuple[str, str]]:
    """A link may lead out of the file to a page that the Saga has already."""
    found = {
        target: f"in {step.note.name}"
        for step in plan.steps
        for target in plan.vault.leads[step.note.path].missing
        if step.changes and not (ref_in(target) or plan.names.resolve(PageLink("", target, "")))
    }
    return sorted(found.items(), key=lambda row: links.key(row[0]))


def _aliases(steps: list[Step]) -> list[tuple[str, str]]:
    return [(alias, step.note.name) for step in steps for alias in step.note.aliases]


def _pages(heading: str, steps: list[Step]) -> Listed | None:
    return _listed(heading, [(step.note.name, step.note.folder) for step in steps])


def _left_out(files: list[LeftOut]) -> Listed | None:
    return _listed("Left out", [(file.path, file.reason) for file in files])


def _listed(heading: str, rows: list[tuple[str, str]]) -> Listed | None:
    more = max(0, len(rows) - MOST_LISTED)
    return Listed(f"{heading}: {len(rows):,}", tuple(rows[:MOST_LISTED]), more) if rows else None
