"""A fight as Old Gods stores it, and the foes in it."""

from typing import Annotated

from games.engine import Ask, Document, Locked, Open, State, is_living
from games.kit import Encounter, conditions, fights
from games.old_gods.model.creatures import Creature
from games.old_gods.model.obstacles import Obstacle


def _onto_the_kit(fight: Document) -> Document:
    order, creatures = fight.pop("order"), fight.pop("creatures")
    fighters = []
    for at, turn in enumerate(order["turns"]):
        is_foes = turn["id"] == "foes"
        place = {"side": "foes" if is_foes else "party", "with_side": is_foes}
        place |= {"done": at < order["at"], "begun": at <= order["at"]}
        fighters += [{"id": id, **place} for id in (creatures if is_foes else [turn["id"]])]
    turn = order["turns"][order["at"]]["id"]
    under_way = {"in_turns": True, "has_initiative": True}
    return fight | under_way | {"fighters": fighters, "round": order["round"], "turn": turn}


class Fight(Encounter, kind="old_gods.Fight", upgraders=[_onto_the_kit]):
    # Whether it has been asked for, which waits until there is a foe in sight.
    has_initiative: Open[Locked[bool]] = False


def foes(play: State) -> list[Creature]:
    """Those still standing that this seat knows of."""
    return list(filter(is_living, fights.roster(play, Creature, "foes")))


def foes_in_sight(play: State) -> list[Creature]:
    return [foe for foe in foes(play) if foe.audience is None]


def obstacle_of(play: State, creature: Creature) -> Obstacle:
    level = creature.level_under(conditions.on(play, creature))
    return Obstacle(level, creature.is_secret, creature.called)


def _first_foe(play: State) -> Creature | None:
    return next(iter(foes_in_sight(play)), None)


Foe = Annotated[Creature | None, Ask(options=foes, initial=_first_foe)]
