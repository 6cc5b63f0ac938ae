"""The promises of `games.testing` that need screens drawn. Use `config.testing` as the settings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from html import unescape
from urllib.parse import urlencode, urlsplit

from django.contrib.auth.models import AnonymousUser
from django.test import RequestFactory

from games import catalog
from games.common.progress import ProgressClock
from games.common.timekeeping import Reminder
from games.engine import (
    FIRST_GM,
    HAINT,
    Entry,
    Game,
    MemoryStore,
    Outcome,
    Record,
    Seat,
    Slot,
    State,
    Subject,
    Tap,
)
from games.engine.screens.screen import Address
from games.engine.screens.values import SEAT
from games.engine.state.visibility import own_copy, shared_copy
from games.testing import MemoryTable, Situation, make_every_move
from games.testing.coverage import possible
from games.testing.promises import BYSTANDER, CANARY, TV, Made, known_to
from games.testing.table import copy_of, rows_of
from sagas.screens import drawing, entries, frame
from sagas.screens.forms import MoveForm
from sagas.screens.screen import SeatScreen
from sagas.seats import Sitting

# These tabs read the database, and Haint's own tests cover them and the moves on them.
FROM_THE_DATABASE = {"invite", "discord", "timeline", "search", "keep", "tables"}
ON_THOSE_TABS = {"add_seat", "rename_seat", "remove_seat", "shut_out", "mark_presence"}
ON_THOSE_TABS |= {"add_tables", "save_table", "rename_table", "drop_table", "roll_on_table"}
# This one is beside each rule, on pages that the search for buttons leaves out.
ON_THOSE_TABS |= {"write_house_rule"}
# Every page has the first two beside its panels, and the rest are uploads.
ON_THE_PAGE = {"write_text", "write_own_page", "say", "whisper", "set_portrait", "add_picture"}
# The chronicle's box offers these as it is used.
ON_THE_PAGE |= {"save_roll", "roll_saved", "forget_roll"}
LAST_RANK = 2**60
MOST_PAGES = 60
MOST_SEARCHES = 8
OFFER = re.compile(rf'hx-(?:get|post)="{SEAT}moves/(\w+)([^"]*)"')
PAGE_ID = re.compile(r"(?:character|place)-\w+")
LINK = re.compile(rf'href="{SEAT}([^"#]*)')


def screen_of(game: Game, store: MemoryStore, seat: Seat, path: str = "") -> SeatScreen:
    request = RequestFactory().get(f"/{path}")
    request.user = AnonymousUser()
    address = Address(*urlsplit(path).path.split("/")[:2])
    return SeatScreen(request, Sitting(1, game, seat, 0), address, store)


def drawn(screen: SeatScreen) -> str:
    """Every panel of it."""
    if screen.tab.name in FROM_THE_DATABASE:
        return ""
    ids: set[str] = set()
    html = "".join(_checked(slot, screen, ids) for slot in frame.REGIONS)
    for row in filter(None, screen.stored.values()):
        sight = screen.viewer.sight(row)
        assert shared_copy(row, sight) == own_copy(row, sight), "drawing changed it"
    return html


def its_form_and_every_screen_can_be_drawn(made: Made) -> None:
    if made.times:
        return
    if not made.tap.by_haint:
        screen, move = screen_of(made.game, made.before, made.seat), made.tap.move
        assert MoveForm(screen, move, {}, made.tap.inputs, "dialog").render()
        if not any(spec.needs_a_button for spec in move.inputs.values()):
            assert MoveForm(screen, move, {}, {}, "dialog").render()
    changed = [id for id, _, after in made.outcome.changes[:3] if after]
    paths = [tab.name for tab in made.game.gm_tabs]
    paths += [f"{tab}/{id}" for id in changed for tab in ("sheet", "edit")]
    for path in paths:
        drawn(screen_of(made.game, made.after, FIRST_GM, path))
    entry = made.outcome.entry
    assert entry.quiet or entries.html(screen_of(made.game, made.after, FIRST_GM), entry)


def a_secret_changes_nothing_that_a_player_or_the_tv_sees(made: Made) -> None:
    if made.times:
        return
    twin = _with_secrets(made.game, made.before)
    twin.save(outcome := made.again(twin))
    for seat in *made.players[:3], TV:
        seen = all_seen(made.game, twin, outcome.entry, seat)
        assert CANARY not in str(seen)
        assert seen == all_seen(made.game, made.after, made.outcome.entry, seat)


SCREEN_PROMISES = (
    its_form_and_every_screen_can_be_drawn,
    a_secret_changes_nothing_that_a_player_or_the_tv_sees,
)


def moves_with_no_button(package: str, situations: Sequence[Situation] = ()) -> list[str]:
    """Those that no screen offered to the seat that made them, just before it did.

    Only tapping counts: tabs, links and buttons, but not the search box or the rules pages.
    """
    game = catalog.load(package)
    seen = ON_THOSE_TABS | ON_THE_PAGE | {m.name for m in game.moves.values() if m.by is HAINT}
    searches: Counter[str] = Counter()
    settled: Counter[str] = Counter(seen)

    class Looking(MemoryTable):
        def send(self, seat: Seat, tap: Tap) -> Outcome:
            before, outcome, name = copy_of(self.memory), super().send(seat, tap), tap.move.name
            if name not in seen and searches[name] < MOST_SEARCHES:
                searches[name] += 1
                # The GM may make a player's move, which is reached from that player's phone.
                actor = State(game, before, FIRST_GM).find(Record, outcome.entry.actor)
                for one in {s.id: s for s in (seat, self.seat_of(actor))}.values():
                    for offered in _offered(game, before, one, tap):
                        seen.add(offered)
                        if offered == name:
                            break
            if name in seen or searches[name] == MOST_SEARCHES:
                settled[name] += 1
            return outcome

    make_every_move(package, situations, lambda seed: Looking(package, seed), settled)
    return sorted(possible(game) - seen)


def _offered(game: Game, store: MemoryStore, seat: Seat, tap: Tap) -> Iterator[str]:
    """The moves on each screen that the seat can tap its way to, nearest first."""
    main = screen_of(game, store, seat)
    for entry, _ in list(store.entries.values())[-3:]:
        yield from (name for name, _ in OFFER.findall(entries.html(main, entry)))
    named = [text for texts in tap.inputs.values() for text in texts if store.row(text)]
    # A pin or a tie is reached through the pages that it joins.
    joining = [row for id in named if (row := store.row(id)) and not main.find(Subject, id)]
    named += [id for row in joining for id in PAGE_ID.findall(row.document)]
    # A folder has no id, and is reached by its name.
    named += [urlencode({"folder": text}) for text in tap.inputs.get("folder", ()) if text]
    waiting = ["", *(tab.name for tab in main.more_tabs())]
    visited: set[str] = set()
    while waiting and len(visited) < MOST_PAGES:
        # A person would head for whatever the move is about.
        path = next((path for path in waiting if any(id in path for id in named)), waiting[0])
        visited.add(path)
        screen = screen_of(game, store, seat, path)
        is_a_tab = screen.has_tab(screen.address.tab) and screen.address.tab != "rules"
        html = drawn(screen) if is_a_tab else ""
        yield from (name for name, _ in OFFER.findall(html))
        links = map(unescape, LINK.findall(html))
        waiting = [one for one in dict.fromkeys([*waiting, *links]) if one not in visited]


def _checked(slot: Slot, screen: SeatScreen, ids: set[str]) -> str:
    assert slot.id not in ids, f"Two panels on one screen are called {slot.id}. Rename one."
    ids.add(slot.id)
    html = slot.wrapped(drawing.draw(slot, screen).filled(lambda one: _checked(one, screen, ids)))
    opening = html.partition(">")[0]
    assert f'id="{slot.id}"' in opening, f"{slot.panel.template} must open with its `id`"
    return html


def all_seen(game: Game, store: MemoryStore, entry: Entry, seat: Seat) -> list[str]:
    """All that a seat has of a Saga: its records, the new entry and its screens."""
    main = screen_of(game, store, seat)
    others = [f"sheet/{c.id}" for c in main.party(game.sheet) if c.owner != seat.id][:1]
    paths = [tab.name for tab in main.tabs] + others * main.has_tab("sheet")
    return [
        known_to(game, store, seat),
        entries.html(main, entry.model_copy(update={"real_dice": False})),
        *(drawn(screen_of(game, store, seat, path)) for path in paths),
    ]


def _with_secrets(game: Game, store: MemoryStore) -> MemoryStore:
    """The same Saga, with notes, a person, a reminder and a clock that only the GM knows of."""
    twin, state = copy_of(store), State(game, store, BYSTANDER, whole=True)
    pages = (state.find(Subject, id) for id in rows_of(store))
    secrets: list[Record] = [page.model_copy(update={"gm_notes": CANARY}) for page in pages if page]
    stranger = {"id": "character-canary", "name": CANARY, "owner": ""}
    hidden: list[Record] = [
        *(sheet.model_copy(update=stranger) for sheet in state.party(game.sheet)[:1]),
        Reminder(id="event-canary", title=CANARY, due=datetime(8999, 1, 1)),
        ProgressClock(id="fact-canary", name=CANARY),
    ]
    secrets += [one.model_copy(update={"audience": [], "rank": LAST_RANK}) for one in hidden]
    for record in secrets:
        twin.families[record.family][record.id] = record.as_row()
    return twin
