"""A founded town for the demo, made of real moves."""

from games.group import Group
from games.records import Title
from games.southern_gothic import creation, creation_steps, drafts, founding_bonds, households
from games.southern_gothic import townsfolk, weather
from games.southern_gothic.roots import Step
from games.southern_gothic.sheet import Sheet

CAST = {"Ana": "Darla-Jean Tibbs", "Ben": "Earl Pruitt", "Cy": "Opal Sizemore", "Di": "Cletus Boone"}


def found(group: Group) -> None:
    """Four players with a finished character each, and the default twelve around them."""
    group.begin(Title().name)
    for player in CAST:
        group.seat(player)
    group.make(founding_bonds.found_in_a_hurry, characters=False)
    for sheet, name in zip(group.saga.party(Sheet), CAST.values(), strict=True):
        while (step := drafts.step_of(group.fresh(sheet))) is not Step.NAME:
            group.make(creation.roll_step, sheet, sheet=sheet, step=step)
        _name(group, group.fresh(sheet), name)
    for sheet in group.saga.party(Sheet):
        group.make(creation.finish_character, sheet, sheet=sheet)
    for suggestion in group.saga.all(households.Suggestion):
        group.make(households.confirm_household, prompt=suggestion)
    group.make(townsfolk.make_regulars)
    group.make(weather.roll_weather)


def add_townsperson(group: Group) -> None:
    group.make(townsfolk.make_townsperson)


def _name(group: Group, sheet: Sheet, name: str) -> None:
    first = next(iter(creation_steps.first_names(group.saga, sheet)))
    last = next(iter(creation_steps.last_names(group.saga, sheet, first)))
    group.make(creation_steps.pick_name, sheet, sheet=sheet, first=first, last=last, own=name)
