"""Jobs and Goals that follow from a character's Bonds, class and town."""

from collections.abc import Iterable

from games.common import improvising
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


JOBS = Table.load(__file__, "job", Job)
BOND_GOALS = Table.load(__file__, "bond_goal", BondGoal)
PROBLEM_GOALS = Table.load(__file__, "problem_goal", TableRow)
TOWNSFOLK_GOALS = Table.load(__file__, "townsfolk_goal", TableRow)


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


def _goals_about_a_bond(play: Play, sheet: Sheet) -> dict[str, str]:
    """Each row that suits one of their Bonds, as the table has it and with the name filled in."""
    ties = bonds.open_ties_of(play, sheet)
    if not ties:
        return {}
    tie, other = play.pick("Whom the Goal is about", ties)
    sort = "lust" if tie.romantic and not tie.is_family else tie.sort
    rows = play.table(BOND_GOALS).rows
    plain = [row for row in rows if row.kind != "lust"] or rows
    fitting = [row for row in rows if row.kind == sort] or plain
    role = tie.role_of(other.id) or "Bond"
    them = names.short(other) if names.is_named(other) else f"your {role}"
    return {row.text: row.text.replace("{them}", them) for row in fitting}


def bond_goal(play: Play, sheet: Sheet) -> str:
    goals = list(_goals_about_a_bond(play, sheet).values())
    return play.pick("Goal", goals or ["Find one person in this town who can be trusted."])


def townsfolk_goal(play: Play, sheet: Sheet) -> str:
    """The least used, and never that of the one before. It is about a Bond if they have any."""
    last = [goal.text for one in play.all(Sheet, shelf="npcs", last=2) for goal in one.goals]
    goals = _goals_about_a_bond(play, sheet)
    fresh = {row: goal for row, goal in goals.items() if goal not in last}
    if not fresh:
        return improvising.draw(play, TOWNSFOLK_GOALS, unlike=last).text
    others = [row.text for row in play.table(BOND_GOALS).rows if row.text not in fresh]
    return fresh[improvising.draw(play, BOND_GOALS, unlike=others).text]


def problem_goal(play: Play) -> str:
    """Goals are secret, so the one that the Problem itself suggests comes up only half the time."""
    shithole, goals = places.home(play), play.table(PROBLEM_GOALS).texts
    own = [shithole.goal] * len(goals) if shithole and shithole.goal else []
    return play.pick("Goal", [*own, *goals])
