"""God's own people, one at a time."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from games.common import improvising
from games.engine import (
    ANYONE,
    GM,
    GM_ONLY,
    SCREENFUL,
    Ask,
    Hidden,
    Play,
    State,
    Table,
    TableRow,
    move,
)
from games.southern_gothic.model import arms, bonds
from games.southern_gothic.model.arms import WeaponClass
from games.southern_gothic.model.bonds import BONDS, RolledBond
from games.southern_gothic.model.roots import Roots, Unfinished
from games.southern_gothic.model.sheet import Goal, Sheet
from games.southern_gothic.money import purses
from games.southern_gothic.town import jobs_and_goals, kinship, names, starting_rolls
from games.southern_gothic.town.names import FIRST_NAMES, LAST_NAMES

UNNAMED = "Someone new"
MOST_TRIES = 30


class Weapon(TableRow):
    weapon_class: WeaponClass = WeaponClass.SMALL_MELEE


WEAPONS = Table.load(__file__, "townsfolk_weapon", Weapon)


def listed(state: State) -> list[Sheet]:
    """The newest that this seat knows of."""
    return state.all(Sheet, shelf="npcs", last=SCREENFUL)


def is_in_town(state: State, name: str) -> bool:
    return any(page.sort == "npcs" for page in state.pages.named(name))


def everyone(play: State) -> list[Sheet]:
    """For a form to offer."""
    return [*play.party(Sheet), *listed(play)]


def known(state: State) -> list[Sheet]:
    """The newest that everyone knows of."""
    as_anyone = State(state.game, state.store, ANYONE)
    return [state.get(Sheet, sheet.id) for sheet in listed(as_anyone)]


def begin(play: Play, name: str = "", *, hidden: bool = True) -> Sheet:
    """A blank, to hang Bonds on before `flesh_out`."""
    if name:
        names.require_free(play, name, field="name")
    roots = Roots(draft=None if name else Unfinished(), woman=names.is_a_womans(play, name))
    return play.add(Sheet(name=name or UNNAMED, audience=[] if hidden else None, roots=roots))


def flesh_out(play: Play, sheets: Sequence[Sheet], ages: Mapping[str, int]) -> None:
    """Roll whatever these people still lack."""
    for sheet in sheets:
        if not names.is_named(sheet):
            names.christen(play, sheet, [*play.party(Sheet), *sheets])
            sheet.roots.draft = None
    for sheet in sheets:
        sheet.born = improvising.birthday(play, ages[sheet.id])
        sheet.attributes, _ = starting_rolls.roll_attributes(play, secret=True)
        sheet.hp = sheet.max_hp
        sheet.grace = starting_rolls.grace_of(starting_rolls.roll_grace(play, for_a_player=False))
        _provide_for(play, sheet)
        sheet.job = sheet.job or jobs_and_goals.likely_job(play, sheet, sheets)
        sheet.goals = sheet.goals or [Goal(text=jobs_and_goals.townsfolk_goal(play, sheet))]
        improvising.flesh_out(play, sheet)


def make_one(play: Play, name: str = "", *, hidden: bool = True) -> Sheet:
    sheet = begin(play, name, hidden=hidden)
    flesh_out(play, [sheet], {sheet.id: play.pick("Age", range(19, 81))})
    return sheet


class Improvising(improvising.Improviser):
    unused_tables = ("names",)

    def name(self, play: Play) -> str:
        first, last = improvising.draw(play, FIRST_NAMES), improvising.draw(play, LAST_NAMES)
        return names.made_free(play, names.in_full(play, first.text, last.text, secret=True))

    def person(self, play: Play, name: str) -> Sheet:
        return make_one(play, name)


@move("Add a townsperson", by=GM)
def make_townsperson(
    play: Play,
    name: Annotated[str, Ask(help="Leave it empty to roll one.")] = "",
    bound_to: Annotated[
        Sheet | None,
        Ask("With a Bond to", options=everyone, suggests=True),
    ] = None,
    hidden: Hidden = True,
) -> None:
    """Someone with a Bond to a player's character has been met."""
    if bound_to:
        sheet = begin(play, name, hidden=hidden)
        tie = draw_bond(play, sheet, bound_to, bonds.family_ties(play, bound_to))
        bonds.bind(play, tie)
        flesh_out(play, [sheet], {sheet.id: kinship.likely_age(play, sheet.id, [(tie, bound_to)])})
    else:
        sheet = make_one(play, name, hidden=hidden)
    introduce(play, f"Meet {sheet}", [sheet])
    play.say(sheet.look, sheet.manner)


def draw_bond(play: Play, new: Sheet, other: Sheet, placed: Sequence[RolledBond]) -> RolledBond:
    for _ in range(MOST_TRIES):
        ends = play.pick("Who is which", [(new.id, other.id), (other.id, new.id)])
        tie = play.draw(BONDS, secret=True)[1].between(*ends)
        if kinship.sits_well(placed, tie) and kinship.ages_fit(play, new.id, [(tie, other)]):
            break
    return tie


def _provide_for(play: Play, sheet: Sheet) -> None:
    unknown_bonds = range(2 - len(bonds.ties_of(play, sheet)))
    tiers = [play.pick("EC", range(bonds.TOP_BOND_TIER + 1)) for _ in unknown_bonds]
    sheet.purse.tier = bonds.tier_from_bonds(play, sheet) + sum(tiers)
    purses.credit(play, sheet, sheet.purse.tier, "Cash on hand")
    if not sheet.gear:
        _, weapon = play.draw(WEAPONS, secret=True)
        arms.arm(play, sheet, weapon.text, weapon.weapon_class)


def introduce(play: Play, title: str, sheets: Sequence[Sheet]) -> None:
    play.keep_between(GM_ONLY)
    play.title = title
    play.say("; ".join(f"{sheet}, {sheet.job}" for sheet in sheets) + ".")
