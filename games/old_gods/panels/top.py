from games.engine import Button, Screen, ask
from games.kit import encounter
from games.old_gods import bestiary, calls


def gm_buttons(saga: Screen) -> list[Button | None]:
    fight = ask(saga, bestiary.make_creature, "Start a fight", preset={"fights": True})
    return [ask(saga, calls.call_roll), fight if encounter.is_calm(saga) else None]
