"""Vehicles: buying them, driving them, running dry and mending them."""

from pathlib import Path

from games.play import Play
from games.southern_gothic.belongings import Vehicle
from games.southern_gothic.sheet import Attribute, Sheet
from games.tables import Table, TableRow

BRAINS_TO_DRIVE = 2


class Model(TableRow):
    tier: int = 3
    cost: int = 20
    hp: int = 10
    damage: str = "d8"
    seats: int = 4
    gas: bool = True
    animal: bool = False
    # The lowest EC that starts with one.
    starts_at: int | None = None

    def built(self, paid: int | None = None) -> Vehicle:
        return Vehicle(
            name=self.text,
            cost=self.cost,
            paid=paid,
            tier=self.tier,
            hp=self.hp,
            max_hp=self.hp,
            damage=self.damage,
            seats=self.seats,
            needs_gas=self.gas,
            tank="d8" if self.gas else "none",
            animal=self.animal,
        )


MODELS = Table.load(Path(__file__).parent / "tables/vehicles.toml", Model)


def can_drive(sheet: Sheet) -> bool:
    return sheet.score(Attribute.BRAINS) >= BRAINS_TO_DRIVE


def give_starting(play: Play, sheet: Sheet) -> Vehicle | None:
    """The best that their EC runs to, if they can drive it."""
    rows = play.table(MODELS).rows
    within_reach = [m for m in rows if m.starts_at is not None and m.starts_at <= sheet.purse.tier]
    if not (within_reach and can_drive(sheet)):
        return None
    sheet.vehicles.append(max(within_reach, key=lambda model: model.starts_at or 0).built())
    return sheet.vehicles[-1]
