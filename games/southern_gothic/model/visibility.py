"""Meeting someone whom God has kept hidden, and what they are called until then."""

from games.common import memories
from games.engine import GM_ONLY, Play
from games.southern_gothic.model.sheet import Sheet


def meet(play: Play, one: Sheet, other: Sheet) -> None:
    """Whoever comes up against, or is bound to, a player's character is known to all."""
    if one.is_npc and other.is_npc:
        return
    for sheet in one, other:
        if sheet.audience is not None:
            play.show(sheet, None)
            memories.meet(play, sheet)


def confront(play: Play, one: Sheet, other: Sheet) -> None:
    """In a secret move, only the player whom they come up against meets them."""
    if play.secret_among is None:
        meet(play, one, other)
    for sheet, seat in (one, other.owner), (other, one.owner):
        if seat and sheet.audience is not None:
            play.show(sheet, sorted({*sheet.audience, seat}))


def known_as(sheet: Sheet) -> str:
    return sheet.name if sheet.audience is None else "a stranger"


def cause_of_death(play: Play, killer: Sheet) -> str:
    """Everyone can read it, so it keeps the secret of a move that was made in secret."""
    is_secret = play.secret_among is not None
    return "was found dead" if is_secret else f"was killed by {known_as(killer)}"


def keep_nature_secret(play: Play, sheet: Sheet) -> None:
    """For a move that only a vampire, a werewolf or a witch can make: an NPC's is God's secret."""
    if sheet.is_npc:
        play.keep_between(GM_ONLY)
