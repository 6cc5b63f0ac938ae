"""What the TV shows beside the chronicle."""

from games.engine import Screen, Slot, panel
from games.kit import fight_panels
from sagas.screens.tabs import shared


@shared("display", "Display", listed=False)
@panel("tabs/display.html")
def display(saga: Screen) -> Slot:
    return fight_panels.turn_order()
