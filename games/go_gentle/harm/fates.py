"""Dying, surviving, and leaving the story."""

from typing import Annotated

from games.engine import GM, Ask, Mine, Play, is_living, move
from games.go_gentle.harm import wounds
from games.go_gentle.harm.wounds import DeathsDoor
from games.go_gentle.model.sheet import Sheet

# A sheet keeps its fate in the past tense, and the chronicle is in the present.
AS_IT_HAPPENS = {
    "died": "dies",
    "died of their wounds": "dies of their wounds",
    "fell in a fight": "falls in the fight",
}


@move("Massive injury", by=GM)
def survive(play: Play, prompt: DeathsDoor) -> None:
    play.keep_between(play.get(Sheet, prompt.sheet).audience)
    play.title = "Not yet"
    prompt.dismissed(play)


@move("Death", by=GM)
def die(play: Play, prompt: DeathsDoor) -> None:
    write_out(play, play.get(Sheet, prompt.sheet), "died of their wounds")


@move("Write out of the story", by=GM, when=is_living)
def write_out(
    play: Play,
    sheet: Mine[Sheet],
    fate: Annotated[str, Ask("What became of them", help="It follows their name.", low=1)] = "died",
) -> None:
    """For a death, a retirement or a long sentence. The sheet is kept."""
    play.title = f"{sheet} leaves the story"
    leave_story(play, sheet, fate)


def leave_story(play: Play, sheet: Sheet, fate: str) -> None:
    sheet.fate = fate
    news = f"{sheet} {AS_IT_HAPPENS.get(fate, fate).rstrip('.')}."
    wounds.announce(play, sheet, news, milestone=bool(sheet.owner) or not sheet.takes_ten)
    wounds.schedule_healing(play, sheet)
