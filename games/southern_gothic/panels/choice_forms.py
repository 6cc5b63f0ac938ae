"""The forms of founding and creation, and the others that lay out a choice their own way."""

from typing import NamedTuple

from games.engine import Fields, Move, State, fields_of, view
from games.southern_gothic import aging
from games.southern_gothic.combat import chess
from games.southern_gothic.creation import first_bonds, steps
from games.southern_gothic.founding import bond_pool, stages
from games.southern_gothic.model.dice_pool import READINGS
from games.southern_gothic.model.founding import Founding
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import EFFECTS, Attribute, Vibe
from games.southern_gothic.money import lotto
from games.southern_gothic.supernatural import cult
from games.southern_gothic.town import killer

FORMS = "southern_gothic/forms"
OFFERS = "stack choices"


class OneChoice(NamedTuple):
    input: str
    css: str = ""


def _one_choice(move: Move[...], choice: OneChoice) -> Fields:
    return fields_of(move, f"{FORMS}/one_choice.html")(lambda: choice)


KILLERS_DICE = _one_choice(killer.arrange_killer, OneChoice("order", OFFERS))
CULTS_NAME = _one_choice(cult.rename_cult, OneChoice("name", OFFERS))
CHESS_MATCH = _one_choice(chess.play_chess, OneChoice("match", "stack"))
TIME_UNIT = _one_choice(aging.take_time_jump, OneChoice("unit"))
JOB = _one_choice(steps.take_job, OneChoice("job"))


@fields_of(stages.name_place, f"{FORMS}/name_place.html")
def place_name() -> None:
    pass


@view
class BondDraft:
    tiers: dict[int, int]
    spent: tuple[int, ...]
    is_narrowed: bool


@fields_of(bond_pool.draft_bond, f"{FORMS}/draft_bond.html")
def drafted_bond(play: State, dice: list[int] | None) -> BondDraft:
    return BondDraft(_tiers(play), tuple(play.the(Founding).pool.spent), bool(dice))


@fields_of(first_bonds.tie_new_bond, f"{FORMS}/tie_new_bond.html")
def new_bond(play: State) -> dict[int, int]:
    return _tiers(play)


def _tiers(play: State) -> dict[int, int]:
    """The EC Tier of each reading of the dice."""
    return {reading: bond_pool.row(play, reading).between("", "").tier for reading in READINGS}


@fields_of(steps.swap_attributes, f"{FORMS}/swap_attributes.html")
def rolled_scores(sheet: Sheet | None) -> dict[Attribute, int]:
    return sheet.attributes if sheet else {}


@fields_of(steps.pick_vibe, f"{FORMS}/pick_vibe.html")
def vibe_effects() -> dict[Vibe, str]:
    return EFFECTS


@fields_of(steps.pick_name, f"{FORMS}/pick_name.html")
def has_typed_a_name(own: str | None) -> bool:
    return bool(own)


@fields_of(steps.set_goals, f"{FORMS}/set_goals.html")
def starting_goals() -> list[str]:
    return ["bond", "problem"]


@fields_of(lotto.buy_lotto, f"{FORMS}/buy_lotto.html")
def lotto_picks(sheet: Sheet | None) -> list[str]:
    is_gambler = sheet is not None and sheet.vibe is Vibe.GAMBLER
    return ["first", "second", "third", *["fourth"] * is_gambler]
