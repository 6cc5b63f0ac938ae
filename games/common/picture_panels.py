"""The panels that show a page's picture."""

from games.common import handouts
from games.engine import Notes, State, Subject, fields_of, notes, portrait_of, view


@view
class HandedOut:
    name: str = ""
    picture: str = ""
    notes: Notes | None = None


@fields_of(handouts.read_handout, "common/handout.html")
def handout(play: State, prompt: handouts.Handout | None) -> HandedOut:
    page = prompt and play.find(Subject, prompt.subject)
    if not page:
        return HandedOut()
    return HandedOut(page.name, portrait_of(page, "medium"), notes(play, page.notes))
