"""Physical damage, and its healing on the calendar."""

from datetime import timedelta
from typing import Annotated

from games.engine import (
    GM,
    Ask,
    Event,
    Locked,
    Mine,
    Play,
    Prompt,
    State,
    Words,
    aside,
    bad,
    good,
    is_living,
    move,
    odd,
)
from games.go_gentle.harm import effect
from games.go_gentle.roles import Band
from games.go_gentle.sheet import Sheet

HEALS_IN = {Band.FLESH_WOUNDS: timedelta(days=7), Band.BIGGER_WOUNDS: timedelta(days=30)}


class Healing(Event, kind="go_gentle.Healing"):
    sheet: Locked[str] = ""

    def happen(self, play: Play) -> None:
        _heal(play, play.get(Sheet, self.sheet))


class DeathsDoor(Prompt, kind="go_gentle.DeathsDoor"):
    """The GM's choice between death and a massive injury."""

    sheet: Locked[str] = ""


def healing_of(play: State, sheet: Sheet) -> Healing | None:
    return play.find(Healing, _id_for(Healing, sheet))


def hurt(play: Play, sheet: Sheet, points: int) -> None:
    before, sheet.damage = sheet.damage, sheet.damage + points
    change = f"{sheet}: damage {before} → {sheet.damage}"
    spared = aside("with plot immunity") if sheet.plot_immunity else ""
    play.say(change, _verdict(sheet.band), spared, to=sheet.audience)
    worsen(play, sheet)


def worsen(play: Play, sheet: Sheet) -> None:
    """After any new damage: healing starts over, and the top band takes them out of action."""
    sheet.hurt_at = play.now
    if sheet.is_in_top_band and is_living(sheet):
        _fall(play, sheet)
    reassess(play, sheet)


def reband(play: Play, sheet: Sheet) -> None:
    """After less damage or a new role, which may bring them out of the top band."""
    if not sheet.is_in_top_band:
        sheet.out = False
    reassess(play, sheet)


def reassess(play: Play, sheet: Sheet) -> None:
    """Make the calendar and the GM's prompts agree with the sheet."""
    door = play.find(DeathsDoor, _id_for(DeathsDoor, sheet))
    if door and (sheet.fate or sheet.band < Band.MASSIVE_INJURY):
        play.remove(door)
    if healing := healing_of(play, sheet):
        play.remove(healing)
    if sheet.band in HEALS_IN and is_living(sheet):
        play.add(
            Healing(
                id=_id_for(Healing, sheet),
                sheet=sheet.id,
                title=f"{sheet}'s {str(sheet.band).lower()} heal",
                due=max(play.now, sheet.hurt_at + HEALS_IN[sheet.band]),
                audience=None if sheet.owner else [],
            )
        )


@move("Deal damage", by=GM, when=is_living)
def deal_damage(
    play: Play,
    sheet: Mine[Sheet],
    amount: Annotated[int, Ask(low=1, high=999)] = 3,
    lethal: bool = True,
) -> None:
    """For a fall, a fire or anything else that is not a contest."""
    points = effect(amount, full=lethal)
    play.title = f"{sheet} takes {points} damage"
    play.button = f"Deal {points} damage"
    if points:
        hurt(play, sheet, points)
    play.foresee(f"That makes {sheet.damage} in all: {str(sheet.band).lower()}.")


@move("Clear the injury", by=GM, when=lambda sheet: is_living(sheet) and sheet.damage)
def clear_injury(play: Play, sheet: Mine[Sheet]) -> None:
    """Major and massive injuries heal only when you say so."""
    play.title = f"{sheet} recovers"
    _heal(play, sheet)


@move("Back in action", by=GM, when=lambda sheet: is_living(sheet) and sheet.out)
def get_up(play: Play, sheet: Mine[Sheet]) -> None:
    """Their sequence is over. The injury stays."""
    sheet.out = False
    play.title = f"{sheet} is back in action"


def _verdict(band: Band) -> Words:
    if band is Band.MASSIVE_INJURY:
        return bad("Dead or massively injured")
    return odd(str(band)) if band is Band.FLESH_WOUNDS else bad(str(band))


def _fall(play: Play, sheet: Sheet) -> None:
    if not sheet.out:
        news = f"{sheet} is out of action."
        play.say(bad(news), to=sheet.audience, milestone=not sheet.takes_ten)
    sheet.out = True
    # The GM is not stopped to rule on every fallen Extra.
    if sheet.band is Band.MASSIVE_INJURY and (sheet.owner or not sheet.takes_ten):
        title = f"{sheet} is dead or massively injured. Which?"
        play.add(DeathsDoor(id=_id_for(DeathsDoor, sheet), sheet=sheet.id, title=title))


def _heal(play: Play, sheet: Sheet) -> None:
    grave = sheet.band >= Band.MAJOR_INJURY
    news = f"{sheet} has recovered from {'a ' if grave else ''}{str(sheet.band).lower()}."
    play.say(good(news), to=sheet.audience, milestone=grave)
    sheet.damage, sheet.out = 0, False
    reassess(play, sheet)


def _id_for(kind: type[Healing | DeathsDoor], sheet: Sheet) -> str:
    """A character has one of each at most, which can then be fetched without a search."""
    return f"{kind.family}-wounds-{sheet.id}"
