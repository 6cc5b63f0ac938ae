"""The rules pages."""

import re

from markupsafe import Markup

from games.common.house_rules import HouseRule, write_house_rule
from games.common.table_previews import Grid
from games.engine import Button, Named, Notes, ask, link, notes, panel, rulebook, view
from sagas.screens import jinja, prose
from sagas.screens.buttons import button
from sagas.screens.screen import SeatScreen
from sagas.screens.tabs import shared

MOVE_LINK = re.compile(r'<a href="move:(\w+)"[^>]*>(.*?)</a>')


@view
class RulesSection:
    heading: str
    anchor: str
    html: Markup
    ruling: Notes | None
    write: Button | None


@view
class RulesTab:
    pages: tuple[Named, ...]
    title: str
    opening: Markup
    sections: tuple[RulesSection, ...]
    credit: str


@shared("rules", "Rules")
@panel("tabs/rules.html")
def rules(saga: SeatScreen) -> RulesTab:
    pages = rulebook.readable(saga.game, gm=saga.is_gm)
    page = next((page for page in pages if page.name == saga.address.subject), pages[0])
    return RulesTab(
        pages=tuple(Named(one.title, link("rules", one.name)) for one in pages),
        title=page.title,
        opening=_html(saga, page.opening),
        sections=tuple(_section(saga, rule) for rule in page.rules),
        credit=saga.game.credit,
    )


def _section(saga: SeatScreen, rule: rulebook.Rule) -> RulesSection:
    rulings = {one.id: one for one in saga.all(HouseRule)}
    ruling = rulings.get(HouseRule.id_for(rule.key))
    words = "Change the house rule" if ruling else "Add a house rule"
    return RulesSection(
        heading=rule.heading,
        anchor=rule.anchor,
        html=_html(saga, rule.markdown),
        ruling=notes(saga, ruling.text, ruling) if ruling else None,
        write=ask(saga, write_house_rule, words, rule=rule.key),
    )


def _html(saga: SeatScreen, text: str) -> Markup:
    """`[Roll it](move:attribute_test)` becomes a button, where the move is on offer."""

    def offer(found: re.Match[str]) -> str:
        return (
            button(ask(saga, saga.game.moves[found[1]]), Markup(found[2]), css="link") or found[2]
        )

    def table(key: str) -> Markup:
        found = saga.table(saga.game.tables[key])
        grid = jinja.macros("parts/table_rows.html").grid(Grid.of(found.name, found.cells()))
        return Markup(grid + jinja.macros("parts/ui.html").stand_in(found))

    # Splitting leaves the tables' keys at the odd places.
    return Markup().join(
        table(part) if at % 2 else Markup(MOVE_LINK.sub(offer, prose.rules_html(part)))
        for at, part in enumerate(rulebook.TABLE.split(text))
    )
