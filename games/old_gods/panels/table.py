"""The GM's Table, and the buttons above it."""

from games.common import calendar_panels, pages
from games.engine import Button, Screen, Slot, ask, link, on_offer, panel, tap, view
from games.kit import encounter, fight_panels
from games.old_gods import calls, intrusions, xp
from games.old_gods.characters import creation
from games.old_gods.combat import bestiary
from games.old_gods.health import recovery
from games.old_gods.importing import foundry, pasting
from games.old_gods.model import ruleset
from games.old_gods.model.belongings import Stat
from games.old_gods.model.sheet import party
from games.old_gods.panels.party import card

TRAIN_HOPPING = {"stat": Stat.SPEED, "difficulty": 3, "hindered": 1, "about": "Train hopping"}


def gm_buttons(saga: Screen) -> list[Button | None]:
    fight = ask(saga, bestiary.make_creature, "Start a fight", preset={"fights": True})
    return [ask(saga, calls.call_roll), fight if encounter.is_calm(saga) else None]


@view
class Layout:
    fight: Slot
    cards: tuple[Slot, ...]
    invite: str
    tools: tuple[Slot, ...]
    setting_up: Slot


@panel("old_gods/table/tab.html")
def table_tab(saga: Screen) -> Layout:
    """Any change to a sheet has this looked at again, so it only says which panels there are."""
    cards = tuple(map(card, party(saga)))
    tools = [complication(), whole_party()] if cards else []
    tools += [fight_panels.prepared_fights(), calendar_panels.coming_due(), calendar_panels.clock()]
    last = setting_up(not cards)
    return Layout(fight_panels.fight(), cards, link("invite"), tuple(tools), last)


@view
class Complication:
    stand_in: bool
    text: str
    buttons: tuple[Button, ...]


@panel("old_gods/table/complication.html")
def complication(saga: Screen) -> Complication:
    text = intrusions.idea(saga)
    draw = tap(saga, intrusions.draw_complication, "Draw another" if text else "Draw one")
    targets = party(saga) if text else []
    offers = [tap(saga, intrusions.intrude, f"On {one.first_name}", sheet=one) for one in targets]
    stand_in = saga.table(intrusions.COMPLICATIONS).stand_in
    return Complication(stand_in, text, on_offer(draw, *offers))


@panel("old_gods/table/whole_party.html")
def whole_party(saga: Screen) -> tuple[tuple[Button, ...], ...]:
    """Rows of buttons."""
    rests = [tap(saga, recovery.rest_party, f"Rest {it}", length=it) for it in recovery.MINUTES]
    others = on_offer(
        tap(saga, xp.award_xp, "Discovery +1 XP"),
        ask(saga, xp.award_xp, preset={"reason": "an adventure", "xp": 2}),
        ask(saga, calls.call_roll, "Hop a moving train", preset=TRAIN_HOPPING),
    )
    return on_offer(*rests), others


@view
class SettingUp:
    new_note: Button | None
    notes: str
    is_open: bool
    rules: str
    buttons: tuple[Button, ...]


@panel("old_gods/table/setting_up.html")
def setting_up(saga: Screen, is_open: bool) -> SettingUp:
    return SettingUp(
        new_note=ask(saga, pages.add_page, "Start a page of notes", sort="note"),
        notes=link("pages"),
        is_open=is_open,
        rules=ruleset.in_force(saga).name,
        buttons=on_offer(
            ask(saga, ruleset.choose_rules),
            ask(saga, pasting.paste_abilities),
            ask(saga, creation.make_character),
            ask(saga, creation.quick_character, "Make one at random"),
            ask(saga, creation.claim_character),
            ask(saga, foundry.import_character),
        ),
    )
