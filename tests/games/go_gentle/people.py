"""Characters to test with. Each keyword that starts with a capital is a Trait."""

from games.go_gentle.model.roles import Role
from games.go_gentle.model.sheet import Sheet, Trait


def npc(table, name="Vane", role=Role.ANTAGONIST, **fields):
    traits = [Trait(name=key, rating=fields.pop(key)) for key in list(fields) if key.istitle()]
    return table.put(Sheet(name=name, role=role, **{"traits": traits, **fields}))


def hero(table, name="Ada", role=Role.PROTAGONIST, **fields):
    return npc(table, name, role, owner=table.seat(f"{name}'s player").id, **fields)
