"""The game's words and look, its fights, and its foes."""

from typing import Annotated

from games.any_game.designing.checking import changing
from games.any_game.designing.inputs import of_design
from games.any_game.designing.rolls import open_numbers
from games.any_game.model.design import Design, Fights, Foe, Style, TurnOrder, is_designed
from games.any_game.sheets import working
from games.any_game.sheets.numbers import FieldIds, Numbers, changed, settable
from games.engine import GM, GM_SEAT, REQUIRED, Ask, Play, Prose, Seat, State, Wording, move

ORDERS = {
    "listed": "One by one, as you list them",
    "party first": "The party, then the foes",
    "foes first": "The foes, then the party",
    "initiative": "By initiative, highest first",
}


def wording(saga: State) -> Wording:
    style = saga.the(Design).style
    return Wording(gm=style.gm, session=style.session)


def chosen_look(saga: State) -> str:
    """Its own if none is chosen, or if the game that it came from is not installed here."""
    chosen = saga.the(Design).style.look
    return chosen if chosen in saga.game.looks else saga.game.package


def restyle(play: Play, design: Design, style: Style) -> None:
    """The GM's seat follows, unless it has a person's name."""
    before, design.style = play.wording.gm_title, style
    seat = play.find(Seat, GM_SEAT)
    if seat and seat.name == before and style.gm:
        seat.name = play.wording.gm_title


def _looks(play: State) -> dict[str, str]:
    return {package: package.replace("_", " ").title() for package in play.game.looks}


@move("Name and look", by=GM, when=is_designed, small=True)
def save_style(
    play: Play,
    name: Annotated[str, Ask("The game's name", low=1, initial=of_design("style", "name"))] = "",
    gm: Annotated[
        str,
        Ask("You are", low=1, help="As in “ask the Keeper”.", initial=of_design("style", "gm")),
    ] = "",
    session: Annotated[
        str,
        Ask(
            "A session is", low=1, help="As in “Episode 3”.", initial=of_design("style", "session")
        ),
    ] = "",
    look: Annotated[str | None, Ask(options=_looks, initial=lambda play: chosen_look(play))] = None,
    about: Annotated[
        Prose, Ask("How to make a character", initial=of_design("style", "about"))
    ] = "",
) -> None:
    with changing(play, f"The game: {name}") as design:
        restyle(
            play, design, Style(name=name, gm=gm, session=session, look=look or "", about=about)
        )


@move("Fights", by=GM, when=is_designed, small=True)
def save_fights(
    play: Play,
    order: Annotated[
        TurnOrder, Ask("Turns go", options=ORDERS, initial=of_design("fights", "order"))
    ] = "listed",
    initiative: Annotated[
        str,
        Ask(
            help="Such as d20 + Agility, or just Speed.", initial=of_design("fights", "initiative")
        ),
    ] = "",
    armour: Annotated[
        str | None,
        Ask(
            "Comes off an attack's harm",
            options=open_numbers,
            initial=of_design("fights", "armour"),
        ),
    ] = None,
) -> None:
    """A fight that is under way keeps its order."""
    with changing(play, "The rules of fights") as design:
        design.fights = Fights(order=order, initiative=initiative, armour=armour or "")


def _foes(play: State) -> list[Foe]:
    return play.the(Design).foes


@move("Save a foe", by=GM, when=is_designed, small=True)
def save_foe(
    play: Play,
    foe: Annotated[Foe | None, Ask(options=_foes, hidden=True)] = None,
    name: Annotated[str, Ask(low=1, initial=lambda foe: foe.name if foe else REQUIRED)] = "",
    note: Annotated[
        str, Ask("A note for its row", initial=lambda foe: foe.note if foe else "")
    ] = "",
    fields: FieldIds = [],
    numbers: Numbers = [],
) -> None:
    with changing(play, f"The bestiary: {name}") as design:
        if foe is None:
            foe = Foe(name=name)
            design.foes.append(foe)
        shown = working.blank(design, name, foe.numbers)
        typed = changed(shown, settable(play, is_an_npc=True), fields, numbers)
        foe.name, foe.note = name, note
        foe.numbers |= {field.name: number for field, number in typed}


@move("Remove", by=GM, small=True)
def remove_foe(play: Play, foe: Annotated[Foe, Ask(options=_foes)]) -> None:
    with changing(play, f"Out of the bestiary: {foe}") as design:
        design.foes.remove(foe)
