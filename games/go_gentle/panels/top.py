"""The buttons at the top of the GM's screen."""

from games.common import timekeeping
from games.engine import Button, Screen, ask, tap
from games.go_gentle.rolls import tasks
from games.kit import fight_moves


def gm_buttons(saga: Screen) -> list[Button | None]:
    return [
        tap(saga, timekeeping.end_day),
        ask(saga, timekeeping.jump_ahead, "Time jump"),
        ask(saga, tasks.call_roll),
        ask(saga, fight_moves.start_fight),
    ]
