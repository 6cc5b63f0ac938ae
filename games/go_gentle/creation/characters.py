"""Making a character, a step at a time or in one tap. The power levels refuse nothing."""

from collections.abc import Collection, Sized
from typing import Annotated

from games.common.editing import MOST_ITEMS
from games.common.improvising import birthday
from games.engine import (
    GM_ONLY,
    PLAYERS,
    Ask,
    Mine,
    Play,
    Player,
    Refusal,
    Table,
    beside,
    is_living,
    move,
)
from games.go_gentle.creation import ideas
from games.go_gentle.creation.ideas import Idea
from games.go_gentle.model.fight import recent_npcs
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Flaw, Power, Rating, Sheet, Trait

STARTING_AGES = range(19, 56)
# No tab in particular, so that the phone follows the game into a fight and out again.
MAIN_SCREEN = ""

Age = Annotated[int, Ask(low=0, high=999)]
Concept = Annotated[str, Ask("Who they are, in a few words")]
Big = Annotated[bool, Ask("It is BIG")]


def stranger(play: Play, ages: range, role: Role) -> Sheet:
    """A name, a concept with its Traits, and an age, unlike the others' where possible."""
    others = [*play.party(Sheet), *recent_npcs(play)]
    concept = ideas.draw_afresh(play, ideas.CONCEPTS, {other.concept for other in others})
    return Sheet(
        name=ideas.draw_afresh(play, ideas.NAMES, {other.name for other in others}).text,
        concept=concept.text,
        role=role,
        traits=ideas.read_traits(concept.traits),
        lethal=concept.lethal,
        born=birthday(play, play.pick("Age", ages)),
    )


@move("Build a character", by=PLAYERS)
def make_character(
    play: Play,
    seat: Player,
    name: str,
    concept: Concept = "",
    age: Age = 25,
    role: Role = Role.PROTAGONIST,
) -> None:
    """Traits, powers and a flaw come next."""
    born = birthday(play, age)
    sheet = Sheet(owner=seat.id, name=name, concept=concept, born=born, role=role, draft=True)
    play.add(sheet)
    play.title = f"{seat} starts on {sheet}"
    play.turn_to("sheet", sheet)


@move("Roll a Protagonist", by=PLAYERS, stands_alone=True)
def roll_character(play: Play, seat: Player) -> None:
    """Ready to play, and yours to change."""
    sheet = play.add(stranger(play, STARTING_AGES, Role.PROTAGONIST))
    sheet.owner = seat.id
    roll_power(play, sheet)
    roll_flaw(play, sheet)
    finish_character(play, sheet)


@move("Ready to play", by=PLAYERS, when=lambda sheet: sheet.draft)
def finish_character(play: Play, sheet: Mine[Sheet]) -> None:
    sheet.draft = False
    play.title = f"{sheet} is ready"
    play.say(f"{sheet} joins the story.", to=sheet.audience, milestone=bool(sheet.owner))
    if not play.is_gm:
        play.turn_to(MAIN_SCREEN)


@move("Add a Trait", by=PLAYERS, when=is_living, small=True)
def add_trait(play: Play, sheet: Mine[Sheet], name: str, rating: Rating = 4) -> None:
    """Anything they are good at. It adds to every roll that it applies to."""
    _prepare_to_add(play, sheet, sheet.traits)
    sheet.traits.append(Trait(name=name, rating=rating))
    with beside("name"):
        require_one_trait_called(sheet, name)
    play.title = f"{sheet} · {name} +{rating}"


def require_one_trait_called(sheet: Sheet, name: str) -> None:
    if sum(trait.name.casefold() == name.casefold() for trait in sheet.traits) > 1:
        raise Refusal(f"{sheet} has {name} already.")


@move("Add a power", by=PLAYERS, when=is_living, small=True)
def add_power(
    play: Play,
    sheet: Mine[Sheet],
    name: str,
    text: Annotated[str, Ask("What it does")] = "",
    big: Big = False,
) -> None:
    _prepare_to_add(play, sheet, sheet.powers)
    sheet.powers.append(Power(name=name, text=text, big=big))
    play.title = f"{sheet} · a new power"
    play.say(f"Power: {name}.", text)


@move("Add a flaw", by=PLAYERS, when=is_living, small=True)
def add_flaw(
    play: Play,
    sheet: Mine[Sheet],
    name: str,
    text: Annotated[str, Ask("What it costs")] = "",
    big: Big = False,
) -> None:
    _prepare_to_add(play, sheet, sheet.flaws)
    sheet.flaws.append(Flaw(name=name, text=text, big=big))
    play.title = f"{sheet} · a new flaw"
    play.say(f"Flaw: {name}.", text)


@move("Roll a power", by=PLAYERS, when=is_living)
def roll_power(play: Play, sheet: Mine[Sheet]) -> None:
    idea = _idea(play, sheet, ideas.POWERS, sheet.powers)
    add_power(play, sheet, idea.text, idea.detail, idea.big)


@move("Roll a flaw", by=PLAYERS, when=is_living)
def roll_flaw(play: Play, sheet: Mine[Sheet]) -> None:
    idea = _idea(play, sheet, ideas.FLAWS, sheet.flaws)
    add_flaw(play, sheet, idea.text, idea.detail, idea.big)


def _idea(play: Play, sheet: Sheet, table: Table[Idea], has: Collection[Power | Flaw]) -> Idea:
    """A BIG one for a Power character, and an ordinary one for anyone else."""
    big = sheet.role is Role.POWER
    wrong_size = {row.text for row in play.table(table).rows if row.big != big}
    return ideas.draw(play, table, wrong_size | {one.name for one in has})


def _prepare_to_add(play: Play, sheet: Sheet, items: Sized) -> None:
    if len(items) >= MOST_ITEMS:
        raise Refusal(f"A list holds {MOST_ITEMS} at most.")
    if not sheet.is_known:
        play.keep_between(GM_ONLY)
