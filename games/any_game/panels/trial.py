"""The phone beside a designer's form, which shows the design as saving the form would leave it."""

from games.any_game.designing import settings
from games.any_game.model.design import Design, GameRoll, SheetField, Style
from games.any_game.model.sheet import Sheet
from games.any_game.panels import parts
from games.any_game.panels import sheet as sheet_panels
from games.any_game.sheets import working
from games.engine import Part, Rehearsal, Screen, Seen, Slot, calendar, panel, ui, view

SAMPLE_NAME = "Sam Sample"


class Trial(Part):
    """A design that is not saved yet, and the part of it that the form is about."""

    style: Style
    fields: list[SheetField]
    rolls: list[GameRoll]
    # With none, the top of the sheet.
    section: str = ""
    sight: Seen = Seen.OWNER


@view
class TrialPhone:
    look: str
    sky: str
    name: str
    caption: str
    vitals: Slot
    sheet: Slot


def beside(rehearsal: Rehearsal, section: str | None = None, seen_by: str | None = None) -> Slot:
    design = rehearsal.outcome(Design)
    trial = Trial(
        style=design.style,
        fields=design.fields,
        rolls=design.rolls,
        section=section or "",
        sight=Seen.GM if seen_by == "gm" else Seen.OWNER,
    )
    return trial_phone("form", trial)


@panel("any_game/trial.html")
def trial_phone(saga: Screen, place: str, trial: Trial) -> TrialPhone:
    return TrialPhone(
        look=settings.chosen_look(_supposing(saga, trial)),
        sky=calendar.sky(saga.now),
        name=SAMPLE_NAME,
        caption="As only you see it" if trial.sight is Seen.GM else "On its player's phone",
        vitals=trial_vitals(place, trial),
        sheet=trial_sheet(place, trial),
    )


@ui.panel
def trial_vitals(saga: Screen, place: str, trial: Trial) -> ui.Content:
    saga = _supposing(saga, trial)
    return parts.vitals(saga, sample(saga, trial.sight))


@ui.panel
def trial_sheet(saga: Screen, place: str, trial: Trial) -> ui.Content:
    saga = _supposing(saga, trial)
    return sheet_panels.sections(saga, sample(saga, trial.sight), first=trial.section)


def sample(saga: Screen, sight: Seen) -> Sheet:
    sheet = working.blank(saga.the(Design), SAMPLE_NAME)
    sheet.values = [value for value in sheet.values if value.seen <= sight]
    return sheet


def _supposing(saga: Screen, trial: Trial) -> Screen:
    changes = {"style": trial.style, "fields": trial.fields, "rolls": trial.rolls}
    return saga.supposing(saga.the(Design).model_copy(update=changes))
