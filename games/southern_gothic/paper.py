"""A Southern Gothic character, as a paper sheet has them."""

from games.common.paper import Lines, Paper, PastedLine
from games.engine import Play, State
from games.southern_gothic.model import bonds, founding
from games.southern_gothic.model.belongings import Thing, Vehicle
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.money.store import WARES
from games.southern_gothic.money.vehicles import MODELS


def _damage(line: PastedLine) -> str | None:
    # The sheet is still being filled in, so only the names of its numbers count.
    return line.dice(dict.fromkeys(Sheet(name="", hp=1).numbers(), 1), "damage")


def _thing(saga: State, line: PastedLine) -> Thing:
    limit = line.take("limit(?: die)? (d(?:4|6|8|10|12|20))")
    damage = _damage(line)
    ware = line.row_in(saga, WARES)
    thing = line.item(
        Thing, ware.made(saga) if ware else None, damage=damage, limit=limit and limit[1].lower()
    )
    thing.protection_when_new = max(thing.protection, thing.protection_when_new)
    return thing


def _vehicle(saga: State, line: PastedLine) -> Vehicle:
    damage = _damage(line)
    model = line.row_in(saga, MODELS)
    like = model.built() if model else Vehicle(name=line.name, tank="d8")
    vehicle = line.item(Vehicle, like, damage=damage)
    vehicle.max_hp = max(vehicle.hp, vehicle.max_hp)
    return vehicle


class GothicPaper(Paper):
    # The vibe comes before the Attributes, since those on paper have had its changes already.
    sections = {
        "Who they are": ("name", "job", "born", "roots.woman", "roots.newcomer", "grace"),
        "Vibe": ("vibe",),
        "Attributes": ("attributes", "hp", "shocks"),
        "Money": ("purse.wealth", "purse.tier", "purse.loans"),
        "What they own": ("gear", "vehicles"),
        "Their story": ("written_bonds", "goals", "notes"),
    }
    labels = {"written_bonds": "Bonds"}
    lists = {
        "written_bonds": Lines("Earl Pruitt: Divorced, twice"),
        "gear": Lines("Shotgun d8 (ranged)\nChaw (tobacco, limit d6)", _thing),
        "vehicles": Lines("Pickup (12 HP, 3 seats)", _vehicle),
        "purse.loans": Lines("Owed 20, instalment 2"),
        "goals": Lines("Get the mill running again"),
    }
    required = ("name", "born")
    when_full = {"hp": lambda sheet: sheet.max_hp}

    def is_open(self, saga: State) -> bool:
        return founding.is_over(saga)

    def blank(self, saga: State) -> Sheet:
        return Sheet(name="", hp=1)

    def arrive(self, play: Play, sheet: Sheet) -> None:
        """Those who moved in earlier may have written a Bond with this one."""
        if play.is_gm:
            for one in play.party(Sheet):
                bonds.tie_written(play, one)
