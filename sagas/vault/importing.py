"""Carrying out a plan: first the pictures, which are slow, and then the pages."""

from contextlib import suppress
from typing import NamedTuple

from games.common.arrivals import ARRIVALS, Arrival, Choices, bring_in
from games.engine import Move, Outcome, Refusal, undo
from sagas.archive import batches
from sagas.jobs.job import Progress
from sagas.models import Picture
from sagas.pictures import storing
from sagas.seats import Sitting
from sagas.storage import moves
from sagas.vault.files import File
from sagas.vault.planning import ImportPlan, Step
from sagas.vault.reading import LeftOut, ref_in
from sagas.vault.tray import Tray

# Each move holds the write lock while its pages are written.
PAGES_A_MOVE, TEXT_A_MOVE = 50, 60_000


class Imported(NamedTuple):
    # The ids of the pages that were added or changed.
    brought: set[str]
    pictures: int
    left_out: list[LeftOut]


class Import:
    def __init__(
        self, sitting: Sitting, plan: ImportPlan, choices: Choices, progress: Progress
    ) -> None:
        self._sitting = sitting
        self._plan = plan
        self._choices = choices
        self._progress = progress
        self._writer = batches.Writer()
        self._pictures = Picture.objects.filter(saga=sitting.saga)
        self._had = set(self._pictures.values_list("ref", flat=True))
        self._refs: dict[str, str] = {}
        self._entries: list[str] = []
        self._brought: set[str] = set()
        self._left_out: list[LeftOut] = []

    def run(self, tray: Tray) -> Imported:
        """If it fails or is abandoned, what it had done is taken back."""
        steps = [step for step in self._plan.steps if step.is_allowed(self._choices)]
        leads = self._plan.vault.leads
        pictures = {file.path: file for step in steps for file in leads[step.note.path].pictures}
        unkept = [file for file in pictures.values() if ref_in(file.path) not in self._had]
        tray.require(unkept, self._progress)
        try:
            for file in self._progress.through("Keeping the pictures", pictures.values()):
                self._keep(file, tray)
            self._write(steps)
        except BaseException:
            self._roll_back()
            raise
        return Imported(self._brought, len(self._refs), self._left_out)

    def _keep(self, file: File, tray: Tray) -> None:
        if (ref := ref_in(file.path)) in self._had:
            self._refs[file.path] = ref
            return
        try:
            storing.require_room(self._sitting.saga)
            sizes = tray.take(file)
            with self._writer.turn():
                self._refs[file.path] = storing.keep(self._sitting.saga, sizes)
        except Refusal as refusal:
            self._left_out.append(LeftOut(file.path, refusal.reason))

    def _write(self, steps: list[Step]) -> None:
        # Links follow a page that moves, which would pass for writing in the pages still to come.
        steps.sort(key=lambda step: step.has_moved)
        shown = self._progress.through("Writing the pages", steps)
        arrivals = (self._plan.finished(step, self._refs) for step in shown)
        for batch in batches.of(arrivals, PAGES_A_MOVE, _size, TEXT_A_MOVE):
            sent = ARRIVALS.dump_json(batch).decode()
            outcome = self._make(bring_in, arrivals=sent, **self._choices.model_dump())
            self._entries.append(outcome.entry.id)
            self._brought |= {change.id for change in outcome.changes}

    def _roll_back(self) -> None:
        for entry in reversed(self._entries):
            # What someone has already built on stays.
            with suppress(Refusal):
                self._make(undo.undo, entry=entry)
        # An undo can be undone, so after one the pictures are left for the hourly sweep.
        for ref in set() if self._entries else set(self._refs.values()) - self._had:
            with self._writer.turn():
                self._pictures.filter(ref__startswith=ref).delete()

    def _make(self, move: Move[...], **inputs: object) -> Outcome:
        return moves.make(self._sitting.saga, self._sitting.seat, moves.new_tap(move, **inputs))


def _size(arrival: Arrival) -> int:
    return len(arrival.writing.notes) + len(arrival.writing.gm_notes or "")
