"""The buttons at the top of the GM's screen."""

from games.engine import Button, Screen, ask
from games.go_gentle.rolls import tasks
from games.kit import fight_moves


def gm_buttons(saga: Screen) -> list[Button | None]:
    return [
        ask(saga, tasks.call_roll),
        ask(saga, fight_moves.start_fight),
    ]
