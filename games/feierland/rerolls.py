"""Second chances: the rerolls that WIS gives, and a Rogue's "Guys. I've Got This."."""

from games.engine import PLAYERS, Entry, Mine, Move, Play, Refusal, State, aside, fields_of, move
from games.feierland.combat import attacks, called_shots, shields
from games.feierland.harm import adversity, aid
from games.feierland.magic import channelling, cures
from games.feierland.model.classes import Attribute, Boon, Calling
from games.feierland.model.sheet import Sheet
from games.feierland.party import followers, levels
from games.feierland.rolls import calls, checks, opposed
from games.kit import rerolls
from games.kit.rerolls import WhichDie

SKILL_CHECKS: list[Move[...]] = [
    checks.skill_check,
    checks.dirty_trick,
    calls.answer_check,
    opposed.opposed_check,
    aid.give_aid,
    shields.sacrifice_shield,
]
OWN_ROLLS: list[Move[...]] = [
    *SKILL_CHECKS,
    checks.saving_throw,
    calls.answer_save,
    adversity.answer_adversity,
    adversity.save_now,
    attacks.attack,
    attacks.curbstomp,
    called_shots.take_opening,
    called_shots.call_shot,
    channelling.channel,
    cures.cast_cure,
    followers.reaction_roll,
    levels.level_up,
]


def rerolls_a_session(sheet: Sheet) -> int:
    return sheet.bonus(Attribute.WIS) + sheet.picked(Boon.REROLL)


def rerolls_left(sheet: Sheet) -> int:
    return max(0, rerolls_a_session(sheet) - sheet.rerolls_used)


def boasts_left(sheet: Sheet) -> int:
    return max(0, sheet.levels[Calling.ROGUE] - sheet.boasts_used)


def refresh(play: Play) -> None:
    for sheet in play.party(Sheet):
        sheet.rerolls_used = sheet.boasts_used = 0
    play.say("Rerolls are restored.")


def _may_reroll(play: State, sheet: Sheet, entry: Entry) -> bool:
    return bool(rerolls_left(sheet)) and rerolls.is_recent(play, entry)


def _may_boast(play: State, sheet: Sheet, entry: Entry) -> bool:
    return bool(boasts_left(sheet)) and rerolls.is_recent(play, entry)


@move("Reroll", by=PLAYERS, when=_may_reroll, rerolls=OWN_ROLLS)
def reroll_die(play: Play, sheet: Mine[Sheet], entry: Entry, which: WhichDie) -> None:
    """The new face stands, better or worse."""
    die = rerolls.own_dice(play, sheet, entry)[which]
    play.foresee(f"Rerolls left this session: {rerolls_left(sheet)}.")

    def pay(face: int) -> None:
        sheet.rerolls_used += 1
        play.say(aside(f"Rerolls the {die.face} for {die.what}, with {rerolls_left(sheet)} left."))

    rerolls.require_fresh(play, entry, *rerolls.PASSING_THE_TURN, rule="Attributes")
    rerolls.reroll(play, entry, die, pay)


@fields_of(reroll_die, "feierland/reroll_die.html")
def reroll_fields() -> None:
    pass


@move("Guys. I've Got This.", by=PLAYERS, when=_may_boast, rerolls=SKILL_CHECKS)
def got_this(play: Play, sheet: Mine[Sheet], entry: Entry) -> None:
    """Roll the check again. An even face counts as trained, and an odd one is a disaster."""
    checked = [die for die in rerolls.own_dice(play, sheet, entry).values() if die.what == "check"]
    if not checked:
        raise Refusal("That works only on a skill check of your own.")

    def pay(face: int) -> None:
        sheet.boasts_used, sheet.boasting = sheet.boasts_used + 1, True
        meaning = "An odd face is a disaster." if face % 2 else "An even face counts as trained."
        play.say(aside(f"“Guys. I've Got This.” {boasts_left(sheet)} left. {meaning}"))

    rerolls.require_fresh(play, entry, *rerolls.PASSING_THE_TURN, rule="Attributes")
    rerolls.reroll(play, entry, checked[0], pay)
