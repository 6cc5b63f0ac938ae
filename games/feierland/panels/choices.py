"""What a player has yet to choose: a new character, step by step, and what their levels bring."""

from collections.abc import Iterator

from games.common import paper
from games.common.editing import add_item, opener
from games.engine import Screen, ask, form, signed, tap, ui
from games.feierland.magic import spells
from games.feierland.model.classes import BOONS, SKILLS, Boon, Calling
from games.feierland.model.sheet import Sheet
from games.feierland.panels import companions
from games.feierland.party import creation, followers, levels, packs
from games.feierland.rolls import checks

PITCHES = {
    Calling.FIGHTER: "d10 HP, +1 attack, a larger damage die, and another swing when a foe drops.",
    Calling.MAGICIAN: "d6 HP. Prepared spells, and channelling when they run out. No armour.",
    Calling.ROGUE: "d6 HP. Four skills, local contacts, and a dangerous second try.",
    Calling.CLERIC: "d6 HP. Cures and miracles with no preparing, icon in hand.",
}


def newcomer(saga: Screen) -> ui.Content:
    seat = {} if saga.is_gm else {"seat": saga.seat}
    dead = saga.all(Sheet, owner=saga.seat.id, shelf="gone", last=1)
    by_hand = ui.card(
        "",
        ui.heading("Another boat comes in"),
        ui.text("Roll six attributes, pick a class, and turn out your pockets.", tone="muted"),
        form(saga, creation.roll_up, **seat),
    )
    quick = [tap(saga, creation.quick_character, one, calling=one, **seat) for one in Calling]
    quick.append(tap(saga, creation.quick_character, "Let the dice decide", **seat))
    at_once = ui.card("Or be ready in one tap", ui.drawing("feierland/named.html", tuple(quick)))
    graves = [companions.grave_of(saga, one) for one in dead]
    return graves, ui.columns(by_hand, ui.stack(at_once, paper.button(saga)))


def draft(saga: Screen, sheet: Sheet) -> ui.Content:
    tiles = []
    for attribute, score in sheet.attributes.items():
        reroll = ask(saga, creation.reroll_attribute, sheet=sheet, attribute=attribute)
        tiles.append(ui.tile(f"{attribute} {signed(sheet.modifier(attribute))}", score, reroll))
    hint = reroll and ui.text("You may tap one score to roll it again.", tone="muted")
    rename = ui.quiet(opener(saga, sheet, "name", f"Rename {sheet}"))
    scores = ui.card("1 · Attributes", ui.tiles(tiles), hint, side=rename)
    if not sheet.class_levels:
        return ui.columns(scores, ui.card("2 · Class", _classes(saga, sheet)))
    hp = ui.bold(ui.terms(f"{sheet.first_class or sheet.summary}, {sheet.max_hp} HP"))
    chosen = ui.text(", ".join(map(str, [*sheet.skills, *sheet.magic.spells])))
    reroll = tap(saga, creation.reroll_hp, sheet=sheet)
    calling = ui.card("2 and 3 · Class and HP", ui.line(hp, reroll), chosen)
    return ui.columns(ui.stack(scores, calling, owed(saga, sheet)), ui.stack(_stuff(saga, sheet)))


def _classes(saga: Screen, sheet: Sheet) -> Iterator[ui.Content]:
    for calling, pitch in PITCHES.items():
        choose = tap(saga, creation.choose_class, sheet=sheet, calling=calling)
        yield ui.button(choose, ui.bold(calling), ui.small(pitch), css="offer")


def _stuff(saga: Screen, sheet: Sheet) -> Iterator[ui.Content]:
    stuff = [*sheet.weapons, *(one for one in sheet.gear if not one.curious)]
    yield ui.card(
        "4 · Stuff",
        ui.text(ui.bold(sheet.trade and f"{sheet.trade}:"), " · ".join(map(str, stuff))),
        ui.row(
            ui.accent(tap(saga, creation.take_stuff, sheet=sheet)),
            ask(saga, packs.add_weapon, sheet=sheet),
            ask(saga, add_item, "Write in an item", record=sheet, field="gear"),
            ask(saga, packs.wear, sheet=sheet),
            fill=True,
        ),
        side=ui.stand_in(saga.table(followers.TRADES).stand_in),
    )
    high = tap(saga, creation.take_curio, "Roll high", sheet=sheet, tens="high")
    low = tap(saga, creation.take_curio, "Roll low", sheet=sheet, tens="low")
    yield ui.card(
        "5 · A curious item, if you like",
        (ui.text(one.name, tone="odd") for one in sheet.gear if one.curious),
        ui.row(high, low, fill=True),
        side=ui.stand_in(saga.table(creation.CURIOS).stand_in),
    )
    yield ui.primary(tap(saga, creation.step_ashore, sheet=sheet))


def owed(saga: Screen, sheet: Sheet) -> ui.Content:
    """A card for each choice that is earned and not yet made, for whoever may make it."""
    if sheet.fate or not saga.viewer.acts_for(sheet):
        return None
    return ui.on_screen(
        ui.card("", ui.heading(title), ui.row(buttons, fill=True), tone="accent")
        for title, buttons in _owed(saga, sheet)
    )


def _owed(saga: Screen, sheet: Sheet) -> Iterator[tuple[str, ui.Content]]:
    if sheet.is_adventurer and not sheet.draft and levels.has_earned_a_level(sheet):
        classes = [
            ask(saga, levels.level_up, f"{calling} {level + 1}", sheet=sheet, calling=calling)
            for calling, level in sheet.levels.items()
        ]
        yield f"Level {sheet.class_levels + 1} is yours. Take it in any class.", classes
    for calling in levels.picks_owed(sheet)[:1]:
        picks = []
        for boon in BOONS[calling]:
            offer = ask if boon is Boon.ATTRIBUTE else tap
            picks.append(offer(saga, levels.take_pick, boon, sheet=sheet, boon=boon))
        yield f"Take your {calling}'s third-level pick", picks
    if due := levels.skills_owed(sheet):
        held = checks.skills_of(sheet)
        skills = [
            tap(saga, levels.take_skill, name + " again" * (name in held), sheet=sheet, name=name)
            for name in dict.fromkeys([*SKILLS, *held])
            if levels.may_take(sheet, name)
        ]
        other = ask(saga, levels.take_skill, "Something else…", sheet=sheet)
        yield f"Choose a skill ({len(due)} to go)", (skills, other)
    if room := spells.spells_to_learn(sheet):
        name = ask(saga, spells.learn_spell, "Name a spell", sheet=sheet, calling=Calling.MAGICIAN)
        roll = tap(saga, creation.roll_spells, "Roll first-level ones", sheet=sheet)
        stand_in = ui.span(ui.stand_in(saga.table(creation.FIRST_SPELLS).stand_in))
        yield f"Room for {room} more in your spellbook", (name, roll, stand_in)
