"""The forms of founding and creation, and the others that lay out a choice their own way."""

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


def _layout(move: Move[...], template: str, *shown: str) -> Fields:
    """For a template that needs nothing of the Saga."""
    return fields_of(move, f"{FORMS}/{template}.html")(lambda: shown)


KILLERS_DICE = _layout(killer.arrange_killer, "one_choice", "order", "stack choices")
CULTS_NAME = _layout(cult.rename_cult, "one_choice", "name", "stack choices")
CHESS_MATCH = _layout(chess.play_chess, "one_choice", "match", "stack")
TIME_UNIT = _layout(aging.take_time_jump, "one_choice", "unit", "")
JOB = _layout(steps.take_job, "one_choice", "job", "")
PLACE_NAME = _layout(stages.name_place, "two_words", "first", "second")
OWN_NAME = _layout(steps.pick_name, "two_words", "first", "last")
GOALS = _layout(steps.set_goals, "set_goals", "bond", "problem")
LOTTO_PICKS = _layout(lotto.buy_lotto, "buy_lotto", "first", "second", "third", "fourth")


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
