"""Witches: Possession, Familiars and covens."""

from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Faction,
    Locked,
    Mine,
    Open,
    Play,
    Prompt,
    Refusal,
    aside,
    calendar,
    counted,
    move,
    odd,
    quote,
)
from games.southern_gothic.checks import prayer
from games.southern_gothic.checks.attribute_tests import AttributeTest, Result
from games.southern_gothic.model import death
from games.southern_gothic.model.fight import whom
from games.southern_gothic.model.limits import once_a_day, once_a_gothic
from games.southern_gothic.model.sheet import Sheet, has_a_body, is_ghost
from games.southern_gothic.model.traits import Attribute, Nature
from games.southern_gothic.model.visibility import keep_nature_secret, known_as

HEX_DR = 16
EASED_PER_SISTER = 2
EASIEST_HEX = 8


class Coven(Faction, kind="southern_gothic.Coven"):
    sisters: Open[Locked[list[str]]] = []

    @property
    def summary(self) -> str:
        return f"A coven of {len(self.sisters)}"


class Errand(Prompt, kind="southern_gothic.Errand"):
    witch: Locked[str] = ""

    def applies(self, play: Play) -> bool:
        witch = play.find(Sheet, self.witch)
        return bool(witch and is_witch(witch))


def is_witch(sheet: Sheet) -> bool:
    return has_a_body(sheet) and sheet.witch


@move("Ritual of Possession", by=PLAYERS, when=is_witch)
def possess(
    play: Play,
    sheet: Mine[Sheet],
    ghost: Annotated[Sheet, Ask(only=is_ghost)],
    host: Annotated[str, Ask("The Host", help="Anything shaped like a person.")] = "",
    inanimate: Annotated[bool, Ask("It was never alive")] = False,
    victim: Annotated[
        Sheet | None, Ask("Or a living NPC", only=lambda one: one.is_npc and has_a_body(one))
    ] = None,
) -> None:
    """Make up the ritual, and perform it like you mean it."""
    play.require(sheet.carrying("manuscript"), "That takes the Ancient Manuscript.", rule="Witches")
    if not (host or victim):
        raise Refusal("Say what the ghost is to live in.", field="host")
    keep_nature_secret(play, sheet)
    play.title = f"{sheet} performs the ritual"
    ghost.nature, ghost.host = Nature.HUMAN, known_as(victim) if victim else host
    ghost.hp = ghost.max_hp
    if victim:
        ghost.born = victim.born or ghost.born
        death.strike_down(play, victim, "was turned out of their own body", sheet)
    if victim or not inanimate:
        ghost.aging_stopped = None
    with play.aloud("Back from the dead"):
        play.say(odd(f"{ghost} lives again, in {ghost.host}."), milestone=True)


@move("Send your Familiar", by=PLAYERS, when=is_witch)
def send_familiar(
    play: Play, sheet: Mine[Sheet], question: Annotated[str, Ask("To find out")]
) -> None:
    """Once a day. God answers truly, as far as an animal could tell."""
    once_a_day(play, sheet, "An errand", rule="Familiars")
    play.keep_between(sheet)
    play.say(quote(question))
    play.add(Errand(title=f"{sheet}'s Familiar asks: “{question}”", witch=sheet.id))


@move("Answer", by=GM)
def answer_familiar(play: Play, prompt: Errand, answer: Annotated[str, Ask("What it saw")]) -> None:
    play.keep_between([prompt.witch])
    play.title = "The Familiar comes home"
    play.say(quote(answer))


def leave_coven(play: Play, sheet: Sheet) -> None:
    if coven := play.find(Coven, sheet.coven):
        coven.sisters = [id for id in coven.sisters if id != sheet.id]
    sheet.coven = ""


@move("Gather a coven", by=GM)
def gather_coven(
    play: Play, name: str, sisters: Annotated[list[Sheet], Ask(only=is_witch, low=2, high=13)]
) -> None:
    """Only its members know of it. A witch leaves any other coven to join."""
    ids = [sister.id for sister in sisters]
    coven = play.add(Coven(name=name, sisters=ids, audience=ids))
    for sister in sisters:
        leave_coven(play, sister)
        sister.coven = coven.id
    play.keep_between(sisters)
    play.title = name
    play.say(f"{name} gathers, {len(sisters)} strong.", milestone=True)


@move("Cast a hex", by=PLAYERS, when=lambda sheet: is_witch(sheet) and sheet.coven)
def cast_hex(
    play: Play,
    sheet: Mine[Sheet],
    target: Annotated[Sheet, whom("On")],
    sisters: Annotated[int, Ask("Sisters beside you", low=1, high=12)] = 1,
) -> None:
    """Once a Gothic, by night. It brings a Plague on them, or on snake eyes, on you."""
    others = len(play.get(Coven, sheet.coven).sisters) - 1
    play.require(
        sisters <= others, f"You have {counted(others, 'sister')}.", field="sisters", rule="Covens"
    )
    play.require(calendar.is_night(play.now), "A coven works by night.", rule="Covens")
    once_a_gothic(play, sheet, "A hex", rule="Covens")
    keep_nature_secret(play, sheet)
    play.title = f"{sheet} hexes {target}"
    dr = max(EASIEST_HEX, HEX_DR - EASED_PER_SISTER * sisters)
    result = AttributeTest(play, sheet, Attribute.BEING, dr).roll()
    if result is Result.FAILURE:
        play.say(aside("The candles gutter, and that is all."))
    else:
        with play.aloud("A Plague"):
            prayer.plague(play, target if result.passed else sheet)
