"""A table that can put ready-made adventurers and foes into a fight."""

from games.engine import Event, Prompt
from games.feierland.harm import adversity, hazards
from games.feierland.model.arms import Weapon
from games.feierland.model.classes import Attribute, Calling
from games.feierland.model.fight import Fight
from games.feierland.model.sheet import Sheet
from games.kit import fight_moves
from games.testing import MemoryTable


def going_first(side):
    """Dice for initiative that no DEX can turn round."""
    return {f"initiative for the {one}": [6 if one == side else 1] for one in ("party", "foes")}


class Colony(MemoryTable):
    def hero(self, name="Bran", **fields):
        """Keywords may be attributes (STR=13), class levels (Rogue=2) or fields of the sheet."""
        scores = {attribute: fields.pop(attribute, 10) for attribute in Attribute}
        levels = {calling: fields.pop(calling, 0) for calling in Calling}
        if not any(levels.values()):
            levels[Calling.CLERIC] = 1
        fields = {"hp": 10, "max_hp": 10, "weapons": [Weapon(name="Axe")], **fields}
        owner = self.seat(f"{name}'s player").id
        return self.put(Sheet(name=name, owner=owner, attributes=scores, levels=levels, **fields))

    def foe(self, name="Wolf", **fields):
        fields = {"hp": 30, "max_hp": 30, "weapons": [Weapon(name="Teeth")], **fields}
        return self.put(Sheet(name=name, **fields))

    def fight(self, *foes, first="party"):
        self.make(fight_moves.start_fight, foes=foes, dice=going_first(first))

    @property
    def turn(self):
        fight = self.saga.get(Fight)
        return fight.round, fight.turn

    def next_round(self):
        this_round, _ = self.turn
        while self.turn[0] == this_round:
            self.make(fight_moves.next_turn)

    def wound(self, sheet, location="left leg", severity=5, faces=None, **inputs):
        inputs |= {"sheet": sheet, "location": location, "severity": str(severity)}
        if faces is None:
            self.make(hazards.give_wound, **inputs)
        else:
            self.roll(faces, hazards.give_wound, **inputs)
        return self.fresh(sheet)

    def save(self, sheet, *faces):
        """Answer the save that is owed. Further faces set when the next falls due."""
        self.roll(faces, adversity.answer_adversity, sheet, prompt=self.prompt)
        return self.fresh(sheet)

    @property
    def prompt(self):
        [prompt] = self.saga.all(Prompt)
        return prompt

    @property
    def due(self):
        """{title: how long from now}"""
        return {event.title: event.due - self.saga.now for event in self.saga.all(Event)}
