"""The GM's cast: quick foes, rolled bystanders, and NPCs built by hand."""

from itertools import count as count_from
from typing import Annotated

from games.engine import GM, GM_ONLY, Ask, Hidden, Play, State, move
from games.go_gentle import creation, ideas
from games.go_gentle.creation import Age, Concept
from games.go_gentle.fight import Fight, recent_npcs
from games.go_gentle.ideas import Foe
from games.go_gentle.roles import Role
from games.go_gentle.sheet import Flaw, Power, Sheet, Use

ADULT_AGES = range(18, 86)


def _foes(play: State) -> dict[int, str]:
    return {at: foe.text for at, foe in enumerate(play.table(ideas.FOES).rows)}


@move("Add foes", by=GM)
def add_foes(
    play: Play,
    foe: Annotated[int, Ask(options=_foes)],
    count: Annotated[int, Ask("How many", low=1, high=12)] = 1,
    hidden: Hidden = False,
) -> None:
    """They join the fight if there is one, unless they are hidden."""
    row = play.table(ideas.FOES).rows[foe]
    play.keep_between(GM_ONLY if hidden else None)
    names = _free_names(play, row.text, count)
    for name in names:
        sheet = play.add(_from_row(row, name))
        sheet.audience = play.audience
        if not hidden and (fight := play.find(Fight)):
            fight.enter(sheet)
    play.title = f"Enter {', '.join(names)}"


@move("Roll a bystander", by=GM)
def roll_bystander(play: Play, hidden: Hidden = False) -> None:
    """One of the Supporting Cast, with a name, an age and Traits."""
    sheet = creation.stranger(play, ADULT_AGES, [*play.party(Sheet), *recent_npcs(play)])
    sheet.role = Role.SUPPORTING
    _bring_on(play, sheet, hidden)


@move("Build an NPC", by=GM)
def build_npc(
    play: Play,
    name: str,
    concept: Concept = "",
    age: Age = 25,
    role: Role = Role.ANTAGONIST,
    hidden: Hidden = True,
) -> None:
    """Traits, powers and a flaw come next."""
    born = creation.birthday(play, age)
    sheet = Sheet(name=name, concept=concept, born=born, role=role, draft=True)
    _bring_on(play, sheet, hidden)
    play.turn_to("sheet", sheet)


def _bring_on(play: Play, sheet: Sheet, hidden: bool) -> None:
    play.keep_between(GM_ONLY if hidden else None)
    sheet.audience = play.audience
    play.add(sheet)
    play.title = f"Enter {sheet}"
    play.say(sheet.summary)


def _from_row(foe: Foe, name: str) -> Sheet:
    big = foe.role is Role.POWER
    # A foe who fights by rattling people does it with their power.
    traits = ideas.read_traits(foe.traits)
    uses = [Use.RATTLE] if any(Use.RATTLE in trait.uses for trait in traits) else []
    return Sheet(
        name=name,
        concept=foe.detail,
        role=foe.role,
        lethal=foe.lethal,
        traits=traits,
        powers=[Power(name=foe.power, big=big, uses=uses)] if foe.power else [],
        flaws=[Flaw(name=foe.flaw, big=big)] if foe.flaw else [],
    )


def _free_names(play: Play, name: str, count: int) -> list[str]:
    # Hidden namesakes are not counted for a foe in plain sight, or its number would give them away.
    taken = {npc.name for npc in recent_npcs(play) if npc.audience in (None, play.audience)}
    numbered = (f"{name} {number}" if number > 1 else name for number in count_from(1))
    free = (one for one in numbered if one not in taken)
    return [next(free) for _ in range(count)]
