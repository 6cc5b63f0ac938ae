"""Households: who counts as family, and whether they share a surname and one EC."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Locked,
    Mine,
    Play,
    Prompt,
    State,
    is_living,
    move,
)
from games.southern_gothic.model import bonds
from games.southern_gothic.model.household import Household, follow_members, household_of
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.town import names

MOST_MEMBERS = 30


class HouseholdSuggestion(Prompt, kind="southern_gothic.Suggestion"):
    members: Locked[list[str]] = []

    def applies(self, play: Play) -> bool:
        family = _suggested(play, self)
        return len(family) > 1 and not any(member.roots.draft for member in family)


def kin_of(state: State, sheet: Sheet) -> list[Sheet]:
    return list(filter(is_living, bonds.relatives(state, sheet)))


def suggest(play: Play, sheet: Sheet) -> None:
    """Once the last of a family is made, God is asked whether they keep house together."""
    family = kin_of(play, sheet)
    if len(family) > 1 and not any(member.roots.draft for member in family):
        title = f"One household? {', '.join(member.name for member in family)}"
        play.add(HouseholdSuggestion(title=title, members=[member.id for member in family]))


def house_families(play: Play, sheets: Iterable[Sheet]) -> None:
    """Take every suggestion as confirmed."""
    for sheet in sheets:
        if not sheet.roots.household and len(family := kin_of(play, sheet)) > 1:
            _move_in(play, family)
        for suggestion in play.all(HouseholdSuggestion):
            if sheet.id in suggestion.members:
                play.remove(suggestion)


def _suggested(play: State, prompt: HouseholdSuggestion) -> list[Sheet]:
    found = (play.find(Sheet, id) for id in prompt.members)
    return [sheet for sheet in found if sheet and is_living(sheet)]


Members = Annotated[list[Sheet], Ask("Who lives there", low=2, high=MOST_MEMBERS)]
Surname = Annotated[str, Ask("One surname for all", help="Leave it empty to keep their own.")]
OneTier = Annotated[int | None, Ask("One EC for all", options=range(9))]


@move("Confirm", by=GM)
def confirm_household(
    play: Play,
    prompt: HouseholdSuggestion,
    members: Annotated[Members, Ask(options=_suggested, initial=_suggested)],
    surname: Surname = "",
    tier: OneTier = None,
) -> None:
    """Ask the table. A household is "your family" to the rules. Purses and pay stay personal."""
    form_household(play, members, surname, tier)


@move("Set up a household", by=GM)
def form_household(
    play: Play,
    members: Annotated[
        Members,
        Ask(options=lambda play: [*play.party(Sheet), *play.all(Sheet, shelf="npcs", last=40)]),
    ],
    surname: Surname = "",
    tier: OneTier = None,
) -> None:
    """They leave any household that they were in. Purses and pay stay personal."""
    for member in members:
        name = f"{member.name.rpartition(' ')[0] or member.name} {surname}"
        if surname and name != member.name:
            before, member.name = member.name, names.made_free(play, name, members)
            play.edited(member, "name", before)
        if tier is not None:
            play.changed(f"{member}: EC", member.purse.tier, tier, to=member)
            member.purse.tier = tier
    household = _move_in(play, members)
    household.one_ec = tier is not None
    known = [member.name for member in members if member.audience is None]
    play.keep_between(household.audience)
    play.title = household.name
    play.say(f"Under one roof: {', '.join(known or [member.name for member in members])}.")


@move("Move out", by=PLAYERS, when=lambda sheet: sheet.roots.household and is_living(sheet))
def leave_household(play: Play, sheet: Mine[Sheet]) -> None:
    """They keep their name and their EC, and stop counting as family."""
    play.title = f"{sheet} moves out"
    move_out(play, sheet)


def _move_in(play: Play, members: Sequence[Sheet]) -> Household:
    known = [member for member in members if member.audience is None]
    head = (known or members)[0]
    name = f"The {names.surname(head) or names.short(head)} household"
    for member in members:
        move_out(play, member)
    ids = [member.id for member in members]
    household = play.add(Household(name=name, members=ids, audience=None if known else []))
    for member in members:
        member.roots.household = household.id
    return household


def move_out(play: Play, sheet: Sheet) -> None:
    if household := household_of(play, sheet):
        household.members.remove(sheet.id)
        if not household.members:
            play.remove(household)
        follow_members(play, household)
    sheet.roots.household = ""
