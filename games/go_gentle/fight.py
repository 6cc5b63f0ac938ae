"""A fight: who is in it, and in what order."""

from typing import Annotated

from games.engine import (
    GM,
    Ask,
    Locked,
    Mine,
    Open,
    Play,
    Scene,
    State,
    Turn,
    TurnOrder,
    is_living,
    move,
)
from games.go_gentle.sheet import Sheet


class Fight(Scene, kind="go_gentle.Fight"):
    order: Open[TurnOrder] = TurnOrder()
    # Everyone has had their turn, and the GM has yet to end the round.
    round_over: Open[Locked[bool]] = False
    # For each fighter who has done either this round: True to exert, False to rest.
    exerting: Open[Locked[dict[str, bool]]] = {}

    def __contains__(self, sheet: Sheet) -> bool:
        return sheet.id in self.order

    @property
    def ids(self) -> list[str]:
        return [turn.id for turn in self.order.turns]

    def turn_order(self) -> TurnOrder:
        return self.order

    def is_turn_of(self, sheet: Sheet) -> bool:
        return self.order.is_turn_of(sheet.id) and not self.round_over

    def enter(self, sheet: Sheet) -> None:
        # Everyone reads the turn order, so nobody in it can stay hidden.
        sheet.audience = None
        self.order.turns.append(Turn(id=sheet.id, name=sheet.name))

    def rename(self, sheet: Sheet) -> None:
        if sheet in self:
            self.order.turns[self.ids.index(sheet.id)].name = sheet.name

    def drop(self, play: State, sheet: Sheet) -> None:
        had_the_turn, at = self.is_turn_of(sheet), self.order.at
        self.order.drop(sheet.id)
        if had_the_turn and self.ids:
            self.round_over = not self.pass_turn(play, at)

    def next_up(self, play: State, start: int) -> Sheet | None:
        """The first from this place in the order on who is still in action, if anyone is."""
        later = self.ids[start:]
        return next((one for one in fighters(play) if one.id in later and not one.out), None)

    def pass_turn(self, play: State, start: int) -> Sheet | None:
        if sheet := self.next_up(play, start):
            self.order.at = self.ids.index(sheet.id)
        return sheet


def in_a_fight(play: State) -> bool:
    return play.find(Fight) is not None


def is_fighting(play: State, sheet: Sheet) -> bool:
    return sheet in play.the(Fight)


def fighters(play: State) -> list[Sheet]:
    found = (play.find(Sheet, id) for id in play.the(Fight).ids)
    return [sheet for sheet in found if sheet and is_living(sheet)]


def whose_turn(play: State) -> Sheet | None:
    return next(filter(play.the(Fight).is_turn_of, fighters(play)), None)


def recent_npcs(play: State) -> list[Sheet]:
    """Newest first, and never all of them: a Saga may have hundreds."""
    return play.newest(Sheet, shelf="npcs")


def within_reach(play: State, sheet: Sheet) -> list[Sheet]:
    """Whom they are likeliest to act on, with the other side first."""
    fighting = is_fighting(play, sheet)
    near = fighters(play) if fighting else [*recent_npcs(play), *play.party(Sheet)]
    others = [one for one in near if one.id != sheet.id]
    return sorted(others, key=lambda one: (one.out, sheet.sides_with(one)))


def note_exertion(play: Play, sheet: Sheet) -> None:
    if is_fighting(play, sheet):
        play.get(Fight).exerting[sheet.id] = True


def _anyone(play: State) -> list[Sheet]:
    return [*play.party(Sheet), *recent_npcs(play)]


def _present(play: State) -> list[Sheet]:
    return [sheet for sheet in play.party(Sheet) if not play.is_absent(sheet)]


@move("Start a fight", by=GM, when=lambda play: not in_a_fight(play))
def start_fight(
    play: Play,
    sheets: Annotated[list[Sheet], Ask("Who is in it", options=_anyone, initial=_present)] = [],
) -> None:
    """You can add foes and set the order next. A hidden NPC who joins is revealed."""
    fight = play.begin(Fight())
    for sheet in sheets:
        fight.enter(sheet)
    fight.pass_turn(play, 0)
    play.title = "A fight begins"
    play.turn_to("fight")


def _can_join(play: State, sheet: Sheet) -> bool:
    return in_a_fight(play) and is_living(sheet) and not is_fighting(play, sheet)


@move("Join the fight", by=GM, when=_can_join)
def join_fight(play: Play, sheet: Mine[Sheet]) -> None:
    """They act last. A hidden NPC is revealed."""
    play.get(Fight).enter(sheet)
    play.title = f"{sheet} joins the fight"


@move("Leave the fight", by=GM, when=is_fighting)
def leave_fight(play: Play, sheet: Mine[Sheet]) -> None:
    play.get(Fight).drop(play, sheet)
    play.title = f"{sheet} leaves the fight"


@move("Act earlier", by=GM, when=lambda play, sheet: sheet.id in play.the(Fight).ids[1:])
def act_earlier(play: Play, sheet: Mine[Sheet]) -> None:
    """They swap with the one before. The turn stays at the same place in the order."""
    fight = play.get(Fight)
    turns, at = fight.order.turns, fight.ids.index(sheet.id)
    turns[at - 1], turns[at] = turns[at], turns[at - 1]
    play.title = f"{sheet} acts before {turns[at].name}"
