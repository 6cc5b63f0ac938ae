"""How Old Gods fights: initiative against the highest level, and foes who never roll."""

from games.engine import Button, Character, Play, Prompt, Screen, State, ask, is_living
from games.kit import Fighter, FightRules, RowParts, fights, turns
from games.old_gods.combat import bestiary, defence, initiative
from games.old_gods.health import harm
from games.old_gods.model import actions
from games.old_gods.model.belongings import Stat
from games.old_gods.model.creatures import BESTIARY, Creature, Legend
from games.old_gods.model.fight import Fight
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Sheet
from games.old_gods.panels import fighters
from games.old_gods.rolls.effects import Flourish


class Fighting(FightRules):
    kind = Fight
    foe_table = BESTIARY
    acting_together = ("foes",)
    rule = actions.RULE
    before_turns = "Roll for initiative"
    modifier_help = (
        "On a character, +1 eases their rolls a step. On a creature, it adds to its level."
    )

    def after_move(self, play: Play) -> None:
        super().after_move(play)
        if fight := play.find(Fight):
            initiative.keep_up(play, fight)

    def started(self, play: Play, fight: Fight) -> None:
        turns.set_order(play, fight, fights.roster(play, Character, "foes"))

    def joined(self, play: Play, fight: Fight, sheet: Character) -> None:
        if isinstance(sheet, Sheet):
            initiative.ask_latecomer(play, fight, sheet)

    def left(self, play: Play, fight: Fight, sheet: Character) -> None:
        if isinstance(sheet, Creature):
            sheet.bound = 0
        elif isinstance(sheet, Sheet):
            sheet.has_acted = False

    def can_act(self, play: State, sheet: Character) -> bool:
        return is_living(sheet) and not (sheet.owner and play.is_absent(sheet))

    def turn_ends(self, play: Play, fight: Fight, sheet: Character) -> None:
        if isinstance(sheet, Creature):
            sheet.bound = max(0, sheet.bound - 1)
        elif isinstance(sheet, Sheet):
            sheet.has_acted = False

    def is_settled(self, play: State, turn: str) -> bool:
        """Whoever has won may act at once, but the foes wait for the last roll."""
        return turn != "foes" or not initiative.open_rolls(play)

    def turn_waits_for(self, play: State, fight: Fight) -> list[Prompt]:
        """A turn waits for the effect of its own hit, and a round for every blow as well."""
        if any(one.turn != fight.turn for one in turns.waiting(play, fight)):
            return [one for one in play.all(Flourish, owner=fight.turn) if one.is_urgent]
        return [one for one in play.all(Prompt) if one.is_urgent and fight.of(one.owner)]

    def round_ends(self, play: Play, fight: Fight) -> None:
        for sheet in fights.roster(play, Sheet):
            cost = sheet.armor_cost(in_force(play).armor_each_round) * self.can_act(play, sheet)
            if (cost := min(cost, sheet.pools[Stat.SPEED].points - 1)) > 0:
                harm.spend(play, sheet, Stat.SPEED, cost, f"{sheet}'s armor drags")
        enrolled = {one.id for one in fight.fighters}
        room = fights.MOST_FIGHTERS - sum(not one.out for one in fight.fighters)
        for latecomer in [one for one in self.party(play) if one.id not in enrolled][:room]:
            fights.join(play, latecomer, "party")

    def foe_numbers(self, play: State, row: Legend) -> str:
        return f"level {row.level}"

    def foe(self, play: Play, name: str) -> Creature:
        return bestiary.of_legend(play, name)

    def attack(self, play: Play, foe: Character, target: Character) -> None:
        if isinstance(foe, Creature) and isinstance(target, Sheet):
            defence.strike_as_usual(play, foe, target)
        else:
            super().attack(play, foe, target)

    def foe_buttons(self, saga: Screen, **into: object) -> list[Button | None]:
        return [ask(saga, bestiary.make_creature, fights=True, **into)]

    def row(self, saga: Screen, sheet: Character, fighter: Fighter, *, acting: bool) -> RowParts:
        if isinstance(sheet, Creature):
            return fighters.creature_row(saga, sheet, fighter, acting=acting)
        if isinstance(sheet, Sheet):
            return fighters.character_row(saga, sheet, acting=acting)
        return RowParts()
