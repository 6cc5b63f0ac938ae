"""How Southern Gothic fights on the kit: one turn each, in the order that initiative settles."""

from games.engine import Button, Play, Screen, State, ask, tap
from games.kit import FightRules, RowParts, Side, turns
from games.southern_gothic.combat import attacks, bestiary, fighter_rows, initiative
from games.southern_gothic.model.fight import Combatant, Fight, put_on_foot
from games.southern_gothic.model.sheet import Sheet, has_a_body


class Fighting(FightRules):
    kind = Fight
    foe_table = bestiary.BEASTS
    foe_moves = (bestiary.add_own_foe,)
    rule = "Initiative"
    before_turns = "Initiative is to come"
    modifier_help = "A modifier is added to their rolls. On an NPC, it also moves the players' DR."

    def can_act(self, play: State, sheet: Sheet) -> bool:
        return has_a_body(sheet) and not play.is_absent(sheet)

    def party(self, play: State) -> list[Sheet]:
        return [s for s in play.party(Sheet) if self.can_act(play, s) and not s.is_locked_up]

    def new_fighter(self, play: Play, fight: Fight, sheet: Sheet, side: Side) -> Combatant:
        return Combatant()

    def left(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        put_on_foot(play, sheet.id)

    def turn_ends(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        fight.turns_taken += 1

    def foe_numbers(self, play: State, row: bestiary.Beast) -> str:
        return f"HP {row.hp} · {row.damage}"

    def foe(self, play: Play, name: str) -> Sheet:
        return play.table(bestiary.BEASTS).row(name).sheet()

    def attack(self, play: Play, foe: Sheet, target: Sheet) -> None:
        """Those who have yet to act this round may take their turn early, to go with the rest."""
        fight = play.get(Fight)
        if not any(one.id == foe.id for one in turns.waiting(play, fight)) or not fight.in_turns:
            turns.require_turn(play, foe, target)
        play.say(f"{foe} attacks {target}.")
        attacks.strike(play, foe, target, attacks.likeliest_weapon(play, foe))

    def buttons(self, saga: Screen, fight: Fight) -> list[Button | None]:
        """A player's attacks are here and not on the foes' rows, which outlast the turns."""
        if saga.is_gm:
            return [ask(saga, initiative.end_fight, "End")]
        is_theirs = fight.is_turn_of(fight.turn) and saga.viewer.is_one_of([fight.turn])
        sheet = saga.find(Sheet, fight.turn) if is_theirs else None
        return [
            ask(saga, move, sheet=sheet) for move in (attacks.attack, attacks.call_cats) if sheet
        ]

    def way_to_begin(self, saga: Screen) -> Button | None:
        return tap(saga, initiative.roll_initiative)

    def row(self, saga: Screen, sheet: Sheet, fighter: Combatant, *, acting: bool) -> RowParts:
        return fighter_rows.row(saga, sheet, fighter, acting=acting)
