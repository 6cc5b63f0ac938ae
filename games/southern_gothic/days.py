"""What each Gothic, each midnight and each sunrise brings."""

from datetime import datetime

from games.engine import MIDNIGHT, SUNRISE, Play, Span, State, calendar
from games.southern_gothic.checks import vibes
from games.southern_gothic.law import trial
from games.southern_gothic.model import events, health
from games.southern_gothic.model.sheet import Sheet, is_ghost, is_in_play
from games.southern_gothic.model.traits import Vibe
from games.southern_gothic.money import loans, lotto, purses
from games.southern_gothic.supernatural import ghosts, turning, vampires


def everyone(state: State) -> list[Sheet]:
    return [*state.party(Sheet), *state.npcs(Sheet)]


def begin_gothic(play: Play) -> None:
    trial.clear_the_docket(play)
    for sheet in play.party(Sheet):
        purses.pay(play, sheet)
    # Only then, since one member's forced sale lowers a whole household's EC.
    for sheet in play.party(Sheet):
        loans.collect(play, sheet)
    for sheet in everyone(play):
        sheet.shocks, sheet.this_gothic = max(0, sheet.shocks - 1), []
    play.say("Everyone clears a Shock.")


def time_passes(play: Play, span: Span) -> None:
    trial.clear_the_docket(play)
    nights, dawns = span.count(MIDNIGHT), span.count(SUNRISE)
    if not (nights or dawns):
        return
    played = span.start.date() == span.jump.origin.date()
    for sheet in everyone(play):
        if dawns and sheet.wolf_form:
            with events.dated(play, calendar.next_time(span.start, SUNRISE)):
                turning.shed_wolf_form(play, sheet)
        if not span.jump.is_long:
            make_daily_rolls(play, sheet, nights, dawns, played=played)
        if nights:
            sheet.today, sheet.high = [], False
            _wither(play, sheet, span)
            health.mend_overnight(play, sheet, nights)


def _wither(play: Play, sheet: Sheet, span: Span) -> None:
    if sheet.born and sheet.vibe is Vibe.METHUSELAH and vibes.is_old(sheet.age_on(play.now)):
        birthday = calendar.later(datetime.combine(sheet.born, MIDNIGHT), vibes.OLD_AGE, "years")
        with events.dated(play, max(span.start, birthday)):
            vibes.wither(play, sheet)


def make_daily_rolls(
    play: Play, sheet: Sheet, nights: int, dawns: int, *, played: bool = False
) -> None:
    """In a jump of months or years these are made once, on arrival.

    `played` is whether the first of these nights ends the day that the table was playing.
    """
    if nights and sheet.vibe is Vibe.GAMBLER and sheet.shelf == "party" and is_in_play(sheet):
        lotto.scratch_the_itch(play, sheet, nights, played=played)
    if nights and is_ghost(sheet):
        ghosts.fade(play, sheet, nights)
    if dawns and vampires.is_vampire(sheet) and not sheet.genteel:
        vampires.greet_the_dawn(play, sheet, dawns)
