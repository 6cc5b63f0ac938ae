"""Gaining levels in any class, and choosing skills and third-level picks."""

from collections import Counter
from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, aside, good, is_living, move, signed, total
from games.feierland.magic import spells
from games.feierland.model.classes import (
    BOONS,
    ROGUE_SKILLS,
    SKILLS,
    TOP_LEVEL,
    TOP_SCORE,
    XP_FOR_LEVEL,
    Attribute,
    Boon,
    Calling,
)
from games.feierland.model.sheet import Pick, Sheet, Skill, is_ashore
from games.feierland.model.visibility import roll_for


def next_level_at(sheet: Sheet) -> int | None:
    return XP_FOR_LEVEL[sheet.class_levels] if sheet.class_levels < TOP_LEVEL else None


def has_earned_a_level(sheet: Sheet) -> bool:
    needed = next_level_at(sheet)
    return needed is not None and sheet.xp >= needed


def roll_hp(play: Play, sheet: Sheet, calling: Calling) -> int:
    die, con = roll_for(play, sheet, "HP", f"d{calling.hit_die}"), sheet.modifier(Attribute.CON)
    gained = max(1, die.total + con)
    play.say(die, aside(f"{signed(con)} CON ="), total(gained), "HP")
    return gained


def gain_level(play: Play, sheet: Sheet, calling: Calling) -> None:
    if not sheet.class_levels:
        sheet.first_class, sheet.hp, sheet.max_hp = calling, 0, 0
    gained = roll_hp(play, sheet, calling)
    sheet.levels[calling] += 1
    sheet.hp, sheet.max_hp = sheet.hp + gained, sheet.max_hp + gained
    if calling is Calling.CLERIC and sheet.levels[calling] == 1:
        sheet.magic.icon = True
    spells.grant_cures(sheet)


@move(
    "Level up", by=PLAYERS, when=lambda sheet: is_ashore(sheet) and next_level_at(sheet) is not None
)
def level_up(play: Play, sheet: Mine[Sheet], calling: Annotated[Calling, Ask("Class")]) -> None:
    """Any class will do. Your total level sets the XP that you need."""
    play.title = f"{sheet} gains a level"
    level = sheet.levels[calling] + 1
    attack = calling.attack_bonus(level) - calling.attack_bonus(level - 1)
    gains = {f"d{calling.hit_die} HP": True, "+1 attack": attack, "a pick": not level % 3}
    play.foresee(f"{calling} {level}: {', '.join(gain for gain in gains if gains[gain])}.")
    play.require(sheet.is_adventurer, "Only a player's own character gains levels.", rule="Levels")
    why = f"The next level takes {next_level_at(sheet) or 0:,} XP."
    play.require(has_earned_a_level(sheet), why, rule="Levels")
    gain_level(play, sheet, calling)
    play.say(good(f"{sheet} reaches level {sheet.level}, as a {sheet.callings}."), milestone=True)


def picks_owed(sheet: Sheet) -> list[Calling]:
    taken = Counter(pick.calling for pick in sheet.picks)
    return [calling for calling, level in sheet.levels.items() if level // 3 > taken[calling]]


def _boons(sheet: Sheet) -> list[Boon]:
    return [boon for calling in picks_owed(sheet)[:1] for boon in BOONS[calling]]


@move("Take a pick", by=PLAYERS, when=lambda sheet: is_living(sheet) and picks_owed(sheet))
def take_pick(
    play: Play,
    sheet: Mine[Sheet],
    boon: Annotated[Boon, Ask("Pick", options=_boons)],
    attribute: Annotated[Attribute, Ask(when=lambda boon: boon is Boon.ATTRIBUTE)] = Attribute.STR,
) -> None:
    """Every third level in a class brings one."""
    sheet.picks.append(Pick(calling=picks_owed(sheet)[0], boon=boon))
    play.say(boon)
    if boon is Boon.ATTRIBUTE:
        score = sheet.attributes[attribute]
        play.require(score < TOP_SCORE, f"{attribute} stops at {TOP_SCORE}.", rule="Levels")
        sheet.attributes[attribute] += 1
        play.changed(attribute, score, score + 1)


def skills_owed(sheet: Sheet) -> list[Calling | None]:
    """Each skill still to choose, as the class whose level it will count. None counts them all."""
    due: Counter[Calling | None] = Counter(p.calling for p in sheet.picks if p.boon is Boon.SKILL)
    if sheet.levels[Calling.ROGUE]:
        due[Calling.ROGUE] += ROGUE_SKILLS
    if sheet.first_class is Calling.ROGUE:
        due[Calling.ROGUE] += sheet.modifier(Attribute.INT)
    elif sheet.first_class:
        due[None] += sheet.bonus(Attribute.INT)
    return list((due - Counter(skill.calling for skill in sheet.skills)).elements())


def may_take(sheet: Sheet, name: str) -> bool:
    taken = sum(skill.name == name for skill in sheet.skills)
    return taken < (2 if sheet.levels[Calling.ROGUE] else 1)


@move("Take a skill", by=PLAYERS, when=lambda sheet: is_living(sheet) and skills_owed(sheet))
def take_skill(play: Play, sheet: Mine[Sheet], name: Annotated[str, Ask("Skill")]) -> None:
    """The ten on the sheet are only examples."""
    known = (*SKILLS, *(skill.name for skill in sheet.skills))
    name = next((other for other in known if other.casefold() == name.casefold()), name)
    why = "A Rogue may take a skill twice, and anyone else once."
    play.require(may_take(sheet, name), why, field="name", rule="Skills")
    sheet.skills.append(Skill(name=name, calling=skills_owed(sheet)[0]))
    play.title = f"{sheet} trains in {name}"
