"""Damage, and the Wounds that come of a critical or of falling past 0 HP."""

from typing import ClassVar, Self

from games.engine import (
    Locked,
    Open,
    Part,
    Phrase,
    Play,
    Roll,
    aside,
    bad,
    good,
    ill_news,
    signed,
    total,
)
from games.feierland.harm import adversity, graveyard
from games.feierland.harm.hit_points import set_hp
from games.feierland.model.body import FEATURES, Location, Ordeal, Severity, Wound
from games.feierland.model.fight import place_of, press_on
from games.feierland.model.prompts import Asked, answers_for
from games.feierland.model.sheet import Sheet
from games.feierland.model.swing import hits
from games.feierland.model.visibility import announce, known_as, roll_for, tell

HEAD_BONUS = 2


class Blow(Part):
    source: str
    attacker: str = ""
    dice: str
    damage: int = 0
    blunt: bool = False
    melee: bool = False
    # For a critical: the bonus of the second attack roll.
    critical_at: int | None = None
    # Whether the attacker is asked about a called shot.
    may_call: bool = False


class PendingBlow(Asked, kind="feierland.PendingBlow"):
    """A hit on `sheet` that waits on a choice. If none is made, it lands as it is."""

    blow: Open[Locked[Blow]]

    is_urgent: ClassVar[bool] = True

    def named(self, play: Play) -> Self:
        """With its title made afresh, so that it follows whoever is renamed or hidden."""
        if attacker := play.find(Sheet, self.blow.attacker):
            self.blow.source = known_as(attacker)
        self.title = self.describe(play.get(Sheet, self.sheet))
        return self

    def describe(self, target: Sheet) -> str:
        raise NotImplementedError


class Opening(PendingBlow, kind="feierland.Opening"):
    """A Wound that has its location, which the attacker may yet reroll."""

    location: Open[Locked[Location]]

    def describe(self, target: Sheet) -> str:
        return f"{self.blow.source} has an opening at {target}'s {falls_on(target, self.location)}"

    def dismissed(self, play: Play) -> None:
        if (target := play.find(Sheet, self.sheet)) and not target.fate:
            strike_home(play, target, self.blow, self.location)


def _roll(play: Play, target: Sheet, blow: Blow, what: str, notation: str) -> Roll:
    if attacker := play.find(Sheet, blow.attacker):
        return roll_for(play, attacker, what, notation)
    return play.roll(what, notation, secret=target.audience is not None)


def _working(roll: Roll, sums: str) -> list[Phrase]:
    """A plain number needs none shown."""
    return [roll, aside(f"{sums} =")] if roll.dice else []


def roll_damage(play: Play, target: Sheet, blow: Blow, *, least: int = 1) -> None:
    roll = _roll(play, target, blow, "damage", blow.dice)
    blow.damage = max(least, roll.total)
    tell(play, target, *_working(roll, blow.dice), total(blow.damage), "damage")


def land(play: Play, target: Sheet, blow: Blow) -> None:
    past_zero = blow.damage > target.hp
    set_hp(play, target, target.hp - blow.damage)
    if not (past_zero or _critical_hits(play, target, blow)):
        return
    where, attacker = locate(play, target, blow), play.find(Sheet, blow.attacker)
    if attacker and blow.may_call and target.audience is None:
        opening = Opening(title="", sheet=target.id, blow=blow, location=where)
        opening.owner = answers_for(attacker)
        play.add(opening.named(play))
    else:
        strike_home(play, target, blow, where)


def strike_home(play: Play, target: Sheet, blow: Blow, location: Location) -> None:
    was_dropped, attacker = target.is_dropped, play.find(Sheet, blow.attacker)
    inflict(play, target, blow, location)
    if attacker and blow.melee and target.is_dropped and not was_dropped:
        press_on(play, attacker)


def _critical_hits(play: Play, target: Sheet, blow: Blow) -> bool:
    if blow.critical_at is None:
        return False
    die = _roll(play, target, blow, "critical attack", "d20")
    ac = target.ac_against(blow.melee)
    hit = hits(die.total, blow.critical_at, ac)
    score = die, aside(f"{signed(blow.critical_at)} ="), total(die.total + blow.critical_at)
    spared = good("No Wound") if target.owner else "No Wound"
    verdict = ill_news(target, "Wound") if hit else spared
    tell(play, target, "Second attack", *score, aside(f"vs AC {ac}"), verdict)
    return hit


def falls_on(target: Sheet, location: Location) -> Location:
    return Location.BODY if target.has_lost(location) else location


def locate(play: Play, target: Sheet, blow: Blow) -> Location:
    die = _roll(play, target, blow, "Wound location", "d6")
    location = list(Location)[die.total - 1]
    tell(play, target, die, f"It falls on the {falls_on(target, location)}")
    return location


def inflict(play: Play, target: Sheet, blow: Blow, location: Location) -> None:
    location = falls_on(target, location)
    roll = _roll(play, target, blow, "Wound severity", blow.dice)
    head = HEAD_BONUS * (location is Location.HEAD)
    score = max(1, roll.total) + head
    severity = Severity.of(score)
    wound = Wound(id=play.new_id(), location=location, severity=severity, source=blow.source)
    wound.state = "fresh" if severity is Severity.FLESH else "injured"
    sums = f"{blow.dice} +{head} head" if head else blow.dice
    tell(play, target, *_working(roll, sums), total(score), "severity")
    announce(play, target, f"{target}:", ill_news(target, str(wound)))
    target.wounds.append(wound)

    if severity is Severity.FLESH:
        if not place_of(play, target):
            look_over_fleshwounds(play, target)
    elif severity is Severity.MANGLED and location is Location.HEAD:
        wound.state = "ruined"
        graveyard.die(play, target, f"Head mangled by {blow.source}")
    else:
        if severity is Severity.MANGLED:
            adversity.maim(play, target, wound, severed=location.is_limb and not blow.blunt)
        else:
            _injure(play, target, wound)
        if target.is_bleeding:
            wound.bleeds = not blow.blunt
            adversity.mark(play, target, None, -2 if severity is Severity.MANGLED else -1)
        elif blow.blunt:
            _stagger(play, target)
        else:
            _bleed(play, target, wound)
    adversity.keep_calendar(play, target)


def _injure(play: Play, sheet: Sheet, wound: Wound) -> None:
    wound.state = "injured"
    if wound.location is Location.HEAD:
        die = play.roll("the feature lost", "d6", secret=sheet.audience is not None)
        lost = FEATURES[die.total - 1]
        scar = {"id": play.new_id(), "state": "severed", "lost": lost}
        sheet.wounds.append(wound.model_copy(update=scar, deep=True))
        tell(play, sheet, die, "for what is lost")
        announce(
            play, sheet, ill_news(sheet, f"{sheet} loses {lost}."), milestone=bool(sheet.owner)
        )


def _stagger(play: Play, sheet: Sheet) -> None:
    if not sheet.down and not adversity.con_save(play, sheet).roll(play, "To stay up").passed:
        sheet.down = True
        announce(play, sheet, ill_news(sheet, f"{sheet} is knocked senseless."))


def _bleed(play: Play, sheet: Sheet, wound: Wound) -> None:
    wound.bleeds, sheet.bleeding = True, Ordeal()
    announce(play, sheet, ill_news(sheet, f"{sheet} is bleeding to death."))
    adversity.demand_save(play, sheet, None)


def look_over_fleshwounds(play: Play, sheet: Sheet) -> None:
    for wound in [wound for wound in sheet.wounds if wound.state == "fresh"]:
        die = roll_for(play, sheet, "fleshwound", "d6")
        injured = die.total <= 3
        verdict = bad("Injured") if injured else good("Only a scratch")
        tell(play, sheet, f"{sheet}'s fleshwound, {wound.location}", die, verdict)
        if injured:
            _injure(play, sheet, wound)
        else:
            sheet.wounds.remove(wound)
