"""Improving an Attribute, meeting a Goal, and letting a secret out."""

from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Open,
    Play,
    Prompt,
    aside,
    bad,
    chance,
    good,
    move,
    quote,
)
from games.southern_gothic.checks import vibes
from games.southern_gothic.model.limits import once_a_gothic
from games.southern_gothic.model.sheet import Goal, Sheet, is_in_play
from games.southern_gothic.model.traits import Attribute, Nature

IMPROVING = "Improving"


class ImprovementRequest(Prompt, kind="southern_gothic.Ambition"):
    """For God to agree to."""

    of: Locked[str] = ""
    attribute: Locked[Attribute] = Attribute.BEING

    def applies(self, play: Play) -> bool:
        return _may_improve(play.find(Sheet, self.of), self.attribute)


class ImprovementRoll(Prompt, kind="southern_gothic.Practice"):
    attribute: Open[Locked[Attribute]]

    def applies(self, play: Play) -> bool:
        return _may_improve(play.find(Sheet, self.owner), self.attribute)


def _may_improve(sheet: Sheet | None, attribute: Attribute) -> bool:
    if not (sheet and is_in_play(sheet)):
        return False
    return IMPROVING not in sheet.this_gothic and attribute in _improvable(sheet)


def _improvable(sheet: Sheet) -> list[Attribute]:
    rotted = set(Attribute) - {Attribute.BEING, Attribute.BRAWN}
    return [
        attribute
        for attribute, score in sheet.attributes.items()
        if score < vibes.cap(sheet, attribute)
        if not (sheet.nature is Nature.ZOMBIE and attribute in rotted)
    ]


@move(
    "Improve an Attribute", by=PLAYERS, when=lambda sheet: is_in_play(sheet) and _improvable(sheet)
)
def improve(
    play: Play,
    sheet: Mine[Sheet],
    attribute: Annotated[Attribute, Ask(options=_improvable)],
    how: Annotated[str, Ask("What you do about it")] = "",
) -> None:
    """Once a Gothic. If God agrees, a d6 above the Score raises it by 1."""
    play.require(play.session > 1, "That starts with the second Gothic.", rule="Getting better")
    play.require(
        IMPROVING not in sheet.this_gothic, "Improving is once a Gothic.", rule="Getting better"
    )
    play.title, play.button = f"{sheet} works on their {attribute}", "Ask God"
    play.say(quote(how) if how else aside("God is considering it."))
    if play.waive and IMPROVING in sheet.this_gothic:
        sheet.this_gothic.remove(IMPROVING)
    earlier = [asked for asked in play.all(ImprovementRequest) if asked.of == sheet.id]
    for prompt in *earlier, *play.all(ImprovementRoll, owner=sheet.id):
        play.remove(prompt)
    title = f"{sheet} wants to improve {attribute}" + (f": “{how}”" if how else "")
    play.add(ImprovementRequest(title=title, of=sheet.id, attribute=attribute))


@move("Agree", by=GM)
def agree_to_improve(play: Play, prompt: ImprovementRequest) -> None:
    sheet = play.get(Sheet, prompt.of)
    play.keep_between(sheet.audience)
    play.title = f"God lets {sheet} try for {prompt.attribute}"
    title = f"God agrees. Roll to improve {prompt.attribute}"
    play.add(ImprovementRoll(owner=sheet.id, title=title, attribute=prompt.attribute))


@move("Roll", by=PLAYERS)
def roll_to_improve(play: Play, prompt: ImprovementRoll) -> None:
    sheet, attribute = play.get(Sheet, prompt.owner), prompt.attribute
    once_a_gothic(play, sheet, IMPROVING, rule="Getting better")
    score = sheet.attributes[attribute]

    def improves(face: int) -> bool:
        return face > score and attribute in _improvable(sheet)

    play.title = f"{sheet} tries to improve {attribute}"
    play.foresee(f"A d6 above {score}", chance("d6", improves))
    roll = play.roll("improvement", "d6", by=sheet)
    if not improves(roll.total):
        play.say(roll, aside(f"vs {score}"), bad("No better."))
        return
    sheet.attributes[attribute] += 1
    play.say(roll, good(f"{sheet} raises {attribute} to {score + 1}."), milestone=True)


Pursued = Annotated[Goal, Ask(options=lambda sheet: [g for g in sheet.goals if not g.done])]


def is_known(sheet: Sheet, goal: Goal) -> bool:
    return any(known.id == goal.id for known in sheet.known_goals)


@move("Cross it off", by=PLAYERS, when=is_in_play)
def achieve_goal(
    play: Play,
    sheet: Mine[Sheet],
    goal: Pursued,
    new_goal: Annotated[str, Ask("What you want now")] = "",
) -> None:
    goal.done = True
    if not is_known(sheet, goal):
        play.keep_between(sheet)
    sheet.known_goals = [known for known in sheet.known_goals if known.id != goal.id]
    play.title = f"{sheet} meets a Goal"
    play.say(good(f"{sheet} gets what they wanted:"), goal.text, milestone=True)
    if new_goal:
        sheet.goals.append(Goal(text=new_goal))
        play.say(f"New Goal: {new_goal}", to=sheet)


@move("Tell everyone", by=PLAYERS, when=lambda sheet, goal: not is_known(sheet, goal))
def reveal_goal(play: Play, sheet: Mine[Sheet], goal: Pursued) -> None:
    sheet.known_goals.append(goal.model_copy())
    play.title = "It comes out"
    play.say(f"It comes out what {sheet} is after:", goal.text, milestone=True)


@move("Let it be known", by=PLAYERS, when=lambda sheet: sheet.grace and not sheet.grace_known)
def reveal_grace(play: Play, sheet: Mine[Sheet]) -> None:
    """Everyone learns where you stand with the Lord, and will not forget it."""
    sheet.grace_known = True
    play.title = "It comes out"
    play.say(f"It comes out where {sheet} stands with the Lord: {sheet.grace}.", milestone=True)
