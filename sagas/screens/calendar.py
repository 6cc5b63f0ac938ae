from games.common import calendar_panels
from games.engine import Screen, Slot, panel
from sagas.screens.tabs import shared


@shared("calendar", "Calendar")
@panel("tabs/calendar.html")
def calendar(saga: Screen) -> tuple[Slot, ...]:
    return calendar_panels.clock(), calendar_panels.coming_due()
