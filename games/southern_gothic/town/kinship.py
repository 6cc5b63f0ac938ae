"""Making Bonds and ages fit together."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date

from games.engine import Play, Refusal, State, calendar
from games.southern_gothic.model import bonds
from games.southern_gothic.model.bonds import MOST_GENERATIONS, RolledBond
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet

ADULT = 18
OLDEST = 110
GENERATION = 25
SHORTEST_GENERATION = 16
# The age of a family's youngest generation, by how many stand above it.
YOUNGEST = [range(24, 59), range(21, 46), range(21, 28)]
GIVE_OR_TAKE = range(-2, 3)

# For each person, their family: how many generations up each of its members stands.
Families = dict[str, dict[str, int]]
# One person's Bonds, each with whoever is at its other end, if anyone is yet.
Ties = Sequence[tuple[RolledBond, Sheet | None]]


def clash(ties: Sequence[RolledBond]) -> str:
    """Why these Bonds cannot all be true, if they cannot."""
    if any(tie.romantic and _related_otherwise(tie, ties) for tie in ties):
        return "That would make lovers of kin."
    families: Families = {}
    if not all(_join(families, tie) for tie in ties if _fixes_ages(tie)):
        return "No ages would fit those generations."
    return ""


def new_clash(ties: Sequence[RolledBond], new: RolledBond) -> str:
    """A clash that God has already waived does not count against the next Bond."""
    return "" if clash(ties) else clash([*ties, new])


def sits_well(ties: Sequence[RolledBond], new: RolledBond) -> bool:
    """Chance is held to more than players are: no bigamy, no repeats, nobody related twice."""
    weddings = Counter(id for tie in ties if tie.kin == "spouse" for id in tie.ends)
    return not (
        new_clash(ties, new)
        or any(tie.text == new.text for tie in ties)
        or (new.kin == "spouse" and any(weddings[id] for id in new.ends))
        or (new.is_family and _related_otherwise(new, ties))
    )


def ages_for(play: Play, ids: Iterable[str], ties: Sequence[RolledBond]) -> dict[str, int]:
    """For people made together. Couples are of an age where the generations allow it."""
    families: Families = {id: {id: 0} for id in ids}
    for tie in *filter(_fixes_ages, ties), *(tie for tie in ties if tie.romantic):
        _join(families, tie)
    ages: dict[str, int] = {}
    for id, family in families.items():
        if id not in ages:
            youngest = play.pick("Age", YOUNGEST[max(family.values())])
            for member, up in family.items():
                ages[member] = youngest + GENERATION * up + play.pick("Age", GIVE_OR_TAKE)
    return ages


def ages_allowed(state: State, id: str, ties: Ties) -> range:
    """For one person. Anyone whose birthday is not known yet is taken to be some adult age."""
    low, high = ADULT, OLDEST
    for tie, other in ties:
        gap, theirs = SHORTEST_GENERATION * tie.generations, _age(state, other)
        if gap and tie.first == id:
            low = max(low, (ADULT if theirs is None else theirs) + gap)
        elif gap:
            high = min(high, (OLDEST if theirs is None else theirs) - gap)
    return range(low, high + 1)


def ages_fit(state: State, id: str, ties: Ties) -> bool:
    lovers = [_age(state, other) for tie, other in ties if tie.romantic]
    adults = all(age is None or age >= ADULT for age in lovers)
    return adults and bool(ages_allowed(state, id, ties))


def years_older(tie: RolledBond, id: str) -> int:
    return GENERATION * tie.generations * (1 if tie.first == id else -1)


def likely_age(play: Play, id: str, ties: Ties) -> int:
    hints = [
        theirs + years_older(tie, id)
        for tie, other in ties
        if (tie.is_family or tie.romantic) and (theirs := _age(play, other)) is not None
    ]
    age = hints[0] + play.pick("Age", GIVE_OR_TAKE) if hints else play.pick("Age", YOUNGEST[0])
    allowed = ages_allowed(play, id, ties)
    return min(OLDEST, max(allowed.start, min(age, allowed.stop - 1)))


def _age(state: State, sheet: Sheet | None) -> int | None:
    return calendar.age(sheet.born, state.now) if sheet and sheet.born else None


def _fixes_ages(tie: RolledBond) -> bool:
    return bool(tie.generations) or (tie.is_family and not tie.romantic)


def _related_otherwise(tie: RolledBond, ties: Sequence[RolledBond]) -> bool:
    others = [set(other.ends) for other in ties if other.is_family and other is not tie]
    kin = {tie.first}
    while reached := [ends for ends in others if len(ends & kin) == 1]:
        kin = kin.union(*reached)
    return tie.second in kin


def _join(families: Families, tie: RolledBond) -> bool:
    """Make one family of the two ends', unless they could not all be alive at once."""
    elder, younger = (families.get(id, {id: 0}) for id in tie.ends)
    shift = elder[tie.first] - tie.generations - younger[tie.second]
    if elder is younger:
        return not shift
    joined = elder | {id: up + shift for id, up in younger.items()}
    lowest = min(joined.values())
    if max(joined.values()) - lowest > MOST_GENERATIONS:
        return False
    family = {id: up - lowest for id, up in joined.items()}
    families.update(dict.fromkeys(family, family))
    return True


def ages_to_choose(state: State, sheet: Sheet, passed: Collection[str] = ()) -> range:
    """For someone being made. A birthday that nobody has chosen yet can move to make room."""
    low, high = ADULT, OLDEST
    for tie, other in bonds.open_ties_of(state, sheet):
        gap, age = SHORTEST_GENERATION * tie.generations, _age(state, other)
        if not gap or other.id in passed:
            continue
        draft = other.roots.draft
        if age is None or (draft and draft.step.number <= Step.BIRTHDAY.number):
            theirs = ages_to_choose(state, other, {*passed, sheet.id})
        else:
            theirs = range(age, age + 1)
        if tie.first == sheet.id:
            low = max(low, theirs.start + gap)
        else:
            high = min(high, theirs.stop - 1 - gap)
    return range(low, high + 1)


def require_possible_birthday(play: Play, sheet: Sheet, born: date, *, field: str) -> None:
    """Not even God can waive these."""
    age = calendar.age(born, play.now)
    if age < 0:
        raise Refusal("That day has not come yet.", field=field)
    if age < ADULT and any(tie.romantic for tie, _ in bonds.open_ties_of(play, sheet)):
        raise Refusal("A Bond like theirs is for adults only.", field=field)
