"""Zombies: the bite, the head, and acting alive."""

from games.engine import PLAYERS, Mine, Play, Roll, aside, bad, calendar, good, is_living, move
from games.southern_gothic.checks.attribute_tests import AttributeTest
from games.southern_gothic.model import death, health
from games.southern_gothic.model.sheet import Sheet, is_human
from games.southern_gothic.model.traits import Attribute, Nature
from games.southern_gothic.supernatural import turning
from games.southern_gothic.supernatural.turning import Curse

PLACES = ("lower leg", "upper leg", "lower arm", "upper arm", "torso", "neck")
LIMBS = PLACES[:4]
ACTING_ALIVE_DR = 12
AMPUTATION_DAMAGE = 2


def is_zombie(sheet: Sheet) -> bool:
    return is_living(sheet) and sheet.nature is Nature.ZOMBIE


def is_doubles(roll: Roll) -> bool:
    return len(set(roll.faces)) == 1


def try_to_bite(play: Play, zombie: Sheet, victim: Sheet) -> None:
    if not is_human(victim):
        return
    told = [victim, zombie]
    roll = play.roll("Does it bite?", "2d6")
    if not is_doubles(roll):
        play.say(roll, aside("No bite."), to=told)
        return
    where = play.roll("Where it bites", "d6")
    place = PLACES[where.total - 1]
    play.say(roll, where, bad(f"{victim} is bitten on the {place}."), to=told, milestone=True)
    if place != "neck":
        turning.infect(play, victim, Curse.ZOMBIE, place)
        return
    death.fall(play, victim, "was bitten through the neck")
    minutes = play.roll("Minutes until they rise", "d10", secret=True).total
    turning.schedule(play, victim, Curse.ZOMBIE, calendar.later(play.now, minutes, "minutes"))


def aim_for_the_head(play: Play, attacker: Sheet, zombie: Sheet) -> None:
    roll = play.roll("aim for the head", "2d6", by=attacker)
    if is_doubles(roll):
        play.say(roll, good("Doubles: the head."))
        death.strike_down(play, zombie, "was put down for good", attacker)
    else:
        play.say(roll, f"Not the head. {zombie} keeps coming.")


@move("Act alive", by=PLAYERS, when=is_zombie)
def act_alive(play: Play, sheet: Mine[Sheet]) -> None:
    """Anything that a zombie would not do takes a Brains Test."""
    play.title = f"{sheet} tries to remember how"
    AttributeTest(play, sheet, Attribute.BRAINS, ACTING_ALIVE_DR).roll()


def _is_bitten_on_limbs(sheet: Sheet) -> bool:
    places = sheet.bites.get(Curse.ZOMBIE, "").split(", ")
    return is_living(sheet) and all(place in LIMBS for place in places)


@move("Amputate", by=PLAYERS, when=_is_bitten_on_limbs)
def amputate(play: Play, sheet: Mine[Sheet]) -> None:
    """It stops the infection. It costs 2 HP, though never your last."""
    place = sheet.bites[Curse.ZOMBIE]
    turning.stop_infection(play, sheet, Curse.ZOMBIE)
    play.title = "The saw"
    play.say(bad(f"{sheet} loses the {place}."), milestone=True)
    sheet.notes = f"{sheet.notes}\n\nLost the {place} on {calendar.spell_date(play.now)}.".strip()
    health.set_hp(play, sheet, max(1, sheet.hp - AMPUTATION_DAMAGE))
