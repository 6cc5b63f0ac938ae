from games.any_game.designing import files
from games.any_game.model.design import Design
from games.any_game.model.sheet import Sheet
from games.any_game.sheets import creation
from games.testing import MemoryTable


def started(starter="three-bands"):
    table = MemoryTable.begun("any_game")
    table.make(files.use_starter, starter=starter)
    return table


def design(table):
    return table.saga.the(Design)


def field(table, name):
    return next(one for one in design(table).fields if one.name == name)


def roll(table, name):
    return next(one for one in design(table).rolls if one.name == name)


def character(table, name, **numbers):
    seat, ids = table.seat(f"{name}'s player"), [field(table, one).id for one in numbers]
    table.make(
        creation.make_character, seat, seat=seat, name=name, fields=ids, numbers=[*numbers.values()]
    )
    return table.made(Sheet)[0]


def numbers(table, sheet):
    return table.fresh(sheet).numbers()
