"""Tourniquets, first aid, amputation and surgery."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Play,
    aside,
    bad,
    calendar,
    counted,
    critical,
    good,
    move,
)
from games.feierland.harm import adversity
from games.feierland.harm.adversity import Appointment
from games.feierland.model.body import Aid, Wound
from games.feierland.model.classes import MEDICINE, Attribute
from games.feierland.model.company import at_hand
from games.feierland.model.fight import Fight, place_of, take_action
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.model.terms import Modifier
from games.feierland.model.visibility import roll_for, tell
from games.feierland.rolls import checks
from games.feierland.rolls.checks import ALWAYS_FAILS, Check, Result, Way

CRITICAL_SUCCESS = 1
SURGERIES: dict[Aid, calendar.Unit] = {
    Aid.HASTY_SURGERY: "minutes",
    Aid.CORRECTIVE_SURGERY: "hours",
}
PROMISES = {
    Aid.TOURNIQUET: "Takes a round. Pauses the bleeding for d6 hours, and disables the limb.",
    Aid.FIRST_AID: "Takes d6 rounds. Counts as a passed save against bleeding.",
    Aid.AMPUTATION: "Takes d6 rounds and the limb, pass or fail. Counts as a passed save.",
    Aid.HASTY_SURGERY: "Takes d6 × 10 minutes. Counts as a passed save against bleeding.",
    Aid.CORRECTIVE_SURGERY: "Takes d6 × 10 hours. Counts as a passed save against the Injury.",
}

Equipped = Annotated[bool, Ask("Tools and shelter are to hand", when=lambda aid: aid in SURGERIES)]


class TourniquetEnds(Appointment, kind="feierland.TourniquetEnds"):
    def applies(self, sheet: Sheet) -> bool:
        wound = sheet.wound(self.wound)
        return bool(wound and wound.tied)

    def happen(self, play: Play) -> None:
        sheet = play.get(Sheet, self.owner)
        if wound := sheet.wound(self.wound):
            wound.tied = False
        tell(play, sheet, bad(f"{sheet}'s tourniquet has done all it can."))
        adversity.keep_calendar(play, sheet)

    def called_off(self, play: Play) -> None:
        """It comes off now, or the limb would stay tied for good."""
        self.happen(play)


class SurgeryEnds(Appointment, kind="feierland.SurgeryEnds"):
    saves: Open[Locked[int]]

    def applies(self, sheet: Sheet) -> bool:
        return super().applies(sheet) if self.wound else sheet.is_bleeding

    def happen(self, play: Play) -> None:
        sheet = play.get(Sheet, self.owner)
        tell(play, sheet, f"The surgery on {sheet} is over.")
        adversity.mark(play, sheet, sheet.wound(self.wound), self.saves)
        adversity.keep_calendar(play, sheet)


def helpful(wound: Wound) -> list[Aid]:
    """The kinds of aid that could do this Wound any good, the untried first."""
    limb = wound.bleeds and wound.location.is_limb
    suits = {
        Aid.FIRST_AID: wound.bleeds,
        Aid.TOURNIQUET: limb and not wound.tied,
        Aid.HASTY_SURGERY: wound.bleeds,
        Aid.AMPUTATION: limb,
        Aid.CORRECTIVE_SURGERY: wound.state == "injured",
    }
    return sorted((aid for aid in suits if suits[aid]), key=wound.tried.__contains__)


def treatable(patient: Sheet) -> list[Wound]:
    return sorted(filter(helpful, patient.wounds), key=lambda wound: not wound.bleeds)


def _needs_aid(patient: Sheet) -> bool:
    return is_ashore(patient) and bool(treatable(patient))


def saves_earned(result: Result) -> int:
    if result.fumbled or result.face == ALWAYS_FAILS:
        return -1
    return 2 if result.face == CRITICAL_SUCCESS else int(result.passed)


@move("Give aid", by=PLAYERS, when=is_ashore)
def give_aid(
    play: Play,
    sheet: Annotated[Mine[Sheet], Ask("Healer", options=at_hand, suggests=True)],
    patient: Annotated[Sheet, Ask(options=at_hand, suggests=True, only=_needs_aid)],
    wound: Annotated[Wound, Ask(options=treatable)],
    aid: Annotated[Aid, Ask(options=helpful)],
    equipped: Equipped = False,
    modifier: Modifier = 0,
) -> None:
    play.title = f"{sheet} tends {patient} · {aid}"
    extras = checks.extras(
        play, sheet, checks.likely(sheet, Attribute.INT, Way.DIFFICULT), modifier
    )
    check = Check(sheet, Attribute.INT, Way.DIFFICULT, MEDICINE, extras)
    play.foresee(PROMISES[aid])
    check.foresee(play)
    play.require(aid not in wound.tried, "That has been tried on this Wound.", rule="Aid")
    if aid is Aid.AMPUTATION:
        play.require(not play.is_absent(patient), f"{patient}'s player is away.", rule="Aid")
    if aid in SURGERIES:
        play.require(MEDICINE in checks.skills_of(sheet), f"Surgery takes {MEDICINE}.", rule="Aid")
        play.require(equipped, "Surgery takes tools and shelter.", field="equipped", rule="Aid")
        play.require(not place_of(play, sheet), "No surgery in mid-fight.", rule="Aid")
    take_action(play, sheet, patient)
    wound.tried = list(dict.fromkeys([*wound.tried, aid]))

    saves = saves_earned(check.roll(play))
    if aid is Aid.TOURNIQUET:
        if saves > 0:
            _tie(play, sheet, patient, wound)
    else:
        if saves in {-1, 2}:
            play.say(critical(good("Two passes") if saves > 0 else bad("Botched: one failure")))
        if aid in SURGERIES:
            _operate(play, patient, wound, aid, saves)
        else:
            _patch_up(play, sheet, patient, wound, aid, saves)
    adversity.keep_calendar(play, patient)


def _tie(play: Play, healer: Sheet, patient: Sheet, wound: Wound) -> None:
    hours = roll_for(play, healer, "tourniquet hours", "d6")
    wound.tied = True
    due = calendar.later(play.now, hours.total, "hours")
    ends = TourniquetEnds(title=f"{patient}'s tourniquet gives out", due=due, wound=wound.id)
    adversity.book(play, patient, ends)
    play.say(hours, f"The {wound.location} is tied off for {counted(hours.total, 'hour')}.")


def _patch_up(
    play: Play, healer: Sheet, patient: Sheet, wound: Wound, aid: Aid, saves: int
) -> None:
    if place := place_of(play, healer):
        rounds = roll_for(play, healer, "rounds of aid", "d6")
        place.busy_until = play.get(Fight).round + rounds.total - 1
        play.say(rounds, aside(f"It keeps {healer} busy for {counted(rounds.total, 'round')}."))
    if aid is Aid.AMPUTATION and wound.state != "severed":
        adversity.maim(play, patient, wound, severed=True)
    if saves:
        adversity.mark(play, patient, None, saves)


def _operate(play: Play, patient: Sheet, wound: Wound, aid: Aid, saves: int) -> None:
    unit = SURGERIES[aid]
    time = play.roll(f"{unit} of surgery", "d6x10")
    play.say(time, f"It takes {time.total} {unit}, and counts when it is over.")
    title, due = f"Surgery on {patient} ends", calendar.later(play.now, time.total, unit)
    id = wound.id if aid is Aid.CORRECTIVE_SURGERY else ""
    adversity.book(play, patient, SurgeryEnds(title=title, due=due, wound=id, saves=saves))
