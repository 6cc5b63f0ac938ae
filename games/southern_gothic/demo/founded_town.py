"""A founded town for the demo, made of real moves."""

import tomllib
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from games.common import Group
from games.engine import Loaded, Move, Title
from games.southern_gothic.creation import new_character, steps
from games.southern_gothic.founding import bond_pool, stages
from games.southern_gothic.model.dice_pool import faces
from games.southern_gothic.model.founding import Stage
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Vibe
from games.southern_gothic.town import circles, households


class Role(BaseModel):
    player: str
    name: str
    woman: bool
    job: str
    born: date
    vibe: Vibe
    scores: list[int]
    # The reading for their Bond with the next player.
    bond: int
    goal: str
    shopping: list[str]


HERE = Path(__file__).parent
CAST = [Role(**role) for role in tomllib.loads((HERE / "cast.toml").read_text("utf-8"))["role"]]
MISSISSIPPI, REVIVAL, FOGGY, CREEK = 11, 5, 21, 21


def found(group: Group) -> None:
    """Four players with a finished character each, and the default twelve around them."""
    group.begin(Title().name)
    seats = [group.seat(role.player) for role in CAST]
    pool = {"The pool for the Shithole": faces(FOGGY, CREEK, 46, 35)}
    group.make(stages.roll_stage, stage=Stage.STATE, dice={"Shithole State": [MISSISSIPPI]})
    group.make(stages.roll_stage, stage=Stage.PROBLEM, dice=pool | {"Shithole Problem": [REVIVAL]})
    group.make(stages.name_place, stage=Stage.SHITHOLE, first=FOGGY, second=CREEK)
    for stage in Stage.TOWN, Stage.RIVAL:
        group.make(stages.roll_stage, stage=stage)
    pool = {"The Bond pool": faces(*(role.bond for role in CAST))}
    group.make(bond_pool.roll_bond_pool, dice=pool)
    for gap, (seat, role) in enumerate(zip(seats, CAST, strict=True)):
        # Meemaw, on Earl's left, takes the parent's end of theirs.
        cast = int(seat.name == "Ben")
        group.make(bond_pool.draft_bond, seat, seat=seat, bond=role.bond, gap=gap, cast=cast)
    party = list(zip(group.saga.party(Sheet), CAST, strict=True))
    for sheet, role in sorted(party, key=lambda pair: pair[1].born):
        _make(group, sheet, role)
    for sheet, role in party:
        group.make(new_character.finish_character, sheet, sheet=sheet, bond=role.goal)
    for suggestion in group.saga.all(households.HouseholdSuggestion):
        group.make(households.confirm_household, prompt=suggestion)
    group.make(circles.make_regulars, hidden=False)


def _make(group: Group, sheet: Sheet, role: Role) -> None:
    def make(move: Move[...], **inputs: Any) -> None:
        group.make(move, sheet, sheet=sheet, **inputs)

    make(new_character.roll_step, step=Step.GRACE, dice=Loaded([2, 5, 1]))
    scores = zip(Attribute, role.scores, strict=True)
    make(steps.buy_attributes, **{attribute.lower(): score for attribute, score in scores})
    make(steps.take_job, own=role.job)
    make(steps.set_birthday, born=role.born)
    make(steps.pick_vibe, vibe=role.vibe, dice={f"A name for {sheet}": faces(12, 34)})
    make(steps.pick_name, first=12, last=34, own=role.name, woman=role.woman)
