"""A murder trial: twelve dice, a lawyer, and bail if they cannot agree."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Annotated

import icepool

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Die,
    Mine,
    Play,
    State,
    Words,
    aside,
    calendar,
    chance,
    counted,
    leading,
    move,
    odd,
    percent,
)
from games.southern_gothic.law import prison
from games.southern_gothic.model import events
from games.southern_gothic.model.court import JURORS, Evidence, Trial, Verdict
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Custody
from games.southern_gothic.money import purses

FEE_PER_JUROR = 2
BAIL_PER_MURDER = 7
EVIDENCE = {e: f"{e.capitalize()}: {e.doubt_from}+ acquits" for e in Evidence}


class Retrial(events.Fated, kind="southern_gothic.Retrial"):
    def befall(self, play: Play, sheet: Sheet) -> None:
        if trial := trial_of(play, sheet):
            trial.verdict, trial.votes, trial.swayed, trial.outcome = None, [], 0, ""
            sheet.benched = False
            play.say(odd(f"{sheet} is back in court."))

    def spare(self, play: Play, sheet: Sheet) -> None:
        if trial := trial_of(play, sheet):
            _drop_charges(play, trial, sheet)


def _under_way(state: State, sheet: Sheet) -> list[Trial]:
    return [trial for trial in state.all(Trial, owner=sheet.id) if not trial.is_over]


def trial_of(state: State, sheet: Sheet) -> Trial | None:
    return next(iter(_under_way(state, sheet)), None)


def is_in_court(play: State, sheet: Sheet) -> bool:
    trial = trial_of(play, sheet)
    return bool(trial and not trial.verdict)


def verdict(not_guilty_votes: int) -> Verdict:
    if not_guilty_votes == JURORS // 2:
        return Verdict.HUNG
    return Verdict.NOT_GUILTY if not_guilty_votes > JURORS // 2 else Verdict.GUILTY


@cache
def odds(evidence: Evidence, swayed: int) -> dict[Verdict, Fraction]:
    d6, d8 = (icepool.d(sides).map(lambda f: int(f >= evidence.doubt_from)) for sides in (6, 8))
    votes = sum([d8] * swayed + [d6] * (JURORS - swayed), icepool.Die([0]))
    return {one: chance(votes, lambda n, one=one: verdict(n) is one) for one in Verdict}  # type: ignore[misc]


def _foresee(play: Play, trial: Trial) -> None:
    chances = odds(trial.evidence, trial.swayed)
    play.foresee("To walk free", chances[Verdict.NOT_GUILTY])
    play.foresee(
        f"Hung {percent(chances[Verdict.HUNG])}, guilty {percent(chances[Verdict.GUILTY])}."
    )


@move("Put on trial", by=GM, when=lambda play, sheet: not trial_of(play, sheet))
def accuse(
    play: Play,
    sheet: Annotated[Sheet, Ask("The accused", only=has_a_body)],
    evidence: Annotated[Evidence, Ask(options=EVIDENCE)] = Evidence.INCONCLUSIVE,
    murders: Annotated[int, Ask("Counts of murder", low=1, high=99)] = 1,
) -> None:
    clear_the_docket(play)
    play.show(sheet, None)
    if not sheet.is_locked_up:
        sheet.custody = Custody.JAIL
    play.title = f"The State against {sheet}"
    trial = play.add(Trial(owner=sheet.id, title=play.title, evidence=evidence, murders=murders))
    _foresee(play, trial)
    play.say(f"{sheet} stands trial on {counted(murders, 'count')} of murder.", milestone=True)
    play.say(aside(f"The evidence is {evidence}."))
    play.turn_to("table")


def _can_be_swayed(play: State, sheet: Sheet) -> bool:
    trial = trial_of(play, sheet)
    return bool(trial and not trial.verdict and trial.swayed < JURORS)


@move("Pay the lawyer", by=PLAYERS, when=_can_be_swayed)
def pay_lawyer(
    play: Play, sheet: Mine[Sheet], jurors: Annotated[int, Ask(low=1, high=JURORS)] = 1
) -> None:
    """Each juror swayed costs 2 Wealth, and rolls a d8."""
    [trial] = _under_way(play, sheet)
    jurors = min(jurors, JURORS - trial.swayed)
    play.title = f"{sheet}'s lawyer gets to {counted(jurors, 'juror')}"
    purses.charge(play, sheet, FEE_PER_JUROR * jurors, "Lawyer")
    trial.swayed += jurors
    _foresee(play, trial)


@move("Poll the jury", by=PLAYERS, when=is_in_court)
def poll_jury(play: Play, sheet: Mine[Sheet]) -> None:
    [trial] = _under_way(play, sheet)
    play.keep_between(sheet.audience)
    play.title, play.reveal = f"The jury decides on {sheet}", "one by one"
    _foresee(play, trial)
    pool = {8: trial.swayed, 6: JURORS - trial.swayed}
    roll = play.roll("jury", "+".join(f"{n}d{d}" for d, n in pool.items() if n), by=sheet)
    # A vote of Guilty is shown as a die that does not count.
    votes = tuple(Die(d.sides, d.face, d.face >= trial.evidence.doubt_from) for d in roll.dice)
    doubts = sum(vote.kept for vote in votes)
    trial.votes, trial.verdict = roll.faces, verdict(doubts)
    play.say(replace(roll, dice=votes), aside(f"{doubts} not guilty, {JURORS - doubts} guilty"))
    play.say(leading(Words(trial.verdict, trial.verdict.tone)))
    if trial.verdict is Verdict.HUNG:
        _hang(play, sheet, trial)
        return
    play.say(f"The jury finds {sheet} {trial.verdict.lower()}.", milestone=True)
    if trial.verdict is Verdict.GUILTY:
        trial.outcome = prison.sentence(play, sheet, trial.murders)
    else:
        _let_go(sheet)


def _hang(play: Play, sheet: Sheet, trial: Trial) -> None:
    days = play.roll("Days to the retrial", "2d6")
    due = calendar.later(play.now, days.total, "days")
    play.add(Retrial(title=f"Retrial of {sheet}", due=due, who=sheet.id, audience=sheet.audience))
    trial.outcome = f"The retrial is on {calendar.spell_date(due)}."
    play.say(f"The jury is hung on {sheet}.", milestone=True)
    play.say(days, trial.outcome)


def _let_go(sheet: Sheet) -> None:
    """Unless they were serving time already."""
    if sheet.custody in {Custody.JAIL, Custody.BAIL}:
        sheet.custody, sheet.benched = Custody.FREE, False


def bail(state: State, sheet: Sheet) -> int:
    """What it would take to get them out, or 0 if no bail is set."""
    trial = trial_of(state, sheet)
    waiting = trial and trial.verdict is Verdict.HUNG and sheet.custody is Custody.JAIL
    return BAIL_PER_MURDER * trial.murders if trial and waiting else 0


@move("Post bail", by=PLAYERS, when=lambda play, sheet: bail(play, sheet))
def post_bail(play: Play, sheet: Mine[Sheet]) -> None:
    play.title = f"{sheet} makes bail"
    purses.charge(play, sheet, bail(play, sheet), "Bail")
    sheet.custody, sheet.benched = Custody.BAIL, False


@move("Adjourn", by=GM)
def adjourn(play: Play, trial: Trial) -> None:
    """Before a verdict, this drops the charges."""
    play.remove(trial)
    play.title = "Court is adjourned"
    if not trial.is_over and (sheet := play.find(Sheet, trial.owner)):
        _drop_charges(play, trial, sheet)


def _drop_charges(play: Play, trial: Trial, sheet: Sheet) -> None:
    play.remove(trial)
    events.call_off(play, sheet, Retrial)
    _let_go(sheet)
    play.say(f"The charges against {sheet} are dropped.", milestone=True)


def clear_the_docket(play: Play) -> None:
    for trial in play.all(Trial):
        if trial.is_over:
            play.remove(trial)
