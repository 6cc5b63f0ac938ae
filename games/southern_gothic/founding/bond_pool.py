"""The Bond pool, drafted in turn until every pair of neighbours is bound."""

from typing import Annotated

from games.engine import GM, PLAYERS, Ask, Mine, Play, Seat, State, aside, move
from games.southern_gothic.creation import drafts, new_character
from games.southern_gothic.founding import stages
from games.southern_gothic.founding.stages import DICE_EACH
from games.southern_gothic.model import bonds, founding
from games.southern_gothic.model.bonds import BONDS, BondRow, RolledBond
from games.southern_gothic.model.dice_pool import Pool, as_roll, faces, row_for
from games.southern_gothic.model.founding import Founding, Stage, stage_of
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.town import households, kinship

MOST_REROLLS = 10


def whose_turn(state: State) -> Seat | None:
    draft = state.the(Founding)
    return state.get(Seat, draft.order[len(draft.ties)]) if draft.stage is Stage.BONDS else None


def neighbours(state: State, gap: int) -> tuple[Seat, Seat]:
    order = state.the(Founding).order
    return state.get(Seat, order[gap]), state.get(Seat, order[(gap + 1) % len(order)])


def row(state: State, reading: int) -> BondRow:
    return row_for(state.table(BONDS), reading)


def _is_their_turn(play: State, seat: Seat) -> bool:
    return getattr(whose_turn(play), "id", None) == seat.id


def _dice(play: State) -> dict[int, str]:
    return {at: str(face) for at, face in enumerate(play.the(Founding).pool.left)}


def _bonds(play: State, dice: list[int]) -> dict[int, str]:
    return {r: row(play, r).text for r in play.the(Founding).pool.readings(dice)}


def _called(state: State, seat: Seat) -> str:
    return "You" if seat.id == state.seat.id else seat.name


def _gaps(play: State) -> dict[int, str]:
    """Those still open, starting with the one on the drafter's left."""
    draft = play.the(Founding)
    seats, turn = len(draft.order), len(draft.ties)
    gaps = [gap for step in range(seats) if (gap := (turn + step) % seats) not in draft.ties]
    pairs = {
        gap: sorted(neighbours(play, gap), key=lambda seat: seat.id != play.seat.id)
        for gap in (gaps[:1] if seats == 2 else gaps)
    }
    return {gap: " and ".join(_called(play, s) for s in pair) for gap, pair in pairs.items()}


def _casts(play: State, bond: int, gap: int) -> dict[int, str]:
    terms = row(play, bond)
    pair = neighbours(play, gap)[: 1 + terms.is_lopsided]
    return {end: terms.casting(_called(play, seat)) for end, seat in enumerate(pair)}


def _tie(state: State, bond: int, gap: int, cast: int) -> RolledBond:
    pair = neighbours(state, gap)
    return row(state, bond).between(pair[cast].id, pair[1 - cast].id)


@move("Roll the Bond pool", by=GM, when=lambda play: stage_of(play) is Stage.SEATING)
def roll_bond_pool(play: Play) -> None:
    """The circle closes. Whoever comes later rolls for Bonds of their own."""
    draft, seats = play.keep(Founding), founding.seating(play)
    if len(seats) < 2:
        draft.stage = Stage.DONE
        play.title = "The town is founded"
        return
    draft.order, draft.stage = [seat.id for seat in seats], Stage.BONDS
    draft.pool = Pool.rolled(play, "The Bond pool", DICE_EACH * len(seats))
    play.title = "The Bond pool"
    play.say(draft.pool.shown)
    play.say(f"{seats[0].name} goes first.")


@move("Tie the knot", by=PLAYERS, when=_is_their_turn)
def draft_bond(
    play: Play,
    seat: Mine[Seat],
    *,
    # These only narrow the choice of Bonds, as picking dice up off the table would.
    dice: Annotated[list[int], Ask("Pick two dice", options=_dice)] = [],
    bond: Annotated[int, Ask(options=_bonds)],
    gap: Annotated[int, Ask("Bind which neighbours?", options=_gaps)],
    cast: Annotated[int, Ask("Who is which?", options=_casts)] = 0,
) -> None:
    tie = _tie(play, bond, gap, cast)
    fault = kinship.new_clash(list(play.the(Founding).ties.values()), tie)
    play.require(not fault, fault, rule="Bonds")
    _place(play, seat, bond, gap, tie)


@move("Choose for me", by=PLAYERS, when=_is_their_turn)
def draft_any_bond(play: Play, seat: Mine[Seat]) -> None:
    draft, gap = play.keep(Founding), next(iter(_gaps(play)))
    for _ in range(MOST_REROLLS):
        placed = list(draft.ties.values())
        every = [(r, _tie(play, r, gap, cast)) for r in draft.pool.readings() for cast in (0, 1)]
        if fitting := [(r, tie) for r, tie in every if kinship.sits_well(placed, tie)]:
            break
        stages.reroll_pool(play)
    else:
        # A pasted table may have nothing that fits.
        fitting = [(r, _tie(play, r, gap, 0)) for r in draft.pool.readings()]
    bond, tie = play.pick("Bond", fitting)
    _place(play, seat, bond, gap, tie)


def is_stuck(play: State) -> bool:
    """Whether every Bond left in the pool contradicts those already tied."""
    draft = play.the(Founding)
    placed = list(draft.ties.values())
    return draft.stage is Stage.BONDS and all(
        kinship.new_clash(placed, _tie(play, bond, gap, cast))
        for bond in draft.pool.readings()
        for gap in _gaps(play)
        for cast in (0, 1)
    )


@move(
    "Nothing fits: reroll",
    by=PLAYERS,
    when=lambda play, seat: _is_their_turn(play, seat) and is_stuck(play),
)
def reroll_stuck_pool(play: Play, seat: Mine[Seat]) -> None:
    stages.reroll_pool(play)


@move("Do it all for us", by=GM, when=lambda play: founding.is_under_way(play))
def found_in_a_hurry(
    play: Play, characters: Annotated[bool, Ask("Make the characters too")] = True
) -> None:
    """Whatever is left of the founding goes to chance."""
    while stage_of(play).number < Stage.SEATING.number:
        stages.roll_stage(play, stage_of(play))
    if stage_of(play) is Stage.SEATING:
        roll_bond_pool(play)
    while seat := whose_turn(play):
        draft_any_bond(play, seat)
    if characters:
        for seat in new_character.without_a_character(play):
            new_character.start_character(play, seat)
        made = drafts.unfinished(play)
        new_character.finish_together(play, made)
        households.house_families(play, made)
    play.title = "The town is founded"
    play.turn_to("")


def _place(play: Play, seat: Seat, bond: int, gap: int, tie: RolledBond) -> None:
    draft = play.keep(Founding)
    draft.pool, draft.ties[gap] = draft.pool.without(bond), tie
    first, second = (play.get(Seat, id).name for id in tie.ends)
    play.title = f"{seat.name} binds {first} and {second}"
    play.say(as_roll(faces(bond)), f"{first} and {second}: {tie}", aside(f"EC {tie.tier}"))
    if len(draft.ties) == len(draft.order):
        _close_the_circle(play, draft)


def _close_the_circle(play: Play, draft: Founding) -> None:
    sheets: dict[str, Sheet] = {s.id: drafts.begin(play, s) for s in founding.seating(play)}
    ties = [
        tie.model_copy(update={"first": sheets[tie.first].id, "second": sheets[tie.second].id})
        for tie in draft.ties.values()
    ]
    draft.stage, draft.pool, draft.ties = Stage.DONE, Pool(), {}
    for tie in ties:
        bonds.bind(play, tie)
    ages = kinship.ages_for(play, [sheet.id for sheet in sheets.values()], ties)
    for sheet in sheets.values():
        sheet.purse.tier = bonds.tier_from_bonds(play, sheet)
        drafts.settle_bonds(play, sheet, ages[sheet.id])


def drop_removed_seats(play: Play) -> None:
    """Their Bonds go with them, and the circle closes over the gap."""
    draft = play.the(Founding)
    if draft.stage is not Stage.BONDS:
        return
    order = [seat.id for seat in founding.seating(play) if seat.role == "player"]
    if order == draft.order:
        return
    kept = {draft.order[gap]: tie for gap, tie in draft.ties.items() if set(tie.ends) <= {*order}}
    draft.order, draft.ties = order, {order.index(left): tie for left, tie in kept.items()}
    if len(order) < 2:
        draft.stage, draft.pool, draft.ties = Stage.DONE, Pool(), {}
        play.say("With no circle left, the town is founded.")
        return
    needed, left = DICE_EACH * (len(order) - len(kept)), draft.pool.left
    if needed > len(left):
        left = left + play.roll("The Bond pool", f"{needed - len(left)}d6", secret=True).faces
    draft.pool = Pool(left=left[:needed], spent=draft.pool.spent)
    play.say(aside("The circle closes up, and the pool is now"), draft.pool.shown)
