"""Trials, which the whole table watches, and God's Courthouse."""

from games.common.editing import opener
from games.engine import Named, Screen, Slot, ask, counted, link, percent, spell_date, tap, ui
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model.court import JURORS, Trial
from games.southern_gothic.model.events import Fated
from games.southern_gothic.model.sheet import Sheet


def on_stage(saga: Screen) -> Slot | None:
    """The TV has a trial until the vote, which the card of that roll then shows one by one."""
    waiting = [one for one in saga.all(Trial) if not one.verdict]
    return courtroom(waiting[-1]) if waiting else None


@ui.panel
def trials(saga: Screen) -> ui.Content:
    return map(courtroom, saga.all(Trial))


@ui.panel
def courtroom(saga: Screen, it: Trial) -> ui.Content:
    accused, doubt = saga.find(Sheet, it.owner), it.evidence.doubt_from
    jury = tuple(
        (8 if at < it.swayed else 6, face, face >= doubt)
        for at, face in enumerate(it.votes or [0] * JURORS)
    )
    if it.verdict:
        verdict = ui.bold(f"{it.verdict}.", tone=f"number {it.verdict.tone}")
        result = ui.text(verdict, ui.span(it.outcome))
    else:
        odds = trial.odds(it.evidence, it.swayed).items()
        result = ui.tiles((ui.tile(one, percent(chance)) for one, chance in odds), tight=True)
    gods = ui.quiet(
        opener(saga, it, "evidence", "Evidence") if saga.is_gm and not it.verdict else None,
        tap(saga, trial.adjourn, "Adjourn" if it.is_over else "Drop the charges", trial=it),
    )
    charge = f"{counted(it.murders, 'count')} of murder · {it.evidence} evidence"
    return accused and ui.card(
        "In court",
        ui.heading(it.title),
        ui.text(f"{charge} · a juror acquits on {doubt}+", tone="muted"),
        ui.stack(ui.drawing("southern_gothic/jury.html", jury), result, css="one-by-one"),
        not it.is_over and _defence(saga, accused),
        side=gods,
        tone="" if it.verdict else "accent",
        css="no-print",
    )


def _defence(saga: Screen, sheet: Sheet) -> ui.Content:
    bail = tap(saga, trial.post_bail, f"Post bail of {trial.bail(saga, sheet)}", sheet=sheet)
    return ui.row(
        tap(saga, trial.pay_lawyer, f"Sway a juror for {trial.FEE_PER_JUROR}", sheet=sheet),
        ask(saga, trial.pay_lawyer, "Sway several", sheet=sheet),
        ui.primary(tap(saga, trial.poll_jury, sheet=sheet) or bail),
        fill=True,
    )


@ui.panel
def courthouse_tab(saga: Screen) -> ui.Content:
    party, dates = saga.party(Sheet), saga.all(Fated)
    about = "When the law or the neighbours suspect someone of murder, put them on trial."
    docket = ui.card(
        "The docket",
        ui.text(about, "Every phone and the TV watch the jury.", tone="muted"),
        ui.row(
            (ask(saga, trial.accuse, f"Try {sheet}", sheet=sheet) for sheet in party),
            ui.accent(ask(saga, trial.accuse, "Try someone else")),
        ),
    )
    cells = (_prisoner(saga, sheet, dates) for sheet in prison.in_custody(saga))
    custody = ui.card("In custody", ui.items(cells, empty="The cells are empty."))
    return trials(), ui.columns(docket, custody)


def _prisoner(saga: Screen, sheet: Sheet, dates: list[Fated]) -> ui.Content:
    bench = tap(saga, prison.bench, sheet=sheet) or tap(saga, prison.unbench, sheet=sheet)
    due = (f"{one.title}: {spell_date(one.due)}" for one in dates if one.who == sheet.id)
    return ui.item(
        Named(sheet.name, link("sheet", sheet)),
        ui.tag(sheet.custody, "bad"),
        note="\n".join(due),
        side=(ui.quiet(bench), tap(saga, prison.set_free, sheet=sheet)),
    )
