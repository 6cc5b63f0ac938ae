"""How New Feierland fights on the kit: side by side, with one action each a round."""

from string import digits

from games.engine import Button, Character, Play, Screen, Slot, State, aside, ask, dismiss_all
from games.feierland.combat import aftermath, attacks, foes, initiative
from games.feierland.harm.wounds import Opening, PendingBlow
from games.feierland.model import company
from games.feierland.model.fight import Combatant, Fight, aggression, in_the_fray, note_leader
from games.feierland.model.sheet import Sheet
from games.feierland.model.terms import to_ac
from games.feierland.panels import fighting
from games.kit import FightRules, RowParts, Side, fight_moves, turns


class Fighting(FightRules):
    kind = Fight
    foe_table = foes.BESTIARY
    foe_moves = (foes.make_foes,)
    acting_together = ("party", "foes")
    leaves_out = (fight_moves.act_now,)
    rule = "Initiative"
    modifier_help = (
        "A modifier counts in their attacks, checks, saves and channelling. "
        "One that names AC, as in “Eelskin +2 AC”, changes their AC instead."
    )

    def can_act(self, play: State, sheet: Character) -> bool:
        return isinstance(sheet, Sheet) and not (sheet.is_dropped or sheet.draft)

    def party(self, play: State) -> list[Sheet]:
        return company.with_henchmen(play, company.present(play))

    def new_fighter(self, play: Play, fight: Fight, sheet: Sheet, side: Side) -> Combatant:
        earlier = next((one for one in fight.fighters if one.id == sheet.id), Combatant())
        place = earlier.model_copy(update={"out": False})
        place.dropped_pack, sheet.pack = place.dropped_pack or sheet.pack, False
        return place

    def started(self, play: Play, fight: Fight) -> None:
        opposed = initiative.in_sight(play, "foes")
        play.say("Packs are dropped." if opposed else "Packs are dropped. No foe is in sight yet.")
        initiative.settle(play, fight, "roll" if opposed else "party")

    def joined(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        note_leader(play, sheet)
        if sheet.look and sheet.audience is None:
            alike = [one for one in initiative.in_sight(play, "foes") if one.look == sheet.look]
            if len(alike) == 1:
                kind = sheet.name.rstrip(f" {digits}") or sheet.name
                play.say(f"{kind}:", aside(sheet.look))

    def left(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        sheet.guarding, sheet.ac_from_conditions = False, 0

    def conditions_changed(self, play: Play, sheet: Sheet, fighter: Combatant) -> None:
        before, sheet.ac_from_conditions = sheet.ac, to_ac(fighter.conditions)
        play.changed(f"{sheet}: AC", before, sheet.ac, to=sheet.audience)
        if sheet.ac != before and play.rehearsal:
            play.foresee(f"AC {before} → {sheet.ac}")

    def turn_begins(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        if place := fight.of(sheet):
            place.overwatch = place.pressing = sheet.guarding = False
            free = (one for one in turns.waiting(play, fight, place.side) if one is not place)
            # The last of a side keeps the turn, so that no round goes by unseen.
            if fight.is_busy(place) and any(free):
                turns.finish(play, sheet)

    def turn_ends(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        if place := fight.of(sheet):
            place.pressing = False

    def turn_waits_for(self, play: State, fight: Fight) -> list[PendingBlow]:
        return play.all(PendingBlow)

    def round_ends(self, play: Play, fight: Fight) -> None:
        for place in fight.fighters:
            place.acted, place.pressed = False, 0
            if place.busy_until <= fight.round:
                place.busy_until = 0

    def after_move(self, play: Play) -> None:
        if fight := play.find(Fight):
            _keep_blows_current(play)
            _end_spent_turns(play, fight)
        super().after_move(play)
        foes.roll_hit_points(play)

    def foe_numbers(self, play: State, row: foes.Creature) -> str:
        return f"{row.hit_dice} HD · AC {row.ac} · d{row.die}"

    def foe(self, play: Play, name: str) -> Sheet:
        return play.table(foes.BESTIARY).row(name).as_rabble()

    def attack(self, play: Play, foe: Sheet, target: Sheet) -> None:
        attacks.attack_as_usual(play, foe, target)

    def buttons(self, saga: Screen, fight: Fight) -> list[Button | None]:
        order = ask(saga, initiative.change_initiative, "Initiative")
        return [order, ask(saga, aftermath.end_fight, "End")]

    def above_the_rows(self, saga: Screen) -> Slot | None:
        return None if saga.is_gm else fighting.your_move()

    def row(self, saga: Screen, sheet: Sheet, fighter: Combatant, *, acting: bool) -> RowParts:
        return fighting.row(saga, sheet, fighter, acting=acting)


def _keep_blows_current(play: Play) -> None:
    """A Wound falls where it is once its dealer can no longer aim it."""
    for pending in play.all(PendingBlow):
        attacker, target = play.find(Sheet, pending.blow.attacker), play.get(Sheet, pending.sheet)
        aims = attacker and in_the_fray(play, attacker) and not attacker.down
        if isinstance(pending, Opening) and not (aims and target.audience is None):
            dismiss_all(play, [pending])
        else:
            pending.named(play)


def _end_spent_turns(play: Play, fight: Fight) -> None:
    """A turn outlasts its action only while Aggression gives another attack, or still might."""
    for place in fight.fighters:
        if not place.acted or place.done or place.pressing:
            continue
        if sheet := play.find(Sheet, place.id):
            blows = play.all(PendingBlow) if place.pressed < aggression(sheet) else []
            if not any(one.blow.attacker == sheet.id for one in blows):
                turns.finish(play, sheet)
