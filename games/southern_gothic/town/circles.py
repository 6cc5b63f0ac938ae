"""A closed circle of townsfolk: rolled, or the default twelve."""

from collections.abc import Sequence
from typing import Annotated

from games.engine import GM, Ask, Hidden, Play, Table, move
from games.southern_gothic.model import arms, bonds
from games.southern_gothic.model.arms import WeaponClass
from games.southern_gothic.model.bonds import BondRow, RolledBond
from games.southern_gothic.model.sheet import Goal, Sheet
from games.southern_gothic.town import households, kinship, names, townsfolk

MOST_IN_A_CIRCLE = 15


class Regular(BondRow):
    """The text is a name. The Bond's columns are for their Bond with the next row."""

    bond: str = "Neighbors, for their sins"
    age: int = 0
    woman: bool = False
    job: str = ""
    goal: str = ""
    weapon: str = ""
    weapon_class: WeaponClass = WeaponClass.SMALL_MELEE


REGULARS = Table.load(__file__, "default_npc", Regular)


@move("Roll a circle", by=GM)
def make_circle(
    play: Play,
    size: Annotated[int, Ask("How many", low=10, high=MOST_IN_A_CIRCLE)] = 12,
    hidden: Hidden = True,
) -> None:
    """Each has a Bond with the two beside them, and an EC, a job and a Goal to match."""
    sheets = [townsfolk.begin(play, hidden=hidden) for _ in range(size)]
    ties: list[RolledBond] = []
    for one, other in _round(sheets):
        ties.append(townsfolk.draw_bond(play, one, other, ties))
    _close_circle(play, sheets, ties, {})


@move("Use the default twelve", by=GM)
def make_regulars(play: Play, hidden: Hidden = True) -> None:
    rows = play.table(REGULARS).rows[:MOST_IN_A_CIRCLE]
    have_come = townsfolk.is_in_town(play, rows[0].text)
    play.require(not have_come, "They are in town already.", rule="Townsfolk")
    sheets = [townsfolk.begin(play, names.made_free(play, row.text), hidden=hidden) for row in rows]
    ties, ages = [], {}
    for row, (sheet, neighbour) in zip(rows, _round(sheets), strict=True):
        sheet.job, sheet.roots.woman = row.job, row.woman
        sheet.goals = [Goal(text=row.goal)] if row.goal else []
        if row.weapon:
            arms.arm(play, sheet, row.weapon, row.weapon_class)
        if row.age:
            ages[sheet.id] = max(kinship.ADULT, min(row.age, kinship.OLDEST))
        if neighbour is not sheet:
            ties.append(row.between(sheet.id, neighbour.id).model_copy(update={"text": row.bond}))
    _close_circle(play, sheets, ties, ages)


def _round(sheets: Sequence[Sheet]) -> list[tuple[Sheet, Sheet]]:
    return list(zip(sheets, [*sheets[1:], sheets[0]], strict=True))


def _close_circle(
    play: Play, sheets: list[Sheet], ties: list[RolledBond], ages: dict[str, int]
) -> None:
    for tie in ties:
        bonds.bind(play, tie)
    townsfolk.flesh_out(
        play, sheets, kinship.ages_for(play, [sheet.id for sheet in sheets], ties) | ages
    )
    households.house_families(play, sheets)
    townsfolk.introduce(play, f"A circle of {len(sheets)} townsfolk", sheets)
