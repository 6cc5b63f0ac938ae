"""New characters: the players' own, NPCs and foes."""

from typing import Annotated

from games.any_game.model.design import Design, Foe, is_designed
from games.any_game.model.sheet import Sheet
from games.any_game.sheets import working
from games.any_game.sheets.numbers import FieldIds, Numbers, by_name
from games.common.improvising import Improviser
from games.engine import GM, GM_ONLY, PLAYERS, Ask, Play, Player, Refusal, move
from games.kit import foes

MOST_CHARACTERS = 10


@move("Make a character", by=PLAYERS, when=is_designed)
def make_character(
    play: Play,
    seat: Annotated[Player, Ask("Played by")],
    name: Annotated[str, Ask("Name")],
    concept: Annotated[str, Ask("Who they are", help="A few words, if you like.")] = "",
    fields: FieldIds = [],
    numbers: Numbers = [],
) -> None:
    """All of it can be changed later."""
    if len(play.all(Sheet, owner=seat.id, shelf="party")) >= MOST_CHARACTERS:
        raise Refusal(f"A seat plays {MOST_CHARACTERS} characters at most.")
    sheet = working.blank(play.the(Design), name, by_name(play, fields, numbers, is_an_npc=False))
    sheet.owner, sheet.concept = seat.id, concept
    play.add(sheet)
    play.title = name
    play.say(f"{name} joins the story.", milestone=True)


@move("A foe of your own", by=GM, when=is_designed)
def make_foes(
    play: Play,
    name: Annotated[str, Ask("Name")],
    count: foes.HowMany = 1,
    fields: FieldIds = [],
    numbers: Numbers = [],
    into: foes.Into = None,
    hidden: foes.Unseen = False,
) -> None:
    foe = Foe(name=name, numbers=by_name(play, fields, numbers, is_an_npc=True))
    foes.bring(play, lambda: sheet_for(play, foe), count, into, hidden)


@move("Keep among People", by=GM, when=lambda sheet: sheet.shelf == "extras")
def keep_foe(play: Play, sheet: Sheet) -> None:
    sheet.extra = False
    play.keep_between(GM_ONLY)
    play.title = f"{sheet} is here to stay"


def sheet_for(play: Play, foe: Foe) -> Sheet:
    sheet = working.blank(play.the(Design), foe.name, foe.numbers)
    sheet.gm_notes = foe.note
    return sheet


class Improvising(Improviser):
    def person(self, play: Play, name: str) -> Sheet:
        return working.blank(play.the(Design), name)
