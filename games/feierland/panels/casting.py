"""A caster's spells and slots, on a tab of their own and on the sheet."""

from games.common.editing import switch
from games.engine import Screen, ask, signed, tap, ui
from games.feierland.magic import channelling, cures, spells
from games.feierland.model.classes import Calling
from games.feierland.model.sheet import Sheet
from games.feierland.model.spellbook import Spell
from games.feierland.party import packs


@ui.panel
def magic_tab(saga: Screen) -> ui.Content:
    sheet = saga.played(Sheet)
    if sheet and spells.traditions(sheet):
        return spellbook(sheet)
    return ui.empty("Spells come with a level of Magician or Cleric.")


@ui.panel
def spellbook(saga: Screen, sheet: Sheet) -> ui.Content:
    shown, magic = [], sheet.magic
    for calling in spells.traditions(sheet):
        known = {spell.level for spell in magic.spells if spell.calling is calling}
        levels = sorted({*known, *spells.slots(sheet, calling)})
        shown += [_circle(saga, sheet, calling, level) for level in levels]
    if sheet.levels[Calling.MAGICIAN] and sheet.armour.steps:
        undress = ui.quiet(ask(saga, packs.wear, sheet=sheet))
        shown.append(ui.text("A Magician cannot cast in armour.", undress, tone="hint"))
    if penalty := channelling.EACH_REPEAT * magic.channellings:
        shown.append(ui.text(f"The next channelling today is at {signed(penalty)}.", tone="hint"))
    icon = switch(saga, sheet, "magic.icon", "Icon back in hand", "Icon lost")
    return shown, ui.row(
        ask(saga, spells.learn_spell, sheet=sheet),
        ask(saga, spells.read_scroll, sheet=sheet),
        tap(saga, spells.detect_magic, sheet=sheet),
        ask(saga, spells.change_slots, sheet=sheet),
        sheet.levels[Calling.CLERIC] > 0 and icon,
        fill=True,
    )


def _circle(saga: Screen, sheet: Sheet, calling: Calling, level: int) -> ui.Content:
    """One class's spells of one level."""
    free = max(0, spells.unprepared_slots(sheet, level)) if calling is Calling.MAGICIAN else 0
    left, slots = spells.slots_left(sheet, calling, level), spells.slots(sheet, calling).get(level)
    listed = (_spell(saga, sheet, one, free) for one in sheet.magic.of(calling, level))
    return ui.card(
        f"{calling} · level {level}",
        free > 0 and ui.text(ui.terms(f"Slots to prepare: {free}."), tone="hint"),
        ui.items(listed, empty="No spell of this level yet. Add one."),
        side=(ui.terms("Slots"), ui.pips("Slots", left, slots, "good", round=True))
        if slots
        else None,
    )


def _spell(saga: Screen, sheet: Sheet, spell: Spell, free: int) -> ui.Content:
    left, is_arcane = spells.castings_left(sheet, spell), spell.calling is Calling.MAGICIAN
    lacking = "spent" if spell.spent or not is_arcane else "not prepared"
    text = {0: "Cast anyway", 1: "Cast"}.get(left, f"Cast ({left})")
    offer, move = (ask, cures.cast_cure) if spell.cure else (tap, spells.cast_spell)
    buttons: list[ui.Content] = []
    if spell.known and (left or saga.is_gm):
        cast = offer(saga, move, text, sheet=sheet, spell=spell)
        buttons.append(ui.button(cast, css="accent" if left else "link", name=f"Cast {spell}"))
    if is_arcane and spell.ever_cast and not left:
        buttons.append(ask(saga, channelling.channel, sheet=sheet, spell=spell))
    if spell.known and free:
        buttons.append(tap(saga, spells.prepare_spell, sheet=sheet, spell=spell))
    if is_arcane and spell.known and left:
        put_aside = tap(saga, spells.prepare_spell, "Put aside", sheet=sheet, spell=spell, by=-1)
        buttons.append(ui.about(spell.name, put_aside, css="link"))
    tag = "from a scroll" if not spell.known else "" if left else lacking
    return ui.item(spell.name, ui.tag(tag), note=spell.effect, side=buttons)
