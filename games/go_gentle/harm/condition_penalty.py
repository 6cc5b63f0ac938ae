"""Condition Penalty: gaining it, and sleeping it off."""

from datetime import datetime, timedelta

from games.engine import GM, SUNRISE, Mine, Play, Span, aside, calendar, good, is_living, move
from games.go_gentle.harm import wounds
from games.go_gentle.model.sheet import Sheet

SHORTEST_NIGHT = timedelta(hours=4)


def shake(play: Play, sheet: Sheet, points: int, why: str = "", at: datetime | None = None) -> None:
    """Add Condition Penalty, or with a minus take it away."""
    before = sheet.condition_penalty
    sheet.condition_penalty = max(0, before + points)
    if points > 0:
        sheet.shaken_at = play.now
    change = f"{sheet}: Condition Penalty {before} → {sheet.condition_penalty}"
    told = good(change) if points < 0 else change
    play.say(told, aside(why) if why else "", to=sheet.audience, at=at)


@move("Sleep it off", by=GM, when=lambda sheet: is_living(sheet) and sheet.condition_penalty)
def sleep_it_off(play: Play, sheet: Mine[Sheet]) -> None:
    """A night's rest for one character, without moving the clock."""
    play.title = f"{sheet} sleeps it off"
    wounds.wait_for_ruling(play, sheet)
    _wake(play, sheet, play.now)


def rest_overnight(play: Play, span: Span) -> None:
    if not _waking(span.jump.origin, span):
        return
    for sheet in *play.party(Sheet), *play.npcs(Sheet):
        # Whoever was hurt or shaken while the clock stood still has to start their night again.
        upsets = [when for when in (sheet.hurt_at, sheet.shaken_at) if when <= span.end]
        woke = _waking(max([span.jump.origin, *upsets]), span)
        if woke and (sheet.condition_penalty or sheet.out_of_action):
            _wake(play, sheet, woke)


def _waking(lay_down: datetime, span: Span) -> datetime | None:
    """When a sleep that began then has been a night's rest, if that is by the span's end."""
    woke = max(calendar.next_time(lay_down, SUNRISE), lay_down + SHORTEST_NIGHT)
    return woke if woke <= span.end else None


def _wake(play: Play, sheet: Sheet, at: datetime) -> None:
    if sheet.condition_penalty:
        shake(play, sheet, -sheet.condition_penalty, "after a night's rest", at)
    if not wounds.deaths_door(play, sheet):
        sheet.out_of_action = False
