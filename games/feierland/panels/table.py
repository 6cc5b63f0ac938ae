"""The GM's Table: the fight, a card for each of the party, and the road."""

from games.common import party
from games.engine import Named, Screen, Seat, ask, link, tap, ui
from games.feierland.harm import hazards
from games.feierland.model import company
from games.feierland.model.sheet import Sheet
from games.feierland.panels import health
from games.feierland.party import creation, experience, followers, levels, rest
from games.feierland.rolls import calls
from games.kit import encounter, fight_moves, fight_panels


@ui.panel
def table_tab(saga: Screen) -> ui.Content:
    if encounter.is_on(saga):
        return fight_panels.fight(), cards(True)
    return cards(False), road()


@ui.panel
def cards(saga: Screen, in_a_fight: bool) -> ui.Content:
    def newcomer(seat: Seat) -> ui.Content:
        ready = ask(saga, creation.quick_character, "Ready-made character", seat=seat)
        return ask(saga, creation.roll_up, "Roll up a character", seat=seat), ready

    return party.cards(saga, lambda sheet: card(sheet, in_a_fight), newcomer)


@ui.panel
def card(saga: Screen, sheet: Sheet, in_a_fight: bool) -> ui.Content:
    scores = []
    for attribute, score in sheet.attributes.items():
        call = ask(saga, calls.call_roll, preset={"sheets": [sheet], "attribute": attribute})
        scores.append(ui.tile(attribute, score, None if sheet.draft else call, whose=sheet.name))
    rest_of_it = not (in_a_fight or sheet.draft) and _between_fights(saga, sheet)
    return party.member(saga, sheet, ui.tiles(scores, tight=True), rest_of_it)


def _between_fights(saga: Screen, sheet: Sheet) -> ui.Content:
    numbers = ui.facts(f"AC {sheet.ac}", f"{sheet.xp:,} XP", f"{sheet.rations} days' food")
    earned = levels.has_earned_a_level(sheet) and ui.tag("level earned", "good")
    led = (
        ui.text(Named(one.name, link("sheet", one)), ui.small(health.hp(one)), health.tags(one))
        for one in company.followers(saga, sheet)
    )
    buttons = ui.about(
        f"for {sheet}",
        ask(saga, hazards.take_damage, "Damage", sheet=sheet),
        tap(saga, followers.reaction_roll, "Reaction", sheet=sheet),
        ask(saga, experience.reward_deed, "XP", preset={"sheets": [sheet]}),
    )
    return (
        health.body(saga, sheet, ui.text(ui.small(numbers), health.tags(sheet), earned)),
        led,
        ui.row(buttons, ui.about(f"to {sheet}", health.aid_for(saga, sheet)), css="foot"),
    )


@ui.panel
def road(saga: Screen) -> ui.Content:
    journey = saga.the(rest.Journey)
    wild, water = journey.wild, "Water runs short" if journey.water else "Water is found"
    buttons = ui.row(
        tap(saga, rest.travel, "Reach town" if wild else "Set out", wild=not wild),
        wild and tap(saga, rest.travel, water, water=not journey.water),
        ask(saga, fight_moves.start_fight),
        ui.go("Pick a foe", link("foes")),
    )
    return ui.card("In the wilds, eating their own food" if wild else "In town, and fed", buttons)


def gm_buttons(saga: Screen) -> ui.Content:
    return ask(saga, calls.call_roll)


def time_buttons(saga: Screen) -> ui.Content:
    return ask(saga, rest.short_rest), ask(saga, rest.sleep)
