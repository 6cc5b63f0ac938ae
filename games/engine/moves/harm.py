"""Noticing that a player's character is the worse for a move, whichever move it was."""

from games.engine.chronicle.traces import Change
from games.engine.moves.play import Play
from games.engine.records.documents import Row, Seen, Unreadable
from games.engine.records.families import Character
from games.engine.records.notices import Harm, Health, Shift
from games.engine.state.visibility import shared_copy


def notice(play: Play, changes: list[Change], *, by_hand: bool) -> None:
    for id, before, after in changes:
        if not (after and after.owner and after.kind == play.game.sheet.kind):
            continue
        if play.rerun:
            # A reroll is measured from before the roll that it replaces.
            before = play.rerun[1].get(id, before)
        harm = before and _between(play, before, after)
        # Whoever taps their own number down knows it, but not always what comes of it.
        if harm and (harm.states or not (by_hand and after.owner == play.seat.id)):
            if harm.states and play.get(Character, id).fate:
                played = play.all(Character, owner=after.owner, shelf="party")
                harm.survivors = [one.id for one in played if not one.fate]
            play.add(harm)


def _between(play: Play, before: Row, after: Row) -> Harm | None:
    was, now = _health(play, before), _health(play, after)
    if was is None or now is None:
        return None
    paid = {name: points - play.spent[after.id, name] for name, points in was.left.items()}
    shifts = [
        *(Shift(name, paid[name], n) for name, n in now.left.items() if n < paid.get(name, n)),
        *(
            Shift(name, was.taken.get(name, 0), n)
            for name, n in now.taken.items()
            if n > was.taken.get(name, 0)
        ),
    ]
    states = [state for state in now.states if state not in was.states]
    if not (shifts or states):
        return None
    return Harm(owner=after.owner, entry=play.entry, sheet=after.id, shifts=shifts, states=states)


def _health(play: Play, row: Row) -> Health | None:
    """From the sheet as its player sees it, so that a secret field gives nothing away."""
    try:
        _, sheet = shared_copy(row, Seen.OWNER)
    except Unreadable:
        return None
    return play.game.health(play, sheet) if isinstance(sheet, Character) else None
