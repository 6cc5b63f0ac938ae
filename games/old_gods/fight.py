"""How Old Gods fights: initiative against the highest level, and foes who never roll."""

from games.engine import Button, Character, Play, Screen, State, ask, tap
from games.kit import Fighter, FightRules, RowParts, fight_moves, fights, turns
from games.old_gods import bestiary, harm
from games.old_gods.belongings import Stat
from games.old_gods.calls import Call, strike
from games.old_gods.creatures import BESTIARY, Creature
from games.old_gods.panels import fighters
from games.old_gods.roller import Obstacle
from games.old_gods.ruleset import in_force
from games.old_gods.scene import Fight, foes
from games.old_gods.sheet import Sheet


class Fighting(FightRules):
    kind = Fight
    tab = "table"
    acting_together = ("foes",)
    rule = "Rounds and initiative"
    modifier_help = (
        "On a character, +1 eases their rolls a step. On a creature, it adds to its level."
    )

    def started(self, play: Play, fight: Fight) -> None:
        turns.set_order(play, fight, fights.roster(play, Character, "foes"))
        for sheet in fights.roster(play, Sheet):
            call = Call(owner=sheet.id, title="", about="Initiative", stat=Stat.SPEED)
            play.add(call).purpose = "initiative"
        _set_initiative(play)

    def joined(self, play: Play, fight: Fight, sheet: Character) -> None:
        _set_initiative(play)

    def left(self, play: Play, fight: Fight, sheet: Character) -> None:
        if isinstance(sheet, Creature):
            sheet.bound = 0

    def can_act(self, play: State, sheet: Character) -> bool:
        return not (sheet.fate or play.is_absent(sheet))

    def turn_ends(self, play: Play, fight: Fight, sheet: Character) -> None:
        if isinstance(sheet, Creature):
            sheet.bound = max(0, sheet.bound - 1)

    def round_ends(self, play: Play, fight: Fight) -> None:
        for sheet in fights.roster(play, Sheet):
            cost = sheet.armor_cost(in_force(play).armor_each_round) * self.can_act(play, sheet)
            if (cost := min(cost, sheet.pools[Stat.SPEED].points - 1)) > 0:
                harm.shift(play, sheet, Stat.SPEED, -cost, f"{sheet}'s armor drags")
        enrolled = {one.id for one in fight.fighters}
        for latecomer in self.party(play):
            if latecomer.id not in enrolled:
                fights.join(play, latecomer, "party")

    def bestiary(self, play: State) -> list[str]:
        return [row.text for row in play.table(BESTIARY).rows]

    def foe(self, play: Play, name: str) -> Creature:
        return bestiary.of_legend(play, name)

    def attack(self, play: Play, foe: Character, target: Character) -> None:
        if isinstance(foe, Creature) and isinstance(target, Sheet):
            strike(play, foe, [target], next(iter(foe.attacks), None))

    def buttons(self, saga: Screen, fight: Fight) -> list[Button | None]:
        return [tap(saga, fight_moves.end_fight, "End")]

    def foe_buttons(self, saga: Screen, **into: object) -> list[Button | None]:
        return [ask(saga, bestiary.make_creature, fights=True, **into)]

    def row(self, saga: Screen, sheet: Character, fighter: Fighter, *, acting: bool) -> RowParts:
        if isinstance(sheet, Creature):
            return fighters.creature_row(saga, sheet, acting=acting)
        return fighters.character_row(saga, sheet) if isinstance(sheet, Sheet) else RowParts()


def _set_initiative(play: Play) -> None:
    """Against the highest level in sight, so that one lying in wait is not given away."""
    seen = [foe for foe in foes(play) if foe.audience is None]
    highest = Obstacle(max((f.level for f in seen), default=0), any(f.is_secret for f in seen))
    for call in play.all(Call):
        if call.purpose == "initiative":
            call.against(highest)
