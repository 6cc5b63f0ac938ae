"""May I Speak to the Manager?: complaining a die into being rolled again."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Entry,
    Mine,
    Move,
    Play,
    State,
    aside,
    move,
    parse_dice,
    undo,
)
from games.southern_gothic import (
    aging,
    anti_christ,
    attacks,
    attributes,
    bestiary,
    gear,
    ghosts,
    giving,
    growth,
    lotto,
    opposed,
    prayer,
    prison,
    shock,
    trial,
    vampires,
    vehicles,
    werewolves,
    witches,
    zombies,
)
from games.southern_gothic.manners import OWN_ROLL
from games.southern_gothic.sheet import Sheet
from games.southern_gothic.traits import Vibe

COMPLAINT = "Complained about "
COMPLAINTS_A_DAY = 2
ROLLS: list[Move[...]] = [
    *(aging.roll_old_age, anti_christ.sacrifice, attacks.attack, attacks.defend),
    *(attributes.attribute_test, attributes.answer_test, bestiary.play_chess, gear.use_thing),
    *(ghosts.manifest, ghosts.move_something, giving.steal, growth.roll_to_improve),
    *(lotto.buy_scratcher, lotto.scratch, opposed.oppose, opposed.answer_challenge),
    *(prayer.roll_prayer, prison.roll_for_pardon, shock.take_shock, trial.poll_jury),
    *(vampires.risk_burning, vampires.act_human, vehicles.drive, werewolves.face_the_moon),
    *(witches.cast_hex, zombies.act_alive),
]


def _complaints(sheet: Sheet) -> list[str]:
    return [done for done in sheet.today if done.startswith(COMPLAINT)]


def _own_dice(play: State, sheet: Sheet, entry: Entry) -> dict[str, str]:
    """{"0 Earl's damage (d8)": "Damage: the 3"}, leaving out God's dice and anyone else's."""
    trace = play.store.trace(entry.id)
    found: dict[str, str] = {}
    for name, faces in trace.repeats.dice.items() if trace and entry.actor == sheet.id else ():
        if name.startswith(f"{sheet}'s ") and (own := OWN_ROLL.fullmatch(name)):
            what = own["what"].removeprefix(f"{sheet}'s ")
            what = what[:1].upper() + what[1:]
            found |= {f"{at} {name}": f"{what}: the {face}" for at, face in enumerate(faces)}
    return found


@move(
    "Complain",
    by=PLAYERS,
    when=lambda sheet: sheet.vibe is Vibe.MANAGER and len(_complaints(sheet)) < COMPLAINTS_A_DAY,
    rerolls=ROLLS,
)
def complain(
    play: Play,
    sheet: Mine[Sheet],
    entry: Entry,
    die: Annotated[str, Ask("Which die", options=_own_dice)],
) -> None:
    """Once a day, reroll one of your own dice. If it is still bad, that die gets one more try."""
    earlier = _complaints(sheet)
    same_die = entry.move == "complain" and earlier == [COMPLAINT + die]
    play.require(not earlier or same_die, "You have had today's complaint.", rule="Vibes")
    attempt = undo.take_back(play, entry)
    sheet.today.append(COMPLAINT + die)
    at, name = die.split(" ", 1)
    notation = name[name.rindex("(") + 1 : name.rindex(")")]
    faces = list(attempt.dice[name])
    roll = play.roll("The same die again", f"d{parse_dice(notation).sides[int(at)]}")
    play.say(aside(f"{sheet} complains, and the {faces[int(at)]} becomes"), roll)
    faces[int(at)] = roll.total
    undo.run_again(play, attempt, {name: faces})
