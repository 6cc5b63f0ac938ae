"""Time on its way from one moment to another."""

from dataclasses import dataclass
from datetime import datetime, time

from games.engine.records.asking import Locked
from games.engine.records.families import Scene
from games.engine.time.calendar import DAY, Unit, next_time


class Jump(Scene, kind="Jump"):
    """Time on its way to `target`. It is stored only while it waits for someone."""

    origin: Locked[datetime] = datetime.min
    target: Locked[datetime] = datetime.min
    unit: Locked[Unit] = "hours"

    @property
    def is_long(self) -> bool:
        return self.unit in {"months", "years"}


@dataclass(frozen=True)
class Span:
    """One leg of a jump, from one event to the next."""

    start: datetime
    end: datetime
    jump: Jump

    def count(self, hour: time) -> int:
        """How often the clock strikes this hour, after `start` and up to `end`."""
        return max(0, (self.end - next_time(self.start, hour)) // DAY + 1)
