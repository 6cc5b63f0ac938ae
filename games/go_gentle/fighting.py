"""What this game tells the kit of its fights: everyone has their own turn, in the GM's order."""

from games.engine import Button, Play, Prompt, Screen, Slot, State, ask, is_living, signed
from games.go_gentle.combat import rounds
from games.go_gentle.creation import cast, ideas
from games.go_gentle.model.fight import Combatant, Fight
from games.go_gentle.model.sheet import Sheet, Use, usual
from games.go_gentle.panels import fight as panels
from games.go_gentle.rolls import contests
from games.kit import FightRules, RowParts, Side, turns


class Fighting(FightRules):
    kind = Fight
    foe_table = ideas.FOES
    rule = "Turns"
    before_turns = "Everyone has acted"

    def can_act(self, play: State, sheet: Sheet) -> bool:
        return is_living(sheet) and not sheet.out_of_action

    def new_fighter(self, play: Play, fight: Fight, sheet: Sheet, side: Side) -> Combatant:
        # Leaving and coming back does not undo a round's exertion.
        earlier = next((one for one in fight.fighters if one.id == sheet.id), Combatant())
        return Combatant(effort=earlier.effort)

    def started(self, play: Play, fight: Fight) -> None:
        turns.set_order(play, fight)

    def turn_waits_for(self, play: State, fight: Fight) -> list[Prompt]:
        """Only the round's last turn waits, since a wound changes what the round costs."""
        if any(one.turn != fight.turn for one in turns.waiting(play, fight)):
            return []
        blows = (one for one in play.all(contests.Challenge) if one.is_urgent)
        return [blow for blow in blows if blow.kept_between is None and fight.of(blow.owner)]

    def round_ends(self, play: Play, fight: Fight) -> None:
        rounds.close_round(play, fight)

    def after_move(self, play: Play) -> None:
        super().after_move(play)
        # Whoever joins or gets up while the round waits for the GM still has their turn in it.
        fight = play.find(Fight)
        if fight and not fight.in_turns and any(turns.waiting(play, fight)):
            turns.set_order(play, fight)

    def foe_numbers(self, play: State, row: ideas.Foe) -> str:
        attacks = usual(ideas.read_traits(row.traits), Use.ATTACK)
        means = (f"{trait} {signed(trait.rating)}" for trait in attacks)
        return " · ".join([row.role, *means, *["lethal"] * row.lethal])

    def foe(self, play: Play, name: str) -> Sheet:
        return cast.quick_foe(play, name)

    def attack(self, play: Play, foe: Sheet, target: Sheet) -> None:
        contests.attack_as_usual(play, foe, target)

    def buttons(self, saga: Screen, fight: Fight) -> list[Button | None]:
        return [ask(saga, rounds.end_fight, "End")]

    def above_the_rows(self, saga: Screen) -> Slot | None:
        return panels.above_the_rows(rounds.is_round_over(saga)) if saga.is_gm else None

    def row(self, saga: Screen, sheet: Sheet, fighter: Combatant, *, acting: bool) -> RowParts:
        return panels.row(saga, sheet, fighter, acting=acting)
