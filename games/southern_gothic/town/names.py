"""Names for people: Tables A and B, and a suffix after a hyphen."""

from collections.abc import Collection, Sequence
from string import ascii_uppercase

from games.engine import Play, State, Table, TableRow, family_of
from games.southern_gothic.model import bonds
from games.southern_gothic.model.roots import Step
from games.southern_gothic.model.sheet import Sheet


class FirstName(TableRow):
    woman: bool = False


FIRST_NAMES = Table.load(__file__, "first_name", FirstName)
LAST_NAMES = Table.load(__file__, "last_name", TableRow)
SUFFIXES = Table.load(__file__, "name_suffix", TableRow)


def is_named(sheet: Sheet) -> bool:
    draft = sheet.roots.draft
    return draft is None or draft.step.number > Step.NAME.number


def is_a_womans(state: State, name: str) -> bool:
    return any(row.woman for row in state.table(FIRST_NAMES).rows if row.text == _given(name))


def _given(name: str) -> str:
    """As Table A has it: "Darla-" for Darla-Jean."""
    return name.replace("-", "- ").partition(" ")[0]


def surname(sheet: Sheet) -> str:
    return sheet.name.rpartition(" ")[2] if is_named(sheet) and " " in sheet.name else ""


def short(sheet: Sheet) -> str:
    return sheet.name.partition(" ")[0].removesuffix("'s")


def family_surname(state: State, sheet: Sheet) -> str:
    """That of the nearest parent, child, sibling or spouse who has one yet."""
    _, *kin = bonds.relatives(state, sheet, lambda tie: tie.shares_a_surname)
    return next(filter(None, map(surname, kin)), "")


def in_full(play: Play, first: str, last: str, *, secret: bool = False) -> str:
    if first.endswith("-"):
        roll, suffix = play.draw(SUFFIXES, secret=secret)
        first += suffix.text.lstrip("-")
        if not secret:
            play.say(roll, f"makes it {first}.")
    return f"{first} {last}"


def choose(
    play: Play, sheet: Sheet, pairs: Sequence[tuple[FirstName, str]], others: Collection[Sheet]
) -> tuple[FirstName, str]:
    """One of these at random, but with the family's surname and like nobody else's if it can be."""
    family = family_surname(play, sheet)
    named = [other for other in others if is_named(other)]
    firsts = {_given(other.name) for other in named}
    lasts = set(map(surname, named))
    wife = [
        other.roots.woman
        for tie, other in bonds.open_ties_of(play, sheet)
        if tie.sort == "marriage" and tie.romantic and is_named(other)
    ]

    def faults(pair: tuple[FirstName, str]) -> int:
        first, last = pair
        return 2 * (first.text in firsts) + (not family and last in lasts) + (first.woman in wife)

    fewest = min(map(faults, pairs))
    first, last = play.pick("Name", [pair for pair in pairs if faults(pair) == fewest])
    return first, family or last


def christen(play: Play, sheet: Sheet, others: Collection[Sheet]) -> None:
    """For someone of God's own, with no dice on the table."""
    taken = set(map(surname, others))
    lasts = play.table(LAST_NAMES).texts
    last = play.pick("Surname", [last for last in lasts if last not in taken] or lasts)
    first, last = choose(play, sheet, [(row, last) for row in play.table(FIRST_NAMES).rows], others)
    name = in_full(play, first.text, last, secret=True)
    sheet.name, sheet.roots.woman = made_free(play, name, others), first.woman


def is_taken(state: State, name: str, by_other_than: Sheet | None = None) -> bool:
    """By someone whom this seat knows of, so that no refusal gives a hidden name away."""
    others = {page.id for page in state.pages.named(name)} - {by_other_than and by_other_than.id}
    return Sheet.family in map(family_of, others)


def require_free(play: Play, name: str, sheet: Sheet | None = None, *, field: str) -> None:
    reason = f"There is a {name} in this Saga already."
    play.require(not is_taken(play, name, sheet), reason, field=field, rule="Names")


def give_way(play: Play, sheet: Sheet) -> None:
    """No player is refused a hidden NPC's name, so the NPC takes an initial on being revealed."""
    party = play.party(Sheet) if sheet.is_npc and sheet.audience is None and not sheet.extra else []
    if any(one.name == sheet.name for one in party):
        before, sheet.name = sheet.name, made_free(play, sheet.name, party)
        play.edited(sheet, "name", before)


def made_free(state: State, name: str, others: Collection[Sheet] = ()) -> str:
    """With a middle initial if someone has it. `others` may have been named in this very move."""
    first, _, last = name.rpartition(" ")
    initialled = (f"{first} {letter}. {last}".strip() for letter in ascii_uppercase)
    taken = {other.name for other in others}
    free = (one for one in (name, *initialled) if not (one in taken or is_taken(state, one)))
    return next(free, name)
