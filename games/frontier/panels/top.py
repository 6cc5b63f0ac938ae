from games.common import timekeeping
from games.engine import Button, Screen, ask, tap
from games.frontier.combat import foes, initiative
from games.frontier.model import fight


def gm_buttons(saga: Screen) -> list[Button | None]:
    if fight.is_on(saga):
        return []
    first = {"foe": next(iter(foes.kinds(saga)), None)}
    return [
        ask(saga, initiative.start_fight, named=[], preset=first),
        tap(saga, timekeeping.end_day, "Make camp"),
    ]
