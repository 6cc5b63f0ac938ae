"""Dying, last words and the estate."""

from enum import StrEnum
from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Locked,
    Own,
    Play,
    Prompt,
    State,
    bad,
    ill_news,
    is_living,
    move,
    odd,
    quote,
)
from games.kit import fights, ledger
from games.southern_gothic.model import events
from games.southern_gothic.model.court import Trial
from games.southern_gothic.model.fight import Fight, put_on_foot
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Care, Custody, Grace, Nature

A_DEATH = "A death"
SQUIRRELS_IN_ITS_PLACE = 2


class Hereafter(StrEnum):
    NEW_CHARACTER = "Make a new character"
    GHOST = "Stay on as a ghost"


class LastWords(Prompt, kind="southern_gothic.LastWords"):
    def applies(self, play: Play) -> bool:
        sheet = play.find(Sheet, self.owner)
        return bool(sheet and sheet.fate)


class Estate(Prompt, kind="southern_gothic.Estate"):
    of: Locked[str] = ""

    def applies(self, play: Play) -> bool:
        dead = play.find(Sheet, self.of)
        return bool(dead and not has_a_body(dead))

    def dismissed(self, play: Play) -> None:
        dead = play.get(Sheet, self.of)
        play.say(f"The county inherits from {dead}.")
        empty_estate(play, dead)


def empty_estate(play: Play, dead: Sheet) -> None:
    ledger.record(play, dead, -dead.purse.wealth, 0, "The estate")
    dead.purse.wealth, dead.gear, dead.vehicles = 0, [], []


class Doom(Prompt, kind="southern_gothic.Doom"):
    """A death that waits for an absent player."""

    how: Own[Locked[str]] = ""

    def dismissed(self, play: Play) -> None:
        sheet = play.get(Sheet, self.owner)
        sheet.hp = max(sheet.hp, min(1, sheet.max_hp))
        play.say(f"{sheet} is spared.")


def strike_down(play: Play, sheet: Sheet, how: str, by: Sheet | None = None) -> None:
    """A death that the player had no roll against, and so one that waits if they are away."""
    if sheet.is_npc or not play.is_absent(sheet):
        die(play, sheet, how, by)
    elif not play.all(Doom, owner=sheet.id):
        with play.aloud(A_DEATH):
            play.add(Doom(owner=sheet.id, title=f"While you were away, {sheet} {how}", how=how))
            play.say(f"What becomes of {sheet} waits for their player.", to=sheet.audience)


@move("So be it", by=PLAYERS)
def meet_doom(play: Play, prompt: Doom) -> None:
    die(play, play.get(Sheet, prompt.owner), prompt.how)


def die(play: Play, sheet: Sheet, how: str, by: Sheet | None = None) -> None:
    """`how` follows the name: "died of old age". The town hears of it, whatever the move."""
    with play.aloud(A_DEATH):
        _die(play, sheet, how, by)


def _die(play: Play, sheet: Sheet, how: str, by: Sheet | None) -> None:
    if sheet.host and sheet.nature is Nature.HUMAN:
        play.say(f"{sheet.host}, the Host of {sheet},", bad(how), to=sheet.audience)
        _leave_the_world(play, sheet)
        become_ghost(play, sheet)
        return
    fall(play, sheet, how)
    sheet.killed_by = by.id if by else ""
    if sheet.swarms:
        _avenge(play, sheet)
    mourn(play, sheet)


def mourn(play: Play, sheet: Sheet) -> None:
    """Ask for their last words, and who inherits."""
    if not sheet.is_npc:
        play.add(LastWords(owner=sheet.id, title=f"{sheet} {sheet.fate}"))
    goods = sheet.purse.wealth or sheet.vehicles or any(t.cost or t.prize for t in sheet.gear)
    if goods and not (sheet.extra or sheet.killer):
        play.add(Estate(title=f"Who inherits from {sheet}?", of=sheet.id))


def fall(play: Play, sheet: Sheet, how: str) -> None:
    """The death itself, with nothing asked of anyone."""
    _leave_the_world(play, sheet)
    sheet.fate, sheet.hp = how, 0
    sheet.aging_stopped = sheet.aging_stopped or play.now.date()
    play.announce(A_DEATH, sheet, ill_news(sheet, f"{sheet} {how}."), milestone=not sheet.extra)


def has_been_replaced(state: State, sheet: Sheet) -> bool:
    """Whether their player has gone on to another character."""
    played = state.all(Sheet, owner=sheet.owner, shelf="party") if sheet.owner else []
    return any(other.id != sheet.id for other in played)


def come_back(play: Play, sheet: Sheet) -> None:
    """From the dead. They are God's to play if their player has someone else by now."""
    if sheet.fate and has_been_replaced(play, sheet):
        play.say(f"{sheet} is God's to play from now on.", to=[sheet.owner])
        sheet.owner = ""
    sheet.fate = ""


def _leave_the_world(play: Play, sheet: Sheet) -> None:
    # The few trials are listed whole, so that a jump which buries dozens asks the database once.
    trials = [trial for trial in play.all(Trial) if trial.owner == sheet.id]
    for record in *play.all(Prompt, owner=sheet.id), *trials:
        play.remove(record)
    events.call_off(play, sheet)
    put_on_foot(play, sheet.id)
    sheet.purse.loans, sheet.bites = [], {}
    sheet.custody, sheet.care = Custody.FREE, Care.ALONE
    sheet.wolf_form = sheet.benched = sheet.high = False


def _avenge(play: Play, fallen: Sheet) -> None:
    roll, fight = play.roll("Its comrades", "d6"), play.the(Fight)
    place, present = fight.of(fallen), fights.roster(play, Sheet)
    has_room = (
        sum(not one.out for one in fight.fighters) + SQUIRRELS_IN_ITS_PLACE <= fights.MOST_FIGHTERS
    )
    if roll.total % 2 == 0 or not (place and has_room):
        play.say(roll, "None come to avenge it.", to=fallen.audience)
        return
    play.say(roll, odd("Two more take its place."), to=fallen.audience)
    names = fights.numbered(fallen.name.rstrip("0123456789 "), [one.name for one in present])
    for _ in range(SQUIRRELS_IN_ITS_PLACE):
        fresh = {"id": "", "name": next(names), "fate": "", "hp": fallen.max_hp}
        comrade = play.add(fallen.model_copy(update=fresh, deep=True))
        fights.join(play, comrade, place.side, unseen=place.is_hidden)


def can_haunt(sheet: Sheet) -> bool:
    uncanny = sheet.werewolf or sheet.witch or sheet.grace is Grace.ANTI_CHRIST
    return sheet.nature is Nature.HUMAN and not uncanny


def become_ghost(play: Play, sheet: Sheet) -> None:
    come_back(play, sheet)
    sheet.nature, sheet.host = Nature.GHOST, ""
    sheet.hp, sheet.aging_stopped = sheet.max_hp, sheet.aging_stopped or play.now.date()
    spirit = "" if sheet.is_npc else f", with {sheet.hp} Spirit"
    play.say(odd(f"{sheet} walks as a ghost{spirit}."), to=sheet.audience, milestone=True)


def _hereafters(play: State, prompt: LastWords) -> list[Hereafter]:
    sheet = play.get(Sheet, prompt.owner)
    may_stay = can_haunt(sheet) and not has_been_replaced(play, sheet)
    return list(Hereafter) if may_stay else [Hereafter.NEW_CHARACTER]


@move("Pass on", by=PLAYERS)
def pass_on(
    play: Play,
    prompt: LastWords,
    words: Annotated[str, Ask("Last words")] = "",
    then: Annotated[Hereafter, Ask("And then", options=_hereafters)] = Hereafter.NEW_CHARACTER,
) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.title = f"{sheet} passes on"
    if words:
        play.say(f"The last words of {sheet} are:", quote(words), milestone=True)
    if then is Hereafter.GHOST and sheet.fate:
        become_ghost(play, sheet)


@move("Strike dead", by=GM, when=is_living)
def smite(
    play: Play,
    sheet: Sheet,
    how: Annotated[str, Ask("How", help="It follows the name.", low=1)] = "died suddenly",
) -> None:
    play.keep_between(sheet.audience)
    play.title = "The hand of God"
    strike_down(play, sheet, how)


@move("Raise as a ghost", by=GM, when=lambda sheet: sheet.fate)
def raise_ghost(play: Play, sheet: Sheet) -> None:
    play.require(can_haunt(sheet), "The supernatural leave no ghosts.", rule="Dying")
    play.keep_between(sheet.audience)
    play.remove_all(LastWords, owner=sheet.id)
    become_ghost(play, sheet)
