"""Making creatures from a level or a legend, and bringing in the powers of the land."""

from typing import Annotated

from games.common import improvising
from games.engine import GM, GM_ONLY, Ask, Faction, Play, listed_in, move, one_of
from games.kit import foes
from games.kit.fights import numbered
from games.old_gods.model.belongings import TOP_LEVEL, Count, Level, Stat
from games.old_gods.model.creatures import BESTIARY, FACTIONS, Blow, Creature
from games.old_gods.model.ruleset import in_force

Fights = Annotated[bool, Ask("Straight into a fight")]
# One that is only kept ready is hidden anyway.
Unseen = Annotated[bool, Ask("Lying in wait, unseen", when=lambda fights, into: fights or into)]
Secret = Annotated[bool, Ask("Keep its level secret")]
# Most folk are of level 2.
FOLK_LEVELS = (1, 2, 2, 2, 3, 3)


class Improvising(improvising.Improviser):
    def person(self, play: Play, name: str) -> Creature:
        return Creature.of_level(play.pick("Level", FOLK_LEVELS), name)


@move("Make a creature", by=GM)
def make_creature(
    play: Play,
    level: Level = 3,
    name: str = "",
    count: foes.HowMany = 1,
    person: Annotated[bool, Ask("A person, with a look and a want")] = False,
    magical: Annotated[bool, Ask("Malevolent and magical")] = False,
    secret: Secret = False,
    fights: Fights = False,
    into: foes.Into = None,
    unseen: Unseen = False,
) -> None:
    """Until it fights or you reveal it, the players know nothing of it."""
    name = name or (Improvising().name(play) if person else "The creature")
    creature = Creature.of_level(level, name)
    creature.magical, creature.known = magical, not secret
    for one in _bring(play, creature, count, into, fights=fights, unseen=unseen):
        if person:
            improvising.flesh_out(play, one)


@move("Call up a named creature", by=GM)
def call_up(
    play: Play,
    name: Annotated[str, one_of(BESTIARY)],
    count: foes.HowMany = 1,
    secret: Secret = False,
    fights: Fights = False,
    into: foes.Into = None,
    unseen: Unseen = False,
) -> None:
    creature = of_legend(play, name)
    creature.known = not secret
    _bring(play, creature, count, into, fights=fights, unseen=unseen)


@move("Name an attack", by=GM)
def name_attack(
    play: Play,
    creature: Creature,
    name: Annotated[str, Ask(low=1)],
    damage: Annotated[Count | None, Ask(help="Leave empty for its usual damage.")] = None,
    defence: Annotated[Stat, Ask("Defended with")] = Stat.SPEED,
    harms: Annotated[Stat, Ask("Damage goes to")] = Stat.MIGHT,
) -> None:
    """It comes first on the creature's row, and replaces any of the same name."""
    blow = Blow(name=name, damage=damage, defence=defence, harms=harms)
    others = [one for one in creature.attacks if one.name.casefold() != name.casefold()]
    creature.attacks = [blow, *others]
    play.keep_between(GM_ONLY)
    play.title = f"An attack for {creature}: {name}"


@move("Bring in a faction", by=GM)
def bring_faction(play: Play, name: Annotated[str, one_of(FACTIONS)]) -> None:
    """It gets a page for notes, hidden until you reveal it."""
    power = play.table(FACTIONS).row(name)
    play.add(Faction(name=name, gm_notes=power.note, audience=[]))
    play.keep_between(GM_ONLY)
    play.title = f"{name} takes an interest"


def of_legend(play: Play, name: str) -> Creature:
    legend = play.table(BESTIARY).row(name)
    creature = Creature.of_level(max(1, min(legend.level, TOP_LEVEL)), name)
    creature.magical, creature.vessel = legend.magical, legend.vessel
    creature.look, creature.want, creature.secret = legend.look, legend.want, legend.note
    creature.attacks = [_blow(text) for text in listed_in(legend.attacks)]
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
) -> list[Creature]:
    deals = creature.deals(in_force(play))
    play.foresee(f"Target {3 * creature.level} · health {creature.health} · damage {deals}")
    made = [creature.model_copy(deep=True) for _ in range(count)]
    if fights or into:
        foes.bring(play, iter(made).__next__, count, into, unseen)
        return made
    for one, name in zip(made, numbered(creature.name, (), one_of_many=count > 1), strict=False):
        one.name, one.audience = name, []
        play.add(one)
    play.keep_between(GM_ONLY)
    play.title, play.button = "Waiting in the dark", "Keep it ready"
    play.say(", ".join(one.name for one in made))
    play.turn_to("about", made[0])
    return made
