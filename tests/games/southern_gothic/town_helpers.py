"""Ways to reach a given point of the founding, or of making a character."""

from games.engine import calendar
from games.southern_gothic.creation import drafts, new_character
from games.southern_gothic.founding import bond_pool, stages
from games.southern_gothic.model import bonds, founding
from games.southern_gothic.model.founding import Stage
from games.southern_gothic.model.sheet import Sheet

PLAYERS = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]
# Readings on the stand-in Bond table.
PARENT, SIBLINGS, GRANDPARENT, MARRIED, DIVORCED, LOVERS = 11, 13, 15, 21, 23, 31
SHERIFF, LANDLORD, BURIED = 42, 51, 61


def seated(table, count):
    return [table.seat(name) for name in PLAYERS[:count]]


def run_to(table, stage):
    while (now := founding.stage_of(table.saga)) is not stage:
        table.make(stages.roll_stage, stage=now)


def pool_rolled(table, *readings):
    """Seat a player for each reading, and roll those very dice."""
    seats = seated(table, len(readings))
    run_to(table, Stage.SEATING)
    table.roll([int(face) for r in readings for face in str(r)], bond_pool.roll_bond_pool)
    return seats


def bound(table, *readings):
    """Each player's unfinished character, at the first end of a Bond with the next."""
    for gap, seat in enumerate(pool_rolled(table, *readings)):
        table.make(bond_pool.draft_bond, seat, seat=seat, bond=readings[gap], gap=gap)
    return table.saga.party(Sheet)


def at_step(table, sheet, step):
    while (now := drafts.step_of(table.fresh(sheet))) is not step:
        table.make(new_character.roll_step, sheet, sheet=sheet, step=now)
    return table.fresh(sheet)


def finished(table, *readings):
    return [at_step(table, sheet, None) for sheet in bound(table, *readings)]


def check_that_bonds_fit(saga):
    """Worked out afresh from the records, without the rules' own kinship chapter."""
    ties = saga.all(bonds.RolledBond)
    for tie in ties:
        elder, younger = (calendar.age(saga.get(Sheet, id).born, saga.now) for id in tie.ends)
        assert min(elder, younger) >= 18
        assert not tie.generations or elder - younger >= 16 * tie.generations
        kin = {tie.first}
        for _ in ties:
            others = [t for t in ties if t.is_family and t is not tie and kin & set(t.ends)]
            kin.update(id for other in others for id in other.ends)
        assert not (tie.romantic and tie.second in kin)
