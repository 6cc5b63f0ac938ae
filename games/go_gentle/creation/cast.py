"""The GM's cast: quick foes, rolled bystanders, and NPCs built by hand."""

from typing import Annotated

from games.common import memories
from games.common.improvising import Improviser, birthday, flesh_out
from games.engine import GM, GM_ONLY, Hidden, Play, move, one_of
from games.go_gentle.creation import characters, ideas
from games.go_gentle.creation.characters import Age, Concept
from games.go_gentle.model.fight import recent_npcs
from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Flaw, Power, Sheet, Use
from games.kit import fights

ADULT_AGES = range(18, 86)


@move("Add to the Cast", by=GM, stands_alone=True)
def cast_foe(
    play: Play, foe: Annotated[str, one_of(ideas.FOES, "Who")], hidden: Hidden = True
) -> None:
    """One of the quick foes, with no fight."""
    sheet = quick_foe(play, foe)
    # Hidden namesakes are not counted for a foe in plain sight, or its number would give them away.
    taken = [npc.name for npc in recent_npcs(play) if hidden or npc.audience is None]
    sheet.name = next(fights.numbered(foe, taken))
    _bring_on(play, sheet, hidden)


@move("Roll a bystander", by=GM, stands_alone=True)
def roll_bystander(play: Play, hidden: Hidden = True) -> None:
    """One of the Supporting Cast, with a name, an age and Traits."""
    _bring_on(play, characters.stranger(play, ADULT_AGES, Role.SUPPORTING), hidden)


class Improvising(Improviser):
    def person(self, play: Play, name: str) -> Sheet:
        sheet = characters.stranger(play, ADULT_AGES, Role.SUPPORTING)
        sheet.name = name
        return sheet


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
    born = birthday(play, age)
    sheet = Sheet(name=name, concept=concept, born=born, role=role, draft=True)
    _bring_on(play, sheet, hidden)
    play.turn_to("sheet", sheet)


def _bring_on(play: Play, sheet: Sheet, hidden: bool) -> None:
    play.keep_between(GM_ONLY if hidden else None)
    sheet.audience = play.audience
    flesh_out(play, play.add(sheet))
    play.title = f"Enter {sheet}"
    play.say(sheet.summary)
    if not hidden:
        memories.meet(play, sheet)


def quick_foe(play: Play, name: str) -> Sheet:
    foe = play.table(ideas.FOES).row(name)
    big = foe.role is Role.POWER
    # A foe who fights by rattling people does it with their power.
    traits = ideas.read_traits(foe.traits)
    uses = [Use.RATTLE] if any(Use.RATTLE in trait.uses for trait in traits) else []
    sheet = Sheet(
        name=name,
        concept=foe.detail,
        role=foe.role,
        lethal=foe.lethal,
        traits=traits,
        powers=[Power(name=foe.power, big=big, uses=uses)] if foe.power else [],
        flaws=[Flaw(name=foe.flaw, big=big)] if foe.flaw else [],
        **foe.model_dump(include={"look", "manner", "want", "secret"}),
    )
    flesh_out(play, sheet)
    return sheet
