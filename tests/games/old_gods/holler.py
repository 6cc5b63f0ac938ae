"""A table with shorthand for this game's people and things."""

from games.engine import Prompt
from games.old_gods import bestiary, calls, cyphers, ruleset
from games.old_gods.belongings import Armor, Stat, Weapon, Weight
from games.old_gods.creatures import Creature
from games.old_gods.sheet import Pool, Sheet
from games.testing import MemoryTable

HATCHET = Weapon(id="hatchet", name="Hatchet", weight=Weight.MEDIUM)


def wearing(weight):
    return [Armor(name="Coat", weight=weight, stops=Weight(weight).rank, worn=True)]


class Holler(MemoryTable):
    @classmethod
    def playing(cls, rules):
        table = cls.begun("old_gods")
        table.make(ruleset.choose_rules, rules=rules)
        return table

    def pc(self, name="Odessa", points=(10, 10, 10), edge=0, **fields):
        pools = {
            stat: Pool(points=now, most=max(now, 10), edge=edge)
            for stat, now in zip(Stat, points, strict=True)
        }
        fields = {"effort": 2, "weapons": [HATCHET], "pools": pools, **fields}
        return self.put(Sheet(name=name, owner=self.seat(name).id, **fields))

    def foe(self, level=3, **fields):
        """One in the fight, with initiative skipped."""
        self.make(bestiary.make_creature, level=level, name="Thing", fights=True)
        [creature] = self.made(Creature)
        self.arrange(lambda play: [play.remove(call) for call in play.all(calls.Call)])
        return self.put(creature.model_copy(update=fields))

    def does(self, sheet, move, *faces, **inputs):
        """Their player makes the move. Gives the sheet afterwards."""
        self.roll(faces, move, sheet, sheet=sheet, **inputs)
        return self.fresh(sheet)

    def answers(self, sheet, move, *faces, **inputs):
        return self.does(sheet, move, *faces, prompt=self.prompts(sheet)[-1], **inputs)

    def uses(self, sheet, name, die=1, **inputs):
        self.roll([die], cyphers.hand_out, sheet=sheet, name=name)
        return self.does(sheet, cyphers.use_cypher, cypher=self.fresh(sheet).cyphers[-1], **inputs)

    def prompts(self, sheet=None):
        return self.saga.all(Prompt, owner=sheet.id if sheet else "")

    def points(self, sheet):
        return tuple(pool.points for pool in self.fresh(sheet).pools.values())
