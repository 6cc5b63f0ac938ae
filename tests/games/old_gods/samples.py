"""Small files in the shapes that people bring."""


def thing(type, name, description="", /, *, archived=False, active=True, **basic):
    system = {"basic": basic, "description": description, "archived": archived, "active": active}
    return {"name": name, "type": type, "system": system}


def actor(*items, **system):
    basic = {"descriptor": "Stout", "type": "Protector", "focus": "Hunts", "tier": 2, "effort": "2"}
    pools = {
        "might": {"value": 9, "max": "16", "edge": 1},
        "speed": {"value": 10, "max": 10, "edge": None},
        "intellect": {"value": "11", "max": 11, "edge": "2"},
    }
    system = {"basic": basic, "pools": pools, **system}
    return {"name": "Mattie Fugate", "type": "pc", "system": system, "items": list(items)}
