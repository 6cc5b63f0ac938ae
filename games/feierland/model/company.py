"""Who is at hand: the party, its followers, and whoever it is fighting."""

from typing import Annotated

from games.engine import Ask, State
from games.feierland.model.sheet import Sheet, is_ashore
from games.kit import fights

MOST_LISTED = 30


def adventurers(play: State) -> list[Sheet]:
    return [sheet for sheet in play.party(Sheet) if is_ashore(sheet)]


def present(play: State) -> list[Sheet]:
    return [sheet for sheet in adventurers(play) if not play.is_absent(sheet)]


def followers(play: State, leader: Sheet) -> list[Sheet]:
    return play.all(Sheet, owner=leader.id, shelf="npcs")


def with_henchmen(play: State, leaders: list[Sheet]) -> list[Sheet]:
    """Contacts are left out, since they stay where they live."""
    led = (one for leader in leaders for one in followers(play, leader))
    return [*leaders, *(one for one in led if one.role != "contact")]


def strangers(play: State) -> list[Sheet]:
    """The newest NPCs who follow nobody."""
    return play.all(Sheet, owner="", shelf="npcs", last=MOST_LISTED)


def at_hand(play: State) -> list[Sheet]:
    party = adventurers(play)
    everyone = [*party, *(one for leader in party for one in followers(play, leader))]
    everyone += fights.roster(play, Sheet)
    everyone += strangers(play) if play.is_gm else []
    return list({sheet.id: sheet for sheet in everyone if is_ashore(sheet)}.values())


Adventurers = Annotated[list[Sheet], Ask("Who", options=adventurers, initial=present, low=1)]
