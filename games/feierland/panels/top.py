from games.common import timekeeping
from games.engine import Button, Screen, ask
from games.feierland.party import rest
from games.kit.encounter import is_calm


def gm_buttons(saga: Screen) -> list[Button | None]:
    jump = ask(saga, timekeeping.jump_ahead, "Time jump") if is_calm(saga) else None
    return [ask(saga, rest.short_rest), ask(saga, rest.sleep, "Sleep"), jump]
