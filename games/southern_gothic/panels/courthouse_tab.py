"""Trials, which the whole table watches, and God's Courthouse tab."""

from typing import NamedTuple

from games.common.editing import opener
from games.engine import (
    SCREENFUL,
    Button,
    Named,
    Screen,
    Slot,
    ask,
    counted,
    link,
    on_offer,
    panel,
    percent,
    spell_date,
    tap,
    view,
)
from games.southern_gothic import days
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model.court import JURORS, Trial, Verdict
from games.southern_gothic.model.events import Fated
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Custody

VERDICT_TONES = {Verdict.GUILTY: "bad", Verdict.NOT_GUILTY: "good", Verdict.HUNG: "odd"}


class Juror(NamedTuple):
    sides: int
    # 0 until the jury is polled.
    face: int
    doubts: bool


@view
class TrialCard:
    id: str
    title: str
    charge: str
    gods_buttons: tuple[Button, ...]
    jury: tuple[Juror, ...]
    verdict: str
    tone: str
    outcome: str
    odds: tuple[tuple[str, str], ...]
    lawyer: tuple[Button, ...]
    go_on: Button | None


@panel("southern_gothic/trials.html")
def trials(saga: Screen) -> tuple[TrialCard, ...]:
    found = ((one, saga.find(Sheet, one.owner)) for one in saga.all(Trial))
    return tuple(_trial(saga, one, accused) for one, accused in found if accused)


def _trial(saga: Screen, it: Trial, accused: Sheet) -> TrialCard:
    doubt, votes = it.evidence.doubt_from, it.votes or [0] * JURORS
    counts = counted(it.murders, "count")
    bail = tap(saga, trial.post_bail, f"Post bail of {trial.bail(saga, accused)}", sheet=accused)
    lawyer = on_offer(
        tap(saga, trial.pay_lawyer, f"Sway a juror for {trial.FEE_PER_JUROR}", sheet=accused),
        ask(saga, trial.pay_lawyer, "Sway several", sheet=accused),
    )
    return TrialCard(
        id=it.id,
        title=it.title,
        charge=f"{counts} of murder · {it.evidence} evidence · a juror acquits on {doubt}+",
        gods_buttons=on_offer(
            opener(saga, it, "evidence", "Evidence") if saga.is_gm and not it.verdict else None,
            tap(saga, trial.adjourn, "Adjourn" if it.is_over else "Drop the charges", trial=it),
        ),
        jury=tuple(
            Juror(8 if at < it.swayed else 6, face, face >= doubt) for at, face in enumerate(votes)
        ),
        verdict=it.verdict or "",
        tone=VERDICT_TONES[it.verdict] if it.verdict else "",
        outcome=it.outcome,
        odds=tuple((one, percent(p)) for one, p in trial.odds(it.evidence, it.swayed).items()),
        lawyer=() if it.is_over else lawyer,
        go_on=None if it.is_over else tap(saga, trial.poll_jury, sheet=accused) or bail,
    )


@view
class Prisoner:
    name: Named
    custody: str
    dates: tuple[str, ...]
    bench: Button | None
    set_free: Button | None


@view
class CourthouseTab:
    trials: Slot
    try_party: tuple[Button, ...]
    try_another: Button | None
    held: tuple[Prisoner, ...]


@panel("southern_gothic/courthouse.html")
def courthouse_tab(saga: Screen) -> CourthouseTab:
    held = [sheet for sheet in days.everyone(saga) if sheet.custody is not Custody.FREE]
    dates = saga.all(Fated)
    prisoners = [
        Prisoner(
            Named(sheet.name, link("sheet", sheet)),
            sheet.custody,
            tuple(f"{one.title}: {spell_date(one.due)}" for one in dates if one.who == sheet.id),
            tap(saga, prison.bench, sheet=sheet) or tap(saga, prison.unbench, sheet=sheet),
            tap(saga, prison.set_free, sheet=sheet),
        )
        for sheet in held[-SCREENFUL:]
    ]
    party = (ask(saga, trial.accuse, f"Try {sheet}", sheet=sheet) for sheet in saga.party(Sheet))
    another = ask(saga, trial.accuse, "Try someone else")
    return CourthouseTab(trials(), on_offer(*party), another, tuple(prisoners))
