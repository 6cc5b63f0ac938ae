"""What must hold of every move of every game, checked as each is made."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

import pytest
from django.test import RequestFactory

from games import referee
from games.common.clock import Reminder
from games.common.clocks import ProgressClock
from games.cup import Cup, Replay
from games.documents import Record
from games.moves import PLAYERS
from games.records import GM_SEAT, Character, Seat, Subject
from games.referee import Tap
from games.refusals import Forbidden, Refusal
from games.secrets import shared_copy
from games.state import State
from games.undo import undo
from sagas.screens.forms import MoveForm
from sagas.screens.screen import Address, Screen
from sagas.seats import Sitting
from tests.support.table import Table, copy_of, rows_of

CANARY = "Canary"
TIMES_EACH = 3
OUTSIDER = Seat(id="seat-outsider", name="Outsider")
LAST_RANK = 2**60


class CheckedTable(Table):
    """Holds the first few uses of each move to the promises."""

    def __init__(self, package, seed=1, checked=None):
        super().__init__(package, seed)
        self.checked = Counter() if checked is None else checked

    def send(self, seat, tap):
        name = tap.move.name
        if name not in self.game.moves or self.checked[name] >= TIMES_EACH:
            return super().send(seat, tap)
        before = copy_of(self.memory)
        made = Made(self.game, before, seat, tap, super().send(seat, tap), copy_of(self.memory))
        for promise in PROMISES + ONCE_EACH * (not self.checked[name]):
            try:
                promise(made)
            except Exception as error:
                error.add_note(f"Checking that {promise.__name__}: {name}({tap.inputs}) by {seat}")
                raise
        self.checked[name] += 1
        return made.outcome


class Made:
    def __init__(self, game, before, seat, tap, outcome, after):
        self.game, self.before, self.seat, self.tap = game, before, seat, tap
        self.outcome, self.after = outcome, after
        self.players = State(game, after, OUTSIDER).players

    def again(self, store, seat=None):
        tap = replace(self.tap, cup=Replay(self.tap.cup.rolled, Cup()))
        return referee.make(self.game, store, seat or self.seat, tap, len(self.before.entries) + 1)

    def screen(self, store, seat, tab="", subject=""):
        sitting = Sitting(1, self.game, seat, 0)
        return Screen(RequestFactory().get("/"), sitting, Address(tab, subject), store)


def only_the_right_seat_may_make_it(made):
    move = made.tap.move
    by_a_seat = replace(made.tap, by_haint=False)
    for role in "display", "removed":
        with pytest.raises(Forbidden):
            referee.make(made.game, made.before, Seat(name="X", role=role), by_a_seat, 1)
    if made.tap.by_haint:
        with pytest.raises(Forbidden):
            referee.make(made.game, made.before, made.seat, by_a_seat, 1)
    elif move.by is not PLAYERS:
        with pytest.raises(Forbidden):
            made.again(made.before, OUTSIDER)
    else:
        try:
            outcome = made.again(made.before, OUTSIDER)
        except Refusal:
            return
        named = [
            n for n, spec in move.inputs.items() if spec.is_mine and any(made.tap.inputs.get(n, ()))
        ]
        assert not named, "a seat with no character acted for someone else"
        others = [c.id for c in outcome.changes if c.before and c.before.owner]
        assert not others, "a seat with no character changed what is someone else's"


def undo_restores_the_state_exactly(made):
    store, gm = copy_of(made.after), Seat(id=GM_SEAT, name="GM", role="gm")
    tap = Tap(undo, {"entry": [made.outcome.entry.id]}, key="undo")
    if made.tap.move.final:
        with pytest.raises(Refusal, match="cannot be undone"):
            referee.make(made.game, store, gm, tap, len(store.entries) + 1)
        return
    store.save(referee.make(made.game, store, gm, tap, len(store.entries) + 1))
    assert rows_of(store) == rows_of(made.before)


def given_dice_replay_to_the_same_result(made):
    again = made.again(made.before)
    assert again.changes == made.outcome.changes
    assert (again.entry.title, again.entry.lines) == (
        made.outcome.entry.title,
        made.outcome.entry.lines,
    )


def a_secret_changes_nothing_that_a_player_sees(made):
    twin = with_secrets(made.game, made.before)
    outcome = made.again(twin)
    twin.save(outcome)
    for player in made.players[:3]:
        assert view(made, twin, outcome.entry, player) == view(
            made, made.after, made.outcome.entry, player
        )


def its_form_and_every_screen_can_be_drawn(made):
    if not made.tap.by_haint:
        screen, move = made.screen(made.before, made.seat), made.tap.move
        assert MoveForm(screen, move, {}, made.tap.inputs, "dialog").render()
        if not any(spec.needs_a_button for spec in move.inputs.values()):
            assert MoveForm(screen, move, {}, {}, "dialog").render()
    gm = State(made.game, made.after, OUTSIDER).get(Seat, GM_SEAT)
    addresses = [(tab.name, "") for tab in made.game.gm_tabs]
    addresses += [
        (tab, id) for id, _, after in made.outcome.changes[:3] if after for tab in ("sheet", "edit")
    ]
    for tab, subject in addresses:
        assert drawn(made.screen(made.after, gm, tab, subject))
    assert made.outcome.entry.quiet or made.screen(made.after, gm).entry(made.outcome.entry)


def view(made, store, entry, player):
    """All that a player has of a Saga: its records, the new entry and their screens."""
    state = State(made.game, store, player)
    records = [state.find(Record, id) for id in sorted(rows_of(store))]
    others = [("sheet", c.id) for c in state.party(Character) if c.owner != player.id][:1]
    screens = [made.screen(store, player, tab.name) for tab in made.game.player_tabs]
    screens += [made.screen(store, player, *address) for address in others]
    seen = [
        *filter(None, records),
        screens[0].entry(entry.model_copy(update={"real_dice": False})),
        *map(drawn, screens),
    ]
    assert CANARY not in str(seen)
    return seen


def drawn(screen):
    # The shared tabs that search the chronicle need a database, and have tests of their own.
    html = screen.tab in FROM_THE_DATABASE or "".join(screen.regions().values())
    for row in filter(None, screen.state.stored.values()):
        sight = screen.state.viewer.sight(row)
        assert shared_copy(row, sight) == shared_copy.__wrapped__(row, sight), "drawing changed it"
    return html


def with_secrets(game, store):
    """The same Saga, with notes, a person, a reminder and a clock that only the GM knows of."""
    twin, hidden = copy_of(store), {"audience": [], "rank": LAST_RANK}
    state = State(game, store, OUTSIDER, whole=True)
    subjects = [r for id in rows_of(store) if isinstance(r := state.find(Record, id), Subject)]
    secrets = [
        *(subject.model_copy(update={"gm_notes": CANARY}) for subject in subjects),
        *(
            sheet.model_copy(
                update={"id": "character-canary", "name": CANARY, "owner": "", **hidden}
            )
            for sheet in state.party(game.sheet)[:1]
        ),
        Reminder(id="event-canary", title=CANARY, due=datetime(8999, 1, 1), **hidden),
        ProgressClock(id="fact-canary", name=CANARY, **hidden),
    ]
    for r in secrets:
        twin.families[r.family][r.id] = r.as_row()
    return twin


FROM_THE_DATABASE = {"invite", "timeline", "search", "keep"}
PROMISES = [
    only_the_right_seat_may_make_it,
    undo_restores_the_state_exactly,
    given_dice_replay_to_the_same_result,
]
# These draw dozens of screens.
ONCE_EACH = [a_secret_changes_nothing_that_a_player_sees, its_form_and_every_screen_can_be_drawn]
