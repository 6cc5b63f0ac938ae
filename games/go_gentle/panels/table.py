"""The GM's Table: the fight and the party's cards."""

from functools import partial

from games.common import party
from games.engine import Screen, ask, signed, ui
from games.go_gentle.harm import wounds
from games.go_gentle.model.ageing import age_penalty
from games.go_gentle.model.sheet import Sheet
from games.go_gentle.panels.builder import ways_in
from games.go_gentle.panels.health import tags_of, tally, track
from games.go_gentle.rolls.tasks import call_roll
from games.kit import encounter, fight_moves, fight_panels


def gm_buttons(saga: Screen) -> ui.Content:
    return ask(saga, call_roll), ask(saga, fight_moves.start_fight)


@ui.panel
def table(saga: Screen) -> ui.Content:
    return fight_panels.fight(), party_cards(encounter.is_on(saga))


@ui.panel
def party_cards(saga: Screen, is_fighting: bool = False) -> ui.Content:
    """In a fight they leave out what the rows show."""
    return party.cards(saga, lambda sheet: card(sheet, is_fighting), partial(ways_in, saga))


@ui.panel
def card(saga: Screen, sheet: Sheet, is_fighting: bool) -> ui.Content:
    traits = (
        ui.tile(
            trait.name,
            signed(trait.rating),
            ask(saga, call_roll, preset={"sheets": [sheet], "reason": trait.name}),
            whose=sheet.name,
        )
        for trait in sheet.traits
    )
    for_age = age_penalty(sheet, saga.now)
    about = " · ".join([sheet.summary, *([f"age {signed(-for_age)}"] if for_age else [])])
    rest = not is_fighting and _between_fights(saga, sheet)
    return party.member(saga, sheet, ui.tiles(traits, tight=True), rest, goal=about)


def _between_fights(saga: Screen, sheet: Sheet) -> ui.Content:
    hurt = ask(saga, wounds.deal_damage, "Hurt", sheet=sheet)
    return (
        ui.text(
            (ui.span(power.name, tone="power") for power in sheet.powers),
            (ui.span(flaw.name, tone="flaw") for flaw in sheet.flaws),
        ),
        tally(saga, sheet, "damage", "Damage"),
        track(sheet),
        tally(saga, sheet, "condition_penalty", "Condition Penalty"),
        ui.line(tags_of(sheet), ui.about(sheet.name, hurt)),
    )
