"""Actions in a fight other than attacks: moving, cover, hiding and holding back."""

from typing import Annotated, Literal

from games.engine import GM, PLAYERS, Ask, Mine, Play, State, good, move
from games.frontier.dice.pools import pool
from games.frontier.model.fight import (
    FEET_IN_A_STRIDE,
    MOST_ACTIONS,
    Combatant,
    Fight,
    about_to_act,
    fighter_of,
    is_fighting,
    place_of,
    spend,
    targets,
)
from games.frontier.model.sheet import LEGS, Sheet, is_able
from games.frontier.model.traits import QUICKNESS, SMARTS, Purpose, Skill
from games.kit import fights

Way = Literal["closer", "away"]
InTheFight = Annotated[Sheet, Ask(options=lambda play: fights.roster(play, Sheet), suggests=True)]


def _is_exposed(play: State, sheet: Sheet) -> bool:
    return is_fighting(play, sheet) and not place_of(play, sheet).cover


def _is_seen(play: State, sheet: Sheet) -> bool:
    return is_fighting(play, sheet) and not place_of(play, sheet).sneaking


def _could_hold(play: State, sheet: Sheet) -> bool:
    return is_fighting(play, sheet) and not place_of(play, sheet).held


def _could_seek(play: State, sheet: Sheet) -> bool:
    return is_fighting(play, sheet) and any(
        other.fighter.sneaking for other in play.get(Fight).opposing(play, place_of(play, sheet))
    )


@move("Move a stride", by=PLAYERS, when=is_fighting)
def stride(
    play: Play,
    sheet: Mine[Sheet],
    way: Way = "closer",
    mark: Annotated[
        Sheet | None, Ask("Measured from", options=targets, nothing="The nearest foe")
    ] = None,
) -> None:
    """Towards someone or away: the nearest foe, unless you say. It takes you out of cover."""
    fighter, legs = place_of(play, sheet), len(LEGS) if sheet.riding else sheet.working(LEGS)
    play.require(legs, f"{sheet} has no leg to stand on.", rule="Limbs")
    feet = FEET_IN_A_STRIDE // 2 if sheet.bleeding or legs < len(LEGS) else FEET_IN_A_STRIDE
    foes = play.get(Fight).opposing(play, fighter)
    other = Combatant(mark, place_of(play, mark)) if mark else next(foes, None)
    ahead = 1 if fighter.side == "party" else -1
    if other and (gap := other.fighter.feet - fighter.feet):
        ahead = 1 if gap > 0 else -1
    if other and way == "closer":
        apart = fighter.strides_to(other.fighter) > 1
        play.require(apart, f"{other.sheet} is within reach already.", rule="Moving")
    about_to_act(play, sheet)
    spend(play, sheet, 0 if fighter.free_stride else 1)
    fighter.free_stride = False
    fighter.feet += feet * (ahead if way == "closer" else -ahead)
    fighter.cover = False
    play.title = f"{sheet} {'closes in' if way == 'closer' else 'falls back'} {feet} feet"
    if other:
        strides = fighter.strides_to(other.fighter)
        play.say(f"Strides to {other.sheet}: {strides}")


@move("Shift", by=GM, when=fighter_of, small=True)
def shift(
    play: Play,
    sheet: InTheFight,
    strides: Annotated[int, Ask(low=-99, high=99)] = 1,
) -> None:
    """Put someone elsewhere on the street, at no cost. The posse starts on the left."""
    place_of(play, sheet).feet += strides * FEET_IN_A_STRIDE
    play.title = f"{sheet} is placed further {'left' if strides < 0 else 'right'}"


def _as_it_stands(name: str, label: str, low: int | None = None, high: int | None = None) -> Ask:
    def initial(play: State, sheet: Sheet) -> object:
        return getattr(fighter_of(play, sheet), name, 0)

    return Ask(label, low=low, high=high, initial=initial)


@move("Set by hand", by=GM, when=fighter_of, small=True)
def set_fighter(
    play: Play,
    sheet: InTheFight,
    feet: Annotated[int, _as_it_stands("feet", "Feet along the street", -9999, 9999)] = 0,
    actions: Annotated[int, _as_it_stands("actions", "Actions left", 0, MOST_ACTIONS)] = 0,
    held: Annotated[bool, _as_it_stands("held", "Holds an action")] = False,
    cover: Annotated[bool, _as_it_stands("cover", "In cover")] = False,
    sneaking: Annotated[bool, _as_it_stands("sneaking", "Hiding")] = False,
) -> None:
    fighter = place_of(play, sheet)
    play.title, play.button, play.override = f"{sheet} is set by hand", "Save", True
    play.changed("Actions", fighter.actions, actions)
    fighter.feet, fighter.actions, fighter.held = feet, actions, held
    fighter.cover, fighter.sneaking = cover, sneaking


@move("Take cover", by=PLAYERS, when=_is_exposed)
def take_cover(play: Play, sheet: Mine[Sheet]) -> None:
    """Behind something solid within 1 stride."""
    spend(play, sheet)
    place_of(play, sheet).cover = True
    play.title = f"{sheet} takes cover"


@move("Dive for cover", by=PLAYERS, when=_is_exposed)
def dive_for_cover(play: Play, sheet: Mine[Sheet]) -> None:
    """Behind something solid within 2 strides."""
    spend(play, sheet)
    play.title = f"{sheet} dives for cover"
    if pool(play, sheet, QUICKNESS, purpose=Purpose.AGILITY).foresee(play).check(play).passed:
        place_of(play, sheet).cover = True
        play.say("In cover.")


@move("Hide", by=PLAYERS, when=_is_seen)
def hide(play: Play, sheet: Mine[Sheet]) -> None:
    """Nobody can attack you until you attack or are found."""
    fighter = place_of(play, sheet)
    placed = fighter.cover or Skill.SNEAKY_BASTARD in sheet.skills
    play.require(placed, "Get into cover first.", rule="Hiding")
    spend(play, sheet)
    play.title = f"{sheet} tries to hide"
    fighter.sneaking = pool(play, sheet, QUICKNESS).foresee(play).check(play).passed
    if fighter.sneaking:
        play.say("Out of sight.")


@move("Seek", by=PLAYERS, when=_could_seek)
def seek(play: Play, sheet: Mine[Sheet]) -> None:
    """Find the nearest foe who is hiding."""
    spend(play, sheet)
    play.title = f"{sheet} looks hard"
    if pool(play, sheet, SMARTS, purpose=Purpose.NOTICING).foresee(play).check(play).passed:
        others = play.get(Fight).opposing(play, place_of(play, sheet))
        found = next(other for other in others if other.fighter.sneaking)
        found.fighter.sneaking = False
        play.say(good(f"Finds {found.sheet}."))


@move("Hold an action", by=PLAYERS, when=_could_hold)
def hold_action(play: Play, sheet: Mine[Sheet]) -> None:
    """Keep it to dodge, block or counter before your next turn."""
    spend(play, sheet)
    place_of(play, sheet).held = True
    play.title = f"{sheet} holds an action"


@move("Something else", by=PLAYERS, when=is_fighting)
def spend_action(play: Play, sheet: Mine[Sheet]) -> None:
    """Spend an action on anything that has no button."""
    spend(play, sheet)
    play.title = f"{sheet} spends an action"


@move("Mount or dismount", by=PLAYERS, when=is_able, small=True)
def ride(play: Play, sheet: Mine[Sheet]) -> None:
    spend(play, sheet)
    sheet.riding = not sheet.riding
    play.title = f"{sheet} {'mounts up' if sheet.riding else 'dismounts'}"
