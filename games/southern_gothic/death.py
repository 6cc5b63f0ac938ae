"""Dying, last words and the estate."""

from enum import StrEnum
from typing import Annotated

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Locked,
    Own,
    Play,
    Prompt,
    Refusal,
    State,
    bad,
    is_living,
    move,
    odd,
    quote,
)
from games.southern_gothic import money, scenes
from games.southern_gothic.manners import known_as, mind_the_hidden
from games.southern_gothic.scenes import MOST_FIGHTERS, Fight, Trial
from games.southern_gothic.sheet import Sheet, has_a_body
from games.southern_gothic.traits import Care, Custody, Grace, Nature

SQUIRRELS_IN_ITS_PLACE = 2
FEW_ESTATES = 3


class Hereafter(StrEnum):
    NEW_CHARACTER = "Make a new character"
    GHOST = "Stay on as a ghost"


class LastWords(Prompt, kind="southern_gothic.LastWords"):
    pass


class Estate(Prompt, kind="southern_gothic.Estate"):
    of: Locked[str] = ""


class Doom(Prompt, kind="southern_gothic.Doom"):
    """A death that waits for an absent player."""

    how: Own[Locked[str]] = ""


def strike_down(play: Play, sheet: Sheet, how: str, by: Sheet | None = None) -> None:
    """A death that the player had no roll against, and so one that waits if they are away."""
    if sheet.is_npc or not play.is_absent(sheet):
        die(play, sheet, how, by)
    elif not play.all(Doom, owner=sheet.id):
        play.add(Doom(owner=sheet.id, title=f"While you were away, {sheet} {how}", how=how))
        play.say(f"What becomes of {sheet} waits for their player.", to=sheet.audience)


@move("So be it", by=PLAYERS)
def meet_doom(play: Play, prompt: Doom) -> None:
    die(play, play.get(Sheet, prompt.owner), prompt.how)


def die(play: Play, sheet: Sheet, how: str, by: Sheet | None = None) -> None:
    """`how` follows the name: "died of old age"."""
    if sheet.host and sheet.nature is Nature.HUMAN:
        play.say(f"{sheet.host}, the Host of {sheet},", bad(how), to=sheet.audience)
        _leave_the_world(play, sheet)
        become_ghost(play, sheet)
        return
    fall(play, sheet, how)
    sheet.killed_by = by.id if by else ""
    if sheet.swarms:
        _avenge(play, sheet)
    if not sheet.is_npc:
        play.add(LastWords(owner=sheet.id, title=f"{sheet} {how}"))
    goods = sheet.purse.wealth or sheet.vehicles or any(t.cost or t.prize for t in sheet.gear)
    if goods and not (sheet.extra or sheet.killer):
        play.add(Estate(title=f"Who inherits from {sheet}?", of=sheet.id))


def fall(play: Play, sheet: Sheet, how: str) -> None:
    """The death itself, with nothing asked of anyone."""
    _leave_the_world(play, sheet)
    sheet.fate, sheet.hp = how, 0
    play.say(bad(f"{sheet} {how}."), to=sheet.audience, milestone=not sheet.extra)


def _leave_the_world(play: Play, sheet: Sheet) -> None:
    # Listed whole, so that a jump which buries dozens asks the database once.
    for record in *play.all(Prompt), *play.all(Trial):
        if record.owner == sheet.id:
            play.remove(record)
    scenes.call_off(play, sheet)
    if fight := play.find(Fight):
        fight.drop(sheet)
    sheet.purse.loans, sheet.bites = [], {}
    sheet.custody, sheet.care = Custody.FREE, Care.ALONE
    sheet.wolf_form = sheet.benched = sheet.high = False


def _avenge(play: Play, fallen: Sheet) -> None:
    roll, fight = play.roll("Its comrades", "d6"), play.find(Fight)
    if roll.total % 2 == 0 or not fight or len(fight.fighters) >= MOST_FIGHTERS:
        play.say(roll, "None come to avenge it.")
        return
    play.say(roll, odd("Two more take its place."))
    for _ in range(SQUIRRELS_IN_ITS_PLACE):
        name = f"{fallen.name.rstrip('0123456789 ')} {len(fight.fighters) + 1}"
        fresh = {"id": "", "name": name, "fate": "", "hp": fallen.max_hp}
        fight.join(play.add(fallen.model_copy(update=fresh, deep=True)))


def can_haunt(sheet: Sheet) -> bool:
    uncanny = sheet.werewolf or sheet.witch or sheet.grace is Grace.ANTI_CHRIST
    return sheet.nature is Nature.HUMAN and not uncanny


def become_ghost(play: Play, sheet: Sheet) -> None:
    sheet.nature, sheet.fate, sheet.host = Nature.GHOST, "", ""
    sheet.hp, sheet.aging_stopped = sheet.max_hp, sheet.aging_stopped or play.now.date()
    haunts = f"{sheet} walks as a ghost, with {sheet.hp} Spirit."
    play.say(odd(haunts), to=sheet.audience, milestone=True)


def _hereafters(play: State, prompt: LastWords) -> list[Hereafter]:
    sheet = play.get(Sheet, prompt.owner)
    return list(Hereafter) if can_haunt(sheet) else [Hereafter.NEW_CHARACTER]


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
        play.say(f"The last words of {sheet}:", quote(words), milestone=True)
    if then is Hereafter.GHOST and sheet.fate:
        become_ghost(play, sheet)


@move("Strike dead", by=GM, when=is_living)
def smite(
    play: Play,
    sheet: Sheet,
    how: Annotated[str, Ask("How", help="It follows the name.", low=1)] = "died suddenly",
) -> None:
    mind_the_hidden(play, sheet)
    play.title = "The hand of God"
    strike_down(play, sheet, how)


@move("Raise as a ghost", by=GM, when=lambda sheet: sheet.fate)
def raise_ghost(play: Play, sheet: Sheet) -> None:
    mind_the_hidden(play, sheet)
    play.require(can_haunt(sheet), "The supernatural leave no ghosts.", rule="Dying")
    for prompt in play.all(LastWords, owner=sheet.id):
        play.remove(prompt)
    become_ghost(play, sheet)


Heir = Annotated[Sheet | None, Ask("Heir", only=has_a_body, help="With none, the county takes it.")]


@move("Settle the estate", by=GM)
def settle_estate(play: Play, prompt: Estate, heir: Heir = None) -> None:
    dead = play.get(Sheet, prompt.of)
    if heir is dead:
        raise Refusal("Nobody inherits from themselves.", field="heir")
    mind_the_hidden(play, dead, heir)
    wealth, goods = dead.purse.wealth, [*dead.vehicles, *dead.gear]
    play.title = f"The estate of {dead}"
    play.foresee(", ".join([f"{wealth} Wealth", *map(str, goods)]))
    play.say(f"{heir or 'The county'} inherits from {dead}.", milestone=bool(heir))
    money.credit(play, dead, -wealth, "The estate")
    if heir:
        money.receive(play, heir, wealth, f"Inherited from {known_as(dead)}")
        for thing in dead.gear:
            thing.stowed, thing.played = not thing.is_ticket, False
        heir.gear += dead.gear
        heir.vehicles += dead.vehicles
        if goods:
            play.say(f"Waiting at home: {', '.join(map(str, goods))}.", to=heir)
    dead.gear, dead.vehicles = [], []


def _have_piled_up(play: State) -> bool:
    return len(play.all(Estate)) > FEW_ESTATES


@move("Leave them all to the county", by=GM, when=_have_piled_up)
def settle_every_estate(play: Play, prompt: Estate) -> None:
    """For after a long jump. The estates of players' characters still wait for you."""
    for estate in prompt, *play.all(Estate):
        if estate is prompt or play.get(Sheet, estate.of).is_npc:
            play.remove(estate)
            settle_estate(play, estate)
    play.keep_between(GM_ONLY)
    play.title = "The county does well out of it"
