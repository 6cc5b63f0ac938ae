"""Losing HP and getting it back."""

from typing import Annotated

from games.engine import (
    PLAYERS,
    Ask,
    Health,
    Mine,
    Play,
    State,
    Tag,
    To,
    aside,
    ill_news,
    move,
)
from games.southern_gothic.model import death
from games.southern_gothic.model.sheet import Sheet, has_a_body
from games.southern_gothic.model.traits import Care, Custody, Nature

COLLAPSE_DAMAGE = 2
BITES = {
    "zombie": "You will turn, unless it is on a limb and that comes off in time.",
    "vampire": "If you live, you will turn.",
    "werewolf": "If you live, you will change, and nothing can stop the first time.",
}


def knows_hp(sheet: Sheet) -> To:
    return sheet if sheet.is_npc else None


def name_of_hp(sheet: Sheet) -> str:
    return "Spirit" if sheet.nature is Nature.GHOST else "HP"


def health(saga: State, sheet: Sheet) -> Health | None:
    if sheet.roots.draft:
        return None
    states = {f"bitten by a {curse}": BITES[curse] for curse in sheet.bites}
    if sheet.fate:
        stay = " or stay on as a ghost" * death.can_haunt(sheet)
        states["dead"] = f"Say your last words, then make someone new{stay}."
    elif sheet.shocks >= sheet.shock_threshold > 0:
        states["at your Threshold"] = "The next Shock calls for a reaction."
    if sheet.load_penalty and not sheet.fate:
        states["overloaded"] = f"Every test is at −{sheet.load_penalty}. Leave something at home."
    return Health({name_of_hp(sheet): sheet.hp}, {"Shock": sheet.shocks}, states)


def tags(sheet: Sheet) -> list[Tag]:
    """What has befallen them."""
    is_undead = sheet.nature in {Nature.GHOST, Nature.VAMPIRE, Nature.ZOMBIE}
    found = {
        Tag(sheet.nature, "odd"): is_undead,
        Tag("wolf form", "odd"): sheet.wolf_form,
        Tag(sheet.custody, "bad"): sheet.custody is not Custody.FREE,
        **{Tag(f"{curse} bite: {place}", "bad"): True for curse, place in sheet.bites.items()},
        Tag(f"overloaded −{sheet.load_penalty}", "bad"): sheet.load_penalty,
        Tag("the blues −1", "bad"): sheet.blue,
        Tag("on pills", "odd"): sheet.high,
    }
    return [tag for tag, applies in found.items() if applies]


def set_hp(play: Play, sheet: Sheet, hp: int) -> None:
    before, sheet.hp = sheet.hp, max(0, hp)
    play.changed(f"{sheet}: {name_of_hp(sheet)}", before, sheet.hp, to=knows_hp(sheet))


def hurt(
    play: Play,
    sheet: Sheet,
    damage: int,
    how: str,
    *,
    by: Sheet | None = None,
    slays_vampires: bool = False,
) -> None:
    """Damage that is past any Protection. `how` is the death that it would be."""
    if damage <= 0 or not has_a_body(sheet) or sheet.nature is Nature.ZOMBIE:
        return
    floor = 1 if sheet.nature is Nature.VAMPIRE and not slays_vampires else 0
    set_hp(play, sheet, max(floor, sheet.hp - damage))
    if not sheet.hp:
        death.strike_down(play, sheet, how, by)


def can_heal(sheet: Sheet) -> bool:
    return sheet.nature in {Nature.HUMAN, Nature.ANIMAL} and not (sheet.killer or sheet.fate)


def is_mending(sheet: Sheet) -> bool:
    return can_heal(sheet) and 0 < sheet.hp < sheet.max_hp


def heal(play: Play, sheet: Sheet, amount: int) -> None:
    if is_mending(sheet):
        set_hp(play, sheet, min(sheet.max_hp, sheet.hp + amount))


def nightly(care: Care) -> int:
    return list(Care).index(care) + 1


def mend_overnight(play: Play, sheet: Sheet, nights: int) -> None:
    heal(play, sheet, nights * nightly(sheet.care))
    if sheet.care is not Care.ALONE and sheet.hp >= sheet.max_hp:
        sheet.care = Care.ALONE


CARES = {care: f"{care.capitalize()}: {nightly(care)} HP a day" for care in Care}


@move("Get looked after", by=PLAYERS, when=is_mending, small=True)
def seek_care(
    play: Play,
    sheet: Mine[Sheet],
    care: Annotated[Care, Ask("Where", options=CARES, initial=lambda sheet: sheet.care)],
) -> None:
    sheet.care = care
    play.title = f"{sheet} is mending {care}"
    play.say(aside(f"{nightly(care)} HP at the end of each day."))


def can_bear(sheet: Sheet, more: int = 0) -> bool:
    return sheet.load + more <= 2 * sheet.capacity


def collapse_if_overloaded(play: Play, sheet: Sheet) -> None:
    if can_bear(sheet) or not has_a_body(sheet):
        return
    play.say(
        ill_news(sheet, f"{sheet} collapses,"), "and everything goes everywhere.", to=sheet.audience
    )
    for thing in sheet.gear:
        thing.stowed = not thing.is_ticket
    hurt(play, sheet, COLLAPSE_DAMAGE, "was crushed by their own belongings")
