"""Death, and the Lost Souls who have met it."""

from datetime import date
from typing import Annotated, ClassVar

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Event,
    Fact,
    Locked,
    Mine,
    Open,
    Play,
    Prose,
    State,
    bad,
    good,
    ill_news,
    is_living,
    move,
)
from games.feierland.model.body import SAVES_TO_SETTLE, Ordeal
from games.feierland.model.company import followers
from games.feierland.model.prompts import Asked
from games.feierland.model.sheet import Sheet
from games.feierland.model.visibility import announce


class Grave(Fact, kind="feierland.Grave"):
    """Its owner lies in it."""

    name: Open[Annotated[str, Ask(low=1)]]
    rank_in_life: Open[str] = ""
    died: Open[date]
    epitaph: Open[Prose]


class LastBreath(Asked, kind="feierland.LastBreath"):
    """The death of an absent player's character, which waits for them."""

    cause: Open[Locked[str]]

    holds_time: ClassVar[bool] = True

    def dismissed(self, play: Play) -> None:
        """They cheat death, and start afresh on whatever was killing them."""
        sheet = play.get(Sheet, self.sheet)
        sheet.bleeding = Ordeal()
        for wound in sheet.wounds:
            if wound.recovery.failures == SAVES_TO_SETTLE:
                wound.recovery = Ordeal()
        announce(play, sheet, good(f"{sheet} clings to life."))
        # As after any edit of their Wounds, the saves go back on the calendar.
        play.edited(sheet, "wounds", sheet.wounds)


def is_doomed(play: State, sheet: Sheet) -> bool:
    return bool(play.all(LastBreath, owner=sheet.id))


def die(play: Play, sheet: Sheet, cause: str) -> None:
    if not play.is_absent(sheet):
        _bury(play, sheet, cause)
    elif not is_doomed(play, sheet):
        sheet.down = True
        title = f"{sheet} is at death's door. {cause}"
        play.add(LastBreath(owner=sheet.id, sheet=sheet.id, title=title, cause=cause))
        announce(play, sheet, bad(f"{sheet} is at death's door,"), "which waits for their player.")


def _bury(play: Play, sheet: Sheet, cause: str) -> None:
    sheet.fate = cause
    announce(
        play, sheet, ill_news(sheet, f"{sheet} is dead."), f"{cause}.", milestone=not sheet.rabble
    )
    tend(play, sheet)


def tend(play: Play, sheet: Sheet) -> None:
    """Dig a grave for one of the party, or fill it in if they turn out to live."""
    graves = play.all(Grave, owner=sheet.id)
    for grave in graves:
        grave.audience = sheet.audience
        if not sheet.fate:
            play.remove(grave)
    if not sheet.fate:
        return
    play.remove_all(Event, owner=sheet.id)
    for follower in followers(play, sheet):
        set_free(play, follower)
        announce(play, follower, f"{follower} has nobody to follow now, so the GM plays them.")
    if sheet.owner and not graves:
        grave = Grave(name=sheet.name, died=play.now.date(), epitaph=f"{sheet.fate}.")
        grave.owner, grave.audience, grave.rank_in_life = sheet.id, sheet.audience, sheet.summary
        play.add(grave)


def set_free(play: Play, follower: Sheet) -> None:
    """What waited on their leader's word is now the GM's to answer."""
    for prompt in play.all(Asked, owner=follower.owner):
        if prompt.sheet == follower.id:
            prompt.owner, prompt.audience = follower.id, []
    leader, follower.owner, follower.role = follower.owner, "", None
    play.edited(follower, "owner", leader)


@move("Let them go", by=PLAYERS)
def accept_death(play: Play, prompt: LastBreath) -> None:
    sheet = play.get(Sheet, prompt.sheet)
    play.title = f"The end of {sheet}"
    _bury(play, sheet, prompt.cause)


@move("Lose a soul", by=GM, when=is_living)
def lose_soul(
    play: Play,
    sheet: Annotated[Sheet, Ask("Who")],
    cause: Annotated[str, Ask("How they went", low=1)] = "Slain",
) -> None:
    """Dead, taken or otherwise gone for good."""
    play.title = f"The end of {sheet}"
    _bury(play, sheet, cause.rstrip(".") or cause)


@move("Carve the epitaph", by=PLAYERS)
def carve_epitaph(
    play: Play,
    grave: Mine[Grave],
    epitaph: Annotated[str, Ask(initial=lambda grave: grave.epitaph[:300], low=1)],
) -> None:
    grave.epitaph = epitaph
    play.keep_between(grave.audience)
    play.title = "Lost Souls"
    play.say(f"Here lies {grave}: {epitaph}", milestone=True)
