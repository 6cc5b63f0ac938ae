"""Blocks that several tabs share."""

from collections.abc import Iterable, Sequence
from typing import Any

from games.common import editing
from games.engine import Button, Named, Screen, Steps, Table, Tag, link, tap, ui
from games.kit import fight_moves
from games.southern_gothic.checks import prayer, shock
from games.southern_gothic.model import bonds, health
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Care, Nature
from games.southern_gothic.money import lotto
from games.southern_gothic.town.places import Locale


def reminders(saga: Screen, sheet: Sheet) -> list[Tag]:
    """What is worth a glance, beyond `health.tags`."""
    itches = saga.viewer.acts_for(sheet) and lotto.is_itching(sheet)
    tags = {
        Tag("werewolf", "odd"): sheet.werewolf and not sheet.wolf_form,
        Tag("witch", "odd"): sheet.witch,
        Tag(f"in {sheet.host}", "odd"): sheet.host,
        Tag("the Killer", "bad"): sheet.killer,
        Tag("has not gambled today", "odd"): itches,
        Tag(sheet.care, "good"): sheet.care is not Care.ALONE,
        Tag("bankrupt", "bad"): sheet.purse.bankruptcies,
        Tag("prayed today"): prayer.PRAYER in sheet.today,
        **{Tag(thing.name, "odd"): thing.played or thing.prize for thing in sheet.gear},
    }
    return [tag for tag, applies in tags.items() if applies]


def gauges(saga: Screen, sheet: Sheet) -> ui.Content:
    """HP and Shock. A Shock is taken by its move, which may roll a reaction."""
    tone = "good" if sheet.nature is Nature.GHOST else "bad"
    hp = ui.gauge(
        health.name_of_hp(sheet), sheet.hp, sheet.max_hp, editing.steps(saga, sheet, "hp"), tone
    )
    steps = Steps(
        editing.steps(saga, sheet, "shocks").down, tap(saga, shock.take_shock, sheet=sheet)
    )
    return (
        hp if sheet.max_hp else ui.text("No HP. Aim for the head.", tone="muted"),
        ui.gauge("Shock", sheet.shocks, sheet.shock_threshold, steps, "odd", round=True),
    )


def standing(sheet: Sheet) -> ui.Content:
    return ui.facts(f"EC {sheet.purse.tier}", sheet.purse.debt and f"owes {sheet.purse.debt}")


def weapons(sheet: Sheet) -> list[str]:
    return [f"{thing} {thing.damage}" for thing in sheet.gear if thing.damage]


def bonds_of(saga: Screen, sheet: Sheet) -> ui.Content:
    listed = (
        ui.item(
            Named(other.name, link("about", other)),
            ui.tag(other.fate, "bad") or ui.tag(tie.role_of(other.id)),
            note=tie.text,
        )
        for tie, other in bonds.ties_of(saga, sheet)
    )
    written = (ui.item(one.text, ui.tag("not in town yet")) for one in sheet.written_bonds)
    return ui.items(listed, written, empty="No Bonds yet.")


def place(it: Locale) -> ui.Content:
    thriving = it.standing == "Town" and ui.text("Doing just fine, thank you.", tone="muted")
    return ui.stack(
        ui.text(ui.terms(it.summary), tone="label"),
        ui.heading(Named(it.name, link("about", it))),
        ui.text(it.problem) or thriving,
        css="place",
    )


def trail(steps: Iterable[str], at: int) -> ui.Content:
    """`at` is counted from 1."""
    return ui.drawing("southern_gothic/trail.html", (tuple(steps), at))


def pool(left: Sequence[int], spent: Sequence[int] = ()) -> ui.Content:
    used = ui.row("Spent", map(ui.die, spent), css="pool spent") if spent else None
    return ui.row(map(ui.die, left), css="pool"), used


def stand_in(saga: Screen, table: Table[Any]) -> ui.Content:
    return ui.stand_in(saga.table(table).stand_in)


def into_a_fight(saga: Screen, sheet: Sheet) -> Button | None:
    if not has_a_body(sheet):
        return None
    joining = tap(saga, fight_moves.join_fight, sheet=sheet)
    return joining or tap(saga, fight_moves.start_fight, "Fight them", foes=[sheet])
