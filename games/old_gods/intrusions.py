"""The GM's complications, and the players' lucky breaks."""

from typing import Annotated, ClassVar

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Fact,
    Locked,
    Mine,
    Open,
    Play,
    Prompt,
    Prose,
    State,
    Table,
    TableRow,
    aside,
    is_living,
    move,
    quote,
)
from games.kit import companions, the_party
from games.old_gods.model.ruleset import in_force
from games.old_gods.model.sheet import Asked, Sheet
from games.old_gods.xp import earn, spend

COMPLICATIONS = Table.load(__file__, "complications", TableRow)


class Idea(Fact, kind="old_gods.Idea"):
    """The complication that the GM has drawn and not yet used."""

    text: Prose = ""


class Intrusion(Prompt, kind="old_gods.Intrusion"):
    text: Open[Locked[str]]
    refusable: Open[Locked[bool]] = True


class Opening(Prompt, kind="old_gods.Opening"):
    """A natural 1, waiting for the GM."""

    sheet: Locked[str] = ""

    lapses: ClassVar[bool] = True

    def applies(self, play: Play) -> bool:
        return bool(play.find(Sheet, self.sheet))


Complication = Annotated[
    Prose, Ask("Complication", "Leave it empty to draw one.", initial=lambda play: idea(play))
]


def idea(saga: State) -> str:
    return saga.the(Idea).text


@move("Draw a complication", by=GM, small=True)
def draw_complication(play: Play) -> None:
    play.keep_between(GM_ONLY)
    drawn = play.find(Idea) or play.begin(Idea(audience=[]))
    drawn.text = play.draw(COMPLICATIONS, secret=True)[1].text
    play.title = "A complication"
    play.say(quote(drawn.text))


@move("Offer an intrusion", by=GM, when=is_living)
def intrude(
    play: Play, sheet: Annotated[Sheet, Ask("On", options=the_party)], text: Complication = ""
) -> None:
    """They take 1 XP and give another to a friend, or pay 1 XP to refuse."""
    text = _announce(play, sheet, text)
    play.add(Intrusion(owner=sheet.id, title=f"The GM intrudes: {text}", text=text))


def invite(play: Play, sheet: Sheet) -> None:
    play.add(Opening(title=f"{sheet} rolled a natural 1", sheet=sheet.id))


@move("Intrude", by=GM)
def intrude_on_a_1(play: Play, prompt: Opening, text: Complication = "") -> None:
    """This one cannot be refused."""
    sheet = play.get(Sheet, prompt.sheet)
    text = _announce(play, sheet, text)
    if in_force(play).natural_1_pays and is_living(sheet):
        play.add(Intrusion(owner=sheet.id, title=f"Natural 1: {text}", text=text, refusable=False))


@move("Accept for 1 XP", by=PLAYERS)
def accept_intrusion(
    play: Play,
    prompt: Intrusion,
    sheet: Asked,
    friend: Annotated[
        Sheet,
        Ask(
            "And 1 XP to",
            options=companions,
            when=companions,
            initial=lambda play, sheet: min(companions(play, sheet), key=_xp, default=None),
        ),
    ],
) -> None:
    play.title = f"{sheet} accepts the intrusion"
    play.say(quote(prompt.text))
    for one in filter(None, (sheet, friend)):
        earn(play, one, 1)


@move("Refuse for 1 XP", by=PLAYERS, when=lambda prompt: prompt.refusable)
def refuse_intrusion(play: Play, prompt: Intrusion) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.title = f"{sheet} refuses the intrusion"
    spend(play, sheet, 1, rule="GM intrusions")


def free_break(saga: State, sheet: Sheet) -> str:
    """Why the next player intrusion is free, if it is."""
    if not in_force(saga).free_player_intrusions:
        return ""
    if not sheet.intruded:
        return "the first this session"
    has_insight = sheet.has("Insight") or sheet.focus == "Insight"
    return "Insight" if has_insight and not sheet.insight_used else ""


@move("Player intrusion", by=PLAYERS, when=is_living)
def player_intrusion(
    play: Play, sheet: Mine[Sheet], text: Annotated[Prose, Ask("What turns out to be so")] = ""
) -> None:
    """A small stroke of luck. Type it, or just say it aloud."""
    play.title = f"{sheet} catches a break"
    if text:
        play.say(quote(text))
    if why := free_break(play, sheet):
        sheet.insight_used |= sheet.intruded
        sheet.intruded = True
        play.foresee(f"Free: {why}.")
        play.say(aside(f"Free: {why}."))
    else:
        spend(play, sheet, 1, rule="Player intrusions")


def renew_breaks(play: Play) -> None:
    for sheet in play.party(Sheet):
        sheet.intruded = False


def _announce(play: Play, sheet: Sheet, text: str) -> str:
    if (drawn := play.find(Idea)) and drawn.text == text:
        play.remove(drawn)
    text = text or play.draw(COMPLICATIONS, secret=True)[1].text
    play.title = f"The GM intrudes on {sheet}"
    play.say(quote(text))
    return text


def _xp(sheet: Sheet) -> int:
    return sheet.xp
