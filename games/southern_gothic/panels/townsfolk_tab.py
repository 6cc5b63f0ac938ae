"""God's Townsfolk tab: prep in a tap, the Cult, the Killer, and a card for each NPC."""

from games.common import pages
from games.common.editing import opener
from games.engine import (
    SCREENFUL,
    Button,
    Named,
    Screen,
    Slot,
    ask,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from games.southern_gothic.creation import new_character
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.panels.cult_card import cult_card
from games.southern_gothic.panels.town_views import (
    BondLine,
    Search,
    bond_lines,
    into_a_fight,
    is_stand_in,
    search_of,
)
from games.southern_gothic.supernatural import cult
from games.southern_gothic.town import circles, households, killer, townsfolk
from games.southern_gothic.town.killer import KillerSecrets

MOST_BONDS_SHOWN = 3


@view
class KillerCard:
    name: Named
    is_hidden: bool
    fate: str
    # Each with what opens its editor.
    facts: tuple[tuple[str, str, Button | None], ...]
    weapons: tuple[tuple[str, str], ...]
    hp: str
    bring_back: Button | None
    buttons: tuple[Button, ...]
    page: Named
    is_stand_in: bool


@view
class TownsfolkTab:
    roll_one: Button | None
    prep: tuple[Button, ...]
    more_prep: tuple[Button, ...]
    cult: Slot
    killers: tuple[KillerCard, ...]
    search: Search
    people: tuple[Slot, ...]
    has_more: bool


@panel("southern_gothic/townsfolk.html")
def townsfolk_tab(saga: Screen) -> TownsfolkTab:
    search = search_of(saga)
    people = townsfolk.listed(saga, search.words)
    return TownsfolkTab(
        roll_one=tap(saga, townsfolk.make_townsperson, "Roll a townsperson"),
        prep=on_offer(
            tap(saga, circles.make_circle, "Roll a circle of 12"),
            tap(saga, circles.make_regulars),
            tap(saga, cult.raise_cult),
            tap(saga, killer.make_killer),
        ),
        more_prep=on_offer(
            ask(saga, townsfolk.make_townsperson, "Someone in particular"),
            ask(saga, circles.make_circle, "A circle of 10 to 15"),
            ask(saga, households.form_household),
            ask(saga, new_character.start_character, "Another character for a player"),
        ),
        cult=cult_card(),
        killers=tuple(_killer(saga, *pair) for pair in killer.at_large(saga)),
        search=search,
        people=tuple(townsperson(one) for one in reversed(people)),
        has_more=len(people) == SCREENFUL,
    )


def _killer(saga: Screen, secrets: KillerSecrets, sheet: Sheet) -> KillerCard:
    return KillerCard(
        name=Named(sheet.name, link("sheet", sheet)),
        is_hidden=sheet.audience is not None,
        fate=sheet.fate,
        facts=(
            ("Really", secrets.identity or "nobody knows", opener(saga, secrets, "identity")),
            ("Wears", secrets.clothing or "nothing special", opener(saga, secrets, "clothing")),
        ),
        weapons=tuple((thing.name, thing.damage) for thing in sheet.gear if thing.damage),
        hp=f"{sheet.hp}/{sheet.max_hp}",
        bring_back=tap(saga, killer.killer_returns, sheet=sheet),
        buttons=on_offer(
            into_a_fight(saga, sheet, "Into a fight"),
            ask(saga, killer.arrange_killer, legend=secrets),
        ),
        page=Named("Notes and reveal", link("about", sheet)),
        is_stand_in=is_stand_in(saga, killer.KILLERS),
    )


@view
class Townsperson:
    name: Named
    reveal: Button | None
    fight: Button | None
    facts: str
    is_cultist: bool
    goals: tuple[str, ...]
    bonds: tuple[BondLine, ...]


@panel("southern_gothic/townsperson.html")
def townsperson(saga: Screen, sheet: Sheet) -> Townsperson:
    facts = [
        sheet.age_on(saga.now),
        sheet.job,
        f"EC {sheet.purse.tier}",
        f"{sheet.hp}/{sheet.max_hp} HP",
    ]
    facts += [f"{thing} {thing.damage}" for thing in sheet.gear if thing.damage]
    return Townsperson(
        name=Named(sheet.name, link("sheet", sheet)),
        reveal=tap(saga, pages.reveal_page, subject=sheet),
        fight=into_a_fight(saga, sheet, "Fight"),
        facts=" · ".join(str(fact) for fact in facts if fact),
        is_cultist=bool(sheet.roots.cult_rank),
        goals=tuple(goal.text for goal in sheet.goals if not goal.done),
        bonds=bond_lines(saga, sheet)[:MOST_BONDS_SHOWN],
    )
