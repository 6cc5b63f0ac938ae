"""A Do Not Go Gentle character, as a paper sheet has them."""

from games.common.paper import Lines, Paper, PastedLine
from games.engine import Play, State
from games.go_gentle.creation import characters
from games.go_gentle.model.sheet import Sheet, Trait


def _trait(saga: State, line: PastedLine) -> Trait:
    return line.item(Trait, rating=line.number("rating"))


class GentlePaper(Paper):
    sections = {
        "Who they are": ("name", "concept", "born", "role", "plot_immunity"),
        "Traits": ("traits",),
        "Powers and flaws": ("powers", "flaws"),
        "Harm": ("damage", "condition_penalty"),
        "Their story": ("notes",),
    }
    lists = {
        "traits": Lines("Boxing 4 (attack, defend)\nCooking +2", _trait),
        "powers": Lines("Flight (BIG): As fast as a hawk."),
        "flaws": Lines("Glass jaw: Drops at one good blow."),
    }

    def arrive(self, play: Play, sheet: Sheet) -> None:
        for trait in sheet.traits:
            characters.require_one_trait_called(sheet, trait.name)
