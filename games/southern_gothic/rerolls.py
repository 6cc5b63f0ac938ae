"""May I Speak to the Manager?: complaining a die into being rolled again."""

from games.engine import PLAYERS, Entry, Mine, Move, Play, aside, move
from games.kit import rerolls
from games.southern_gothic import aging
from games.southern_gothic.checks import attribute_tests, growth, opposed, prayer, shock, theft
from games.southern_gothic.combat import attacks, chess
from games.southern_gothic.law import prison, trial
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Vibe
from games.southern_gothic.money import gear, lotto, vehicles
from games.southern_gothic.supernatural import (
    anti_christ,
    ghosts,
    vampires,
    werewolves,
    witches,
    zombies,
)

COMPLAINT = "Complained about "
COMPLAINTS_A_DAY = 2
ROLLS: list[Move[...]] = [
    aging.roll_old_age,
    anti_christ.sacrifice,
    attacks.attack,
    attacks.defend,
    attribute_tests.attribute_test,
    attribute_tests.answer_test,
    chess.play_chess,
    gear.use_thing,
    ghosts.manifest,
    ghosts.move_something,
    theft.steal,
    growth.roll_to_improve,
    lotto.buy_scratcher,
    lotto.scratch,
    opposed.oppose,
    opposed.answer_challenge,
    prayer.roll_prayer,
    prison.roll_for_pardon,
    shock.take_shock,
    trial.poll_jury,
    vampires.risk_burning,
    vampires.act_human,
    vehicles.drive,
    werewolves.face_the_moon,
    witches.cast_hex,
    zombies.act_alive,
]


def _complaints(sheet: Sheet) -> list[str]:
    return [done for done in sheet.today if done.startswith(COMPLAINT)]


@move(
    "Complain",
    by=PLAYERS,
    when=lambda sheet: sheet.vibe is Vibe.MANAGER and len(_complaints(sheet)) < COMPLAINTS_A_DAY,
    rerolls=ROLLS,
)
def complain(play: Play, sheet: Mine[Sheet], entry: Entry, die: rerolls.WhichDie) -> None:
    """Once a day, reroll one of your own dice. If it is still bad, that die gets one more try."""
    earlier, chosen = _complaints(sheet), rerolls.own_dice(play, sheet, entry)[die]
    same_die = entry.move == "complain" and earlier == [COMPLAINT + die]
    play.require(not earlier or same_die, "You have had today's complaint.", rule="Vibes")

    def pay(face: int) -> None:
        sheet.today.append(COMPLAINT + die)
        play.say(aside(f"{sheet} complains, and the {chosen.face} becomes"), chosen.showing(face))

    rerolls.require_fresh(play, entry, rule="Vibes")
    rerolls.reroll(play, entry, chosen, pay)
