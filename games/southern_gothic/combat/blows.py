"""What someone can attack with, and what a hit does."""

from typing import Literal

from games.engine import GM_ONLY, Part, Play, State, aside, bad, filled_in, ill_news, signed, total
from games.southern_gothic.model import arms, health
from games.southern_gothic.model.arms import WeaponClass
from games.southern_gothic.model.belongings import Thing
from games.southern_gothic.model.fight import Ride, put_on_foot, ride_of
from games.southern_gothic.model.sheet import Sheet, is_family
from games.southern_gothic.model.traits import Nature, Vibe
from games.southern_gothic.model.visibility import cause_of_death
from games.southern_gothic.money import gear
from games.southern_gothic.supernatural import turning, vampires, zombies


class Blow(Part):
    name: str
    damage: str
    ranged: bool = False
    silver: bool = False
    pointed: bool = False
    vehicle_tier: int | None = None
    bite: Literal["", "kiss", "chomp"] = ""
    # From a critical roll.
    extra: int = 0

    def __str__(self) -> str:
        return f"{self.name} {self.damage}"

    @classmethod
    def of(cls, thing: Thing) -> "Blow":
        kind = thing.model_dump(include={"name", "damage", "ranged", "silver", "pointed"})
        return cls(**kind)


ROTTEN = Blow(name="Rotten hands", damage="1")
KISS = Blow(name="Bite and drink", damage="1", bite="kiss")


def arsenal(state: State, sheet: Sheet) -> dict[str, Blow]:
    return blows_of(state, sheet, ride_of(state, sheet))


def blows_of(state: State, sheet: Sheet, ride: Ride | None) -> dict[str, Blow]:
    """The likeliest first."""
    if sheet.nature is Nature.ZOMBIE:
        return {"hands": ROTTEN}
    if sheet.wolf_form:
        large = arms.damage(state, WeaponClass.LARGE_MELEE)
        chomp = Blow(name="Bite", damage=f"{large}+1", bite="chomp")
        return {"claws": Blow(name="Claws", damage=large), "bite": chomp}
    found = {}
    if ride and ride.driver == sheet.id:
        vehicle = ride.vehicle
        found["vehicle"] = Blow(name=vehicle.name, damage=vehicle.damage, vehicle_tier=vehicle.tier)
    found |= {thing.id: Blow.of(thing) for thing in reversed(sheet.carried) if thing.damage}
    found["hands"] = Blow(name="Bare hands", damage=arms.damage(state, WeaponClass.UNARMED))
    return found | ({"bite": KISS} if sheet.nature is Nature.VAMPIRE else {})


def wear_weapon(play: Play, sheet: Sheet, weapon: str) -> None:
    if thing := next((thing for thing in sheet.gear if thing.id == weapon), None):
        gear.wear(play, sheet, thing)


def land(play: Play, blow: Blow, attacker: Sheet, target: Sheet, *, roller: Sheet) -> None:
    riding = ride_of(play, target)
    if target.nature is Nature.ZOMBIE and not riding:
        zombies.aim_for_the_head(play, attacker, target)
        return
    if riding and blow.vehicle_tier is not None and blow.vehicle_tier < riding.vehicle.tier:
        play.say(f"{blow.name} is too small to hurt {riding.vehicle}.")
        return
    damage = _roll_damage(play, blow, attacker, target, roller, on_foot=not riding)
    if riding:
        _dent(play, riding, damage, attacker)
        return
    if blow.bite != "kiss":
        damage = _absorb(play, target, damage)
    how = cause_of_death(play, attacker)
    health.hurt(play, target, damage, how, by=attacker, slays_vampires=blow.pointed)
    if blow.bite == "kiss":
        vampires.drink(play, attacker, target)
    elif blow.bite == "chomp":
        turning.infect(play, target, turning.Curse.WEREWOLF, "shoulder")
    elif attacker.nature is Nature.ZOMBIE:
        zombies.try_to_bite(play, attacker, target)


def graze(play: Play, sheet: Sheet, how: str, *, by: Sheet | None = None) -> None:
    """The one point from a fumble or a counter, which a vehicle takes for those aboard."""
    if riding := ride_of(play, sheet):
        _dent(play, riding, 1, by)
    else:
        health.hurt(play, sheet, 1, how, by=by)


def _roll_damage(
    play: Play, blow: Blow, attacker: Sheet, target: Sheet, roller: Sheet, *, on_foot: bool
) -> int:
    dice = filled_in(blow.damage, attacker.numbers())
    roll = play.roll("damage", dice, by=roller)
    family = on_foot and attacker.vibe is Vibe.STEP_PARENT and is_family(attacker, target)
    extras = {"critical": blow.extra, "family": int(family)}
    sums = [dice, *(f"{signed(n)} {why}" for why, n in extras.items() if n)]
    damage = max(0, roll.total + sum(extras.values()))
    is_doubled = on_foot and blow.silver and target.werewolf
    passes_for_human = target.is_npc and not target.wolf_form
    if is_doubled and not passes_for_human:
        damage *= 2
        sums.append("×2 silver")
    arithmetic = aside(f"{blow.name}, {' '.join(sums)} =")
    # Onlookers see a hit, but only the victim knows it for a bite.
    told = [attacker, target] if blow.bite else None
    play.say(roll, arithmetic, total(damage), "damage", to=told)
    if is_doubled and passes_for_human:
        damage *= 2
        play.say(f"Silver makes it {damage}.", to=GM_ONLY)
    return damage


def _absorb(play: Play, sheet: Sheet, damage: int) -> int:
    armour = sheet.armour
    if not (armour and damage):
        return damage
    tier = arms.protection(play, armour.protection)
    stopped = min(damage, tier.stops)
    roll = play.roll("Protection", "d6", by=sheet)
    if roll.total > tier.breaks_on:
        play.say(roll, aside(f"{armour} stops {stopped} and holds."))
        return damage - stopped
    armour.protection -= 1
    if not armour.protection:
        sheet.gear.remove(armour)
    lower = arms.protection(play, armour.protection)
    now = f"breaks to {lower.text}." if armour.protection else "is ruined."
    play.say(roll, aside(f"{armour} stops {stopped} and"), ill_news(sheet, now))
    return damage - stopped


def _dent(play: Play, ride: Ride, damage: int, attacker: Sheet | None) -> None:
    vehicle = ride.vehicle
    before, vehicle.hp = vehicle.hp, max(0, vehicle.hp - damage)
    play.changed(f"{vehicle}: HP", before, vehicle.hp)
    if vehicle.hp:
        return
    play.say(bad(f"{vehicle} is {'dead' if vehicle.animal else 'totaled'}."))
    aboard = put_on_foot(play, ride.driver)
    each, odd_points = divmod(damage - before, len(aboard))
    shares = {sheet.id: each for sheet in aboard}
    spared = list(shares)
    for _ in range(odd_points):
        unlucky = play.pick("Who gets the worst of it", spared)
        spared.remove(unlucky)
        shares[unlucky] += 1
    for sheet in aboard:
        health.hurt(play, sheet, shares[sheet.id], "died in a wreck", by=attacker)
