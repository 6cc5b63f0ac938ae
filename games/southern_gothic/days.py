"""What each Gothic, each midnight and each sunrise brings."""

from games.engine import MIDNIGHT, SUNRISE, Play, Span, State
from games.southern_gothic import (
    ghosts,
    health,
    loans,
    lotto,
    money,
    trial,
    turning,
    vampires,
    vibes,
)
from games.southern_gothic.sheet import Sheet, is_ghost, is_in_play
from games.southern_gothic.traits import Vibe


def everyone(state: State) -> list[Sheet]:
    return [*state.party(Sheet), *state.npcs(Sheet)]


def begin_gothic(play: Play) -> None:
    for sheet in play.party(Sheet):
        money.pay(play, sheet)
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
        if dawns:
            turning.shed_wolf_form(play, sheet)
        if not span.jump.is_long:
            make_daily_rolls(play, sheet, nights, dawns, played=played)
        if nights:
            sheet.today, sheet.high = [], False
            vibes.wither(play, sheet)
            health.mend_overnight(play, sheet, nights)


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
