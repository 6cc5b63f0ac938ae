"""Jobs and Goals that follow from a character's Bonds, class and town."""

from collections.abc import Iterable
from pathlib import Path

from games.engine import Play, State, Table, TableRow
from games.southern_gothic.model import bonds
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.town import names, places

JOBS_OFFERED = 8


class Job(TableRow):
    tier: int = 4


class BondGoal(TableRow):
    """{them} in the text stands for whoever is at the Bond's other end."""

    kind: str = ""


TABLES = Path(__file__).parents[1] / "tables"
JOBS = Table.load(TABLES / "job.toml", Job)
BOND_GOALS = Table.load(TABLES / "bond_goal.toml", BondGoal)


def jobs_from_bonds(state: State, sheet: Sheet) -> list[str]:
    ties = bonds.open_ties_of(state, sheet)
    return [role for tie, _ in ties if tie.sort == "work" and (role := tie.role_of(sheet.id))]


def jobs_for(state: State, sheet: Sheet) -> list[str]:
    """What their Bonds say they do, and then the jobs nearest to their EC."""
    rows = sorted(state.table(JOBS).rows, key=lambda job: abs(job.tier - sheet.purse.tier))
    jobs = [*jobs_from_bonds(state, sheet), *(job.text for job in rows)]
    return list(dict.fromkeys(jobs))[:JOBS_OFFERED]


def likely_job(play: Play, sheet: Sheet, others: Iterable[Sheet] = ()) -> str:
    taken = {other.job for other in (*play.party(Sheet), *others)}
    jobs = jobs_from_bonds(play, sheet) or jobs_for(play, sheet)
    return play.pick("Job", [job for job in jobs if job not in taken] or jobs)


def bond_goal(play: Play, sheet: Sheet, taken: str = "") -> str:
    """`taken` is the text of other people's Goals, which this one should not repeat."""
    ties = bonds.open_ties_of(play, sheet)
    if not ties:
        return "Find one person in this town who can be trusted."
    tie, other = play.pick("Whom the Goal is about", ties)
    sort = "lust" if tie.romantic and not tie.is_family else tie.sort
    rows = play.table(BOND_GOALS).rows
    plain = [row for row in rows if row.kind != "lust"] or rows
    fitting = [row for row in rows if row.kind == sort] or plain
    fresh = [row for row in fitting if not all(part in taken for part in row.text.split("{them}"))]
    goal = play.pick("Goal", fresh or fitting)
    them = (
        names.short(other) if names.is_named(other) else f"your {tie.role_of(other.id) or 'Bond'}"
    )
    return goal.text.replace("{them}", them)


def problem_goal(state: State) -> str:
    shithole = places.home(state)
    return (shithole and shithole.goal) or "Turn the town's trouble to your own profit."
