"""Checks and saves that the GM asks for."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Locked, Open, Play, State, move, signed
from games.feierland import checks
from games.feierland.checks import Modifier, Way
from games.feierland.classes import Attribute
from games.feierland.company import Adventurers
from games.feierland.sheet import Sheet
from games.feierland.telling import Asked


class Call(Asked, kind="feierland.Call"):
    attribute: Open[Locked[Attribute]]
    way: Open[Locked[Way]]
    modifier: Open[Locked[int]]


class CalledCheck(Call, kind="feierland.CalledCheck"):
    pass


class CalledSave(Call, kind="feierland.CalledSave"):
    pass


def _skills(play: State, prompt: Call) -> list[str]:
    return checks.skills_of(play.get(Sheet, prompt.sheet))


def _circumstances(play: State, prompt: Call) -> dict[str, str]:
    return checks.labelled(play.get(Sheet, prompt.sheet))


def _likely(play: State, prompt: Call) -> list[str]:
    return checks.likely(play.get(Sheet, prompt.sheet), prompt.attribute)


Counting = Annotated[list[str], Ask("What counts here", options=_circumstances, initial=_likely)]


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
    play.title, play.button = title.replace(" a INT", " an INT"), "Ask for it"
    play.say(", ".join(sheet.name for sheet in sheets))
    call = kind(title=play.title, sheet="", attribute=attribute, way=way, modifier=modifier)
    for sheet in sheets:
        play.add(call.model_copy(update={"owner": sheet.id, "sheet": sheet.id}))


@move("Roll", by=PLAYERS)
def answer_check(
    play: Play,
    prompt: CalledCheck,
    skill: Annotated[str | None, Ask("Skill", options=_skills)] = None,
    counting: Counting = [],
) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    checks.skill_check(play, sheet, prompt.attribute, prompt.way, skill, counting, prompt.modifier)


@move("Roll", by=PLAYERS)
def answer_save(play: Play, prompt: CalledSave, counting: Counting = []) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    checks.saving_throw(play, sheet, prompt.attribute, counting, prompt.modifier)
