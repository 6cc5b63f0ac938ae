"""Where an import leaves its pictures to be converted, and then finds them.

The converter needs the memory that the import's own process has. So that process ends meanwhile,
and the import then starts again.
"""

from collections.abc import Collection
from pathlib import Path
from typing import IO

from games.engine import Refusal, digest
from sagas.jobs.job import Interlude, Progress
from sagas.pictures import converting, storing
from sagas.pictures.converting import Sizes
from sagas.vault.files import File

REFUSAL = "refusal"


class Tray:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def require(self, files: Collection[File], progress: Progress) -> None:
        """Returns only once each of these has been converted or refused."""
        missing = [file for file in files if not self._place_of(file).exists()]
        for file in progress.through("Unpacking the pictures", missing):
            place = self._place_of(file)
            place.mkdir(parents=True)
            try:
                with (place / converting.UPLOAD).open("wb") as unpacked:
                    unpacked.writelines(file.chunks(converting.LARGEST_FILE))
            except Refusal as refusal:
                _refuse(place, refusal.reason)
        if missing:
            raise Interlude(self._convert)

    def take(self, file: File) -> Sizes:
        place = self._place_of(file)
        if (place / REFUSAL).exists():
            raise Refusal((place / REFUSAL).read_text("utf-8"))
        return converting.made_in(place)

    def _convert(self, output: IO[bytes]) -> None:
        waiting = [upload.parent for upload in self._folder.glob(f"*/{converting.UPLOAD}")]
        # A small file can make a large picture, and they all wait on disk.
        room = storing.MOST_IN_A_SAGA
        for place in Progress(output).through("Converting the pictures", waiting):
            if room < 0:
                _refuse(place, storing.FULL)
                continue
            try:
                converting.convert_in(place)
                room -= sum(made.stat().st_size for made in place.iterdir())
            except Refusal as refusal:
                _refuse(place, refusal.reason)

    def _place_of(self, file: File) -> Path:
        return self._folder / digest(file.path)


def _refuse(place: Path, reason: str) -> None:
    for left in list(place.iterdir()):
        left.unlink()
    (place / REFUSAL).write_text(reason, "utf-8")
