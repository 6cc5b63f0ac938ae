"""The Growth page: benefits, arcs, skills and new abilities."""

from games.common.editing import add_item, opener, steps
from games.engine import Move, Named, Screen, ask, link, tap, ui
from games.old_gods import journal, xp
from games.old_gods.characters import abilities, advancement
from games.old_gods.model.sheet import TOP_TIER, Sheet

# What each benefit gives, and the move that buys it.
BENEFITS: dict[str, tuple[str, Move[...]]] = {
    "Pools": ("+4 Pool points", advancement.raise_pools),
    "Edge": ("+1 Edge", advancement.raise_edge),
    "Effort": ("+1 Effort", advancement.raise_effort),
    "Skill": ("A new skill", advancement.train_skill),
}


def can_buy(sheet: Sheet) -> bool:
    return sheet.xp >= advancement.PRICE and len(sheet.benefits) < len(BENEFITS)


@ui.panel
def growth_tab(saga: Screen) -> ui.Content:
    sheet = saga.played(Sheet)
    return sheet and growth(sheet)


@ui.panel
def growth(saga: Screen, sheet: Sheet) -> ui.Content:
    can_pick = bool(abilities.open_to(saga, sheet))
    learning = ui.row(
        can_pick and ask(saga, abilities.pick_ability, sheet=sheet),
        ask(saga, abilities.write_ability, sheet=sheet),
        fill=True,
    )
    stand_in = ui.stand_in(saga.table(abilities.ABILITIES).stand_in)
    return ui.stack(
        _benefits(saga, sheet, can_pick=can_pick),
        _arcs(saga, sheet),
        _skills(saga, sheet),
        ui.card("Abilities from your type and focus", learning, side=stand_in, css="no-print"),
        sheet.journal and _journal(saga, sheet),
    )


def _benefits(saga: Screen, sheet: Sheet, *, can_pick: bool) -> ui.Content:
    css = "accent" * can_buy(sheet)
    benefits = (
        ui.item(
            gain,
            note=move.label,
            side=ui.tag("bought" * (benefit in sheet.benefits), "good")
            or ui.about(gain, ask(saga, move, "Buy", sheet=sheet), css=css),
        )
        for benefit, (gain, move) in BENEFITS.items()
    )
    instead = ui.row(
        ask(saga, advancement.toughen, sheet=sheet),
        can_pick and ask(saga, advancement.buy_ability, "New ability", sheet=sheet),
    )
    ahead = f"All four bring Tier {sheet.tier + 1}." * (sheet.tier < TOP_TIER)
    bought = ui.pips("Benefits", len(sheet.benefits), len(BENEFITS), "good", round=True)
    held = f"{sheet.xp} XP"
    return ui.card(
        "",
        ui.line(
            (ui.bold(ui.terms(f"Tier {sheet.tier}"), tone="display"), bought),
            ui.counter("XP", held, steps(saga, sheet, "xp")) if saga.is_gm else ui.terms(held),
        ),
        ui.text(f"Each benefit costs {advancement.PRICE} XP.", ahead, tone="muted"),
        ui.items(benefits),
        instead and ui.on_screen(ui.small("In place of the skill"), instead),
    )


def _arcs(saga: Screen, sheet: Sheet) -> ui.Content:
    arcs = (
        ui.item(it.name, ui.tag("finished", "good"))
        if it.finished
        else ui.item(
            it.name,
            ui.tag(f"steps: {it.steps}"),
            side=ask(saga, xp.complete_step, "Step done", sheet=sheet, arc=it),
        )
        for it in sheet.arcs
    )
    listed = ui.items(arcs, empty="Begin one: each step towards a goal of your own earns XP.")
    return ui.card("Arcs", listed, side=ui.quiet(ask(saga, xp.begin_arc, sheet=sheet)))


def _skills(saga: Screen, sheet: Sheet) -> ui.Content:
    skills = (
        ui.item(
            Named(it.name, f"{link('edit', sheet, item=it.id)}#item")
            if it in sheet.skills
            else it.name,
            side=ui.tag(it.standing, "bad" if it.standing == "inability" else "good"),
        )
        for it in sheet.skills_to_roll
    )
    add = ui.about("a skill", ask(saga, add_item, record=sheet, field="skills"), css="link")
    return ui.card("Skills", ui.items(skills), side=add)


def _journal(saga: Screen, sheet: Sheet) -> ui.Content:
    return ui.card(
        "Private notes",
        ui.text(sheet.journal, tone="note"),
        ui.row(opener(saga, sheet, "journal"), tap(saga, journal.move_journal, sheet=sheet)),
    )
