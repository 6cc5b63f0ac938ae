"""Someone new: 4d6 for two Bonds, with anyone at all."""

from typing import Annotated

from games.engine import PLAYERS, Ask, Mine, Play, Refusal, State, aside, move
from games.southern_gothic.creation import drafts
from games.southern_gothic.model import bonds
from games.southern_gothic.model.bonds import BONDS, RolledBond
from games.southern_gothic.model.dice_pool import as_roll, faces, row_for
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.money.purses import TOP_TIER
from games.southern_gothic.town import kinship, townsfolk

MOST_REROLLS = 10
# Stands for the other end of a Bond until there is somebody there.
STRANGER = "stranger"


def dice_left(sheet: Sheet) -> str:
    return "".join(map(str, drafts.of(sheet).pool.left))


def _bonds(play: State, sheet: Sheet) -> dict[int, str]:
    return {r: row_for(play.table(BONDS), r).text for r in drafts.of(sheet).pool.readings()}


def _anyone(play: State, sheet: Sheet) -> list[Sheet]:
    people = [*play.party(Sheet), *townsfolk.known(play)]
    return [one for one in people if one.born and one.id != sheet.id]


def _casts(play: State, sheet: Sheet, bond: int, other: Sheet | None) -> dict[int, str]:
    row = row_for(play.table(BONDS), bond)
    ends = [sheet.name if play.is_gm else "You", other.name if other else "The other"]
    return {end: row.casting(name) for end, name in enumerate(ends[: 1 + row.is_lopsided])}


def _tie(state: State, sheet: Sheet, bond: int, other: Sheet | None, cast: int) -> RolledBond:
    ends = sheet.id, other.id if other else STRANGER
    return row_for(state.table(BONDS), bond).between(ends[cast], ends[1 - cast])


def _ages_fit(state: State, sheet: Sheet, other: Sheet | None, tie: RolledBond) -> bool:
    return kinship.ages_fit(state, sheet.id, [*bonds.open_ties_of(state, sheet), (tie, other)])


@move("Tie the knot", by=PLAYERS, when=drafts.at(Step.BONDS), stands_alone=True)
def tie_new_bond(
    play: Play,
    sheet: Mine[Sheet],
    bond: Annotated[int, Ask(options=_bonds)],
    other: Annotated[Sheet | None, Ask("With whom?", options=_anyone)] = None,
    cast: Annotated[int, Ask("Who is which?", options=_casts)] = 0,
    # A button fixes this, so that the second Bond and a reroll each get a fresh form.
    pool: Annotated[str, Ask(hidden=True, initial=dice_left)] = "",
) -> None:
    if pool != dice_left(sheet):
        raise Refusal("Those dice have been spent or rerolled.")
    tie = _tie(play, sheet, bond, other, cast)
    fault = kinship.new_clash(bonds.family_ties(play, sheet, other or sheet), tie)
    play.require(not fault, fault, rule="Bonds")
    play.require(_ages_fit(play, sheet, other, tie), "No age would fit that.", rule="Bonds")
    _place(play, sheet, bond, other, cast)


@move("Reroll the dice", by=PLAYERS, when=drafts.at(Step.BONDS), stands_alone=True)
def reroll_new_bonds(play: Play, sheet: Mine[Sheet]) -> None:
    draft = drafts.of(sheet)
    draft.pool = draft.pool.rerolled(play, f"Bonds for {sheet}")
    play.title = f"{sheet} rolls again for Bonds"
    play.say(aside("The dice are now"), draft.pool.shown)


def tie_any_bond(play: Play, sheet: Sheet) -> None:
    """With another player's character if there is one to spare, and else with a townsperson."""
    bound = {other.id for _, other in bonds.open_ties_of(play, sheet)}
    free = [one for one in _anyone(play, sheet) if one.id not in bound]
    people: list[Sheet | None] = [*([one for one in free if one.shelf == "party"] or free)]
    other = play.pick("With whom", people or [None])
    placed = bonds.family_ties(play, sheet, other or sheet)
    for _ in range(MOST_REROLLS):
        fitting = [
            (bond, cast)
            for bond in _bonds(play, sheet)
            for cast in (0, 1)
            if kinship.sits_well(placed, tie := _tie(play, sheet, bond, other, cast))
            if _ages_fit(play, sheet, other, tie)
        ]
        if fitting:
            break
        reroll_new_bonds(play, sheet)
    else:
        other, fitting = None, [(bond, 0) for bond in _bonds(play, sheet)]
    bond, cast = play.pick("Bond", fitting)
    _place(play, sheet, bond, other, cast)


def _place(play: Play, sheet: Sheet, bond: int, other: Sheet | None, cast: int) -> None:
    draft, stranger = drafts.of(sheet), other is None
    other = other or townsfolk.begin(play)
    tie = _tie(play, sheet, bond, other, cast)
    bonds.bind(play, tie)
    draft.pool = draft.pool.without(bond)
    sheet.purse.tier = min(TOP_TIER, sheet.purse.tier + tie.tier)
    if stranger:
        ties = bonds.open_ties_of(play, sheet)
        theirs = kinship.likely_age(play, sheet.id, ties) + kinship.years_older(tie, other.id)
        townsfolk.flesh_out(play, [other], {other.id: max(kinship.ADULT, theirs)})
    play.title = f"{sheet} is bound to {other}"
    play.say(as_roll(faces(bond)), f"{sheet} and {other}: {tie}", aside(f"EC {tie.tier}"))
    if not draft.pool.left:
        age = kinship.likely_age(play, sheet.id, bonds.open_ties_of(play, sheet))
        drafts.settle_bonds(play, sheet, age)
