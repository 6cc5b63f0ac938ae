"""One seat's screen: which tab it is on, and what its templates are given."""

from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, NamedTuple, TypeGuard

from django.http import HttpRequest
from markupsafe import Markup

from games import fields, rulebook
from games.chronicle import Entry
from games.documents import Record
from games.game import Tab
from games.records import Character, Person, Prompt, Subject
from games.store import Store
from sagas.chronicle import Page
from sagas.screens import jinja, prose
from sagas.screens.buttons import Buttons
from sagas.screens.tabs import SHARED
from sagas.seats import Sitting

REGIONS = ("top", "tabs", "prompts", "main")
DISPLAY = (Tab("display", "Display"),)


class Address(NamedTuple):
    """With no tab, a screen follows the game: it shows the first tab on offer."""

    tab: str = ""
    subject: str = ""

    def __str__(self) -> str:
        return "/".join(filter(None, self))


class Piece(NamedTuple):
    """A template about one record, which a live screen redraws apart from what is around it."""

    template: str
    record: str

    @property
    def id(self) -> str:
        """The template's one outer element has this id: `card.html` gives `card-<record id>`."""
        return f"{PurePosixPath(self.template).stem}-{self.record}"

    def draw(self, screen: "Screen") -> Markup:
        return screen.render(self.template, c=screen.state.get(Record, self.record))


class Screen:
    open_prompts = 2

    def __init__(
        self,
        request: HttpRequest,
        sitting: Sitting,
        address: Address = Address(),  # noqa: B008 (a tuple)
        store: Store | None = None,
    ) -> None:
        self.request = request
        self.sitting = sitting
        self.game = sitting.game
        self.address = address
        self.state = sitting.state(store)
        self.buttons = Buttons(self)
        # Set to a list by a stream, which draws the pieces itself.
        self.pieces: list[Piece] | None = None

    @cached_property
    def tabs(self) -> list[Tab]:
        return [tab for tab in self._own_tabs if tab.when is None or tab.when(self.state)]

    def more_tabs(self, *, in_bar: bool = False) -> list[Tab]:
        """The shared tabs that the game left out of its tab bar."""
        shown = {tab.name for tab in self._own_tabs}
        listed = (
            Tab(n, tab.label) for n, tab in SHARED.items() if tab.listed and tab.in_bar >= in_bar
        )
        return [tab for tab in listed if tab.name not in shown and self.has_tab(tab.name)]

    def has_tab(self, name: str) -> bool:
        if name in SHARED and self.sitting.seat.role != "display":
            return self.state.is_gm or not SHARED[name].gm_only
        return not name or any(tab.name == name for tab in self._own_tabs)

    @cached_property
    def tab(self) -> str:
        name = self.address.tab
        offered = any(tab.name == name for tab in self.tabs)
        return name if offered or (name in SHARED and self.has_tab(name)) else self.tabs[0].name

    @property
    def under(self) -> str:
        return (SHARED[self.tab].under if self.tab in SHARED else "") or self.tab

    @cached_property
    def subject(self) -> Record | None:
        """The record that the address names, if this seat may see it."""
        return self.state.find(Record, self.address.subject)

    @cached_property
    def character(self) -> Character | None:
        """Whose sheet this is: the one in the address, or else the seat's newest."""
        if _has_a_sheet(self.subject):
            return self.subject
        mine = [] if self.state.is_gm else self.state.mine(self.game.sheet)
        return mine[-1] if mine else None

    def link(self, tab: str = "", subject: Record | str | None = None) -> str:
        id = subject.id if isinstance(subject, Record) else subject or ""
        return self.sitting.url + str(Address(tab, id))

    def tab_link(self, tab: str) -> str:
        """A player of several characters stays with the same one from tab to tab."""
        subject, state = self.subject, self.state
        if subject and subject.owner == state.seat.id and len(state.mine(self.game.sheet)) > 1:
            return self.link(tab, subject)
        return self.link("" if tab == self.tabs[0].name else tab)

    def page_of(self, record: Record) -> str:
        if _has_a_sheet(record) and self.state.viewer.acts_for(record):
            return self.link("sheet", record)
        return self.link("about", record) if isinstance(record, Subject) else self.link()

    @cached_property
    def subjects_by_name(self) -> dict[str, Subject]:
        return {subject.name.casefold(): subject for subject in self.state.subjects()}

    def rule_link(self, heading: str) -> Markup:
        rule = rulebook.find(self.game, heading) if heading else None
        if rule is None:
            return Markup()
        link = Markup('<a href="{}#{}">Rule: {}</a>')
        return link.format(self.link("rules", rule.page), rule.anchor, rule.heading)

    @property
    def prompts(self) -> list[Prompt]:
        """Those that this seat can answer: the GM's own first, then what time waits for."""
        mine = [prompt for prompt in self.state.all(Prompt) if self.state.viewer.acts_for(prompt)]
        return sorted(mine, key=lambda prompt: (bool(prompt.owner), not prompt.holds_time))

    def template(self, name: str, folder: str) -> str:
        """The game's own template of this name, or else the shared one."""
        own = f"{self.game.package}/{name}.html"
        return own if jinja.exists(own) else f"{folder}/{name}.html"

    @cached_property
    def context(self) -> dict[str, Any]:
        buttons = self.buttons
        return {
            "request": self.request,
            "screen": self,
            "saga": self.state,
            "game": self.game,
            "rules": self.game.module,
            "query": self.request.GET,
            "link": self.link,
            "piece": self.piece,
            "tap": buttons.tap,
            "ask": buttons.ask,
            "form": buttons.form,
            "offered": buttons.offered,
            "counter": buttons.counter,
            "edit": buttons.edit,
            "editable": lambda record: list(fields.editable(record, self.state.viewer)),
            "markdown": lambda text: prose.markdown(text, self),
        }

    def render(self, template: str, **context: Any) -> Markup:
        return jinja.render(template, self.context | context)

    def regions(self) -> dict[str, Markup]:
        """The parts of the page that a stream keeps up to date, by their ids."""
        return {id: self.region(id) for id in REGIONS}

    def region(self, id: str) -> Markup:
        return self.render(f"screen/{id}.html", c=self.character)

    def piece(self, template: str, record: Record) -> Markup:
        piece = Piece(template, record.id)
        if self.pieces is None:
            return piece.draw(self)
        self.pieces.append(piece)
        return Markup("<piece {}>").format(piece.id)

    def main(self) -> Markup:
        template = self.template(self.tab, "tabs")
        shared = self.tab in SHARED and template.startswith("tabs/")
        context = SHARED[self.tab].context(self) if shared else {}
        return self.render(template, c=self.character, **context)

    def entry(self, entry: Entry) -> str:
        seen = self.state.viewer.entry(entry)
        return str(jinja.macros("parts/chronicle.html").entry(seen, self)) if seen else ""

    def entries(self, page: Page) -> str:
        return str(jinja.macros("parts/chronicle.html").entries(page, self))

    @property
    def _own_tabs(self) -> tuple[Tab, ...]:
        by_role = {"gm": self.game.gm_tabs, "player": self.game.player_tabs}
        return tuple(by_role.get(self.sitting.seat.role, DISPLAY))


def _has_a_sheet(record: Record | None) -> TypeGuard[Character]:
    return isinstance(record, Character) and not isinstance(record, Person)
