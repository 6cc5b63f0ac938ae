"""Making creatures from a level or a legend, and bringing in the powers of the land."""

from itertools import islice
from typing import Annotated

from games.engine import GM, GM_ONLY, Ask, Faction, Play, move
from games.kit import foes
from games.kit.fights import numbered
from games.old_gods.model.belongings import Level, Stat
from games.old_gods.model.creatures import BESTIARY, FACTIONS, Blow, Creature
from games.old_gods.model.lists import one_of, row_of, split
from games.old_gods.model.ruleset import in_force

Fights = Annotated[bool, Ask("Straight into a fight")]
Unseen = Annotated[bool, Ask("Lying in wait, unseen")]
Secret = Annotated[bool, Ask("Keep its level secret")]


@move("Make a creature", by=GM)
def make_creature(
    play: Play,
    level: Level = 3,
    name: str = "",
    count: foes.HowMany = 1,
    magical: Annotated[bool, Ask("Malevolent and magical")] = False,
    secret: Secret = False,
    fights: Fights = False,
    unseen: Unseen = False,
    into: foes.Into = None,
) -> None:
    """Or a person. Until it fights or you reveal it, the players know nothing of it."""
    creature = Creature.of_level(level, name or "The creature")
    creature.magical, creature.known = magical, not secret
    _bring(play, creature, count, into, fights=fights, unseen=unseen)


@move("Call up a named creature", by=GM)
def call_up(
    play: Play,
    name: Annotated[str, one_of(BESTIARY)],
    count: foes.HowMany = 1,
    secret: Secret = False,
    fights: Fights = False,
    unseen: Unseen = False,
    into: foes.Into = None,
) -> None:
    creature = of_legend(play, name)
    creature.known = not secret
    _bring(play, creature, count, into, fights=fights, unseen=unseen)


@move("Bring in a faction", by=GM)
def bring_faction(play: Play, name: Annotated[str, one_of(FACTIONS)]) -> None:
    """It gets a page for notes, hidden until you reveal it."""
    power = row_of(play, FACTIONS, name)
    play.add(Faction(name=name, gm_notes=power.note, audience=[]))
    play.keep_between(GM_ONLY)
    play.title = f"{name} takes an interest"


def of_legend(play: Play, name: str) -> Creature:
    legend = row_of(play, BESTIARY, name)
    creature = Creature.of_level(max(1, min(legend.level, 10)), name)
    creature.magical, creature.vessel = legend.magical, legend.vessel
    creature.gm_notes = legend.note
    creature.attacks = [_blow(text) for text in split(legend.attacks)]
    return creature


def _blow(text: str) -> Blow:
    for stat in Stat:
        name = text.removesuffix(f" ({stat})")
        if name != text:
            return Blow(name=name, defence=stat, harms=stat)
    return Blow(name=text)


def _bring(
    play: Play,
    creature: Creature,
    count: int,
    into: foes.PreparedFight | None,
    *,
    fights: bool,
    unseen: bool,
) -> None:
    deals = creature.deals(in_force(play))
    play.foresee(f"Target {3 * creature.level} · health {creature.health} · damage {deals}")
    if fights or into:
        foes.bring(play, lambda: creature.model_copy(deep=True), count, into, unseen)
        return
    names = list(islice(numbered(creature.name, (), one_of_many=count > 1), count))
    for name in names:
        play.add(creature.model_copy(update={"name": name, "audience": []}, deep=True))
    play.keep_between(GM_ONLY)
    play.title, play.button = "Waiting in the dark", "Keep it ready"
    play.say(", ".join(names))
