"""Learning, preparing and casting spells."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, Refusal, aside, is_living, move, quote
from games.feierland.model.arms import Armour
from games.feierland.model.body import MOUTH
from games.feierland.model.classes import Attribute, Boon, Calling
from games.feierland.model.fight import place_of, take_action
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.model.spellbook import (
    SLOTS,
    TOP_SPELL_LEVEL,
    Cure,
    Spell,
    SpellLevel,
    table_slots,
)

CASTS_WITH = {Calling.MAGICIAN: Attribute.INT, Calling.CLERIC: Attribute.WIS}
SPELLS_AT_FIRST_LEVEL = 3
MOST_SPELLS = 200


def traditions(sheet: Sheet) -> list[Calling]:
    return [calling for calling in SLOTS if sheet.levels[calling]]


def slots(sheet: Sheet, calling: Calling) -> dict[int, int]:
    """{spell level: slots a day}"""
    counts = dict(enumerate(table_slots(calling, sheet.levels[calling]), 1))
    if not counts:
        return {}
    counts[1] += sheet.bonus(CASTS_WITH[calling])
    for level in range(1, TOP_SPELL_LEVEL + 1):
        counts[level] = counts.get(level, 0) + sheet.magic.extra_slots.get(f"{calling} {level}", 0)
    return {level: count for level, count in counts.items() if count > 0}


def slots_left(sheet: Sheet, calling: Calling, level: int) -> int:
    spent = sum(spell.spent for spell in sheet.magic.of(calling, level))
    return max(0, slots(sheet, calling).get(level, 0) - spent)


def unprepared_slots(sheet: Sheet, level: int) -> int:
    taken = sum(max(s.prepared, s.spent) for s in sheet.magic.of(Calling.MAGICIAN, level))
    return slots(sheet, Calling.MAGICIAN).get(level, 0) - taken


def castings_left(sheet: Sheet, spell: Spell) -> int:
    if spell.calling is Calling.MAGICIAN:
        return max(0, spell.prepared - spell.spent)
    return slots_left(sheet, spell.calling, spell.level)


def spells_to_learn(sheet: Sheet) -> int:
    level = sheet.levels[Calling.MAGICIAN]
    due = SPELLS_AT_FIRST_LEVEL + level - 1 + sheet.picked(Boon.SPELL) if level else 0
    return max(0, due - sum(not spell.found for spell in _book(sheet)))


def grant_cures(sheet: Sheet) -> None:
    """A Cleric knows each cure from the day that there is a slot for it."""
    known = {spell.cure for spell in sheet.magic.spells}
    sheet.magic.spells += [
        Spell(name=cure.value, level=cure.level, calling=Calling.CLERIC, cure=cure)
        for cure in Cure
        if cure.level in slots(sheet, Calling.CLERIC) and cure not in known
    ]


def is_caster(sheet: Sheet) -> bool:
    return is_living(sheet) and bool(traditions(sheet))


def is_magician(sheet: Sheet) -> bool:
    return is_ashore(sheet) and bool(sheet.levels[Calling.MAGICIAN])


def _book(sheet: Sheet) -> list[Spell]:
    return [s for s in sheet.magic.spells if s.known and s.calling is Calling.MAGICIAN]


def _castable(sheet: Sheet) -> list[Spell]:
    return [spell for spell in sheet.magic.spells if spell.known and not spell.cure]


def _entry_for(sheet: Sheet, name: str, level: int, calling: Calling) -> Spell:
    spells = sheet.magic.spells
    for spell in spells:
        if (spell.name.casefold(), spell.calling) == (name.casefold(), calling):
            return spell
    if len(spells) >= MOST_SPELLS:
        raise Refusal(f"A sheet holds {MOST_SPELLS} spells at most.")
    spells.append(Spell(name=name, level=level, calling=calling, known=False))
    return spells[-1]


def begin_casting(play: Play, sheet: Sheet, calling: Calling, *targets: Sheet) -> None:
    if calling is Calling.MAGICIAN:
        mute = any(wound.lost == MOUTH for wound in sheet.wounds)
        play.require(sheet.armour is Armour.NONE, "No casting in armour.", rule="Casting")
        play.require(sheet.hands and not mute, "Spells take hands and words.", rule="Casting")
    else:
        play.require(sheet.magic.icon, "A Cleric must touch a religious icon.", rule="Casting")
    take_action(play, sheet, *targets)


def spend(play: Play, sheet: Sheet, spell: Spell, *targets: Sheet) -> None:
    left = castings_left(sheet, spell)
    play.require(left, f"{sheet} has no casting of {spell} left.", rule="Spell slots")
    begin_casting(play, sheet, spell.calling, *targets)
    spell.spent, spell.ever_cast = spell.spent + 1, True
    play.foresee(f"Uses one level {spell.level} slot.")
    play.say(aside(f"Castings left: {castings_left(sheet, spell)}."), to=sheet)


@move("Add a spell", by=PLAYERS, when=is_caster)
def learn_spell(
    play: Play,
    sheet: Mine[Sheet],
    name: str,
    calling: Annotated[
        Calling,
        Ask("As a", options=traditions, initial=lambda sheet: [*traditions(sheet), None][0]),
    ],
    level: SpellLevel = 1,
    effect: Annotated[str, Ask("What it does")] = "",
    found: Annotated[bool, Ask("Found in play, not gained with a level")] = False,
) -> None:
    """Take it from any old-school spell list, or make it up with the GM."""
    if calling is Calling.MAGICIAN and not found:
        why = f"{sheet} has all the spells that levels give."
        play.require(spells_to_learn(sheet), why, field="found", rule="Spells known")
    spell = _entry_for(sheet, name, level, calling)
    if spell.known:
        raise Refusal(f"{sheet} knows that already.", field="name")
    spell.known, spell.found, spell.level, spell.effect = True, found, level, effect
    play.title = f"{sheet} learns a spell"
    play.say(f"{spell}, level {level}.", to=sheet)


@move("Prepare", by=PLAYERS, when=lambda sheet: is_living(sheet) and _book(sheet), small=True)
def prepare_spell(
    play: Play,
    sheet: Mine[Sheet],
    spell: Annotated[Spell, Ask(options=_book)],
    by: Annotated[int, Ask("Castings", options={1: "One more", -1: "One fewer"})] = 1,
) -> None:
    """What you prepare stays prepared from one morning to the next."""
    play.require(not place_of(play, sheet), "Not in mid-fight.", rule="Spell slots")
    if by > 0:
        free = unprepared_slots(sheet, spell.level) > 0
        play.require(free, f"No level {spell.level} slot is free.", rule="Spell slots")
    elif not castings_left(sheet, spell):
        raise Refusal(f"There is no casting of {spell} to put aside.")
    spell.prepared += by
    play.keep_between(sheet)
    play.title = f"{sheet} prepares"
    play.changed(spell.name, spell.prepared - by, spell.prepared)


@move("Cast", by=PLAYERS, when=lambda sheet: is_ashore(sheet) and is_caster(sheet))
def cast_spell(
    play: Play, sheet: Mine[Sheet], spell: Annotated[Spell, Ask(options=_castable)]
) -> None:
    play.title = f"{sheet} casts {spell}"
    if spell.effect:
        play.say(quote(spell.effect))
    spend(play, sheet, spell)


@move("Read a scroll", by=PLAYERS, when=is_magician)
def read_scroll(
    play: Play, sheet: Mine[Sheet], name: Annotated[str, Ask("Spell")], level: SpellLevel = 1
) -> None:
    """It uses no slot, and once you have cast a spell you can try to channel it."""
    begin_casting(play, sheet, Calling.MAGICIAN)
    _entry_for(sheet, name, level, Calling.MAGICIAN).ever_cast = True
    play.title = f"{sheet} casts {name} from a scroll"


@move("Read or detect magic", by=PLAYERS, when=is_magician)
def detect_magic(play: Play, sheet: Mine[Sheet]) -> None:
    take_action(play, sheet)
    play.title = f"{sheet} concentrates for a round"
    play.say("Any magic within 2 yards can be sensed, and read.")


@move("Change slots", by=PLAYERS, when=is_caster, small=True)
def change_slots(
    play: Play,
    sheet: Mine[Sheet],
    calling: Annotated[Calling, Ask("Class", options=traditions)],
    level: Annotated[int, Ask("Spell level", options=range(1, TOP_SPELL_LEVEL + 1))] = 1,
    by: Annotated[int, Ask("Slots", options={1: "One more", -1: "One fewer"})] = 1,
) -> None:
    """For a table that uses another spell system."""
    before, key = slots(sheet, calling).get(level, 0), f"{calling} {level}"
    if before + by < 0:
        raise Refusal("There is no such slot to take away.", field="by")
    sheet.magic.extra_slots[key] = sheet.magic.extra_slots.get(key, 0) + by
    grant_cures(sheet)
    play.changed(f"Level {level} {calling} slots", before, before + by, to=sheet)
