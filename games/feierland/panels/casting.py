"""A caster's spells and slots, on a tab of their own and on the sheet."""

from games.common.editing import edit
from games.engine import Button, Screen, Slot, ask, on_offer, panel, tap, view
from games.feierland.magic import channelling, cures, spells
from games.feierland.model.classes import Calling
from games.feierland.model.sheet import Sheet
from games.feierland.model.spellbook import Spell
from games.feierland.panels import people
from games.feierland.party import packs


@view
class Listed:
    name: str
    tag: str
    effect: str
    is_ready: bool
    cast: Button | None
    others: tuple[Button, ...]
    put_aside: Button | None


@view
class Circle:
    """One class's spells of one level."""

    title: str
    slots_left: int
    slots: int
    to_prepare: int
    spells: tuple[Listed, ...]


@view
class Spellbook:
    circles: tuple[Circle, ...]
    undress: Button | None
    next_channelling: int
    buttons: tuple[Button, ...]
    find_icon: Button | None


@panel("feierland/one_panel.html")
def magic_tab(saga: Screen) -> Slot | str:
    sheet = people.played(saga)
    if sheet and spells.traditions(sheet):
        return spellbook(sheet)
    return "Spells come with a level of Magician or Cleric."


@panel("feierland/magic.html")
def spellbook(saga: Screen, sheet: Sheet) -> Spellbook:
    circles = []
    for calling in spells.traditions(sheet):
        known = {spell.level for spell in sheet.magic.spells if spell.calling is calling}
        levels = sorted({*known, *spells.slots(sheet, calling)})
        circles += [_circle(saga, sheet, calling, level) for level in levels]
    is_armoured = sheet.levels[Calling.MAGICIAN] and sheet.armour.steps
    has_icon, icon = sheet.magic.icon, None
    if sheet.levels[Calling.CLERIC]:
        text = "Icon lost" if has_icon else "Icon back in hand"
        icon = tap(saga, edit, text, record=sheet, field="magic.icon", value=not has_icon)
    return Spellbook(
        circles=tuple(circles),
        undress=ask(saga, packs.wear, sheet=sheet) if is_armoured else None,
        next_channelling=channelling.EACH_REPEAT * sheet.magic.channellings,
        buttons=on_offer(
            ask(saga, spells.learn_spell, sheet=sheet),
            ask(saga, spells.read_scroll, sheet=sheet),
            tap(saga, spells.detect_magic, sheet=sheet),
            ask(saga, spells.change_slots, sheet=sheet),
            icon if has_icon else None,
        ),
        find_icon=None if has_icon else icon,
    )


def _circle(saga: Screen, sheet: Sheet, calling: Calling, level: int) -> Circle:
    free = max(0, spells.unprepared_slots(sheet, level)) if calling is Calling.MAGICIAN else 0
    return Circle(
        title=f"{calling} · level {level}",
        slots_left=spells.slots_left(sheet, calling, level),
        slots=spells.slots(sheet, calling).get(level, 0),
        to_prepare=free,
        spells=tuple(_listed(saga, sheet, one, free) for one in sheet.magic.of(calling, level)),
    )


def _listed(saga: Screen, sheet: Sheet, spell: Spell, free: int) -> Listed:
    left, is_arcane = spells.castings_left(sheet, spell), spell.calling is Calling.MAGICIAN
    lacking = "spent" if spell.spent or not is_arcane else "not prepared"
    text = {0: "Cast anyway", 1: "Cast"}.get(left, f"Cast ({left})")
    if spell.cure:
        cast = ask(saga, cures.cast_cure, text, sheet=sheet, spell=spell)
    else:
        cast = tap(saga, spells.cast_spell, text, sheet=sheet, spell=spell)
    channel = ask(saga, channelling.channel, sheet=sheet, spell=spell)
    prepare = tap(saga, spells.prepare_spell, sheet=sheet, spell=spell)
    put_aside = tap(saga, spells.prepare_spell, "Put aside", sheet=sheet, spell=spell, by=-1)
    return Listed(
        name=spell.name,
        tag="from a scroll" if not spell.known else "" if left else lacking,
        effect=spell.effect,
        is_ready=bool(left),
        cast=cast if spell.known and (left or saga.is_gm) else None,
        others=on_offer(
            channel if is_arcane and spell.ever_cast and not left else None,
            prepare if spell.known and free else None,
        ),
        put_aside=put_aside if is_arcane and spell.known and left else None,
    )
