"""A character's sheet. Someone who does not play them sees only what has come out."""

from games.common import editing, pages, party, saved_rolls
from games.engine import Named, Screen, ask, link, signed, spell_date, tap, ui
from games.kit import encounter, fight_panels
from games.southern_gothic import removal
from games.southern_gothic.checks import attribute_tests, growth, opposed, prayer
from games.southern_gothic.combat import attacks, bestiary, chess
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model import death, health
from games.southern_gothic.model.sheet import WOLF_BONUS, Goal, Sheet, has_a_body
from games.southern_gothic.model.traits import Attribute, Nature
from games.southern_gothic.panels import courthouse, gear, parts, powers
from games.southern_gothic.supernatural import cult_members, turning, vampires, witches, zombies
from games.southern_gothic.town import killer

GOALS_MET_SHOWN = 3


def at_a_glance(saga: Screen, sheet: Sheet) -> ui.Content:
    if sheet.roots.draft:
        return None
    numbers = ui.facts(
        sheet.max_hp and f"{health.name_of_hp(sheet)} {sheet.hp}/{sheet.max_hp}",
        f"Shock {sheet.shocks}/{sheet.shock_threshold}",
        f"{sheet.purse.wealth} Wealth",
    )
    return ui.span(numbers), health.tags(sheet)


@ui.panel
def sheet_tab(saga: Screen) -> ui.Content:
    sheet = saga.sheet(Sheet)
    if sheet is None and saga.is_gm:
        return ui.empty("Choose someone on", Named("the Table.", link("table")))
    if sheet is None:
        return ui.empty("You have no character just now.", Named("Make one.", link("create")))
    is_mine, heading = saga.viewer.acts_for(sheet), party.heading(saga, sheet)
    scenes = not heading and (fight_panels.fight(), courthouse.trials())
    first = (
        ui.tiles(_score(saga, sheet, attribute) for attribute in Attribute),
        is_mine and (_actions(saga, sheet), powers.of(saga, sheet)),
        ui.row(health.tags(sheet) if heading else None, parts.reminders(saga, sheet)),
        (is_mine or not sheet.is_npc) and ui.card("", _numbers(saga, sheet)),
    )
    # The Gear tab is for the character who is in play.
    has_no_gear_tab = is_mine and heading
    second = (
        _goals(saga, sheet),
        _soul(saga, sheet),
        not heading and saved_rolls.saved_rolls(),
        ui.row(is_mine and _between_scenes(saga, sheet), party.links(saga, sheet), fill=True),
        saga.is_gm and hand_of_god(sheet),
    )
    return (
        heading,
        scenes,
        ui.columns(ui.stack(first), ui.stack(second)),
        has_no_gear_tab and ui.columns(ui.stack(gear.carried(sheet)), ui.stack(gear.purse(sheet))),
        is_mine and ui.on_paper(not heading and gear.in_brief(saga, sheet), printed_bonds(sheet)),
    )


def _score(saga: Screen, sheet: Sheet, attribute: Attribute) -> ui.Content:
    score = sheet.score(attribute)
    built_in = {
        "vibe": sheet.vibe_changes.get(attribute, 0),
        "wolf": WOLF_BONUS * (score > sheet.attributes[attribute]),
    }
    on_top = attribute_tests.standing_modifiers(sheet, attribute)
    reasons = [f"with {signed(n)} {why}" for why, n in built_in.items() if n]
    reasons += [f"{signed(n)} {why}" for why, n in on_top.items() if n]
    has_rotted = sheet.nature is Nature.ZOMBIE and not score
    test = ask(saga, attribute_tests.attribute_test, sheet=sheet, attribute=attribute)
    return ui.tile(attribute, score, test, note="rotted" if has_rotted else ", ".join(reasons))


def _actions(saga: Screen, sheet: Sheet) -> ui.Content:
    # In a fight, its head has a player's attacks while it is their turn.
    may_attack = has_a_body(sheet) and (saga.is_gm or encounter.is_calm(saga))
    return ui.row(
        may_attack and ask(saga, attacks.attack, sheet=sheet),
        not sheet.fate and ask(saga, opposed.oppose, sheet=sheet),
        ask(saga, prayer.pray, sheet=sheet),
        may_attack and ui.accent(ask(saga, attacks.call_cats, sheet=sheet)),
        ask(saga, health.seek_care, sheet=sheet),
        ui.danger(ask(saga, zombies.amputate, sheet=sheet)),
        ask(saga, prison.bench, sheet=sheet) or tap(saga, prison.unbench, sheet=sheet),
        fill=True,
    )


def _numbers(saga: Screen, sheet: Sheet) -> ui.Content:
    if not saga.viewer.acts_for(sheet):
        return parts.gauges(saga, sheet)
    thirst, cash = (editing.steps(saga, sheet, field) for field in ("hankering", "purse.wealth"))
    is_unpaid = not (saga.session or sheet.is_npc)
    return (
        parts.gauges(saga, sheet),
        sheet.nature is Nature.VAMPIRE
        and ui.gauge("Hankerin'", sheet.hankering, vampires.MOST_HANKERING, thirst, "odd"),
        ui.line(
            (ui.terms("Wealth"), ui.small(parts.standing(sheet))),
            ui.counter("Wealth", sheet.purse.wealth, cash),
        ),
        is_unpaid and ui.small(ui.terms("Pay comes when God starts the first Gothic.")),
    )


def _goals(saga: Screen, sheet: Sheet) -> ui.Content:
    is_mine = saga.viewer.acts_for(sheet)
    goals = sheet.goals if is_mine else sheet.known_goals
    met = [goal.text for goal in goals if goal.done][-GOALS_MET_SHOWN:]
    add = ask(saga, editing.add_item, "Add a Goal", record=sheet, field="goals")
    return ui.card(
        "Goals",
        ui.items(
            (_goal(saga, sheet, goal) for goal in goals if not goal.done),
            (ui.item(ui.span(text, tone="met"), ui.tag("got it", "good")) for text in met),
            empty="Nothing to sin for yet." * is_mine,
        ),
        side=not sheet.fate and ui.quiet(add),
        css="goals",
    )


def _goal(saga: Screen, sheet: Sheet, goal: Goal) -> ui.Content:
    ways = ui.quiet(
        ask(saga, growth.achieve_goal, sheet=sheet, goal=goal),
        editing.opener(saga, sheet, f"goals.{goal.id}.text", "Reword"),
        ask(saga, growth.reveal_goal, sheet=sheet, goal=goal),
    )
    return ui.item(goal.text, not growth.is_known(sheet, goal) and ui.tag("secret"), side=ways)


def _soul(saga: Screen, sheet: Sheet) -> ui.Content:
    confess = ask(saga, growth.reveal_grace, "Reveal", sheet=sheet)
    unmask = ask(saga, cult_members.expose_cultist, sheet=sheet)
    born = f"born {spell_date(sheet.born)}" if sheet.born and not sheet.fate else ""
    listed = ui.items(
        sheet.vibe and ui.item(sheet.vibe, note=ui.terms(sheet.vibe.effect)),
        sheet.grace
        and ui.item(
            ui.terms(f"Grace: {sheet.grace}"),
            not sheet.grace_known and ui.tag("secret"),
            side=ui.button(confess, css="link", name="Reveal your Grace"),
        ),
        sheet.roots.cult_rank
        and ui.item(ui.terms(f"Cult: {sheet.roots.cult_rank}"), side=ui.quiet(unmask)),
        born and ui.item(f"Aged {sheet.age_on(saga.now)}", ui.small(born)),
    )
    return ui.card("Body and soul", listed)


def _between_scenes(saga: Screen, sheet: Sheet) -> ui.Content:
    benched = [] if saga.is_gm else saga.all(Sheet, owner=saga.seat.id, shelf="npcs")
    return (
        (saga.session > 1 or saga.is_gm) and ask(saga, growth.improve, sheet=sheet),
        [
            ui.go(f"{one}, {one.custody}", link("sheet", one))
            for one in benched
            if one.id != sheet.id
        ],
    )


@ui.panel
def printed_bonds(saga: Screen, sheet: Sheet) -> ui.Content:
    return ui.card("Bonds", parts.bonds_of(saga, sheet))


@ui.panel
def hand_of_god(saga: Screen, sheet: Sheet) -> ui.Content:
    buttons = ui.row(
        parts.into_a_fight(saga, sheet),
        tap(saga, pages.reveal_page, subject=sheet),
        tap(saga, bestiary.keep_foe, sheet=sheet),
        ask(saga, chess.touch_of_death, sheet=sheet),
        ask(saga, trial.accuse, sheet=sheet),
        tap(saga, prison.set_free, sheet=sheet),
        ask(saga, turning.lay_curse, "Curse", sheet=sheet),
        ask(saga, turning.lift_curses, sheet=sheet),
        sheet.witch and ask(saga, witches.gather_coven, preset={"sisters": [sheet]}),
        ui.danger(ask(saga, death.smite, sheet=sheet)),
        tap(saga, death.raise_ghost, sheet=sheet),
        tap(saga, killer.killer_returns, sheet=sheet),
        ui.danger(ask(saga, removal.delete_character, sheet=sheet)),
    )
    return ui.card("The hand of God", buttons, css="no-print")
