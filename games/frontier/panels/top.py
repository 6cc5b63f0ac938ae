from games.common import timekeeping
from games.engine import Button, Screen, ask, tap
from games.frontier import folks
from games.frontier.combat import joining
from games.kit import encounter


def gm_buttons(saga: Screen) -> list[Button | None]:
    if encounter.is_on(saga):
        return []
    first = {"foe": next(iter(folks.kinds(saga)), None)}
    return [
        ask(saga, joining.start_fight, named=[], preset=first),
        tap(saga, timekeeping.end_day, "Make camp"),
    ]
