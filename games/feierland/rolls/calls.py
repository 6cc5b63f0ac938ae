"""Checks and saves that the GM asks for."""

import re
from typing import Annotated

from games.common.written_rolls import WrittenRoll
from games.engine import GM, PLAYERS, Ask, Document, Locked, Open, Play, State, move, signed
from games.feierland.model.classes import Attribute
from games.feierland.model.company import Adventurers
from games.feierland.model.sheet import Sheet
from games.feierland.model.terms import Modifier
from games.feierland.rolls import checks
from games.feierland.rolls.checks import Way
from games.kit import CalledRoll, calls


def _known_by_its_owner(call: Document) -> Document:
    return {name: value for name, value in call.items() if name != "sheet"}


class Call(CalledRoll, kind="feierland.Call", upgraders=[_known_by_its_owner]):
    attribute: Open[Locked[Attribute]]
    way: Open[Locked[Way]]
    modifier: Open[Locked[int]]


class CalledCheck(Call, kind="feierland.CalledCheck"):
    pass


class CalledSave(Call, kind="feierland.CalledSave"):
    pass


def _skills(play: State, prompt: Call) -> list[str]:
    return checks.skills_of(play.get(Sheet, prompt.owner))


def _bearing(play: State, prompt: Call) -> dict[str, str]:
    return checks.labelled(play.get(Sheet, prompt.owner))


def _likely(play: State, prompt: Call) -> list[str]:
    return checks.likely(play.get(Sheet, prompt.owner), prompt.attribute, prompt.way)


Counting = Annotated[checks.Counting, Ask(options=_bearing, initial=_likely, when=_bearing)]


@move("Call for a roll", by=GM)
def call_roll(
    play: Play,
    sheets: Adventurers,
    attribute: Attribute,
    way: Annotated[Way, Ask("Kind")] = Way.NORMAL,
    modifier: Modifier = 0,
) -> None:
    kind = CalledSave if way is Way.SAVE else CalledCheck
    what = f"{attribute} save" if way is Way.SAVE else f"{way.lower()} {attribute} check"
    title = f"The GM calls for a {what}" + (f" at {signed(modifier)}" if modifier else "")
    title, play.button = title.replace(" a INT", " an INT"), "Ask for it"
    calls.call(play, sheets, kind(title=title, attribute=attribute, way=way, modifier=modifier))


def _as_written(found: re.Match[str]) -> dict[str, object]:
    is_a_save = found["kind"].lower() == "save"
    way = Way.SAVE if is_a_save else Way.DIFFICULT if found["hard"] else Way.NORMAL
    modifier = int((found["modifier"] or "0").replace("\N{MINUS SIGN}", "-"))
    return {"attribute": found["score"], "way": way, "modifier": modifier}


WRITTEN = WrittenRoll(
    call_roll,
    rf"(?P<hard>difficult )?(?P<score>{'|'.join(Attribute)}) (?P<kind>check|save)"
    r"(?: at (?P<modifier>[-+\N{MINUS SIGN}][0-9]{1,2}))?",
    example="DEX save",
    inputs=_as_written,
)


@move("Roll", by=PLAYERS)
def answer_check(
    play: Play,
    prompt: CalledCheck,
    skill: Annotated[str | None, Ask("Skill", options=_skills, when=_skills)] = None,
    counting: Counting = [],
) -> None:
    sheet = play.get(Sheet, prompt.owner)
    checks.skill_check(play, sheet, prompt.attribute, prompt.way, skill, counting, prompt.modifier)


@move("Roll", by=PLAYERS)
def answer_save(play: Play, prompt: CalledSave, counting: Counting = []) -> None:
    sheet = play.get(Sheet, prompt.owner)
    checks.saving_throw(play, sheet, prompt.attribute, counting, prompt.modifier)
