"""Initiative: a Speed roll against the highest foe, to act before the foes."""

from itertools import takewhile

from games.engine import Character, Play, State
from games.kit import fights, turns
from games.old_gods.model.belongings import Stat
from games.old_gods.model.calls import Call
from games.old_gods.model.fight import Fight, foes_in_sight
from games.old_gods.model.obstacles import Obstacle
from games.old_gods.model.sheet import Sheet


def keep_up(play: Play, fight: Fight) -> None:
    """Only foes in sight count, so that one lying in wait is not given away."""
    waiting = open_rolls(play)
    seen = foes_in_sight(play) if waiting or not fight.has_initiative else []
    if not seen:
        return
    highest = Obstacle(max(foe.level for foe in seen), any(foe.is_secret for foe in seen))
    for call in waiting if fight.has_initiative else _ask(play, fight):
        call.against(highest)


def ask_latecomer(play: Play, fight: Fight, sheet: Sheet) -> None:
    """They come last until they make it. `keep_up` gives the roll its difficulty."""
    if fight.has_initiative and fight.side_of(sheet) == "party" and foes_in_sight(play):
        _call_on(play, [sheet])


def open_rolls(play: State) -> list[Call]:
    return [call for call in play.all(Call) if call.purpose == "initiative"]


def move_ahead(play: Play, fight: Fight, sheet: Sheet) -> None:
    """To just before the foes. If one of those has acted, the rest finish their turn first."""
    ahead = takewhile(lambda one: one.side == "party", fight.fighters)
    others = [play.find(Character, one.id) for one in ahead if one.id != sheet.id]
    turns.put_first(fight, [*filter(None, others), sheet])
    has_been = any(one.done for one in fight.fighters if one.side == "foes" and not one.is_hidden)
    if fight.turn == "foes" and not has_been:
        turns.set_order(play, fight)


def _ask(play: Play, fight: Fight) -> list[Call]:
    fight.has_initiative = True
    turns.put_first(fight, fights.roster(play, Character, "foes"))
    if not any(one.done for one in fight.fighters if one.side == "party"):
        turns.set_order(play, fight)
    return _call_on(play, fights.roster(play, Sheet, "party"))


def _call_on(play: Play, sheets: list[Sheet]) -> list[Call]:
    call = Call(purpose="initiative", about="Initiative", stat=Stat.SPEED)
    with play.aloud("Roll for initiative"):
        asked = [play.add(call.model_copy(update={"owner": sheet.id})) for sheet in sheets]
    for one in asked:
        # So that every screen knows that the foes are waiting for it.
        one.audience = None
    return asked
