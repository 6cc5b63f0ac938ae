"""A fight as Old Gods stores it, and the foes in it."""

from typing import Annotated

from games.engine import Ask, Document, State
from games.kit import Encounter, conditions, fights
from games.old_gods.creatures import Creature, stands
from games.old_gods.roller import Obstacle


def _onto_the_kit(fight: Document) -> Document:
    order, creatures = fight.pop("order"), fight.pop("creatures")
    fighters = []
    for at, turn in enumerate(order["turns"]):
        is_foes = turn["id"] == "foes"
        place = {"side": "foes" if is_foes else "party", "with_side": is_foes}
        place |= {"done": at < order["at"], "begun": at <= order["at"]}
        fighters += [{"id": id, **place} for id in (creatures if is_foes else [turn["id"]])]
    turn = order["turns"][order["at"]]["id"]
    return fight | {"fighters": fighters, "round": order["round"], "turn": turn, "in_turns": True}


class Fight(Encounter, kind="old_gods.Fight", upgraders=[_onto_the_kit]):
    pass


def foes(play: State) -> list[Creature]:
    """Those still standing that this seat knows of."""
    return list(filter(stands, fights.roster(play, Creature, "foes")))


def obstacle_of(play: State, creature: Creature) -> Obstacle:
    """Its level, as its conditions leave it."""
    level = creature.level + sum(conditions.modifiers(play, creature).values())
    return Obstacle(max(0, level), creature.is_secret, creature.called)


def _first_foe(play: State) -> Creature | None:
    return next((foe for foe in foes(play) if foe.audience is None), None)


Foe = Annotated[Creature | None, Ask(options=foes, initial=_first_foe)]
