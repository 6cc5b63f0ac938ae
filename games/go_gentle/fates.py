"""Dying, surviving, and leaving the story."""

from typing import Annotated

from games.engine import GM, Ask, Mine, Play, Prompt, is_living, move
from games.go_gentle import wounds
from games.go_gentle.fight import Fight
from games.go_gentle.sheet import Sheet
from games.go_gentle.wounds import DeathsDoor


@move("Massive injury", by=GM)
def survive(play: Play, prompt: DeathsDoor) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    play.keep_between(sheet.audience)
    play.title = "Not yet"
    play.say(f"{sheet} survives a massive injury.", milestone=True)


@move("Death", by=GM)
def die(play: Play, prompt: DeathsDoor) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    play.keep_between(sheet.audience)
    write_out(play, sheet, "died of their wounds")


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
    news = f"{sheet} {fate.rstrip('.')}."
    play.say(news, to=sheet.audience, milestone=bool(sheet.owner) or not sheet.takes_ten)
    wounds.reassess(play, sheet)
    for prompt in play.all(Prompt, owner=sheet.id):
        play.remove(prompt)
    if fight := play.find(Fight):
        fight.drop(play, sheet)
