from games.common import timekeeping
from games.engine import Button, Screen, ask, tap
from games.kit import fight_moves
from games.southern_gothic import aging
from games.southern_gothic.model import founding


def gm_buttons(saga: Screen) -> list[Button | None]:
    if not founding.is_over(saga):
        return []
    jump = tap(saga, aging.roll_time_jump) or ask(saga, aging.take_time_jump, "Time jump")
    return [tap(saga, timekeeping.end_day), jump, tap(saga, fight_moves.start_fight)]
