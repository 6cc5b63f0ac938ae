"""What this game tells the kit of its fights: the turn order is the design's."""

from collections.abc import Iterator

from games.any_game.model.design import Design, TurnOrder
from games.any_game.model.sheet import Sheet, can_act
from games.any_game.panels import fight as panels
from games.any_game.rolls import resolving
from games.any_game.rolls.setup import Setup
from games.any_game.sheets import creation, rests, working
from games.common import rolls
from games.engine import Locked, Open, Play, Refusal, Screen, Secret, State, aside, parse_roll
from games.kit import Encounter, Fighter, Fighters, FightRules, RowParts, Side, fights, turns


class Combatant(Fighter):
    initiative: Secret[int] = 0


class Fight(Encounter, kind="any_game.Fight"):
    fighters: Fighters[Combatant] = []
    # As the design had it when the fight began.
    order: Open[Locked[TurnOrder | None]] = None


class Fighting(FightRules):
    kind = Fight
    foe_moves = (creation.make_foes,)
    rule = "Turns"
    modifier_help = "A modifier counts as a bonus or a penalty on their rolls."

    def can_act(self, play: State, sheet: Sheet) -> bool:
        return can_act(sheet)

    def new_fighter(self, play: Play, fight: Fight, sheet: Sheet, side: Side) -> Combatant:
        fight.order = fight.order or play.the(Design).fights.order
        return Combatant()

    def acts_together(self, fight: Fight, side: Side) -> bool:
        return fight.order in {"party first", "foes first"}

    def joined(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        if fight.order == "initiative" and (fighter := fight.of(sheet)):
            fighter.initiative = _initiative(play, sheet)
        if fight.in_turns and fight.order != "listed":
            turns.put_first(fight, _in_order(play, fight))

    def started(self, play: Play, fight: Fight) -> None:
        turns.set_order(play, fight, _in_order(play, fight))

    def left(self, play: Play, fight: Fight, sheet: Sheet) -> None:
        if not sheet.fate:
            rests.reset(play, sheet, {"fight"})

    def bestiary(self, play: State) -> Iterator[tuple[str, str]]:
        for foe in play.the(Design).foes:
            yield foe.name, " · ".join(f"{name} {number}" for name, number in foe.numbers.items())

    def foe(self, play: Play, name: str) -> Sheet:
        [foe] = (one for one in play.the(Design).foes if one.name == name)
        sheet = creation.sheet_for(play, foe)
        sheet.extra = True
        return sheet

    def attack(self, play: Play, foe: Sheet, target: Sheet) -> None:
        design = play.the(Design)
        roll = next((one for one in design.rolls if one.harms), None)
        if roll is None:
            raise Refusal("No roll does harm yet. Give an outcome some, in the Design tab.")
        turns.require_turn(play, foe, target)
        with play.among(foe.audience):
            play.say(aside(f"{foe} at {target}"))
            resolving.resolve(play, Setup(design, foe, roll, difficulty=roll.difficulty), target)
        # The next foe may meet armour that depends on what this one left.
        working.settle(play, target)
        turns.finish(play, foe)

    def row(self, saga: Screen, sheet: Sheet, fighter: Combatant, *, acting: bool) -> RowParts:
        return panels.row(saga, sheet, fighter, acting=acting)


def _initiative(play: Play, sheet: Sheet) -> int:
    design = play.the(Design)
    try:
        dice = parse_roll(design.fights.initiative, sheet.numbers())
    except Refusal as refusal:
        play.say(aside(f"{sheet} has no initiative. {refusal.reason}"), to=())
        return 0
    roll = play.roll("initiative", dice, by=sheet, secret=sheet.audience is not None)
    if roll.dice:
        play.say(sheet.name, *rolls.shown(dice, roll), to=sheet.audience)
    return roll.total


def _in_order(play: Play, fight: Fight) -> list[Sheet]:
    """Ties keep their places, so the party wins them."""
    first = {"party first": "party", "foes first": "foes"}.get(fight.order or "")
    places = {one.id: (one.side != first, -one.initiative) for one in fight.fighters}
    return sorted(fights.roster(play, Sheet, hidden_too=True), key=lambda one: places[one.id])
