"""Bleeding and Injuries: three CON saves to pass, falling due on the calendar.

Wherever a function here takes a Wound, `None` stands for the bleeding, which has one tally.
"""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Audience,
    Event,
    Locked,
    Mine,
    Open,
    Play,
    State,
    aside,
    bad,
    calendar,
    good,
    move,
)
from games.feierland import graveyard
from games.feierland.body import SAVES_TO_SETTLE, Ordeal, Wound
from games.feierland.checks import Check, Way
from games.feierland.classes import Attribute
from games.feierland.sheet import Sheet, is_ashore
from games.feierland.telling import Asked, set_hp, tell


class Appointment(Event, kind="feierland.Appointment"):
    """Something due for one of its owner's Wounds, or with no `wound` for their bleeding."""

    wound: Open[Locked[str]] = ""

    def applies(self, sheet: Sheet) -> bool:
        return self.wound in ordeals(sheet)


class SaveDue(Appointment, kind="feierland.SaveDue"):
    def happen(self, play: Play) -> None:
        sheet = play.get(Sheet, self.owner)
        demand_save(play, sheet, sheet.wound(self.wound))
        keep_calendar(play, sheet)


class SaveOwed(Asked, kind="feierland.SaveOwed"):
    wound: Open[Locked[str]] = ""

    @property
    def holds_time(self) -> bool:
        return True


def con_save(sheet: Sheet) -> Check:
    return Check(sheet, Attribute.CON, Way.SAVE)


def ordeals(sheet: Sheet) -> dict[str, Wound | None]:
    """What there are saves to make against. Tourniquets on every bleeding Wound pause that."""
    if sheet.fate:
        return {}
    flowing = any(wound.bleeds and not wound.tied for wound in sheet.wounds)
    bleeding: dict[str, Wound | None] = {"": None} if flowing else {}
    return bleeding | {wound.id: wound for wound in sheet.wounds if wound.state == "injured"}


def trouble(wound: Wound | None) -> str:
    return f"the injured {wound.location}" if wound else "bleeding"


def pending(play: State, sheet: Sheet) -> dict[str, SaveDue | SaveOwed]:
    saves: list[SaveDue | SaveOwed] = [*play.all(SaveDue, owner=sheet.id)]
    return {save.wound: save for save in (*saves, *play.all(SaveOwed, owner=sheet.id))}


def book(play: Play, sheet: Sheet, appointment: Appointment) -> None:
    appointment.owner = sheet.id
    play.add(appointment).audience = _watchers(sheet)


def _watchers(sheet: Sheet) -> Audience:
    """Players are shown what is due only for their own side."""
    return sheet.audience if sheet.owner else []


def keep_calendar(play: Play, sheet: Sheet) -> None:
    """Call off what no longer applies, and give every ordeal its next save."""
    live = ordeals(sheet)
    for appointment in play.all(Appointment, owner=sheet.id):
        appointment.audience = _watchers(sheet)
        if not appointment.applies(sheet):
            play.remove(appointment)
    for owed in play.all(SaveOwed, owner=sheet.id):
        if owed.wound not in live:
            play.remove(owed)
    if sheet.rabble or graveyard.is_doomed(play, sheet):
        return
    booked = pending(play, sheet)
    for id, wound in live.items():
        if id not in booked:
            _book_save(play, sheet, wound)


def _book_save(play: Play, sheet: Sheet, wound: Wound | None) -> None:
    unit: calendar.Unit = "days" if wound else "minutes"
    name, dice = f"{unit} until {sheet} saves again", "2d6" if wound else "d6x5"
    wait = play.roll(name, dice, secret=sheet.audience is not None)
    title, due = (
        f"{sheet} saves against {trouble(wound)}",
        calendar.later(play.now, wait.total, unit),
    )
    book(play, sheet, SaveDue(title=title, due=due, wound=wound.id if wound else ""))
    tell(play, sheet, wait, aside(f"Next save against {trouble(wound)} in {wait.total} {unit}."))


def demand_save(play: Play, sheet: Sheet, wound: Wound | None) -> None:
    """Players roll their own. Anyone else's is rolled at once."""
    if sheet.is_adventurer:
        title, id = f"{sheet} must save against {trouble(wound)}", wound.id if wound else ""
        play.add(SaveOwed(owner=sheet.id, sheet=sheet.id, title=title, wound=id))
    else:
        passed = con_save(sheet).roll(play, f"{sheet} against {trouble(wound)}").passed
        mark(play, sheet, wound, 1 if passed else -1)


def mark(play: Play, sheet: Sheet, wound: Wound | None, saves: int) -> None:
    """Count so many passes, or with a minus so many failures."""
    ordeal = wound.recovery if wound else sheet.bleeding
    first_failure = saves < 0 and not ordeal.failures
    ordeal.passes = min(SAVES_TO_SETTLE, ordeal.passes + max(0, saves))
    ordeal.failures = min(SAVES_TO_SETTLE, ordeal.failures + max(0, -saves))
    tally = f"{ordeal.passes} passed and {ordeal.failures} failed, against {trouble(wound)}."
    tell(play, sheet, aside(tally))
    if ordeal.passes == SAVES_TO_SETTLE:
        recover(play, sheet, wound)
    elif saves < 0 and ordeal.failures == SAVES_TO_SETTLE:
        _succumb(play, sheet, wound)
    elif first_failure and not wound:
        sheet.down = True
        tell(play, sheet, bad(f"{sheet} is incapacitated."))
        set_hp(play, sheet, min(sheet.hp, sheet.max_hp // 2))


def close(sheet: Sheet, wound: Wound) -> None:
    """The Injury is over. Its bleeding has saves of its own to pass."""
    if wound.bleeds:
        wound.state = "mended"
    else:
        sheet.wounds.remove(wound)


def recover(play: Play, sheet: Sheet, wound: Wound | None) -> None:
    if wound:
        close(sheet, wound)
        tell(play, sheet, good(f"{sheet}'s {wound.location} has mended."))
        return
    sheet.wounds = [each for each in sheet.wounds if each.state != "mended"]
    for each in sheet.wounds:
        each.bleeds = each.tied = False
    sheet.bleeding, sheet.down = Ordeal(), False
    tell(play, sheet, good(f"{sheet} has stopped bleeding, and will live."))


def _succumb(play: Play, sheet: Sheet, wound: Wound | None) -> None:
    if wound and wound.location.is_limb:
        maim(play, sheet, wound, severed=False)
        return
    worst = wound or [each for each in sheet.wounds if each.bleeds][-1]
    how = "Died slowly and horribly of" if wound else "Bled out from"
    blame = f", courtesy of {worst.source}" if worst.source else ""
    graveyard.die(play, sheet, f"{how} a wound to the {worst.location}{blame}")


def maim(play: Play, sheet: Sheet, wound: Wound, *, severed: bool) -> None:
    wound.state = "severed" if severed else "ruined"
    news = bad(f"{sheet}'s {wound.location} is {wound.state}.")
    tell(play, sheet, news, milestone=bool(sheet.owner))


def _save(play: Play, sheet: Sheet, wound: Wound | None) -> None:
    play.title, play.button = f"{sheet} saves against {trouble(wound)}", "Roll the CON save"
    ordeal, check = wound.recovery if wound else sheet.bleeding, con_save(sheet)
    check.foresee(play)
    play.foresee(f"So far {ordeal.passes} passed and {ordeal.failures} failed. Three settles it.")
    mark(play, sheet, wound, 1 if check.roll(play).passed else -1)
    keep_calendar(play, sheet)


@move("Roll the CON save", by=PLAYERS)
def answer_adversity(play: Play, prompt: SaveOwed) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    _save(play, sheet, sheet.wound(prompt.wound))


def _ordeals(sheet: Sheet) -> dict[str, str]:
    return {id or "bleeding": trouble(wound).capitalize() for id, wound in ordeals(sheet).items()}


@move("Save now", by=PLAYERS, when=lambda sheet: is_ashore(sheet) and ordeals(sheet))
def save_now(
    play: Play, sheet: Mine[Sheet], against: Annotated[str, Ask(options=_ordeals)]
) -> None:
    """For a save that has dropped off the calendar, or that the GM brings forward."""
    wound = sheet.wound(against)
    if booked := pending(play, sheet).get(wound.id if wound else ""):
        allowed = play.is_gm or isinstance(booked, SaveOwed)
        play.require(allowed, "That save is not due yet.", rule="Bleeding")
        play.remove(booked)
    _save(play, sheet, wound)
