"""Drawing, shooting and recharging."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, aside, move, odd
from games.frontier import wounds
from games.frontier.combat import hits
from games.frontier.combat.hits import Aim, Hit, Target, halved
from games.frontier.dice.pools import Pool, pool
from games.frontier.dice.results import Result, Score, odds_of_sixes
from games.frontier.model.fight import about_to_act, fighter_of, is_fighting, place_of, spend
from games.frontier.model.sheet import Limb, Sheet, is_able
from games.frontier.model.traits import DEXTERITY, QUICKNESS, Purpose, Skill
from games.frontier.model.weapons import GUNS, HEADSHOT, Arm, Gun, Range, Weapon


@dataclass(frozen=True)
class Shot:
    gun: Gun
    band: Range
    dice: Pool
    cover: bool

    @property
    def riding(self) -> bool:
        return self.dice.sheet.riding and Skill.GHOST_RIDER not in self.dice.sheet.skills

    @property
    def hindrances(self) -> list[str]:
        """Any one of these raises a hit to a 6 and a headshot to two."""
        found = {"range": self.band in self.gun.penalty, "riding": self.riding, "cover": self.cover}
        return [name for name, applies in found.items() if applies]

    def result(self, score: Score) -> Result:
        return score.judge(difficult=bool(self.hindrances))

    @property
    def sixes(self) -> int:
        """How many make a headshot, or hit the limb that was aimed at."""
        return 2 if self.hindrances else 1

    def is_perfect(self, score: Score) -> bool:
        return self.band in self.gun.headshots and score.passes_with(self.sixes)

    @property
    def damage(self) -> int:
        return self.gun.damage_at(self.band)

    @property
    def odds(self) -> Fraction:
        return self.dice.odds(bool(self.hindrances))


def _guns(sheet: Sheet) -> list[Weapon]:
    return sorted((one for one in sheet.weapons if one.gun), key=lambda one: not one.drawn)


AGun = Annotated[Weapon, Ask(options=_guns)]
BothBarrels = Annotated[bool, Ask(when=lambda weapon: weapon.arm is Arm.TWO_BANGER)]
Steady = Annotated[
    bool,
    Ask("Spend an action aiming: +1 die", when=lambda sheet: Skill.SHARP_SHOOTER in sheet.skills),
]


@move("Shoot", by=PLAYERS, when=lambda play, sheet: is_fighting(play, sheet) and _guns(sheet))
def shoot(
    play: Play,
    sheet: Mine[Sheet],
    weapon: AGun,
    target: Target,
    limb: Aim = None,
    band: Annotated[Range | None, Ask("Range", nothing="As it stands")] = None,
    both_barrels: BothBarrels = False,
    steady: Steady = False,
) -> None:
    theirs = place_of(play, target)
    measured = Range.at(place_of(play, sheet).strides_to(theirs))
    dice = pool(play, sheet, DEXTERITY, purpose=Purpose.AIMED_SHOT if steady or limb else None)
    shot = Shot(GUNS[weapon.arm], band or measured, dice, theirs.cover)
    barrels = 2 if both_barrels and weapon.arm is Arm.TWO_BANGER else 1
    damage = barrels * shot.damage
    play.require(damage, f"{target} is out of throwing range.", rule="Bows and thrown knives")
    play.require(weapon.shots >= barrels, "Not enough shots left.", rule="Recharging")
    precise = shot.band in shot.gun.headshots
    play.require(
        precise or not limb, "It scatters too wide at that range.", field="limb", rule="Guns"
    )
    hits.open_attack(play, sheet, target, weapon, actions=1 + steady)
    play.title = f"{sheet} shoots at {target}"
    if measured is not shot.band:
        play.say(odd(f"Called as {shot.band} range."), aside(f"The street has it as {measured}."))
    weapon.fired = min(shot.gun.shots, weapon.fired + barrels)

    needs = f"needs a 6 for {' and '.join(shot.hindrances)}" if shot.hindrances else "needs 4+"
    play.foresee(
        f"{shot.dice}. Hit for {halved(damage) if shot.cover else damage}, {needs}", shot.odds
    )
    if precise:
        play.foresee(f"Hit the {limb or 'head'}", odds_of_sixes(dice.size, shot.sixes))
    score, shown = shot.dice.roll(play, "shot")
    play.say(*shown, aside(f"({weapon}, {shot.band} range, {needs})"))
    _resolve(play, shot, score, target, damage, limb)
    wounds.use_hands(play, sheet)


def _resolve(
    play: Play, shot: Shot, score: Score, target: Sheet, damage: int, limb: Limb | None
) -> None:
    result, perfect = shot.result(score), shot.is_perfect(score)
    if not result.passed:
        hits.announce(play, result)
        return
    ordinary = halved(damage) if shot.cover else damage
    dealt, verdict, why = damage if result.is_critical else ordinary, "Hit", ""
    if perfect and limb:
        verdict = f"Hit in the {limb}"
    elif perfect and Skill.THICK_HEADED in target.skills:
        verdict, why = "Headshot", "Thick Headed"
    elif perfect:
        verdict, dealt = "Headshot", HEADSHOT
    elif dealt < damage:
        why = f"{damage} halved by cover"
    hits.announce(play, result, verdict, dealt, why)
    hit = Hit(
        damage=dealt,
        ordinary=ordinary,
        limb=limb if perfect else None,
        protons=shot.gun.protons,
        critical=result.is_critical,
    )
    hits.deliver(play, shot.dice.sheet, target, hit, result)


@move("Recharge", by=PLAYERS, when=lambda sheet, weapon: is_able(sheet) and weapon.fired)
def recharge(play: Play, sheet: Mine[Sheet], weapon: AGun) -> None:
    if weapon.arm is Arm.THROWING_KNIVES:
        gathered = not fighter_of(play, sheet)
        play.require(gathered, "They lie where they fell until the fight ends.", rule="Recharging")
    spend(play, sheet)
    wounds.warn_of_bleeding(play, sheet)
    weapon.fired = 0
    play.title = f"{sheet} readies the {weapon}"
    play.say(f"Shots: {weapon.shots}")
    wounds.use_hands(play, sheet)


@move("Draw", by=PLAYERS, when=lambda sheet, weapon: is_able(sheet) and not weapon.drawn)
def draw_weapon(play: Play, sheet: Mine[Sheet], weapon: Weapon) -> None:
    """In a fight, pass a Quickness check and it costs no action."""
    play.title = f"{sheet} draws the {weapon}"
    if fighter := about_to_act(play, sheet):
        ready = fighter.actions or fighter.held
        play.require(ready, f"{sheet} has no action to risk on it.", rule="Drawing a weapon")
        dice = pool(play, sheet, QUICKNESS, purpose=Purpose.DRAWING)
        if not (weapon.holster and dice.foresee(play).check(play).passed):
            spend(play, sheet)
            play.say("It takes an action." if weapon.holster else "It takes an action to unpack.")
    if not weapon.holster:
        wounds.use_hands(play, sheet)
    sheet.take_in_hand(weapon)


def _could_holster(sheet: Sheet, weapon: Weapon) -> bool:
    return is_able(sheet) and weapon.drawn and not weapon.natural


@move("Put away", by=PLAYERS, when=_could_holster, small=True)
def holster(play: Play, sheet: Mine[Sheet], weapon: Weapon) -> None:
    weapon.drawn = False
    play.title = f"{sheet} puts the {weapon} away"
