"""Bandages, snake oil and prosthetics."""

from collections.abc import Callable, Iterator
from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, State, counted, good, move
from games.frontier import gear, wounds
from games.frontier.dice.pools import pool
from games.frontier.model import fight
from games.frontier.model.belongings import Gear, Use
from games.frontier.model.sheet import Injury, Limb, Sheet, is_able
from games.frontier.model.traits import SMARTS, Purpose

TURNS_TO_DRESS = 2
INGREDIENTS = (Use.WHIPSNAKE_FAT, Use.PLASMA)


def _bleeding(play: State, sheet: Sheet) -> Iterator[Sheet]:
    return (one for one in fight.company(play, sheet) if one.bleeding)


def _hurt(play: State, sheet: Sheet) -> Iterator[Sheet]:
    return (one for one in fight.company(play, sheet) if one.is_hurt)


def could_treat(use: Use) -> Callable[[State, Sheet], object]:
    return lambda play, sheet: is_able(sheet) and sheet.carried(use) and any(_hurt(play, sheet))


def administer(play: Play, sheet: Sheet, patient: Sheet, medicine: Gear) -> None:
    """What any medicine costs."""
    actions = 1 + medicine.is_packed
    fight.spend(play, sheet, actions)
    if fight.fighter_of(play, sheet):
        play.foresee(f"It takes {counted(actions, 'action')}.")
    _lay_hands_on(play, sheet, patient)


def _lay_hands_on(play: Play, sheet: Sheet, patient: Sheet) -> None:
    """You can tend yourself with a hand still on your wound, but nobody else."""
    fight.require_reach(play, sheet, patient, "Giving aid")
    if patient is not sheet:
        wounds.warn_of_bleeding(play, sheet)
        wounds.use_hands(play, sheet)


def _sore_limbs(patient: Sheet) -> list[Limb]:
    return patient.sore_limbs


def _worst_limb(patient: Sheet) -> Limb | None:
    sore = patient.sore_limbs if patient.hp >= patient.max_hp else []
    return max(sore, key=lambda limb: patient.limbs[limb].damage, default=None)


Patient = Annotated[Sheet, Ask("For", options=_hurt)]
SoreLimb = Annotated[
    Limb | None,
    Ask("On", options=_sore_limbs, when=_sore_limbs, initial=_worst_limb, nothing="The body"),
]


@move(
    "Dress a wound",
    by=PLAYERS,
    when=lambda play, sheet: is_able(sheet) and any(_bleeding(play, sheet)),
)
def dress_wound(
    play: Play, sheet: Mine[Sheet], patient: Annotated[Sheet, Ask("Whose", options=_bleeding)]
) -> None:
    """It takes bandages, and in a fight two whole turns."""
    # What an NPC has in their pockets is not for a refusal to tell.
    holders = [sheet, patient] if patient.owner else [sheet]
    owner = next((one for one in holders if one.carried(Use.BANDAGES)), None)
    play.require(owner, "That takes bandages.", rule="Bleeding")
    whose = "their own" if patient is sheet else f"{patient}'s"
    play.title = f"{sheet} dresses {whose} wound"
    fight.spend(play, sheet, fight.ACTIONS)
    _lay_hands_on(play, sheet, patient)
    if fight.fighter_of(play, sheet):
        patient.dressing += 1
        if patient.dressing < TURNS_TO_DRESS:
            play.say("Half done. One more turn will stop the bleeding.")
            return
    if owner:
        gear.consume(owner, Use.BANDAGES)
    patient.bleeding = False
    wounds.keep_true(play, patient)
    play.say(good("The bleeding stops."))


@move("Use snake oil", by=PLAYERS, when=could_treat(Use.SNAKE_OIL))
def use_snake_oil(play: Play, sheet: Mine[Sheet], patient: Patient, limb: SoreLimb = None) -> None:
    """One bottle heals the body, or one limb that is still attached."""
    needed = limb or patient.hp < patient.max_hp
    play.require(needed, "The body is whole. Choose a limb.", field="limb", rule="Snake oil")
    administer(play, sheet, patient, gear.consume(sheet, Use.SNAKE_OIL))
    play.title = f"{sheet} uncorks snake oil for {sheet.word_for(patient)}"
    if limb:
        play.changed(f"{limb.capitalize()}: damage", patient.limbs[limb].damage, 0)
        patient.limbs[limb].damage = 0
    else:
        play.changed("HP", patient.hp, patient.max_hp)
        patient.hp = patient.max_hp
    wounds.keep_true(play, patient)


def _could_brew(play: State, sheet: Sheet) -> bool:
    return fight.is_at_ease(play, sheet) and all(map(sheet.carried, INGREDIENTS))


@move("Brew snake oil", by=PLAYERS, when=_could_brew)
def brew_snake_oil(play: Play, sheet: Mine[Sheet]) -> None:
    """Over a fire, from whipsnake fat and plasma. A failure spoils both."""
    for use in INGREDIENTS:
        gear.consume(sheet, use)
    gear.receive(play, sheet, Gear(name="Snake oil", fists=1, use=Use.SNAKE_OIL))
    dice = pool(play, sheet, SMARTS, purpose=Purpose.CRAFTING).foresee(play, difficult=True)
    if dice.check(play, difficult=True).passed:
        play.say("One bottle of snake oil.")
    else:
        gear.consume(sheet, Use.SNAKE_OIL)
        play.say("The batch curdles.")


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
