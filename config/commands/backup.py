from pathlib import Path

from config import install
from sagas.keeping import backups


def run(file: Path) -> None:
    install.migrate()
    backups.back_up(file)
    print(f"Backed up to {file}")
