"""Physical damage, and its healing on the calendar."""

from datetime import timedelta
from typing import Annotated, ClassVar

from games.engine import (
    GM,
    Ask,
    Event,
    Locked,
    Mine,
    Phrase,
    Play,
    Prompt,
    State,
    Words,
    aside,
    good,
    ill_news,
    is_living,
    move,
    odd,
    wait_for,
)
from games.go_gentle.model.margins import effect
from games.go_gentle.model.roles import Band
from games.go_gentle.model.sheet import Sheet

HEALS_IN = {Band.FLESH_WOUNDS: timedelta(days=7), Band.BIGGER_WOUNDS: timedelta(days=30)}


class Healing(Event, kind="go_gentle.Healing"):
    # Anyone can see a wound, however secretly it was dealt.
    is_common = True

    sheet: Locked[str] = ""

    @property
    def is_routine(self) -> bool:
        """An NPC's is, or each thug's bruises would crowd out the GM's own reminders."""
        return self.audience is not None

    def happen(self, play: Play) -> None:
        # A prepared foe may have been hurt and then dropped.
        if sheet := play.find(Sheet, self.sheet):
            _heal(play, sheet)


class DeathsDoor(Prompt, kind="go_gentle.DeathsDoor"):
    """The GM's choice between death and a massive injury."""

    sheet: Locked[str] = ""

    is_urgent: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        sheet = play.find(Sheet, self.sheet)
        return bool(sheet and sheet.is_at_deaths_door)

    def dismissed(self, play: Play) -> None:
        """Nobody dies unasked."""
        sheet = play.get(Sheet, self.sheet)
        sheet.awaits_ruling = False
        announce(play, sheet, f"{sheet} survives a massive injury.", milestone=True)


def deaths_door(play: State, sheet: Sheet) -> DeathsDoor | None:
    return play.find(DeathsDoor, _id_for(DeathsDoor, sheet))


def wait_for_ruling(play: Play, sheet: Sheet) -> None:
    if door := deaths_door(play, sheet):
        wait_for(play, [door], rule="Damage bands")


def healing_of(play: State, sheet: Sheet) -> Healing | None:
    return play.find(Healing, _id_for(Healing, sheet))


def announce(play: Play, sheet: Sheet, news: Phrase, *, milestone: bool) -> None:
    """Whoever knows them hears it, even if the move that brought it about is a secret."""
    play.announce("Word gets round", sheet, news, milestone=milestone)


def hurt(play: Play, sheet: Sheet, points: int) -> None:
    before, sheet.damage = sheet.damage, sheet.damage + points
    change = f"{sheet}: damage {before} → {sheet.damage}"
    spared = aside("with plot immunity") if sheet.plot_immunity else ""
    play.say(change, _verdict(sheet), spared, to=sheet.audience)
    worsen(play, sheet)


def worsen(play: Play, sheet: Sheet) -> None:
    """After any new damage: healing starts over, and the top band takes them out of action."""
    sheet.hurt_at = play.now
    if sheet.is_in_top_band:
        fall(play, sheet)
    schedule_healing(play, sheet)


def fall(play: Play, sheet: Sheet) -> None:
    if is_living(sheet) and not sheet.out_of_action:
        sheet.out_of_action = True
        announce(
            play,
            sheet,
            ill_news(sheet, f"{sheet} is out of action."),
            milestone=not sheet.takes_ten,
        )
    if sheet.is_at_deaths_door:
        sheet.awaits_ruling = True
        play.add(DeathsDoor(id=_id_for(DeathsDoor, sheet), sheet=sheet.id, title=_question(sheet)))


def follow_name(play: Play, sheet: Sheet) -> None:
    if door := deaths_door(play, sheet):
        door.title = _question(sheet)
    if healing_of(play, sheet):
        schedule_healing(play, sheet)


def schedule_healing(play: Play, sheet: Sheet) -> None:
    """Make the calendar agree with the sheet."""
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
    play.foresee(f"That makes {sheet.damage} in all: {sheet.injury.lower()}.")


@move("Clear the injury", by=GM, when=lambda sheet: is_living(sheet) and sheet.damage)
def clear_injury(play: Play, sheet: Mine[Sheet]) -> None:
    """Major and massive injuries heal only when you say so."""
    play.title = f"{sheet} recovers"
    _heal(play, sheet)


@move("Back in action", by=GM, when=lambda sheet: is_living(sheet) and sheet.out_of_action)
def get_up(play: Play, sheet: Mine[Sheet]) -> None:
    """Their sequence is over. The injury stays."""
    wait_for_ruling(play, sheet)
    sheet.out_of_action = False
    play.title = f"{sheet} is back in action"


def _verdict(sheet: Sheet) -> Words:
    band = sheet.band
    if band is Band.MASSIVE_INJURY:
        return ill_news(sheet, "Dead or massively injured")
    return odd(str(band)) if band is Band.FLESH_WOUNDS else ill_news(sheet, str(band))


def _question(sheet: Sheet) -> str:
    return f"{sheet} is dead or massively injured. Which?"


def _heal(play: Play, sheet: Sheet) -> None:
    grave = sheet.band >= Band.MAJOR_INJURY
    news = f"{sheet} recovers from {'a ' if grave else ''}{str(sheet.band).lower()}."
    play.say(good(news), to=sheet.audience, milestone=grave)
    sheet.damage, sheet.out_of_action = 0, False
    schedule_healing(play, sheet)


def _id_for(kind: type[Healing | DeathsDoor], sheet: Sheet) -> str:
    """A character has one of each at most, which can then be fetched without a search."""
    return f"{kind.family}-wounds-{sheet.id}"
