"""Making a New Feierlander, a step at a time or in one tap."""

from typing import Annotated, Literal

from games.common.improvising import draw, improviser_of
from games.engine import (
    PLAYERS,
    Ask,
    Mine,
    Play,
    Player,
    Seat,
    Table,
    TableRow,
    aside,
    good,
    listed_in,
    move,
    odd,
    overall,
    total,
)
from games.feierland.magic import spells
from games.feierland.model.arms import Armour, Grip, Weapon
from games.feierland.model.classes import SKILLS, Attribute, Calling
from games.feierland.model.purse import add_coins
from games.feierland.model.sheet import Gear, Sheet, Skill, StepsTaken
from games.feierland.model.spellbook import Spell
from games.feierland.party import followers, levels
from games.feierland.party.followers import Name

STARTING_RATIONS = 7
PRIME = {
    Calling.FIGHTER: Attribute.STR,
    Calling.MAGICIAN: Attribute.INT,
    Calling.ROGUE: Attribute.DEX,
    Calling.CLERIC: Attribute.WIS,
}


class FirstSpell(TableRow):
    effect: str = ""


CURIOS = Table.load(__file__, "curious_items", TableRow)
FIRST_SPELLS = Table.load(__file__, "first_spells", FirstSpell)


def _draft(sheet: Sheet) -> StepsTaken:
    return sheet.draft or StepsTaken()


def _is_classless(sheet: Sheet) -> bool:
    return bool(sheet.draft and not sheet.fate and not sheet.class_levels)


def _has_a_class(sheet: Sheet) -> bool:
    return bool(sheet.draft and not sheet.fate and sheet.class_levels)


def _roll_attribute(play: Play, attribute: Attribute) -> int:
    roll = play.roll(attribute, "3d6")
    play.say(attribute, roll, aside("="), total(roll.total))
    return roll.total


def _roll_up(play: Play, seat: Seat, name: str) -> Sheet:
    scores = {attribute: _roll_attribute(play, attribute) for attribute in Attribute}
    name = name or improviser_of(play).name(play)
    sheet = play.add(Sheet(name=name, owner=seat.id, attributes=scores, draft=StepsTaken()))
    play.title = f"{sheet} is rolled up"
    if play.is_gm:
        play.turn_to("sheet", sheet)
    return sheet


@move("Roll 3d6 in order", by=PLAYERS, stands_alone=True)
def roll_up(play: Play, seat: Player, name: Name = "") -> None:
    sheet = _roll_up(play, seat, name)
    play.say(overall(good(sheet.summary)))


@move(
    "Reroll an attribute",
    by=PLAYERS,
    when=lambda sheet: _is_classless(sheet) and not _draft(sheet).attribute_rerolled,
)
def reroll_attribute(play: Play, sheet: Mine[Sheet], attribute: Attribute) -> None:
    """Only one, and the new score stands."""
    play.title = f"{sheet} rerolls {attribute} {sheet.attributes[attribute]}"
    sheet.attributes[attribute] = _roll_attribute(play, attribute)
    _draft(sheet).attribute_rerolled = True


@move("Choose a class", by=PLAYERS, when=_is_classless)
def choose_class(play: Play, sheet: Mine[Sheet], calling: Annotated[Calling, Ask("Class")]) -> None:
    play.title = f"{sheet} is a {calling}"
    levels.gain_level(play, sheet, calling)


@move(
    "Reroll HP",
    by=PLAYERS,
    when=lambda sheet: _has_a_class(sheet) and not _draft(sheet).hp_rerolled,
)
def reroll_hp(play: Play, sheet: Mine[Sheet]) -> None:
    """Only once, and the new roll stands."""
    calling = max(sheet.levels, key=sheet.levels.__getitem__)
    sheet.hp = sheet.max_hp = levels.roll_hp(play, sheet, calling)
    _draft(sheet).hp_rerolled = True


@move(
    "Roll for stuff",
    by=PLAYERS,
    when=lambda sheet: _has_a_class(sheet) and not _draft(sheet).has_stuff,
)
def take_stuff(play: Play, sheet: Mine[Sheet]) -> None:
    """A peasant's trade, its tools, a week of food and 3d6 coins."""
    roll, trade = play.draw(followers.TRADES)
    coins = play.roll("coins", "3d6")
    sheet.trade, sheet.pack, sheet.rations = trade.text, True, STARTING_RATIONS
    add_coins(play, sheet, coins.total, "Brought off the boat")
    sheet.gear += [Gear(name=name) for name in listed_in(trade.stuff)]
    sheet.weapons.append(Weapon(name=trade.weapon, blunt=trade.blunt))
    if not sheet.levels[Calling.MAGICIAN]:
        sheet.armour = Armour.LIGHT
    if sheet.levels[Calling.FIGHTER]:
        sheet.shield = True
        sheet.weapons.insert(0, Weapon(name="Notched sword"))
    if sheet.levels[Calling.ROGUE]:
        sheet.weapons.append(Weapon(name="Short bow", grip=Grip.BOW))
    _draft(sheet).has_stuff = True
    play.say(roll, trade.text)
    play.say(coins, f"{coins.total} coins", to=sheet)


def percentile(faces: list[int], high: bool) -> int:
    """Two d10, with the higher or the lower as the tens. A 10 reads as 0, and 00 as 100."""
    tens, units = sorted((face % 10 for face in faces), reverse=high)
    return 10 * tens + units or 100


@move(
    "Roll a curious item",
    by=PLAYERS,
    when=lambda sheet: _has_a_class(sheet) and not _draft(sheet).has_curio,
)
def take_curio(play: Play, sheet: Mine[Sheet], tens: Literal["high", "low"]) -> None:
    """High or low says which of the two d10 is the tens."""
    table = play.table(CURIOS)
    if table.die in {"d100", "d%"}:
        roll = play.roll(table.name, "2d10")
        number = percentile(roll.faces, tens == "high")
        row = table.at(number)
    else:
        roll, row = play.draw(CURIOS)
        number = roll.total
    sheet.gear.append(Gear(name=row.text, curious=True))
    _draft(sheet).has_curio = True
    play.say(roll, aside(f"read {tens} as"), total(number), odd("Curious:"), row.text, to=sheet)


@move("Step ashore", by=PLAYERS, when=_has_a_class)
def step_ashore(play: Play, sheet: Mine[Sheet]) -> None:
    sheet.draft = None
    play.title = f"{sheet} steps ashore"
    news = f"{sheet} washes up in New Feierland, to try life as a {sheet.first_class}."
    play.say(news, milestone=True)
    for _ in range(sheet.bonus(Attribute.CHA)):
        followers.add_henchman(play, sheet)


@move(
    "Roll my spells",
    by=PLAYERS,
    when=lambda sheet: not sheet.fate and spells.spells_to_learn(sheet),
)
def roll_spells(play: Play, sheet: Mine[Sheet]) -> None:
    """Fills your book with first-level spells, and prepares what there is room for."""
    for _ in range(spells.spells_to_learn(sheet)):
        known = {spell.name for spell in sheet.magic.spells}
        row = draw(play, FIRST_SPELLS, unlike=known)
        if row.text in known:
            play.say("The table has no more spells to give.", to=sheet)
            return
        prepared = int(spells.unprepared_slots(sheet, 1) > 0)
        sheet.magic.spells.append(Spell(name=row.text, effect=row.effect, prepared=prepared))
        play.say(row.text, aside(row.effect), to=sheet)


@move("Make one for me", by=PLAYERS, stands_alone=True)
def quick_character(
    play: Play,
    seat: Player,
    name: Name = "",
    calling: Annotated[Calling | None, Ask("Class", help="With none, the dice decide.")] = None,
) -> None:
    """Everything is rolled and chosen, ready to play."""
    sheet = _roll_up(play, seat, name)
    choose_class(play, sheet, calling or max(PRIME, key=lambda c: sheet.attributes[PRIME[c]]))
    for source in levels.skills_owed(sheet):
        untaken = [skill for skill in SKILLS if all(s.name != skill for s in sheet.skills)]
        sheet.skills.append(Skill(name=play.pick("a skill", untaken), calling=source))
    take_stuff(play, sheet)
    take_curio(play, sheet, "high")
    roll_spells(play, sheet)
    step_ashore(play, sheet)
    play.say(overall(good(sheet.summary)))
