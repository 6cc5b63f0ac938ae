"""What a foe does with one action when several attack together."""

from games.engine import Play, aside
from games.frontier.combat import guns, melee, tactics
from games.frontier.model.fight import place_of
from games.frontier.model.sheet import LEGS, Sheet
from games.frontier.model.weapons import GUNS, Arm, Range


def attack(play: Play, foe: Sheet, target: Sheet) -> None:
    ours, theirs = place_of(play, foe), place_of(play, target)
    if not (ours.actions or ours.held or ours.is_biding):
        play.say(aside(f"{foe} has no action left."))
    elif theirs.sneaking or theirs.is_hidden:
        play.say(aside(f"{foe} cannot see {target}."))
    else:
        at = len(play.lines)
        _act(play, foe, target)
        # Each one's title heads their lines, since the entry has just one.
        play.say(f"{play.title}.")
        play.lines.insert(at, play.lines.pop())
        # An attack reveals one who lay in wait. Getting ready for it must not.
        for line in play.lines[at:] if foe.audience is not None else ():
            line.audience = foe.audience if line.audience is None else line.audience


def _act(play: Play, foe: Sheet, target: Sheet) -> None:
    """An attack if one can be made, and otherwise the next step towards one."""
    usable = [weapon for weapon in foe.weapons if foe.can_wield(weapon)]
    in_hand = [weapon for weapon in usable if weapon.drawn]
    strides = place_of(play, foe).strides_to(place_of(play, target))
    loaded = [gun for gun in in_hand if gun.shots and GUNS[gun.arm].damage_at(Range.at(strides))]
    empty = [gun for gun in in_hand if gun.fired and not gun.shots]
    if loaded:
        guns.shoot(play, foe, loaded[0], target)
    elif empty and empty[0].arm is not Arm.THROWING_KNIVES:
        guns.recharge(play, foe, empty[0])
    elif usable and not in_hand:
        guns.draw_weapon(play, foe, usable[0])
    elif strides == 1:
        melee.strike(play, foe, target, melee.blade_in_hand(foe))
    elif foe.riding or foe.working(LEGS):
        tactics.stride(play, foe, "closer", target)
    else:
        play.title = f"{foe} cannot get at {target}"
