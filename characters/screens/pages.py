from typing import Any

from characters.screens import family_tree, fortunes, relationships
from games.records import Bond, Character, Faction, LedgerLine, Note, Place, Subject
from sagas.screens.screen import Screen
from sagas.screens.tabs import shared

MOST_ON_A_SHELF = 40


@shared("pages", "People and places")
def pages_tab(screen: Screen) -> dict[str, Any]:
    state, wanted = screen.state, screen.request.GET.get("q", "").casefold().split()
    shelves: dict[str, list[Any]] = {
        "The party": state.party(Character),
        "People": state.npcs(Character),
        "Places": state.all(Place),
        "Factions": state.all(Faction),
        "Notes and handouts": state.all(Note),
        "Dead and gone": state.all(Character, shelf="gone"),
    }
    found = {
        name: [one for one in shelf if all(word in _words(one) for word in wanted)][::-1]
        for name, shelf in shelves.items()
    }
    return {"shelves": found, "most": MOST_ON_A_SHELF}


@shared("about", "About", listed=False, under="pages")
def about_tab(screen: Screen) -> dict[str, Any]:
    state, subject = screen.state, screen.subject
    if not isinstance(subject, Character):
        return {"subject": subject if isinstance(subject, Subject) else None, "person": None}
    bonds = state.bonds_of(subject)
    others = [state.find(Character, b.second if b.first == subject.id else b.first) for b in bonds]
    return {
        "subject": subject,
        "person": subject,
        "bonds": [(bond, other) for bond, other in zip(bonds, others, strict=True) if other],
        "plots": fortunes.plots(state, subject),
        "has_ledger": bool(
            state.viewer.acts_for(subject) and state.all(LedgerLine, owner=subject.id, last=1)
        ),
    }


@shared("map", "Relationships", listed=False, under="pages")
def map_tab(screen: Screen) -> dict[str, Any]:
    people, bonds = _everyone(screen)
    return {"ring": relationships.ring(people, bonds, screen.address.subject)}


@shared("family", "Family tree", listed=False, under="pages")
def family_tab(screen: Screen) -> dict[str, Any]:
    people, bonds = _everyone(screen)
    return {"families": family_tree.families(people, bonds, screen.address.subject)}


def _everyone(screen: Screen) -> tuple[dict[str, Character], list[Bond]]:
    people = {person.id: person for person in screen.state.all(Character)}
    bonds = [bond for bond in screen.state.all(Bond) if all(end in people for end in bond.ends)]
    return people, bonds


def _words(subject: Subject) -> str:
    return f"{subject.name} {subject.notes} {subject.gm_notes}".casefold()
