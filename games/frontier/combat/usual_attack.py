"""What a foe does with one action when several attack together."""

from games.engine import Play, aside
from games.frontier.combat import guns, melee, tactics
from games.frontier.model.fight import place_of
from games.frontier.model.sheet import LEGS, Sheet
from games.frontier.model.weapons import Arm


def attack(play: Play, foe: Sheet, target: Sheet) -> None:
    """An attack if one can be made, and otherwise the next step towards one."""
    ours, theirs = place_of(play, foe), place_of(play, target)
    has_an_action = ours.actions or ours.held or ours.is_biding
    if theirs.sneaking or theirs.is_hidden or not has_an_action:
        play.say(aside(f"{foe} cannot get at {target}."))
        return
    usable = [weapon for weapon in foe.weapons if foe.can_wield(weapon)]
    in_hand = [weapon for weapon in usable if weapon.drawn]
    loaded = [gun for gun in in_hand if gun.shots and guns.line_up(play, foe, gun, target).damage]
    empty = [gun for gun in in_hand if gun.fired and not gun.shots]
    at = len(play.lines)
    if loaded:
        guns.shoot(play, foe, loaded[0], target)
    elif empty and empty[0].arm is not Arm.THROWING_KNIVES:
        guns.recharge(play, foe, empty[0])
    elif usable and not in_hand:
        guns.draw_weapon(play, foe, usable[0])
    elif ours.strides_to(theirs) == 1:
        melee.strike(play, foe, target, melee.blade_in_hand(foe))
    elif foe.riding or foe.working(LEGS):
        tactics.stride(play, foe, "closer", target)
    else:
        play.title = f"{foe} cannot get at {target}"
    # Each one's title heads their lines, since the entry has just one.
    play.say(f"{play.title}.")
    play.lines.insert(at, play.lines.pop())
