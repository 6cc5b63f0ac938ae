"""Bites, and becoming something else."""

from datetime import datetime
from enum import StrEnum

from games.engine import GM, GM_ONLY, Locked, Play, Table, TableRow, calendar, move, odd
from games.southern_gothic.model import death, events, health
from games.southern_gothic.model.sheet import WOLF_HP, Sheet, has_a_body, is_human, is_undying
from games.southern_gothic.model.traits import Attribute, Nature
from games.southern_gothic.supernatural import witches

FAMILIARS = Table.load(__file__, "familiar", TableRow)
FRESH_HANKERING = 8


class Curse(StrEnum):
    VAMPIRE = "vampire"
    ZOMBIE = "zombie"
    WEREWOLF = "werewolf"
    WITCH = "witch"


class Turning(events.Fated, kind="southern_gothic.Turning"):
    is_public = False

    curse: Locked[Curse] = Curse.ZOMBIE
    from_the_grave: Locked[bool] = False

    def befall(self, play: Play, sheet: Sheet) -> None:
        if self.from_the_grave and sheet.nature is Nature.HUMAN:
            death.come_back(play, sheet)
        sheet.bites.pop(self.curse, None)
        if is_human(sheet):
            turn(play, sheet, self.curse)
            if self.curse is Curse.WEREWOLF:
                take_wolf_form(play, sheet)

    def spare(self, play: Play, sheet: Sheet) -> None:
        sheet.bites.pop(self.curse, None)
        if self.from_the_grave and sheet.fate:
            with play.aloud(death.A_DEATH):
                death.mourn(play, sheet)


def infect(play: Play, sheet: Sheet, curse: Curse, place: str) -> None:
    """A zombie's bite takes at the next sunrise, and the others at the next sundown."""
    if not is_human(sheet) or (curse is Curse.WEREWOLF and sheet.werewolf):
        return
    if curse not in sheet.bites:
        hour = calendar.SUNRISE if curse is Curse.ZOMBIE else calendar.SUNDOWN
        schedule(play, sheet, curse, calendar.next_time(play.now, hour))
    sheet.bites[curse] = ", ".join(filter(None, [sheet.bites.get(curse), place]))


def schedule(play: Play, sheet: Sheet, curse: Curse, due: datetime) -> None:
    play.add(
        Turning(
            title=f"{sheet} becomes a {curse}",
            due=due,
            audience=[],
            who=sheet.id,
            curse=curse,
            from_the_grave=bool(sheet.fate),
        )
    )


def stop_infection(play: Play, sheet: Sheet, curse: Curse) -> None:
    sheet.bites.pop(curse, None)
    for event in play.all(Turning):
        if (event.who, event.curse) == (sheet.id, curse):
            play.remove(event)


def _can_pass(sheet: Sheet, curse: Curse) -> bool:
    """For human, so that what they are is God's secret."""
    return sheet.is_npc and curse is not Curse.ZOMBIE


def turn(play: Play, sheet: Sheet, curse: Curse) -> None:
    if curse is Curse.WEREWOLF:
        sheet.werewolf = True
    elif curse is Curse.WITCH:
        sheet.witch = True
        sheet.familiar = sheet.familiar or play.draw(FAMILIARS)[1].text
    else:
        join_the_undead(play, sheet, Nature(curse))
    told = sheet if _can_pass(sheet, curse) else sheet.audience
    with play.aloud("A change"):
        play.say(odd(f"{sheet} is a {curse} now."), to=told, milestone=True)


def join_the_undead(play: Play, sheet: Sheet, nature: Nature) -> None:
    events.call_off(play, sheet, Turning)
    sheet.nature, sheet.bites = nature, {}
    sheet.werewolf = sheet.wolf_form = False
    sheet.aging_stopped = sheet.aging_stopped or play.now.date()
    sheet.hp = sheet.max_hp
    if nature is Nature.VAMPIRE:
        sheet.hankering = FRESH_HANKERING
        return
    for attribute in set(Attribute) - {Attribute.BEING, Attribute.BRAWN}:
        sheet.attributes[attribute] = 0


def take_wolf_form(play: Play, sheet: Sheet) -> None:
    if not sheet.wolf_form:
        sheet.wolf_form = True
        play.announce("A change", sheet, odd(f"{sheet} turns into a wolf."))
        health.set_hp(play, sheet, min(sheet.max_hp, sheet.hp + WOLF_HP))


def shed_wolf_form(play: Play, sheet: Sheet) -> None:
    if sheet.wolf_form:
        sheet.wolf_form = False
        play.say(f"{sheet} wakes up human.", to=sheet.audience)
        health.set_hp(play, sheet, min(sheet.hp, sheet.max_hp))
        health.collapse_if_overloaded(play, sheet)


@move("Turn them", by=GM, when=is_human)
def lay_curse(play: Play, sheet: Sheet, into: Curse) -> None:
    """At once, with no bite needed."""
    play.title = "The hand of God"
    play.keep_between(GM_ONLY if _can_pass(sheet, into) else sheet.audience)
    if into is Curse.WITCH:
        play.require(sheet.roots.woman, "Only women can be witches.", rule="Witches")
    turn(play, sheet, into)


def _is_cursed(sheet: Sheet) -> bool:
    cursed = is_undying(sheet) or sheet.werewolf or sheet.witch or sheet.bites
    return has_a_body(sheet) and bool(cursed)


@move("Lift every curse", by=GM, when=_is_cursed)
def lift_curses(play: Play, sheet: Sheet) -> None:
    """Makes them plain human again. A zombie's lost Attributes come back at 1."""
    play.keep_between(sheet)
    events.call_off(play, sheet, Turning)
    sheet.werewolf = sheet.wolf_form = sheet.witch = False
    sheet.bites, sheet.familiar = {}, ""
    witches.leave_coven(play, sheet)
    if is_undying(sheet):
        sheet.nature = Nature.HUMAN
        restore_to_life(sheet)
    sheet.hp = min(sheet.hp, sheet.max_hp)
    play.title = f"{sheet} is delivered"
    health.collapse_if_overloaded(play, sheet)


def restore_to_life(sheet: Sheet) -> None:
    """For someone who is undead no longer."""
    sheet.aging_stopped, sheet.hankering = None, 0
    sheet.attributes = {name: max(1, score) for name, score in sheet.attributes.items()}
    sheet.hp = min(sheet.hp or sheet.max_hp, sheet.max_hp)
