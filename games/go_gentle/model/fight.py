"""A fight as this game stores it, and who is within reach in it."""

from typing import Literal

from games.engine import Document, State, is_living
from games.go_gentle.model.sheet import Sheet
from games.kit import Encounter, Fighter, Fighters, fights


class Combatant(Fighter):
    # What they have been seen to do this round.
    effort: Literal["", "exerted", "rested"] = ""


def _onto_the_kit(fight: Document) -> Document:
    order, exerting, is_over = fight.pop("order"), fight.pop("exerting"), fight.pop("round_over")
    fighters = [
        {
            "id": turn["id"],
            "side": "party",
            "begun": is_over or at <= order["at"],
            "done": is_over or at < order["at"],
            "effort": {True: "exerted", False: "rested", None: ""}[exerting.get(turn["id"])],
        }
        for at, turn in enumerate(order["turns"])
    ]
    return fight | {
        "fighters": fighters,
        "round": order["round"],
        "turn": next((one["id"] for one in fighters if not one["done"]), ""),
        "in_turns": not is_over,
        "has_sides": False,
    }


class Fight(Encounter, kind="go_gentle.Fight", upgraders=[_onto_the_kit]):
    fighters: Fighters[Combatant] = []

    def are_allies(self, one: Sheet, other: Sheet) -> bool:
        return self.side_of(one) == self.side_of(other)


def living_fighters(play: State) -> list[Sheet]:
    """In a move these include the hidden, whose wounds count even if a player ends the round."""
    return list(filter(is_living, fights.roster(play, Sheet, hidden_too=True)))


def recent_npcs(play: State) -> list[Sheet]:
    """Newest first, and never all of them: a Saga may have hundreds."""
    return play.newest(Sheet, shelf="npcs")


def within_reach(play: State, sheet: Sheet) -> list[Sheet]:
    """Whom they are likeliest to act on, with the other side first."""
    fight = play.the(Fight)
    near = living_fighters(play) if fight.of(sheet) else [*recent_npcs(play), *play.party(Sheet)]
    others = [one for one in near if one.id != sheet.id]
    return sorted(others, key=lambda one: (one.out_of_action, fight.are_allies(sheet, one)))
