"""Making creatures from a level or a legend, and bringing in the powers of the land."""

from typing import Annotated

from games.asking import Ask
from games.moves import GM, move
from games.old_gods import fight
from games.old_gods.belongings import Level
from games.old_gods.creatures import BESTIARY, FACTIONS, Creature
from games.old_gods.lists import one_of, row_of
from games.old_gods.ruleset import in_force
from games.old_gods.scene import combatants
from games.play import GM_ONLY, Play
from games.records import Faction

HowMany = Annotated[int, Ask("How many", low=1, high=12)]
Fights = Annotated[bool, Ask("Straight into a fight")]
Secret = Annotated[bool, Ask("Keep its level secret")]


@move("Make a creature", by=GM)
def make_creature(
    play: Play,
    level: Level = 3,
    name: str = "",
    count: HowMany = 1,
    magical: Annotated[bool, Ask("Malevolent and magical")] = False,
    secret: Secret = False,
    fights: Fights = False,
) -> None:
    """Or a person. Until it fights or you reveal it, the players know nothing of it."""
    creature = Creature.of_level(level, name or "The creature")
    creature.magical, creature.known = magical, not secret
    _bring(play, creature, count, fights=fights)


@move("Call up a named creature", by=GM)
def call_up(
    play: Play,
    name: Annotated[str, one_of(BESTIARY)],
    count: HowMany = 1,
    secret: Secret = False,
    fights: Fights = False,
) -> None:
    legend = row_of(play, BESTIARY, name)
    creature = Creature.of_level(max(1, min(legend.level, 10)), name)
    creature.magical, creature.vessel, creature.known = legend.magical, legend.vessel, not secret
    creature.gm_notes = legend.note
    _bring(play, creature, count, fights=fights)


@move("Bring in a faction", by=GM)
def bring_faction(play: Play, name: Annotated[str, one_of(FACTIONS)]) -> None:
    """It gets a page for notes, hidden until you reveal it."""
    power = row_of(play, FACTIONS, name)
    play.add(Faction(name=name, gm_notes=power.note, audience=[]))
    play.keep_between(GM_ONLY)
    play.title = f"{name} takes an interest"


def _bring(play: Play, creature: Creature, count: int, *, fights: bool) -> None:
    deals = creature.deals(in_force(play))
    play.foresee(f"Target {3 * creature.level} · health {creature.health} · damage {deals}")
    names = _names(creature.name, count, {one.name for one in combatants(play)})
    made = [play.add(creature.model_copy(update={"name": n, "audience": []})) for n in names]
    play.button = "Fight" if fights else "Keep it ready"
    if fights:
        fight.enter(play, made)
    else:
        play.keep_between(GM_ONLY)
        play.title = "Waiting in the dark"
        play.say(", ".join(names))


def _names(name: str, count: int, taken: set[str]) -> list[str]:
    """Numbered past those in the fight, so that a player can tell which one they are hitting."""
    if count == 1 and name not in taken:
        return [name]
    numbered = (f"{name} {n}" for n in range(1 + (name in taken), count + len(taken) + 2))
    return [one for one in numbered if one not in taken][:count]
