"""Setting the scene for a test of the Frontier's rules."""

from games.frontier.combat import joining
from games.frontier.model.fight import Fight
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import Attribute
from games.frontier.model.weapons import Weapon
from sagas.testing import drawn, screen_of


def folk(table, name="Bandit", *, arm=None, **fields):
    """Attributes are given in lower case, and are otherwise 1."""
    attributes = {one: fields.pop(one.lower(), 1) for one in Attribute}
    if arm:
        fields["weapons"] = [Weapon(name=arm, arm=arm, drawn=True)]
    return table.put(Sheet(name=name, attributes=attributes, **fields))


def hero(table, name="Ada", **fields):
    return folk(table, name, owner=table.seat(f"{name}'s player").id, **fields)


def fight(table, *foes, strides=1):
    """The posse's turn, with everyone in plain sight."""
    table.make(joining.start_fight, opening="party", named=foes, strides=strides)
    for sheet in table.saga.party(Sheet):
        place(table, sheet, sneaking=False)


def place(table, sheet, **fields):
    table.arrange(lambda play: play.get(Fight).of(sheet).__dict__.update(fields))


def fighter(table, sheet):
    return table.saga.get(Fight).of(sheet)


def lost(table, sheet):
    return sheet.hp - table.fresh(sheet).hp


def screen(table, by=None, path=""):
    return drawn(screen_of(table.game, table.store, table.seat_of(by), path))
