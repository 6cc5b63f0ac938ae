"""What the players' and the GM's screens show."""

from games.common import calendar_panels, editing
from games.engine import Button, Form, Named, Screen, Slot, Steps, ask, form, link, panel, view
from night_ferry.creation import sign_on
from night_ferry.crossing import brave, roll_passenger
from night_ferry.sheet import FULL_LAMP, Sheet


@view
class Hand:
    name: Named
    # Each knack's name and score, and the button that rolls it.
    knacks: tuple[tuple[str, int, Button | None], ...]
    oil: int
    most_oil: int
    oil_steps: Steps
    debt: str
    edit_debt: Button | None


@panel("night_ferry/hand.html")
def hand(saga: Screen, one: Sheet) -> Hand:
    return Hand(
        name=Named(one.name, link("sheet", one)),
        knacks=tuple(
            (knack, score, ask(saga, brave, sheet=one, knack=knack))
            for knack, score in one.knacks.items()
        ),
        oil=one.oil,
        most_oil=FULL_LAMP,
        oil_steps=editing.steps(saga, one, "oil"),
        debt=one.debt,
        edit_debt=editing.opener(saga, one, "debt"),
    )


@panel("night_ferry/sheet.html")
def sheet(saga: Screen) -> Slot | Form | None:
    """A player with no character yet gets the form that makes one."""
    if isinstance(saga.character, Sheet):
        return hand(saga.character)
    return form(saga, sign_on, seat=saga.seat)


@view
class Crew:
    hands: tuple[Slot, ...]
    buttons: tuple[Button | None, ...]
    clock: Slot


@panel("night_ferry/crew.html")
def crew(saga: Screen) -> Crew:
    return Crew(
        hands=tuple(hand(one) for one in saga.party(Sheet)),
        buttons=(ask(saga, roll_passenger), ask(saga, sign_on, "Sign someone on")),
        clock=calendar_panels.clock(),
    )
