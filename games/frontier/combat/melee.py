"""Blades, bludgeons, bare hands, and takedowns from behind."""

from typing import Annotated, Literal

from games.engine import PLAYERS, Ask, Mine, Play, State, aside, bad, leading, move
from games.frontier import wounds
from games.frontier.combat import hits
from games.frontier.combat.hits import Aim, Hit, Target
from games.frontier.dice.pools import Pool, pool
from games.frontier.dice.results import odds_of_sixes
from games.frontier.model.fight import is_fighting, place_of, require_reach
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import DEXTERITY, TOUGHNESS, Purpose, Skill
from games.frontier.model.weapons import BARE_HANDS, MELEE, Arm, Weapon


def blades(sheet: Sheet) -> list[Weapon]:
    return sorted((one for one in sheet.weapons if not one.gun), key=lambda one: not one.drawn)


def blade_in_hand(sheet: Sheet) -> Weapon | None:
    return next((one for one in blades(sheet) if one.drawn and sheet.can_wield(one)), None)


def swing(state: State, sheet: Sheet) -> Pool:
    return pool(state, sheet, DEXTERITY, purpose=Purpose.MELEE)


def _stabs(weapon: Weapon | None) -> bool:
    return bool(weapon and MELEE[weapon.arm].heavy)


@move("Strike", by=PLAYERS, when=is_fighting)
def strike(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    weapon: Annotated[
        Weapon | None, Ask("With", options=blades, initial=blade_in_hand, nothing="Bare hands")
    ] = None,
    heavy: Annotated[bool, Ask("Heavy stab: a second check, or it misses", when=_stabs)] = False,
    limb: Aim = None,
) -> None:
    arm = weapon.arm if weapon else None
    melee, dice = MELEE[arm] if arm else BARE_HANDS, swing(play, sheet)
    heavy = heavy and _stabs(weapon)
    _close_with(play, sheet, target, weapon)
    play.title = f"{sheet} strikes at {target}"
    thick = arm is Arm.BLUDGEON and Skill.THICK_HEADED in target.skills
    head = 0 if thick or limb else melee.on_a_six
    play.foresee(f"{dice}. Hit for {_spelt(sheet, arm, melee.damage)}, needs 4+", dice.odds())
    if heavy:
        play.foresee(
            f"Then the heavy stab, for {_spelt(sheet, arm, melee.heavy)}", dice.following().odds()
        )
    if limb or head:
        where = limb or f"head, for {_spelt(sheet, arm, head)}"
        play.foresee(f"Hit the {where}", odds_of_sixes(dice.size, 1))

    score, shown = dice.roll(play, "blow")
    result, damage, verdict = score.judge(), melee.damage, "Hit"
    play.say(*shown, aside(f"with {weapon or 'bare hands'}"))
    landed, limb = result.passed, limb if score.sixes else None
    if score.sixes and head:
        beheads = arm is Arm.SWORD and head + sheet.bonus(TOUGHNESS) >= target.hp
        damage, verdict = head, "Decapitation" if beheads else "Headshot"
    elif landed and heavy:
        damage, landed = melee.heavy, dice.following().check(play, "Heavy stab").passed
    if landed:
        bonus = _muscle(play, sheet, arm)
        sums = f"{damage} + {bonus} Toughness" if bonus else ""
        hits.announce(play, result, f"Hit in the {limb}" if limb else verdict, damage + bonus, sums)
        hit = Hit(
            damage=damage + bonus,
            ordinary=melee.damage + bonus,
            limb=limb,
            melee=True,
            critical=result.is_critical,
        )
        hits.deliver(play, sheet, target, hit, result)
    else:
        hits.announce(play, result)
    wounds.use_hands(play, sheet)


@move("Takedown", by=PLAYERS, when=lambda play, sheet: is_fighting(play, sheet) and blades(sheet))
def takedown(
    play: Play,
    sheet: Mine[Sheet],
    target: Target,
    weapon: Annotated[Weapon, Ask("With", options=blades)],
    intent: Annotated[Literal["knock out", "execute"], Ask("To")] = "knock out",
) -> None:
    """From behind, unseen. It takes a Dexterity check and then a Toughness check."""
    fighter = place_of(play, sheet)
    play.require(fighter.sneaking or fighter.is_hidden, f"{sheet} has been seen.", rule="Takedowns")
    _close_with(play, sheet, target, weapon)
    play.title = f"{sheet} creeps up on {target}"
    deft, strong = swing(play, sheet), pool(play, sheet, TOUGHNESS).following()
    play.foresee(f"{deft}, then {strong}", deft.odds() * strong.odds())
    if not (deft.check(play, "Get close").passed and strong.check(play, "Hold on").passed):
        play.say(leading(bad(f"{target} twists free,")), f"and {sheet} is seen.")
    elif intent == "knock out":
        wounds.knock_out(play, target)
    elif target.owner:
        wounds.lose_hp(play, target, target.hp)
    else:
        wounds.die(play, target, "was killed from behind")
    wounds.use_hands(play, sheet)


def _close_with(play: Play, sheet: Sheet, target: Sheet, weapon: Weapon | None) -> None:
    require_reach(play, sheet, target, "Melee")
    hits.open_attack(play, sheet, target, weapon)


def _spelt(sheet: Sheet, arm: Arm | None, damage: int) -> str:
    """The damage with Toughness in it, as far as that is known before the roll."""
    most = damage + sheet.bonus(TOUGHNESS)
    return f"{damage} or {most}" if arm is Arm.KNIFE and most > damage else str(most)


def _muscle(play: Play, sheet: Sheet, arm: Arm | None) -> int:
    bonus = sheet.bonus(TOUGHNESS)
    if bonus and arm is Arm.KNIFE:
        return bonus if pool(play, sheet, TOUGHNESS).check(play, "Drive it home").passed else 0
    return bonus
