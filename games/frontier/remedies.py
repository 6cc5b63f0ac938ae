"""Meals, herbs and rest, which heal as the days pass."""

from games.engine import GM_ONLY, PLAYERS, SUNRISE, Mine, Play, Span, State, move
from games.frontier import gear
from games.frontier.healing import Patient, administer, could_treat
from games.frontier.model import fight
from games.frontier.model.belongings import Use
from games.frontier.model.sheet import Sheet, day_of, once_a_day
from games.frontier.model.traits import Skill

DAYS_TO_HEAL_UNAIDED = 7


@move("Give a remedy", by=PLAYERS, when=could_treat(Use.REMEDY))
def give_remedy(play: Play, sheet: Mine[Sheet], patient: Patient) -> None:
    """It heals 1 HP at sunrise."""
    untreated = not (patient.dosed or patient.poulticed)
    play.require(
        untreated, f"{patient} has had all the herbs that help today.", rule="Home remedies"
    )
    administer(play, sheet, patient, gear.consume(sheet, Use.REMEDY))
    patient.dosed = True
    play.title = f"{sheet} has a remedy for {sheet.word_for(patient)}"
    play.say("1 HP at sunrise.")


@move("Apply the poultice", by=PLAYERS, when=could_treat(Use.POULTICE))
def apply_poultice(play: Play, sheet: Mine[Sheet], patient: Patient) -> None:
    """It heals 1 HP at each sunrise until they are whole."""
    play.require(not patient.poulticed, f"{patient} is wearing one.", rule="Home remedies")
    once_a_day(play, sheet, Use.POULTICE)
    administer(play, sheet, patient, gear.in_use(sheet, Use.POULTICE))
    patient.poulticed = True
    play.title = f"{sheet} has a poultice for {sheet.word_for(patient)}"
    play.say("1 HP at each sunrise, until they are whole.")


def _could_cook(play: State, sheet: Sheet) -> bool:
    return fight.is_at_ease(play, sheet) and Skill.CAMPFIRE_COOK in sheet.skills


@move("Cook for the posse", by=PLAYERS, when=_could_cook)
def cook(play: Play, sheet: Mine[Sheet]) -> None:
    once_a_day(play, sheet, Skill.CAMPFIRE_COOK)
    for eater in fight.company(play, sheet):
        eater.fed = True
    play.title = f"{sheet} cooks for the posse"
    play.say("Everyone heals 1 HP at sunrise.")


@move(
    "Eat a good meal",
    by=PLAYERS,
    when=lambda play, sheet: fight.is_at_ease(play, sheet) and not sheet.fed,
)
def eat(play: Play, sheet: Mine[Sheet]) -> None:
    """Wherever the Raconteur says that there is one to be had."""
    sheet.fed = True
    play.title = f"{sheet} eats well"
    play.say("1 HP at sunrise.")


def mend(play: Play, span: Span) -> None:
    """Each sunrise pays out meals and herbs. Rest alone gives 1 HP at sunrise on Sundays."""
    if not (days := span.count(SUNRISE)):
        return
    first, last = (day_of(at).toordinal() // DAYS_TO_HEAL_UNAIDED for at in (span.start, span.end))
    for sheet in *play.party(Sheet), *play.npcs(Sheet):
        points = last - first + sheet.fed + (days if sheet.poulticed else sheet.dosed)
        if points and sheet.hp and not sheet.bleeding and sheet.is_hurt:
            _heal(play, sheet, points)
        if sheet.fed or sheet.dosed or sheet.poulticed:
            sheet.fed = sheet.dosed = False
            sheet.poulticed &= sheet.is_hurt


def _heal(play: Play, sheet: Sheet, points: int) -> None:
    """The body first, then each limb."""
    told = None if sheet.owner else GM_ONLY
    gained = max(0, min(points, sheet.max_hp - sheet.hp))
    play.changed(f"{sheet} mends: HP", sheet.hp, sheet.hp + gained, to=told)
    sheet.hp, points = sheet.hp + gained, points - gained
    for limb in sheet.sore_limbs:
        injury = sheet.limbs[limb]
        gained = min(points, injury.damage)
        play.changed(f"{sheet}'s {limb}: damage", injury.damage, injury.damage - gained, to=told)
        injury.damage, points = injury.damage - gained, points - gained
