"""Bonds: the table, and the ties that it makes between two people."""

from collections.abc import Callable
from datetime import date
from typing import Literal

from games.engine import Bond, Locked, Open, Play, State, Table, TableRow
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.visibility import meet

TOP_BOND_TIER = 4
MOST_GENERATIONS = 2
# A walk along the Bonds stops here, however far a dynasty has spread.
MOST_RELATIVES = 30
MOST_SHOWN = 30


class RolledBond(Bond, kind="southern_gothic.Knot"):
    """`first` is the older by `generations`. The two are seats until their characters exist."""

    sort: Open[Locked[str]] = ""
    tier: Open[Locked[int]] = 0
    roles: Open[Locked[tuple[str, str]]] = ("", "")
    generations: Open[Locked[int]] = 0
    romantic: Open[Locked[bool]] = False

    @property
    def is_family(self) -> bool:
        """The divorced are family no longer."""
        return self.kin != "none" or (self.sort in {"blood", "marriage"} and not self.romantic)

    @property
    def shares_a_surname(self) -> bool:
        return self.kin in {"parent", "spouse", "sibling"}

    def other(self, id: str) -> str:
        return self.second if id == self.first else self.first

    def role_of(self, id: str) -> str:
        return self.roles[id != self.first]


class BondRow(TableRow):
    kind: str = ""
    tier: int = 2
    # What each end is to the other.
    first: str = ""
    second: str = ""
    kin: Literal["none", "parent", "spouse", "sibling", "other kin"] = "none"
    generations: int = 0
    romantic: bool = False

    def between(self, first: str, second: str) -> RolledBond:
        sort = self.kind.lower()
        return RolledBond(
            first=first,
            second=second,
            text=self.text,
            kin=self.kin,
            sort=sort,
            tier=max(0, min(self.tier, TOP_BOND_TIER)),
            roles=(self.first, self.second),
            generations=max(int(self.kin == "parent"), min(self.generations, MOST_GENERATIONS)),
            romantic=self.romantic or sort == "lust" or self.kin == "spouse",
        )

    @property
    def is_lopsided(self) -> bool:
        """Whether it matters who takes which end."""
        return self.first != self.second or self.generations > 0 or self.kin == "parent"

    def casting(self, name: str) -> str:
        return f"{name}: {self.first or 'the elder'}"


BONDS = Table.load(__file__, "bond", BondRow)


def bind(play: Play, tie: RolledBond) -> None:
    play.add(tie)
    meet(play, play.get(Sheet, tie.first), play.get(Sheet, tie.second))
    follow_audience(play, play.get(Sheet, tie.first))


def tie_written(play: Play, sheet: Sheet) -> None:
    """Those that name someone whom everyone knows. A Bond that both ends wrote is tied once."""
    rows = {row.text.casefold(): row for row in play.table(BONDS).rows}
    for written in list(sheet.written_bonds):
        name, _, words = (part.strip() for part in written.text.partition(":"))
        named = (play.find(Sheet, page.id) for page in play.pages.named(name))
        known = (one for one in (*play.party(Sheet), *named) if one and one.audience is None)
        other = next((one for one in known if one.name.casefold() == name.casefold()), None)
        if other is None or other is sheet:
            continue
        sheet.written_bonds.remove(written)
        row = rows.get(words.casefold()) or BondRow(text=words or "Bound", tier=0)
        ties = _every_tie(play, sheet)
        if not any(
            one is other and tie.text.casefold() == row.text.casefold() for tie, one in ties
        ):
            # A line does not say who is which, so only their ages can.
            ends = sorted((sheet, other), key=lambda one: one.born or date.max)
            tie = row.between(*(one.id for one in ends))
            tie.roles = tie.roles if tie.generations or not row.is_lopsided else ("", "")
            bind(play, tie)


def follow_audience(play: Play, sheet: Sheet) -> None:
    """A Bond is known only while both its ends are. Call this when one is hidden or revealed."""
    for tie, other in _every_tie(play, sheet):
        tie.audience = None if sheet.audience is None and other.audience is None else []


def _every_tie(state: State, sheet: Sheet) -> list[tuple[RolledBond, Sheet]]:
    ties = (tie for tie in state.bonds_of(sheet) if isinstance(tie, RolledBond))
    return [(tie, other) for tie in ties if (other := state.find(Sheet, tie.other(sheet.id)))]


def ties_of(state: State, sheet: Sheet) -> list[tuple[RolledBond, Sheet]]:
    """Their newest Bonds, each with whoever is at its other end."""
    return _every_tie(state, sheet)[-MOST_SHOWN:]


def open_ties_of(state: State, sheet: Sheet) -> list[tuple[RolledBond, Sheet]]:
    """The rules go by these alone, so that no refusal or suggestion gives a secret away."""
    return [
        (tie, other)
        for tie, other in ties_of(state, sheet)
        if sheet.audience is not None or (tie.audience is None and other.audience is None)
    ]


def relatives(
    state: State, sheet: Sheet, along: Callable[[RolledBond], bool] = lambda tie: tie.is_family
) -> list[Sheet]:
    """Everyone reached along such Bonds, nearest first, starting with the character."""
    found = {sheet.id: sheet}
    queue = [sheet]
    while queue and len(found) < MOST_RELATIVES:
        for tie, other in open_ties_of(state, queue.pop(0)):
            if along(tie) and other.id not in found:
                found[other.id] = other
                queue.append(other)
    return list(found.values())


def family_ties(state: State, *sheets: Sheet) -> list[RolledBond]:
    """Every Bond that a new one between these people could contradict."""
    kin = [relative for sheet in sheets for relative in relatives(state, sheet)]
    return list({tie.id: tie for one in kin for tie, _ in open_ties_of(state, one)}.values())


def tier_from_bonds(state: State, sheet: Sheet) -> int:
    """Only the first two count: whoever binds themselves to a character later changes no EC."""
    return sum(tie.tier for tie, _ in _every_tie(state, sheet)[:2])
