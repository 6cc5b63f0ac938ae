"""The list of people and places, and the page about each."""

from collections.abc import Sequence

from characters.screens import fortunes
from characters.screens.ways import Ways, ways
from games.common import editing, handouts, pages, pictures, ties
from games.engine import (
    Button,
    Character,
    Faction,
    LedgerLine,
    Named,
    Note,
    Notes,
    Place,
    Screen,
    Subject,
    ask,
    calendar,
    link,
    notes,
    on_offer,
    page_of,
    panel,
    portrait_of,
    tap,
    view,
)
from sagas.screens.tabs import shared

MOST_ON_A_SHELF = 40


@view
class Card:
    name: str
    link: str
    portrait: str
    about: str
    is_hidden: bool


@view
class Shelf:
    heading: str
    cards: tuple[Card, ...]
    more: int


@view
class Shelves:
    ways: Ways
    address: str
    words: str
    shelves: tuple[Shelf, ...]
    is_gm: bool


@shared("pages", "People and places")
@panel("tabs/pages.html")
def shelves(saga: Screen) -> Shelves:
    words = saga.query.get("q", "")
    wanted = words.casefold().split()
    everything: dict[str, Sequence[Subject]] = {
        "The party": saga.party(Character),
        "People": saga.npcs(Character),
        "Places": saga.all(Place),
        "Factions": saga.all(Faction),
        "Notes and handouts": saga.all(Note),
        "Dead and gone": saga.all(Character, shelf="gone"),
    }
    filled = []
    for heading, shelf in everything.items():
        if found := [one for one in shelf if all(word in _words(one) for word in wanted)][::-1]:
            cards = tuple(map(_card, found[:MOST_ON_A_SHELF]))
            filled.append(Shelf(heading, cards, len(found) - len(cards)))
    top = ways(None, ask(saga, pages.add_page))
    return Shelves(top, link("pages"), words, tuple(filled), saga.is_gm)


def _card(one: Subject) -> Card:
    about = (isinstance(one, Character) and one.fate) or one.summary
    return Card(one.name, link("about", one), portrait_of(one), about, one.audience is not None)


def _words(subject: Subject) -> str:
    return f"{subject.name} {subject.notes} {subject.gm_notes}".casefold()


@view
class Picture:
    upload: str
    remove: Button | None
    edit_everything: str
    delete: Button | None


@view
class GmNotes:
    gm: str
    notes: Notes | None
    edit: Button | None


@view
class Tied:
    to: Named
    text: str
    cut: Button | None


@view
class About:
    name: str
    rename: Button | None
    tag: str
    facts: tuple[str, ...]
    portrait: str
    notes: Notes | None
    reveal: Button | None
    buttons: tuple[Button, ...]
    links: tuple[Named, ...]
    ledger: str
    picture: Picture | None
    gm_notes: GmNotes | None
    ties: tuple[Tied, ...]
    add_tie: Button | None
    plots: tuple[fortunes.Plot, ...]


@view
class Page:
    ways: Ways
    about: About | None


@shared("about", "About", listed=False, under="pages")
@panel("tabs/about.html")
def page(saga: Screen) -> Page:
    subject = saga.subject
    person = subject if isinstance(subject, Character) else None
    return Page(
        ways(person), _about(saga, subject, person) if isinstance(subject, Subject) else None
    )


def _about(saga: Screen, subject: Subject, person: Character | None) -> About:
    born = f"born {calendar.spell_date(person.born)}" if person and person.born else ""
    is_mine = saga.viewer.acts_for(subject)
    links = [Named("Sheet", page_of(saga, subject))] * (
        page_of(saga, subject) != link("about", subject)
    )
    links += [Named("In the chronicle", link("search", person=subject.id))] * bool(person)
    has_ledger = person and is_mine and saga.all(LedgerLine, owner=subject.id, last=1)
    hidden = "hidden" if not subject.audience else "shown to some"
    return About(
        name=subject.name,
        rename=editing.opener(saga, subject, "name"),
        tag=hidden if saga.is_gm and subject.audience is not None else "",
        facts=tuple(filter(None, [subject.summary, born, person.fate if person else ""])),
        portrait=portrait_of(subject, "medium"),
        notes=notes(saga, subject.notes),
        reveal=tap(saga, pages.reveal_page, subject=subject),
        buttons=on_offer(
            tap(saga, handouts.hand_out_page, "Hand out to all", subject=subject),
            ask(saga, handouts.hand_out_page, "To some…", subject=subject),
            tap(saga, pages.hide_page, subject=subject),
            editing.opener(saga, subject, "notes", "Edit notes"),
        ),
        links=tuple(links),
        ledger=link("ledger", subject) if has_ledger else "",
        picture=_picture(saga, subject),
        gm_notes=_gm_notes(saga, subject) if saga.is_gm else None,
        ties=_ties(saga, person) if person else (),
        add_tie=ask(saga, ties.add_tie, first=person) if person else None,
        plots=fortunes.plots(saga, person) if person else (),
    )


def _picture(saga: Screen, subject: Subject) -> Picture | None:
    remove = tap(saga, pictures.set_portrait, "Remove it", subject=subject)
    return remove and Picture(
        upload=link("portrait", subject),
        remove=remove if subject.portrait else None,
        edit_everything=link("edit", subject),
        delete=tap(saga, pages.delete_page, "Delete", subject=subject),
    )


def _gm_notes(saga: Screen, subject: Subject) -> GmNotes:
    edit = editing.opener(saga, subject, "gm_notes", "Edit secret notes")
    return GmNotes(saga.game.gm, notes(saga, subject.gm_notes), edit)


def _ties(saga: Screen, person: Character) -> tuple[Tied, ...]:
    found = []
    for bond in saga.bonds_of(person):
        if other := saga.find(Character, bond.second if bond.first == person.id else bond.first):
            cut = tap(saga, ties.cut_tie, tie=bond)
            found.append(Tied(Named(other.name, link("about", other)), bond.text, cut))
    return tuple(found)
