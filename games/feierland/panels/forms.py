"""Forms that leave out whatever does not apply. Most only name their inputs, in order."""

from games.engine import Fields, Move, State, fields_of, view
from games.feierland import rerolls
from games.feierland.combat import aftermath, attacks, foes
from games.feierland.harm.aid import SURGERIES, give_aid
from games.feierland.model.arms import Grip, Weapon
from games.feierland.model.body import Aid
from games.feierland.model.classes import Boon
from games.feierland.model.sheet import Sheet
from games.feierland.party import creation, levels
from games.feierland.rolls import calls, checks, opposed
from games.kit.foes import add_foes

LAYOUT = "feierland/forms/inputs.html"


@view
class Layout:
    # Each is left out if it has nothing to choose from.
    inputs: tuple[str, ...]
    omitted: tuple[str, ...] = ()
    dropdowns: tuple[str, ...] = ()


def _layout(move: Move[...], **applies: object) -> Layout:
    return Layout(tuple(move.inputs), tuple(name for name, it in applies.items() if not it))


def _plain(move: Move[...]) -> Fields:
    return fields_of(move, LAYOUT)(lambda: _layout(move))


check_fields = _plain(checks.skill_check)
trick_fields = _plain(checks.dirty_trick)
save_fields = _plain(checks.saving_throw)
called_check_fields = _plain(calls.answer_check)
called_save_fields = _plain(calls.answer_save)
ending_fields = _plain(aftermath.end_fight)


@fields_of(opposed.opposed_check, LAYOUT)
def opposed_fields() -> Layout:
    ours = "sheet", "attribute", "way", "skill", "counting", "modifier"
    theirs = "rival", "their_attribute", "their_way", "their_skill"
    return Layout((*ours, *theirs), dropdowns=("rival",))


@fields_of(attacks.attack, LAYOUT)
def attack_fields(sheet: Sheet | None, weapon: Weapon | None) -> Layout:
    return _layout(
        attacks.attack,
        stance=weapon and weapon.grip is Grip.PAIRED,
        beyond=weapon and not weapon.is_melee,
        may_call=not (sheet and sheet.owner),
    )


@fields_of(give_aid, LAYOUT)
def aid_fields(aid: Aid | None) -> Layout:
    return _layout(give_aid, equipped=aid in SURGERIES)


@fields_of(levels.take_pick, LAYOUT)
def pick_fields(boon: Boon | None) -> Layout:
    return _layout(levels.take_pick, attribute=boon is Boon.ATTRIBUTE)


@fields_of(add_foes, "feierland/forms/add_foes.html")
def bestiary_fields(play: State, foe: str | None) -> tuple[str, str] | None:
    return (foe, ". ".join(foes.creature_named(play, foe).ability_list)) if foe else None


@fields_of(creation.roll_up, "feierland/forms/roll_up.html")
def roll_up_fields() -> None:
    pass


@fields_of(rerolls.reroll_die, "feierland/forms/reroll_die.html")
def reroll_fields() -> None:
    pass
