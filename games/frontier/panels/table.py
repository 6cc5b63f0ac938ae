"""The Raconteur's Table, and the posse's cards."""

from games.common import paper, party
from games.engine import Screen, Seat, ask, ui
from games.frontier import checks, creation, folks, quest, scrap, wounds
from games.frontier.combat import joining
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import Attribute
from games.frontier.panels import health
from games.frontier.panels.quest import the_task
from games.kit import encounter, fight_panels


def gm_buttons(saga: Screen) -> ui.Content:
    return ask(saga, checks.call_check)


@ui.panel
def table_tab(saga: Screen) -> ui.Content:
    return fight_panels.fight(), under_the_fight()


@ui.panel
def under_the_fight(saga: Screen) -> ui.Content:
    if encounter.is_on(saga):
        return ui.stack(cards(True), css="in-a-fight")
    first = {"foe": saga.table(folks.FOES).texts[0]}
    buttons = (
        ui.accent(ask(saga, joining.start_fight, named=[], preset=first)),
        ask(saga, quest.send_dream),
        ask(saga, scrap.award_scrap),
    )
    return cards(False), ui.row(buttons, fill=True), the_task()


@ui.panel
def posse_tab(saga: Screen) -> ui.Content:
    body_hp = saga.the(creation.HouseRules).body_hp
    return cards(False), ui.row(
        ask(saga, scrap.award_scrap),
        ask(saga, creation.teach_skill),
        ask(saga, creation.make_character, "Make a character for a seat"),
        ask(saga, creation.set_body_hp, f"Body HP is {body_hp}"),
    )


@ui.panel
def cards(saga: Screen, in_a_fight: bool) -> ui.Content:
    def newcomer(seat: Seat) -> ui.Content:
        return ask(saga, creation.make_character, "Make one", seat=seat), paper.button(saga)

    return party.cards(saga, lambda sheet: card(sheet, in_a_fight), newcomer)


@ui.panel
def card(saga: Screen, sheet: Sheet, in_a_fight: bool) -> ui.Content:
    tiles = ui.tiles((_call(saga, sheet, one) for one in Attribute), tight=True)
    about = f"{sheet.summary} · {', '.join(sheet.skills)}".strip(" ·")
    return party.member(saga, sheet, tiles, not in_a_fight and wounds_of(saga, sheet), goal=about)


def wounds_of(saga: Screen, sheet: Sheet) -> ui.Content:
    hp = ui.pips("HP", sheet.hp, sheet.max_hp), ui.bold(f"{sheet.hp}/{sheet.max_hp}")
    hurt = ui.about(sheet.name, ask(saga, wounds.take_damage, "Hurt", sheet=sheet))
    state = ui.stack(ui.line(hp, hurt), ui.row(health.tags(saga, sheet)), css="grow")
    return ui.row(health.figure(sheet), state, css="wounds in-brief")


def _call(saga: Screen, sheet: Sheet, attribute: Attribute) -> ui.Content:
    call = ask(saga, checks.call_check, attribute=attribute, preset={"sheets": [sheet]})
    return ui.tile(attribute.short, sheet.score(attribute), call, whose=sheet.name)
