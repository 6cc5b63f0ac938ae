"""A fight under way: where everyone stands, and the actions that they have left."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from games import kit
from games.engine import Document, Play, Refusal, State, is_living
from games.frontier.model.sheet import Sheet, is_able
from games.kit import Side, companions, turns

ACTIONS = 2
# With a counter in hand.
MOST_ACTIONS = 3
FEET_IN_A_STRIDE = 6


class Fighter(kit.Fighter):
    feet: int = 0
    actions: int = 0
    held: bool = False
    free_stride: bool = False
    free_attack: bool = False
    cover: bool = False
    # Out of the other side's sight in the story, though the players know that they are there.
    sneaking: bool = False
    faced_off: bool = False

    def strides_to(self, other: "Fighter") -> int:
        return max(1, ceil(abs(self.feet - other.feet) / FEET_IN_A_STRIDE))

    def run_out(self) -> None:
        self.actions, self.free_stride, self.free_attack = 0, False, False

    def has_turn_left(self, sheet: Sheet) -> bool:
        return bool(self.actions or self.free_stride or (self.free_attack and sheet.wields_two))

    def could_act(self, sheet: Sheet) -> bool:
        return is_able(sheet) and (self.held or self.is_biding or self.has_turn_left(sheet))

    @property
    def is_biding(self) -> bool:
        """One who lies in wait takes their turn when the Raconteur likes."""
        return self.is_hidden and not (self.begun or self.done)


class Combatant(NamedTuple):
    sheet: Sheet
    fighter: Fighter


def _onto_the_kit(fight: Document) -> Document:
    stage, first = fight.pop("stage"), fight.pop("first")
    sides = {"posse": "party", "enemy": "foes"}
    in_turns, turn, fighters = stage in sides, sides.get(stage, ""), []
    for old in sorted(fight["fighters"], key=lambda one: one["side"] != first):
        one = {name: value for name, value in old.items() if name not in {"who", "name", "hidden"}}
        is_alone = stage == "lone foe" and not turn and old["side"] == "enemy" and old["actions"]
        turn = old["who"] if is_alone else turn
        done = in_turns and old["side"] == first != stage
        one |= {"id": old["who"], "side": sides[old["side"]], "sneaking": old["hidden"]}
        one |= {"with_side": not is_alone, "begun": done or old["side"] == stage, "done": done}
        fighters.append(one)
    return fight | {"fighters": fighters, "in_turns": in_turns, "turn": turn}


class Fight(kit.Encounter, kind="frontier.Fight", upgraders=[_onto_the_kit]):
    """Before the sides take turns there is a face-off, or `turn` is the foe who has won one."""

    fighters: kit.Fighters[Fighter] = []

    @property
    def is_facing_off(self) -> bool:
        return not (self.in_turns or self.turn)

    def in_sight(self, side: Side | None = None) -> list[Fighter]:
        """Nothing is measured from one who lies in wait, since that would give them away."""
        return [f for f in self.fighters if not (f.out or f.is_hidden) and side in {None, f.side}]

    def opposing(self, state: State, fighter: Fighter) -> Iterator[Combatant]:
        """Those still up on the other side, nearest first. Each sheet is read as it is reached."""
        others = self.in_sight(other_side(fighter.side))
        return still_up(state, sorted(others, key=lambda other: abs(fighter.feet - other.feet)))

    def place(self, fighter: Fighter, strides: int) -> None:
        """This far from the front of the other side. The posse is on the left."""
        facing = [one.feet for one in self.in_sight(other_side(fighter.side))]
        gap = strides * FEET_IN_A_STRIDE
        if fighter.side == "foes":
            fighter.feet = max(facing, default=0) + gap
        else:
            fighter.feet = min(facing, default=gap) - gap


def still_up(state: State, fighters: Sequence[Fighter]) -> Iterator[Combatant]:
    for fighter in fighters:
        if (sheet := state.find(Sheet, fighter.id)) and is_able(sheet):
            yield Combatant(sheet, fighter)


def other_side(side: Side) -> Side:
    return "foes" if side == "party" else "party"


def fighter_of(play: State, sheet: Sheet) -> Fighter | None:
    fight = play.find(Fight)
    return fight.of(sheet) if fight else None


def is_fighting(play: State, sheet: Sheet) -> bool:
    return is_able(sheet) and fighter_of(play, sheet) is not None


def is_at_ease(play: State, sheet: Sheet) -> bool:
    return is_able(sheet) and fighter_of(play, sheet) is None


def place_of(state: State, sheet: Sheet) -> Fighter:
    fighter = fighter_of(state, sheet)
    if fighter is None:
        raise Refusal(f"{sheet} is not in the fight.")
    return fighter


def targets(play: State, sheet: Sheet) -> list[Sheet]:
    """Everyone else in the fight: the other side first, and the nearest first."""
    fighter = fighter_of(play, sheet)
    if fighter is None:
        return []
    others = [one for one in play.get(Fight).in_sight() if one is not fighter]
    others.sort(key=lambda one: (one.side == fighter.side, fighter.strides_to(one)))
    sheets = (play.find(Sheet, one.id) for one in others)
    return [other for other in sheets if other and is_living(other)]


def company(play: State, sheet: Sheet) -> Iterator[Sheet]:
    """Whom they can help: themselves, the posse, and anyone in their fight, read as reached."""
    yield sheet
    yield from companions(play, sheet)
    yield from (one for one in targets(play, sheet) if not one.owner)


def require_reach(play: Play, sheet: Sheet, other: Sheet, rule: str) -> None:
    """Nobody reaches into a fight from outside it, where actions are not counted."""
    ours, theirs = fighter_of(play, sheet), fighter_of(play, other)
    play.require(ours or not theirs, f"{sheet} is not in the fight.", rule=rule)
    strides = ours.strides_to(theirs) if ours and theirs else 1
    play.require(strides == 1, f"{other} is {strides} strides off. Move closer.", rule=rule)


def about_to_act(play: Play, sheet: Sheet) -> Fighter | None:
    """Their place in the fight, if they are in one, once no hit is waiting for them."""
    fighter = fighter_of(play, sheet)
    if fighter:
        turns.require_answered(play, sheet)
        if fighter.is_biding:
            turns.begin_for(play, play.get(Fight), fighter)
    return fighter


def spend(play: Play, sheet: Sheet, actions: int = 1) -> None:
    """Actions are counted only in a fight. A held one can be spent at any time."""
    fighter = about_to_act(play, sheet)
    if fighter is None:
        return
    left = fighter.actions + fighter.held
    short = f"That takes {actions} actions." if left else f"{sheet} has no action left this turn."
    play.require(actions <= left, short, rule="Turns and actions")
    fighter.held &= actions <= fighter.actions
    fighter.actions = max(0, fighter.actions - actions)
