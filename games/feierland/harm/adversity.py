"""Bleeding and Injuries: three CON saves to pass, falling due on the calendar.

Wherever a function here takes a Wound, `None` stands for the bleeding, which has one tally.
"""

from typing import Annotated, ClassVar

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
    calendar,
    good,
    ill_news,
    move,
)
from games.feierland.harm import graveyard
from games.feierland.harm.hit_points import set_hp
from games.feierland.model.body import SAVES_TO_SETTLE, Ordeal, Wound
from games.feierland.model.classes import Attribute
from games.feierland.model.prompts import Asked
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.model.visibility import announce, tell
from games.feierland.rolls import checks
from games.feierland.rolls.checks import Check, Way


class Appointment(Event, kind="feierland.Appointment"):
    """Something due for one of its owner's Wounds, or with no `wound` for their bleeding."""

    # A Wound is there for all to see, whoever dealt it.
    is_common = True

    wound: Open[Locked[str]] = ""

    def applies(self, sheet: Sheet) -> bool:
        return self.wound in ordeals(sheet)

    def called_off(self, play: Play) -> None:
        keep_calendar(play, play.get(Sheet, self.owner))


class SaveDue(Appointment, kind="feierland.SaveDue"):
    def happen(self, play: Play) -> None:
        sheet = play.get(Sheet, self.owner)
        demand_save(play, sheet, sheet.wound(self.wound))
        keep_calendar(play, sheet)


class SaveOwed(Asked, kind="feierland.SaveOwed"):
    wound: Open[Locked[str]] = ""

    holds_time: ClassVar[bool] = True
    is_urgent: ClassVar[bool] = True

    def dismissed(self, play: Play) -> None:
        keep_calendar(play, play.get(Sheet, self.sheet))


def con_save(play: State, sheet: Sheet) -> Check:
    return checks.usual(play, sheet, Attribute.CON, Way.SAVE)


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
    is_doomed = graveyard.is_doomed(play, sheet)
    live = {} if is_doomed else ordeals(sheet)
    for appointment in play.all(Appointment, owner=sheet.id):
        appointment.audience = _watchers(sheet)
        if not appointment.applies(sheet) or (is_doomed and isinstance(appointment, SaveDue)):
            play.remove(appointment)
    for owed in play.all(SaveOwed, owner=sheet.id):
        if owed.wound not in live:
            play.remove(owed)
    if sheet.rabble:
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
        passed = con_save(play, sheet).roll(play, f"{sheet} against {trouble(wound)}").passed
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
        announce(play, sheet, ill_news(sheet, f"{sheet} is incapacitated."))
        set_hp(play, sheet, min(sheet.hp, sheet.max_hp // 2))


def settle_tallies(play: Play, sheet: Sheet) -> None:
    """After a hand edit, three of either kind count just as if they had been rolled."""
    if not sheet.is_bleeding:
        sheet.bleeding = Ordeal()
    injuries = [wound for wound in sheet.wounds if wound.state == "injured"]
    for wound in None, *injuries:
        ordeal = wound.recovery if wound else sheet.bleeding
        if sheet.fate:
            return
        if ordeal.passes == SAVES_TO_SETTLE:
            recover(play, sheet, wound)
        elif ordeal.failures == SAVES_TO_SETTLE:
            _succumb(play, sheet, wound)


def close(sheet: Sheet, wound: Wound) -> None:
    """The Injury is over. Its bleeding has saves of its own to pass."""
    if wound.bleeds:
        wound.state = "mended"
    else:
        sheet.wounds.remove(wound)


def recover(play: Play, sheet: Sheet, wound: Wound | None) -> None:
    if wound:
        close(sheet, wound)
        ruined = any(w.state == "ruined" and w.location is wound.location for w in sheet.wounds)
        news = "is no worse than it was" if ruined else "has mended"
        tell(play, sheet, good(f"{sheet}'s {wound.location} {news}."))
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
    if severed:
        # The limb takes its other Wounds with it, and the stump their bleeding.
        on_it = [other for other in sheet.wounds if other.location is wound.location]
        wound.bleeds = any(other.bleeds for other in on_it)
        sheet.wounds = [other for other in sheet.wounds if other is wound or other not in on_it]
    news = ill_news(sheet, f"{sheet}'s {wound.location} is {wound.state}.")
    announce(play, sheet, news, milestone=bool(sheet.owner))


def _save(play: Play, sheet: Sheet, wound: Wound | None) -> None:
    play.title, play.button = f"{sheet} saves against {trouble(wound)}", "Roll the CON save"
    ordeal, check = wound.recovery if wound else sheet.bleeding, con_save(play, sheet)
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
    play.require(not graveyard.is_doomed(play, sheet), f"{sheet} is at death's door.")
    if booked := pending(play, sheet).get(wound.id if wound else ""):
        allowed = play.is_gm or isinstance(booked, SaveOwed)
        play.require(allowed, "That save is not due yet.", rule="Bleeding")
        play.remove(booked)
    _save(play, sheet, wound)
