"""The GM's Table, and the buttons above it."""

from games.common import paper, party
from games.engine import Screen, Seat, ask, tap, ui
from games.kit import encounter, fight_panels
from games.old_gods import calls, intrusions, xp
from games.old_gods.characters import creation, cyphers
from games.old_gods.combat import bestiary
from games.old_gods.health import harm, recovery
from games.old_gods.importing import foundry, pasting
from games.old_gods.model import ruleset, workings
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
    return (
        fight_panels.fight(),
        party_cards(),
        ui.columns(complication(), whole_party()),
        ui.folded(f"Setting up · {rules} rules", ui.row(setting_up), ui.row(ways_in(saga))),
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
    goal = next((arc.name for arc in sheet.arcs if not arc.finished), "")
    intrude = ask(saga, intrusions.intrude, "Intrude", sheet=sheet)
    if encounter.fighter_of(saga, sheet):
        at_work = [one.name for one in workings.upon(saga, sheet)]
        numbers = ui.small(" · ".join([*standing.numbers(sheet), *at_work]))
        brief = ui.row(numbers, ui.about(sheet.name, intrude, css="link"), css="in-brief")
        return party.member(saga, sheet, brief, goal=goal)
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
        intrude,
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
    # In a fight, each card's Intrude offers it, and a hit need not redraw this.
    targets = saga.party(Sheet) if text and encounter.is_calm(saga) else []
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
