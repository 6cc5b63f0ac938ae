"""Bandages, snake oil, home remedies, prosthetics and rest."""

from collections.abc import Callable
from typing import Annotated

from games.asking import Ask, Mine
from games.calendar import SUNRISE, Span
from games.chronicle import good
from games.frontier import fight, gear, wounds
from games.frontier.belongings import Gear, Use
from games.frontier.pools import pool
from games.frontier.sheet import Injury, Limb, Sheet, day_of, is_able, once_a_day, speak_of
from games.frontier.traits import SMARTS, Purpose, Skill
from games.moves import PLAYERS, move
from games.play import Play
from games.state import State

TURNS_TO_DRESS = 2
DAYS_TO_HEAL_UNAIDED = 7
INGREDIENTS = (Use.WHIPSNAKE_FAT, Use.PLASMA)


def _bleeding(play: State, sheet: Sheet) -> list[Sheet]:
    return [one for one in fight.company(play, sheet) if one.bleeding]


def _hurt(play: State, sheet: Sheet) -> list[Sheet]:
    return [one for one in fight.company(play, sheet) if one.is_hurt]


def _could_treat(use: Use) -> Callable[[State, Sheet], object]:
    return lambda play, sheet: is_able(sheet) and sheet.carried(use) and _hurt(play, sheet)


Patient = Annotated[Sheet, Ask("For", options=_hurt)]


@move(
    "Dress a wound", by=PLAYERS, when=lambda play, sheet: is_able(sheet) and _bleeding(play, sheet)
)
def dress_wound(
    play: Play, sheet: Mine[Sheet], patient: Annotated[Sheet, Ask("Whose", options=_bleeding)]
) -> None:
    """It takes bandages, and in a fight two whole turns."""
    speak_of(play, patient)
    owner = next((one for one in (sheet, patient) if one.carried(Use.BANDAGES)), None)
    play.require(owner, "That takes bandages.", rule="Bleeding")
    play.title = f"{sheet} dresses {'their own' if patient is sheet else f'{patient}’s'} wound"
    if fight.fighter_of(play, sheet):
        fight.spend(play, sheet, fight.ACTIONS)
        patient.dressing += 1
        if patient.dressing < TURNS_TO_DRESS:
            play.say("Half done. One more turn will stop the bleeding.")
            return
    if owner:
        _take(owner, Use.BANDAGES)
    patient.bleeding = False
    wounds.keep_true(play, patient)
    play.say(good("The bleeding stops."))


def _sore_limbs(patient: Sheet) -> list[Limb]:
    return [limb for limb, injury in patient.limbs.items() if injury.can_heal]


@move("Use snake oil", by=PLAYERS, when=_could_treat(Use.SNAKE_OIL))
def use_snake_oil(
    play: Play,
    sheet: Mine[Sheet],
    patient: Patient,
    limb: Annotated[Limb | None, Ask("On", options=_sore_limbs)] = None,
) -> None:
    """One bottle heals the body, or one limb that is still attached."""
    speak_of(play, patient)
    needed = limb or patient.hp < patient.max_hp
    play.require(needed, "The body is whole. Choose a limb.", field="limb", rule="Snake oil")
    fight.spend(play, sheet, 1 + _take(sheet, Use.SNAKE_OIL).is_packed)
    play.title = f"{sheet} uncorks snake oil for {patient}"
    if limb:
        play.changed(f"{limb.capitalize()}: damage", patient.limbs[limb].damage, 0)
        patient.limbs[limb].damage = 0
    else:
        play.changed("HP", patient.hp, patient.max_hp)
        patient.hp = patient.max_hp
    wounds.keep_true(play, patient)
    if patient is not sheet:
        wounds.use_hands(play, sheet)


def _could_brew(play: State, sheet: Sheet) -> bool:
    return fight.is_at_ease(play, sheet) and all(map(sheet.carried, INGREDIENTS))


@move("Brew snake oil", by=PLAYERS, when=_could_brew)
def brew_snake_oil(play: Play, sheet: Mine[Sheet]) -> None:
    """Over a fire, from whipsnake fat and plasma. A failure spoils both."""
    for use in INGREDIENTS:
        _take(sheet, use)
    gear.receive(play, sheet, Gear(name="Snake oil", fists=1, use=Use.SNAKE_OIL))
    dice = pool(play, sheet, SMARTS, purpose=Purpose.CRAFTING).foresee(play, difficult=True)
    if dice.check(play, difficult=True).passed:
        play.say("One bottle of snake oil.")
    else:
        _take(sheet, Use.SNAKE_OIL)
        play.say("The batch curdles.")


@move("Give a remedy", by=PLAYERS, when=_could_treat(Use.REMEDY))
def give_remedy(play: Play, sheet: Mine[Sheet], patient: Patient) -> None:
    """It heals 1 HP at sunrise."""
    speak_of(play, patient)
    untreated = not (patient.dosed or patient.poulticed)
    play.require(
        untreated, f"{patient} has had all the herbs that help today.", rule="Home remedies"
    )
    fight.spend(play, sheet)
    _take(sheet, Use.REMEDY)
    patient.dosed = True
    play.title = f"{sheet} has a remedy for {patient}"
    play.say("1 HP at sunrise.")


@move("Apply the poultice", by=PLAYERS, when=_could_treat(Use.POULTICE))
def apply_poultice(play: Play, sheet: Mine[Sheet], patient: Patient) -> None:
    """It heals 1 HP at each sunrise until they are whole."""
    speak_of(play, patient)
    play.require(not patient.poulticed, f"{patient} is wearing one.", rule="Home remedies")
    once_a_day(play, sheet, Use.POULTICE)
    fight.spend(play, sheet)
    patient.poulticed = True
    play.title = f"{sheet} has a poultice for {patient}"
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


def _stumps(sheet: Sheet) -> list[Limb]:
    return [
        limb
        for limb, injury in sheet.limbs.items()
        if injury.is_severed or (injury.prosthetic and injury.damage)
    ]


@move(
    "Fit a prosthetic",
    by=PLAYERS,
    when=lambda play, sheet: fight.is_at_ease(play, sheet) and _stumps(sheet),
)
def fit_prosthetic(
    play: Play, sheet: Mine[Sheet], limb: Annotated[Limb, Ask(options=_stumps)]
) -> None:
    """In town. An arm lowers Dexterity to 1, and a leg lowers Quickness by 1."""
    play.require(not sheet.bleeding, "Dress the wound first.", rule="Prosthetics")
    sheet.limbs[limb] = Injury(prosthetic=True)
    play.say(f"{sheet} is fitted with a prosthetic {limb}.", milestone=bool(sheet.owner))


def mend(play: Play, span: Span) -> None:
    """Each sunrise pays out meals and herbs. Rest alone gives 1 HP at sunrise on Sundays."""
    for sheet in play.party(Sheet):
        sheet.singing = False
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
    told = None if sheet.owner else ()
    gained = max(0, min(points, sheet.max_hp - sheet.hp))
    play.changed(f"{sheet} mends: HP", sheet.hp, sheet.hp + gained, to=told)
    sheet.hp, points = sheet.hp + gained, points - gained
    for limb in _sore_limbs(sheet):
        injury = sheet.limbs[limb]
        gained = min(points, injury.damage)
        play.changed(f"{sheet}'s {limb}: damage", injury.damage, injury.damage - gained, to=told)
        injury.damage, points = injury.damage - gained, points - gained


def _take(sheet: Sheet, use: Use) -> Gear:
    item = sheet.carried(use)
    assert item is not None
    gear.use_up(sheet, item)
    return item
