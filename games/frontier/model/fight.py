"""A fight under way: where everyone stands, and the actions that they have left."""

from math import ceil
from typing import Annotated, Literal, NamedTuple

from games.engine import (
    Ask,
    Item,
    Locked,
    Open,
    Play,
    Scene,
    Secret,
    State,
    Turn,
    TurnOrder,
    is_living,
)
from games.frontier.model.sheet import Sheet, is_able
from games.frontier.model.traits import Skill

ACTIONS = 2
FEET_IN_A_STRIDE = 6

Side = Literal["posse", "enemy"]
# A fight spreads by face-offs and lone foes' turns, until it settles into side against side.
Stage = Literal["face-off", "lone foe", "posse", "enemy"]
TURNS = {"face-off": "Face-off", "lone foe": "A foe goes first"}


class Fighter(Item):
    who: Locked[str]
    # For the GM's editor. Screens take the name from the sheet, which may be hidden.
    name: Secret[Locked[str]] = ""
    side: Side = "enemy"
    feet: Annotated[int, Ask("Feet along the street", low=-9999, high=9999)] = 0
    actions: Annotated[int, Ask(low=0, high=9)] = 0
    held: Annotated[bool, Ask("Holds an action")] = False
    free_stride: bool = False
    free_attack: bool = False
    cover: Annotated[bool, Ask("In cover")] = False
    hidden: bool = False
    faced_off: Locked[bool] = False

    def strides_to(self, other: "Fighter") -> int:
        return max(1, ceil(abs(self.feet - other.feet) / FEET_IN_A_STRIDE))

    def begin_turn(self, sheet: Sheet) -> None:
        self.actions, self.held = ACTIONS, False
        self.free_stride = Skill.BLITZ in sheet.skills
        self.free_attack = Skill.AMBIDEXTROUS in sheet.skills

    def end_turn(self, sheet: Sheet) -> None:
        self.actions, self.free_stride, self.free_attack = 0, False, False
        self.hidden &= self.cover or Skill.SNEAKY_BASTARD in sheet.skills

    @property
    def can_act(self) -> bool:
        return bool(self.actions or self.held or self.free_stride or self.free_attack)


class Combatant(NamedTuple):
    sheet: Sheet
    fighter: Fighter


# A comrade and a foe.
Pair = tuple[Combatant, Combatant]


class Fight(Scene, kind="frontier.Fight"):
    fighters: Open[list[Fighter]] = []
    stage: Open[Locked[Stage]] = "face-off"
    first: Open[Locked[Side]] = "posse"
    round: Open[Annotated[int, Ask(low=1)]] = 1

    def of(self, sheet: Sheet) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.who == sheet.id), None)

    def roster(self, state: State, side: Side | None = None) -> list[Combatant]:
        """An NPC whom the Raconteur hides again sits the fight out, so that it names no secret."""
        found = [(state.find(Sheet, one.who), one) for one in self.fighters]
        return [
            Combatant(sheet, one)
            for sheet, one in found
            if sheet and sheet.audience is None and side in {None, one.side}
        ]

    def standing(self, state: State, side: Side | None = None) -> list[Combatant]:
        return [one for one in self.roster(state, side) if is_able(one.sheet)]

    def opposing(self, state: State, fighter: Fighter) -> list[Combatant]:
        """Those still up on the other side, nearest first."""
        others = self.standing(state, other_side(fighter.side))
        return sorted(others, key=lambda other: abs(fighter.feet - other.fighter.feet))

    def closest_pairs(self, state: State) -> list[Pair]:
        """All who tie for closest, each with their foe. None goes twice until all have gone."""
        foes = [foe for foe in self.standing(state, "enemy") if not foe.fighter.faced_off]
        pairs = [
            min(((comrade, foe) for foe in foes), key=_spread)
            for comrade in self.standing(state, "posse")
            if foes
        ]
        least = min(map(_spread, pairs), default=None)
        return [pair for pair in pairs if _spread(pair) == least]

    def turn_order(self) -> TurnOrder:
        stages: list[Stage] = [self.first, other_side(self.first)]
        if self.stage not in stages:
            stages.insert(0, self.stage)
        turns = [Turn(id=stage, name=TURNS.get(stage, f"The {stage}")) for stage in stages]
        return TurnOrder(turns=turns, at=stages.index(self.stage), round=self.round)


def _spread(pair: Pair) -> tuple[bool, int]:
    comrade, foe = pair
    return comrade.fighter.faced_off, abs(comrade.fighter.feet - foe.fighter.feet)


def other_side(side: Side) -> Side:
    return "enemy" if side == "posse" else "posse"


def is_on(play: State) -> bool:
    return play.find(Fight) is not None


def fighter_of(state: State, sheet: Sheet) -> Fighter | None:
    fight = state.find(Fight)
    return fight.of(sheet) if fight and sheet.audience is None else None


def is_fighting(play: State, sheet: Sheet) -> bool:
    return is_able(sheet) and fighter_of(play, sheet) is not None


def is_at_ease(play: State, sheet: Sheet) -> bool:
    return is_able(sheet) and fighter_of(play, sheet) is None


def place_of(state: State, sheet: Sheet) -> Fighter:
    """For a move that is on offer only to someone in the fight."""
    fighter = fighter_of(state, sheet)
    assert fighter is not None
    return fighter


def targets(play: State, sheet: Sheet) -> list[Sheet]:
    """Everyone else in the fight: the other side first, and the nearest first."""
    fighter = fighter_of(play, sheet)
    if fighter is None:
        return []
    others = [one for one in play.get(Fight).roster(play) if one.fighter is not fighter]
    others.sort(key=lambda one: (one.fighter.side == fighter.side, fighter.strides_to(one.fighter)))
    return [one.sheet for one in others if is_living(one.sheet)]


def company(play: State, sheet: Sheet) -> list[Sheet]:
    """Whom this character can help: themselves, the posse, and anyone in their fight."""
    everyone = [sheet, *play.party(Sheet), *targets(play, sheet)]
    return list({one.id: one for one in everyone}.values())


def require_reach(play: Play, sheet: Sheet, other: Sheet, rule: str) -> None:
    """Distance is counted only between two who are in the fight."""
    ours, theirs = fighter_of(play, sheet), fighter_of(play, other)
    strides = ours.strides_to(theirs) if ours and theirs else 1
    play.require(strides == 1, f"{other} is {strides} strides off. Move closer.", rule=rule)


def spend(play: Play, sheet: Sheet, actions: int = 1) -> None:
    """Actions are counted only in a fight. A held one can be spent at any time."""
    fighter = fighter_of(play, sheet)
    if fighter is None:
        return
    left = fighter.actions + fighter.held
    short = f"That takes {actions} actions." if left else f"{sheet} has no action left this turn."
    play.require(actions <= left, short, rule="Turns and actions")
    fighter.held &= actions <= fighter.actions
    fighter.actions = max(0, fighter.actions - actions)
