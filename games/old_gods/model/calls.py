"""A roll that waits for a player: a task, a defence or initiative."""

from typing import Literal, Self

from games.engine import Locked, Open, Play, Seen
from games.kit import Defence
from games.old_gods.model.belongings import Stat
from games.old_gods.model.fight import Fight
from games.old_gods.model.obstacles import Obstacle


class Call(Defence, kind="old_gods.Call"):
    title: Open[Locked[str]] = ""
    purpose: Open[Locked[Literal["task", "defence", "initiative"]]] = "task"
    about: Open[Locked[str]] = ""
    stat: Open[Locked[Stat]]
    difficulty: Locked[int | None] = None
    secret: Open[Locked[bool]] = False
    hindered: Open[Locked[int]] = 0
    harms: Open[Locked[Stat]] = Stat.MIGHT
    # The attack's name, and what it deals if that is not the attacker's usual damage.
    attack: Locked[str] = ""
    damage: Locked[int | None] = None

    @property
    def is_urgent(self) -> bool:
        return self.purpose == "defence"

    @property
    def lapses(self) -> bool:
        return self.purpose != "defence"

    def applies(self, play: Play) -> bool:
        is_too_late = self.purpose == "initiative" and not play.the(Fight).of(self.owner)
        return super().applies(play) and not is_too_late

    def who_sees(self, field: str) -> Seen:
        is_told = field in {"difficulty", "damage"} and not self.secret
        return Seen.ALL if is_told else super().who_sees(field)

    def against(self, obstacle: Obstacle) -> Self:
        self.difficulty, self.secret = obstacle.difficulty, obstacle.secret
        asks = self.stat if self.secret else f"{self.stat}, difficulty {self.difficulty}"
        self.title = f"{self.about or 'The GM asks'}: {asks}"
        return self
