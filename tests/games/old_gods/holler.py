"""A table with shorthand for this game's people and things."""

from games.engine import Prompt
from games.kit import turns
from games.old_gods.characters import cyphers
from games.old_gods.combat import bestiary
from games.old_gods.model import ruleset
from games.old_gods.model.belongings import Armor, Stat, Weapon, Weight
from games.old_gods.model.calls import Call
from games.old_gods.model.creatures import Creature
from games.old_gods.model.fight import Fight
from games.old_gods.model.sheet import Pool, Sheet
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
        self.arrange(lambda play: [play.remove(call) for call in play.all(Call)])
        return self.put(self.fresh(creature).model_copy(update=fields))

    def does(self, sheet, move, *faces, **inputs):
        """Their player makes the move. Gives the sheet afterwards."""
        self.roll(faces, move, sheet, sheet=sheet, **inputs)
        return self.fresh(sheet)

    def up(self, sheet):
        """Give them a fresh turn, if they are in a fight."""

        def give(play):
            play.get(Sheet, sheet.id).has_acted = False
            turns.give(play, play.get(Fight), sheet.id)

        fight = self.saga.the(Fight)
        if fight.of(sheet) and (not fight.is_turn_of(sheet) or self.fresh(sheet).has_acted):
            self.arrange(give)

    def acts(self, sheet, move, *faces, **inputs):
        self.up(sheet)
        return self.does(sheet, move, *faces, **inputs)

    def turn(self):
        return turns.heading(self.saga, self.saga.get(Fight))

    def answers(self, sheet, move, *faces, **inputs):
        return self.does(sheet, move, *faces, prompt=self.prompts(sheet)[-1], **inputs)

    def uses(self, sheet, name, die=1, **inputs):
        self.roll([die], cyphers.hand_out, sheet=sheet, name=name)
        return self.acts(sheet, cyphers.use_cypher, cypher=self.fresh(sheet).cyphers[-1], **inputs)

    def prompts(self, sheet=None):
        return self.saga.all(Prompt, owner=sheet.id if sheet else "")

    def points(self, sheet):
        return tuple(pool.points for pool in self.fresh(sheet).pools.values())
