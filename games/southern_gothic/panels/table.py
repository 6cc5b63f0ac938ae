"""God's Table: the fight, any trial or time jump, and the party."""

from games.common import paper, party
from games.engine import Screen, Seat, ask, form, link, tap, ui
from games.kit import encounter, fight_moves, fight_panels
from games.southern_gothic import aging
from games.southern_gothic.checks import attribute_tests, opposed
from games.southern_gothic.creation import new_character
from games.southern_gothic.law import trial
from games.southern_gothic.model import founding, health
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Grace
from games.southern_gothic.panels import courthouse, parts, town


def gm_buttons(saga: Screen) -> ui.Content:
    return founding.is_over(saga) and tap(saga, fight_moves.start_fight)


def time_buttons(saga: Screen) -> ui.Content:
    return tap(saga, aging.roll_time_jump) or ask(saga, aging.take_time_jump, "Take the time jump")


@ui.panel
def table_tab(saga: Screen) -> ui.Content:
    rolls = ask(saga, attribute_tests.call_test), ask(saga, opposed.oppose), ask(saga, trial.accuse)
    return (
        fight_panels.fight(),
        courthouse.trials(),
        time_jump(),
        party_cards(),
        ui.row(rolls, fill=True),
        town.the_weather(),
    )


@ui.panel
def time_jump(saga: Screen) -> ui.Content:
    rolled = saga.find(aging.TimeRoll)
    return rolled and ui.card(
        "Time jump",
        ui.row(map(ui.die, rolled.faces), ui.bold(str(sum(rolled.faces)), tone="number")),
        form(saga, aging.take_time_jump),
        side=ui.quiet(tap(saga, aging.drop_time_jump)),
        tone="accent",
        css="jump",
    )


@ui.panel
def party_cards(saga: Screen) -> ui.Content:
    is_fighting = encounter.is_on(saga)

    def newcomer(seat: Seat) -> ui.Content:
        whole = tap(saga, new_character.make_character, seat=seat)
        return ui.about(f"for {seat}", whole), paper.way_in(saga)

    return party.cards(saga, lambda sheet: party_card(sheet, is_fighting), newcomer)


@ui.panel
def party_card(saga: Screen, sheet: Sheet, is_fighting: bool) -> ui.Content:
    """In a fight it makes room for the rows, which show HP, Shock and states."""
    if draft := sheet.roots.draft:
        rest = tap(saga, new_character.finish_character, "Do the rest", sheet=sheet)
        ways = ui.go("Take the steps", link("create", sheet)), ui.about(f"for {sheet}", rest)
        return party.member(saga, sheet, ui.row(ways), goal=f"Still to finish, and on {draft.step}")
    scores = ui.tiles((_call(saga, sheet, one) for one in Attribute), tight=True)
    goal = next((one.text for one in sheet.goals if not one.done), "")
    if is_fighting:
        return party.member(saga, sheet, scores, goal=goal)
    fallen = sheet.grace is not Grace.PROTESTANT and ui.tag(sheet.grace or "", "odd")
    tags = fallen, health.tags(sheet), parts.reminders(saga, sheet)
    money = ui.small(f"{sheet.purse.wealth} Wealth ·", parts.standing(sheet))
    gauges = parts.gauges(saga, sheet)
    return party.member(saga, sheet, scores, gauges, ui.row(money, tags), goal=goal)


def _call(saga: Screen, sheet: Sheet, attribute: Attribute) -> ui.Content:
    call = ask(saga, attribute_tests.call_test, preset={"sheets": [sheet], "attribute": attribute})
    return ui.tile(attribute, sheet.score(attribute), call, whose=sheet.name)
