"""The task: relics, dreams, and the life force that drains while it is neglected."""

from datetime import datetime
from typing import Annotated, ClassVar, Literal

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Fact,
    Locked,
    Open,
    Play,
    Prompt,
    Prose,
    State,
    Table,
    TableRow,
    bad,
    good,
    move,
    quote,
)
from games.frontier import wounds
from games.frontier.dice.tables import draw_unused
from games.frontier.model.sheet import Sheet
from games.kit import the_party


class Rumour(TableRow):
    whereabouts: str = ""
    dream: str = ""


RELICS = Table.load(__file__, "relics", Rumour)
DREAMS = Table.load(__file__, "dreams", TableRow)


class Quest(Fact, kind="frontier.Quest"):
    needed: Open[Annotated[int, Ask("Relics in the machine", low=1, high=20)]] = 5
    life_force: Open[Annotated[int, Ask("Full life force", low=1, high=12)]] = 6
    drained: Open[Annotated[int, Ask(low=0, high=12)]] = 0

    @property
    def life_left(self) -> int:
        return max(0, self.life_force - self.drained)


class Relic(Fact, kind="frontier.Relic"):
    name: Open[Annotated[str, Ask(low=1)]]
    state: Open[Literal["sought", "found", "returned"]] = "sought"
    whereabouts: Prose = ""
    dream: Annotated[Prose, Ask("The dream that points to it")] = ""


class Dream(Fact, kind="frontier.Dream"):
    text: Open[Prose]
    at: Open[Locked[datetime]]

    def __str__(self) -> str:
        return "A dream"


class Withering(Prompt, kind="frontier.Withering"):
    holds_time: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        return super().applies(play) and not play.the(Quest).life_left


def returned(state: State) -> int:
    return sum(one.state == "returned" and one.audience is None for one in state.all(Relic))


def begin_quest(play: Play) -> None:
    play.begin(Quest())


@move("Hide a relic", by=GM, small=True)
def hide_relic(
    play: Play,
    name: Annotated[str, Ask(help="Leave it empty to draw one from the table.")] = "",
    whereabouts: Prose = "",
) -> None:
    """The players learn of it from a dream, or by finding it."""
    row = Rumour(text=name)
    if not name:
        row = draw_unused(play, RELICS, {relic.name for relic in play.all(Relic)})
    whereabouts = whereabouts or row.whereabouts
    play.add(Relic(name=row.text, whereabouts=whereabouts, dream=row.dream, audience=[]))
    play.keep_between(GM_ONLY)
    play.title = f"A relic lies waiting: {row.text}"
    play.say(whereabouts)


def _is_sought(relic: Relic) -> bool:
    return relic.state == "sought"


def _any_is_sought(play: State) -> bool:
    return any(map(_is_sought, play.all(Relic)))


@move("Send a dream", by=GM)
def send_dream(
    play: Play,
    relic: Annotated[
        Relic | None, Ask("Pointing to", only=_is_sought, when=_any_is_sought, nothing="Nothing")
    ] = None,
    dreamer: Annotated[Sheet | None, Ask("Only to", options=the_party, nothing="Everyone")] = None,
    text: Annotated[Prose, Ask("The dream", help="Leave it empty for Haint's.")] = "",
) -> None:
    if relic and relic.dream and not text:
        play.foresee(f"“{relic.dream}”")
    text = text or (relic.dream if relic else "") or play.draw(DREAMS, secret=True)[1].text
    play.keep_between(dreamer)
    play.add(Dream(text=text, at=play.now, audience=play.audience))
    play.title = f"The hooded figure visits {dreamer or 'the posse'}"
    play.say(quote(text))
    if relic:
        if relic.audience is not None:
            relic.audience = [*relic.audience, dreamer.id] if dreamer else None
        play.say(f"A dream sends {dreamer or 'the posse'} after {relic}.", milestone=True)


@move("Found", by=GM)
def find_relic(play: Play, relic: Annotated[Relic, Ask(only=_is_sought)]) -> None:
    relic.state = "found"
    play.show(relic, None)
    play.title = "A relic is found"
    play.say(f"The posse finds {relic}.", milestone=True)


@move("Returned", by=GM)
def return_relic(
    play: Play, relic: Annotated[Relic, Ask(only=lambda relic: relic.state == "found")]
) -> None:
    """It restores the posse's life force."""
    quest = play.keep(Quest)
    relic.state = "returned"
    play.show(relic, None)
    count = returned(play)
    play.say(f"The posse returns {relic}, which makes {count} of {quest.needed}.", milestone=True)
    drain_life(play, -quest.drained)
    play.title = "A relic is returned"
    if count == quest.needed:
        play.say(good("The machine is whole, and the posse have their souls back."), milestone=True)


@move("Drain life force", by=GM)
def drain_life(play: Play, by: Annotated[int, Ask(low=-12, high=12)] = 1) -> None:
    """For neglecting the task. With none left, the posse withers away."""
    quest = play.keep(Quest)
    before = quest.life_left
    quest.drained = max(0, min(quest.drained + by, quest.life_force))
    play.title = "The task is neglected" if by > 0 else "Life comes back"
    play.changed("Life force", before, quest.life_left)
    if before:
        wither_if_spent(play, quest)


def wither_if_spent(play: Play, quest: Quest) -> None:
    if not (quest.life_left or play.all(Withering)):
        play.say(bad("The posse's life force is spent."), milestone=True)
        for sheet in play.party(Sheet):
            play.add(Withering(owner=sheet.id, title="Your life force is spent"))


@move("Wither away", by=PLAYERS)
def wither(play: Play, prompt: Withering) -> None:
    play.foresee("This is the end, unless the Raconteur relents or a relic is returned first.")
    wounds.die(play, play.get(Sheet, prompt.owner), "withered away")
