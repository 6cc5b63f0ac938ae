"""The GM's Table, and the buttons above it."""

from games.common import paper, party
from games.engine import Screen, Seat, ask, tap, ui
from games.kit import encounter, fight_panels
from games.old_gods import calls, intrusions, xp
from games.old_gods.characters import creation, cyphers
from games.old_gods.combat import bestiary
from games.old_gods.health import harm, recovery
from games.old_gods.importing import foundry, pasting
from games.old_gods.model import ruleset
from games.old_gods.model.belongings import Stat
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels import standing

TRAIN_HOPPING = {"stat": Stat.SPEED, "difficulty": 3, "hindered": 1, "about": "Train hopping"}


def gm_buttons(saga: Screen) -> ui.Content:
    fight = ask(saga, bestiary.make_creature, "Start a fight", preset={"fights": True})
    return ask(saga, calls.call_roll), encounter.is_calm(saga) and fight


def time_buttons(saga: Screen) -> ui.Content:
    return [tap(saga, recovery.rest_party, f"Rest {it}", length=it) for it in recovery.MINUTES]


@ui.panel
def table_tab(saga: Screen) -> ui.Content:
    """It reads no sheet, so that a hit leaves it alone."""
    rules = ruleset.in_force(saga).name
    setting_up = ask(saga, ruleset.choose_rules), ask(saga, pasting.paste_abilities)
    seldom = ui.row(setting_up), ui.row(ways_in(saga))
    if encounter.is_on(saga):
        # Folded, so that there is room for six foes' blows to wait on the rows.
        rest = ui.folded("XP, setting up, and anyone else", party_cards(), whole_party(), seldom)
        return fight_panels.fight(), complication(), rest
    return (
        party_cards(),
        ui.columns(complication(), whole_party()),
        ui.folded(f"Setting up · {rules} rules", seldom),
    )


def ways_in(saga: Screen, **seat: Seat) -> ui.Content:
    return (
        ask(saga, creation.quick_character, "Make one at random", **seat),
        ask(saga, creation.make_character, **seat),
        ask(saga, creation.claim_character, **seat),
        ask(saga, foundry.import_character, **seat),
        paper.button(saga),
    )


@ui.panel
def party_cards(saga: Screen) -> ui.Content:
    return party.cards(
        saga, card, lambda seat: ui.folded("Make one for them", ui.row(ways_in(saga, seat=seat)))
    )


@ui.panel
def card(saga: Screen, sheet: Sheet) -> ui.Content:
    """Whoever is in the fight has a row there instead."""
    if encounter.fighter_of(saga, sheet):
        return None
    goal = next((arc.name for arc in sheet.arcs if not arc.finished), "")
    pools = (
        ui.tile(
            stat,
            pool.points,
            standing.call_on(saga, sheet, stat),
            of=pool.most,
            tone="" if pool.points else "bad",
            whose=sheet.name,
        )
        for stat, pool in sheet.pools.items()
    )
    left = len(recovery.RECOVERIES) - sheet.recoveries
    recoveries = ui.pips("Recoveries left", left, len(recovery.RECOVERIES), "good", round=True)
    carried = f"Cyphers {len(sheet.cyphers)}/{sheet.cypher_limit}"
    buttons = ui.about(
        sheet.name,
        ask(saga, intrusions.intrude, "Intrude", sheet=sheet),
        ask(saga, harm.take_damage, "Damage", sheet=sheet),
        ask(saga, cyphers.hand_out, carried, sheet=sheet),
        ask(saga, xp.complete_step, "Arc step", sheet=sheet) if goal else None,
    )
    return party.member(
        saga,
        sheet,
        ui.tiles(pools, tight=True),
        ui.line(ui.small(" · ".join(standing.numbers(sheet))), ui.small("Rests", recoveries)),
        ui.row(standing.track(sheet), standing.at_work(saga, sheet)),
        ui.row(buttons, fill=True, css="snug"),
        goal=goal,
    )


@ui.panel
def complication(saga: Screen) -> ui.Content:
    text = intrusions.idea(saga)
    if encounter.is_on(saga):
        # Intrude offers whom to put it on, so a hit need not redraw this.
        draw = tap(saga, intrusions.draw_complication, "Another" if text else "Draw one")
        buttons = draw, ask(saga, intrusions.intrude, "Intrude")
        return ui.card("", ui.line(text or "A complication", buttons), css="in-brief")
    targets = saga.party(Sheet) if text else []
    return ui.card(
        "A complication",
        ui.text(text, tone="quote") or ui.text("Read one before you offer it.", tone="muted"),
        ui.row(
            tap(saga, intrusions.draw_complication, "Draw another" if text else "Draw one"),
            (tap(saga, intrusions.intrude, f"On {one.first_name}", sheet=one) for one in targets),
        ),
        side=ui.stand_in(saga.table(intrusions.COMPLICATIONS).stand_in),
    )


@ui.panel
def whole_party(saga: Screen) -> ui.Content:
    buttons = (
        tap(saga, xp.award_xp, "Discovery +1 XP"),
        ask(saga, xp.award_xp, preset={"reason": "an adventure", "xp": 2}),
        ask(saga, calls.call_roll, "Hop a moving train", preset=TRAIN_HOPPING),
    )
    return ui.card("The whole party", ui.row(buttons))
