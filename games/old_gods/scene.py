"""A fight under way: who is in it, and whose turn it is."""

from typing import Annotated

from games.asking import Ask, Locked
from games.documents import Open
from games.old_gods.creatures import Creature, stands
from games.old_gods.sheet import Sheet
from games.records import Scene
from games.state import State
from games.turns import Turn, TurnOrder

FOES = Turn(id="foes", name="The foes")


class Fight(Scene):
    creatures: Open[Locked[list[str]]] = []
    order: Open[TurnOrder] = TurnOrder(turns=[FOES])

    def turn_order(self) -> TurnOrder:
        return self.order

    def rename(self, sheet: Sheet) -> None:
        for turn in self.order.turns:
            if turn.id == sheet.id:
                turn.name = sheet.name

    def move_ahead(self, sheet: Sheet) -> None:
        """Put them just before the foes. Once the fight is going, the turn stays where it is."""
        order, current = self.order, self.order.current
        order.turns = [turn for turn in order.turns if turn.id != sheet.id]
        order.turns.insert(order.turns.index(FOES), Turn(id=sheet.id, name=sheet.name))
        if current and (order.at or order.round > 1):
            order.at = [turn.id for turn in order.turns].index(current.id)


def combatants(play: State) -> list[Creature]:
    return [one for id in play.the(Fight).creatures if (one := play.find(Creature, id))]


def foes(play: State) -> list[Creature]:
    """Those still standing that this seat knows of. The GM can hide one in mid-fight."""
    return [one for one in combatants(play) if stands(one) and play.viewer.hears(one.audience)]


Foe = Annotated[
    Creature | None, Ask(options=foes, initial=lambda play: next(iter(foes(play)), None))
]
