"""Climbing out of the grave, and learning what else you can do."""

from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Fact,
    Locked,
    Open,
    Play,
    Player,
    Table,
    TableRow,
    is_living,
    move,
)
from games.frontier.dice.tables import draw_unused
from games.frontier.model.devotions import DEVOTIONS
from games.frontier.model.sheet import BODY_HP, Sheet
from games.frontier.model.traits import Skill
from games.kit import fights, the_party

NAMES = Table.load(__file__, "names", TableRow)

BodyHP = Annotated[int, Ask("Body HP", low=1, high=30)]
Name = Annotated[str, Ask("Name", help="Leave it empty and Haint picks one.")]


class HouseRules(Fact, kind="frontier.HouseRules"):
    body_hp: Open[Locked[int]] = BODY_HP


def pick_name(play: Play) -> str:
    taken = {sheet.name for sheet in (*play.party(Sheet), *play.newest(Sheet, shelf="npcs"))}
    return next(fights.numbered(draw_unused(play, NAMES, taken).text, taken))


def outfitted(play: Play, name: str, devotion: str) -> Sheet:
    past, hp = DEVOTIONS[devotion], play.the(HouseRules).body_hp
    return Sheet(
        name=name,
        devotion=devotion,
        attributes=past.attributes,
        skills=[past.skill],
        hp=hp,
        max_hp=hp,
        weapons=[weapon.model_copy() for weapon in past.weapons],
        gear=[item.model_copy() for item in past.gear],
    )


@move("Climb out of the grave", by=PLAYERS, stands_alone=True)
def make_character(
    play: Play,
    seat: Player,
    devotion: Annotated[str | None, Ask("You must have been a…", options=list(DEVOTIONS))] = None,
    name: Name = "",
) -> None:
    is_new = all(name.casefold() != other.name.casefold() for other in play.party(Sheet))
    play.require(is_new, f"The posse has a {name} already.", field="name")
    play.button = "" if devotion else "Leave it to fate"
    devotion = devotion or play.pick("Devotion", list(DEVOTIONS))
    sheet = play.add(outfitted(play, name or pick_name(play), devotion))
    sheet.owner = seat.id
    play.title = "A grave opens in New Bethlehem"
    play.say(f"{sheet} climbs out of the grave, once a {devotion}.", milestone=True)
    if not play.is_gm:
        # The main screen, which shows the new sheet and goes on to follow any fight.
        play.turn_to("")


def _unlearned(sheet: Sheet) -> list[Skill]:
    return [skill for skill in Skill if skill not in sheet.skills]


@move("Teach a skill", by=GM, when=lambda sheet: is_living(sheet) and _unlearned(sheet))
def teach_skill(
    play: Play,
    sheet: Annotated[Sheet, Ask("To", options=the_party, suggests=True)],
    skill: Annotated[Skill, Ask(options=_unlearned)],
) -> None:
    play.keep_between(sheet.audience)
    sheet.skills.append(skill)
    play.title = "A new skill"
    play.foresee(skill.effect)
    play.say(f"{sheet} learns the skill {skill}.", milestone=bool(sheet.owner))
    play.say(skill.effect)


@move("Set Body HP", by=GM)
def set_body_hp(
    play: Play, hp: Annotated[BodyHP, Ask(initial=lambda play: play.the(HouseRules).body_hp)]
) -> None:
    """For the posse, who keep their wounds, and for everyone made from now on."""
    rules = play.keep(HouseRules)
    play.changed("Body HP", rules.body_hp, hp)
    rules.body_hp = hp
    for sheet in play.party(Sheet):
        before = sheet.hp
        sheet.hp, sheet.max_hp = before and max(1, before + hp - sheet.max_hp), hp
        play.spends(sheet, "HP", max(0, before - sheet.hp))
