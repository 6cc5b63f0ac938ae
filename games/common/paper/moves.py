"""The GM moves a character in at once. A player hands theirs in, and the GM lets it in."""

import json
from random import Random
from typing import Annotated

from games.common import gathering
from games.common.gathering import Gathered
from games.common.paper import filling
from games.common.paper.filling import Blank
from games.common.paper.layout import paper_of
from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Character,
    Cup,
    Fact,
    Locked,
    Named,
    Own,
    Play,
    Player,
    Prompt,
    Seat,
    State,
    aside,
    link,
    move,
    spell,
    ui,
)

PlayedBy = Annotated[Player, Ask("Played by")]


class HandedIn(Fact, kind="HandedIn"):
    """What a player wrote. It outlasts a no from the GM, so that they can change it."""

    is_private = True

    written: Own[Locked[dict[str, str]]] = {}
    is_waiting: Own[Locked[bool]] = True
    # In place of that, a file from another program. It may hold the GM's secrets.
    file: Locked[str] = ""


class MovingIn(Prompt, kind="MovingIn"):
    """Handing in again replaces it, so the GM never lets in what they have not been shown."""

    seat: Locked[str] = ""

    def applies(self, play: Play) -> bool:
        seat = play.find(Seat, self.seat)
        return bool(seat and seat.role == "player" and handed_in(play, self.seat))

    def dismissed(self, play: Play) -> None:
        if paper := handed_in(play, self.seat):
            paper.is_waiting = False
            with play.aloud("Your sheet is handed back"):
                play.say("Change it, and hand it in again.", to=[self.seat])


def handed_in(saga: State, seat: str) -> HandedIn | None:
    return next(iter(saga.all(HandedIn, owner=seat)), None)


def is_open(play: State) -> bool:
    return paper_of(play).is_open(play)


def way_in(saga: State) -> Named | None:
    """The link to put wherever a character is made."""
    may = saga.viewer.role in {"gm", "player"} and is_open(saga)
    return Named("Move in from paper", link("paper")) if may else None


def button(saga: State) -> ui.Content:
    """The same link, to stand among buttons."""
    found = way_in(saga)
    return found and ui.go(*found)


def _written_by(play: State, seat: str) -> str:
    paper = handed_in(play, seat)
    return json.dumps(paper.written) if paper else ""


def _as_handed_in(play: State, seat: Seat) -> str:
    return "" if play.is_gm else _written_by(play, seat.id)


def _as_waiting(play: State, prompt: MovingIn) -> str:
    return _written_by(play, prompt.seat)


@move("Move them in", by=PLAYERS, when=is_open)
def move_in(
    play: Play, seat: PlayedBy, paper: Annotated[Gathered, Ask(initial=_as_handed_in)] = ""
) -> None:
    if play.is_gm:
        play.turn_to("sheet", _arrive(play, seat, paper))
    else:
        play.button = f"Hand it to {play.wording.gm}"
        _hand_in_paper(play, seat, paper)


@move("Let them in", by=GM)
def let_paper_in(play: Play, prompt: MovingIn) -> None:
    _let_in(play, prompt, _as_waiting(play, prompt))


def _file_in(play: State, prompt: MovingIn) -> str:
    kept = handed_in(play, prompt.seat)
    return kept.file if kept else ""


@move("Look it over", by=GM, when=lambda play, prompt: not _file_in(play, prompt))
def look_paper_over(
    play: Play, prompt: MovingIn, paper: Annotated[Gathered, Ask(initial=_as_waiting)] = ""
) -> None:
    """Change whatever you like first."""
    play.button = "Let them in"
    _let_in(play, prompt, paper)


def _boxes(saga: State, paper: str) -> list[Blank]:
    return [box for boxes in filling.read(saga, gathering.boxes(paper)).values() for box in boxes]


def _arrive(play: Play, seat: Seat, paper: str) -> Character:
    sheet = filling.fill(play, seat, _boxes(play, paper))
    play.keep_between(None)
    play.title = f"{sheet} joins the story"
    play.say(f"{sheet} joins, played by {seat.name}.", aside(sheet.summary), milestone=True)
    return sheet


def _let_in(play: Play, prompt: MovingIn, paper: str) -> None:
    seat = play.get(Seat, prompt.seat)
    if file := _file_in(play, prompt):
        paper_of(play).from_file(play, seat, file)
    else:
        _arrive(play, seat, paper)
    play.remove_all(HandedIn, owner=prompt.seat)


def _hand_in_paper(play: Play, seat: Seat, paper: str) -> None:
    boxes = _boxes(play, paper)
    # On a copy of what this seat can see, so that a refusal tells no secret.
    trial = Play(play.game, play.store, seat, Cup(source=Random(0)), rehearsal=True)
    sheet = filling.fill(trial, seat, boxes)
    gifts = [_gift(box) for box in boxes if box.is_the_gms_to_give and _is_set(box)]
    written = {box.field.path: box.written for box in boxes if box.written}
    hand_in(play, seat, HandedIn(written=written), sheet.name, gifts)


def hand_in(play: Play, seat: Seat, kept: HandedIn, name: str, gifts: list[str]) -> None:
    """Leave it for the GM, who is told of the `gifts`: what it claims that is theirs to give."""
    earlier = [prompt for prompt in play.all(MovingIn) if prompt.seat == seat.id]
    for record in *earlier, *play.all(HandedIn, owner=seat.id):
        play.remove(record)
    kept.owner = seat.id
    play.add(kept)
    title = f"{seat.name} moves in {name}{', with ' if gifts else ''}{' · '.join(gifts)}"
    play.add(MovingIn(title=title, seat=seat.id))
    play.keep_between(None)
    play.title = f"{seat.name} hands in a character sheet"


def _is_set(box: Blank) -> bool:
    return box.value is not None and box.value != box.field.value


def _gift(box: Blank) -> str:
    if box.field.is_list:
        return f"{box.label} {len(box.value)}"
    return box.label if box.value is True else f"{box.label} {spell(box.value)}"
