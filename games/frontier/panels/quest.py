"""The Quest: the holy machine, dreams and standing."""

from games.common import editing
from games.engine import SCREENFUL, Named, Screen, Steps, ask, link, signed, spell_date, tap, ui
from games.frontier import quest, standing

TONES = {"sought": "", "found": "odd", "returned": "good"}


@ui.panel
def the_task(saga: Screen) -> ui.Content:
    """In brief, for the Table and the sheet."""
    here = standing.among(saga)
    where = f"Standing with {here}: {here.regard}" if here else "On the trail"
    return ui.card(
        "The task",
        _gauges(saga),
        ui.text(ui.terms(where), tone="muted"),
        side=ui.go("Relics and dreams", link("quest")),
    )


@ui.panel
def quest_tab(saga: Screen) -> ui.Content:
    return ui.columns(ui.stack(_machine(saga), _dreams(saga)), _standing(saga))


def _gauges(saga: Screen) -> ui.Content:
    task, returned = saga.the(quest.Quest), quest.returned(saga)
    drain = tap(saga, quest.drain_life) if task.life_left else None
    restore = tap(saga, quest.drain_life, by=-1) if task.drained else None
    pips = ui.pips("Relics returned", returned, task.needed, "odd")
    count = ui.editable(editing.opener(saga, task, "needed"), f"{returned} of {task.needed}")
    return (
        ui.gauge(
            "Life force",
            task.life_left,
            task.life_force,
            Steps(drain, restore),
            "charge",
            round=True,
        ),
        ui.line((ui.terms("Relics returned"), pips), ui.bold(count)),
    )


def _machine(saga: Screen) -> ui.Content:
    relics = (_relic(saga, relic) for relic in saga.all(quest.Relic, last=SCREENFUL))
    begin = "Hide a relic, then send a dream that points to it."
    return ui.card(
        "The holy machine",
        _gauges(saga),
        ui.items(relics, empty=begin if saga.is_gm else "A dream will point to the first relic."),
        ui.row(
            ui.accent(tap(saga, quest.hide_relic, "Draw a relic")),
            ask(saga, quest.hide_relic, "Write your own"),
            saga.is_gm and ui.stand_in(saga.table(quest.RELICS).stand_in),
        ),
        css="poster",
    )


def _relic(saga: Screen, relic: quest.Relic) -> ui.Content:
    return ui.item(
        relic.name[:1].upper() + relic.name[1:],
        ui.tag(relic.state, TONES[relic.state]),
        saga.is_gm and relic.audience == [] and ui.tag("secret"),
        note=relic.state == "sought" and relic.whereabouts,
        side=(
            ask(saga, quest.send_dream, "Dream", relic=relic),
            tap(saga, quest.find_relic, relic=relic),
            tap(saga, quest.return_relic, relic=relic),
            saga.is_gm and ui.go("Edit", link("edit", relic)),
        ),
    )


def _dreams(saga: Screen) -> ui.Content:
    dreams = [
        ui.text(
            dream.text,
            ui.small(spell_date(dream.at), dream.audience is not None and ui.tag("private")),
            tone="quote",
        )
        for dream in reversed(saga.all(quest.Dream, last=SCREENFUL))
    ]
    stand_in = saga.is_gm and ui.stand_in(saga.table(quest.DREAMS).stand_in)
    return ui.card(
        "Dreams",
        dreams or ui.text("The hooded figure has not visited yet.", tone="muted"),
        ui.row(ask(saga, quest.send_dream), stand_in),
    )


def _standing(saga: Screen) -> ui.Content:
    here, communities = standing.among(saga), saga.all(standing.Community, last=SCREENFUL)
    dice = here.dice if here else 0
    buttons = ui.quiet(
        ask(saga, standing.add_community),
        ask(saga, standing.change_standing, "Note a deed"),
        tap(saga, standing.go_among, "Take to the trail") if here else None,
    )
    return ui.card(
        "Standing",
        ui.items(_regard(saga, one, is_here=one is here) for one in communities),
        bool(dice) and ui.text(f"Here, Charm checks roll {signed(dice)} die.", tone="hint"),
        ui.row(buttons),
        css="regard",
    )


def _regard(saga: Screen, community: standing.Community, *, is_here: bool) -> ui.Content:
    steps = (tap(saga, standing.change_standing, community=community, by=by) for by in (-1, 1))
    go = tap(saga, standing.go_among, "Go", community=community)
    tone = "good" if community.standing > 0 else "bad" if community.standing else "muted"
    return ui.item(
        Named(community.name, link("about", community)),
        community.audience is not None and ui.tag("not met"),
        side=(
            ui.tag("here", "odd")
            if is_here
            else ui.button(go, css="link", name=f"Go among {community}"),
            ui.counter(community.name, ui.span(community.regard, tone=tone), Steps(*steps)),
        ),
    )
