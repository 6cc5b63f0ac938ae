"""What must hold of every move of every game, checked as each is made."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from games.common import own_tables
from games.common.editing import edit
from games.engine import (
    FIRST_GM,
    PLAYERS,
    Character,
    Cup,
    Entry,
    Game,
    MemoryStore,
    Outcome,
    Play,
    Prompt,
    Record,
    Refusal,
    Rehearsal,
    Seat,
    State,
    Subject,
    Tap,
    answers,
    comments,
    links,
    referee,
    undo,
)
from games.engine.dice.cup import Replay
from games.engine.refusals import Forbidden
from games.testing.table import MemoryTable, copy_of, rows_of
from games.testing.wandering import draw_inputs

CANARY = "Canary"
TIMES_EACH = 3
MOST_ANSWERS = 6
BYSTANDER = Seat(id="seat-bystander", name="Bystander")
TV = Seat(id="seat-display", name="The display", role="display")


@dataclass
class Made:
    """A move that has just been made, with the Saga before and after it."""

    table: MemoryTable
    before: MemoryStore
    seat: Seat
    tap: Tap
    outcome: Outcome
    after: MemoryStore
    # How many times this move was checked before.
    times: int

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def players(self) -> list[Seat]:
        return State(self.game, self.after, BYSTANDER).players

    def again(self, store: MemoryStore, seat: Seat | None = None, **changed: Any) -> Outcome:
        tap = replace(
            self.tap,
            cup=Replay(self.tap.cup.rolled, Cup(source=self.table.fork().source)),
            **changed,
        )
        return referee.make(self.game, store, seat or self.seat, tap, len(self.before.entries) + 1)


Promise = Callable[[Made], None]


class CheckedTable(MemoryTable):
    """Holds the first few uses of each move to the promises."""

    def __init__(
        self, package: str, seed: int, checked: Counter[str], promises: Sequence[Promise]
    ) -> None:
        super().__init__(package, seed)
        self.checked = checked
        self.promises = promises

    def send(self, seat: Seat, tap: Tap) -> Outcome:
        name = tap.move.name
        if name not in self.game.moves or self.checked[name] >= TIMES_EACH:
            return super().send(seat, tap)
        before, outcome = copy_of(self.memory), super().send(seat, tap)
        made = Made(self, before, seat, tap, outcome, copy_of(self.memory), self.checked[name])
        for promise in self.promises:
            try:
                promise(made)
            except Exception as error:
                error.add_note(f"Checking that {promise.__name__}: {name}({tap.inputs}) by {seat}")
                raise
        self.checked[name] += 1
        return outcome


def only_the_right_seat_may_make_it(made: Made) -> None:
    move, by_a_seat = made.tap.move, replace(made.tap, by_haint=False)
    barred = [Seat(name="X", role="display"), Seat(name="X", role="removed")]
    barred += [made.seat] if made.tap.by_haint else [BYSTANDER] * (move.by is not PLAYERS)
    for seat in barred:
        with suppress(Forbidden):
            referee.make(made.game, made.before, seat, by_a_seat, 1)
            raise AssertionError(f"a seat that is {seat.role} made it")
    if move.by is PLAYERS:
        with suppress(Refusal):
            outcome = made.again(made.before, BYSTANDER)
            mine = [name for name, spec in move.inputs.items() if spec.is_mine]
            named = [name for name in mine if any(made.tap.inputs.get(name, ()))]
            assert not named, "a seat with no character acted for someone else"
            others = [c.id for c in outcome.changes if c.before and c.before.owner]
            assert not others, "a seat with no character changed what is someone else's"


def undo_restores_the_state_and_can_be_undone(made: Made) -> None:
    table = made.table.fork(made.after)
    if made.tap.move.final:
        assert "cannot be undone" in table.refusal(undo.undo, entry=made.outcome.entry).reason
        return
    table.make(undo.undo, entry=made.outcome.entry)
    assert _records(table.memory) == _records(made.before)
    table.make(undo.undo, entry=table.last.entry)
    assert _records(table.memory) == _records(made.after)


def given_dice_replay_to_the_same_result(made: Made) -> None:
    again, first = made.again(made.before), made.outcome
    assert again.changes == first.changes
    assert (again.entry.title, again.entry.lines) == (first.entry.title, first.entry.lines)


def it_depends_on_no_note_written_before_it(made: Made) -> None:
    """So undo can take back a note on anyone's sheet, and leave this move standing."""
    table = made.table.fork(made.before)
    party = table.saga.party(Character)
    if made.times or made.tap.move.final or made.outcome.trace.struck or not party:
        return
    note = table.make(edit, record=party[0], field="gm_notes", value=CANARY).entry
    with suppress(Refusal):
        table.memory.save(made.again(table.memory))
    if table.saga.find(Character, party[0].id) and "gm_notes" not in str(made.tap.inputs):
        table.make(undo.undo, entry=note)


def no_hidden_name_reaches_anyone_else(made: Made) -> None:
    """Of those hidden already, of those it makes, and of any NPC it names, were they hidden."""
    _nothing_hidden_is_named(made, made.before, made.after, [made.outcome.entry])
    named = {text for texts in made.tap.inputs.values() for text in texts}
    state = State(made.game, made.before, FIRST_GM)
    npcs = [s for id in sorted(named) if (s := state.find(Character, id)) and not s.owner]
    for npc in npcs[: 0 if made.times else 2]:
        table = made.table.fork(made.before)

        def hide(play: Play, id: str = npc.id) -> None:
            play.get(Character, id).name = CANARY
            play.show(play.get(Character, id), [])

        table.arrange(hide)
        before = copy_of(table.memory)
        with suppress(Refusal):
            table.memory.save(outcome := made.again(table.memory))
            entries = [outcome.entry, *_answer_what_it_left(table, outcome)]
            _nothing_hidden_is_named(made, before, table.memory, entries)


def a_secret_lasts_through_its_prompts(made: Made) -> None:
    """Made in secret, where its form offers that, neither it nor its answers reach a bystander."""
    move = made.tap.move
    if made.tap.by_haint or not (
        move.hiding_flag
        or Rehearsal(made.game, made.before, made.seat, move, made.tap.inputs).can_be_secret
    ):
        return
    table = made.table.fork(made.before)
    with suppress(Refusal):
        table.memory.save(outcome := made.again(table.memory, secret=True))
        if move.hiding_flag and outcome.entry.audience is None:
            # It has a public side, as a fight does that starts with someone lying in wait.
            _nothing_hidden_is_named(made, made.before, table.memory, [outcome.entry])
            return
        for entry in outcome.entry, *_answer_what_it_left(table, outcome, unless_aloud=True):
            for seat in BYSTANDER, TV:
                heard = State(made.game, table.memory, seat).viewer.entry(entry)
                assert not heard or all(line.aloud for line in heard.lines), heard
                assert not heard or heard.title == entry.public_title, heard


def known_to(game: Game, store: MemoryStore, seat: Seat, entries: Sequence[Entry] = ()) -> str:
    """Every record that the seat can fetch, and what it can read of these entries."""
    state = State(game, store, seat)
    records = (state.find(Record, id) for id in sorted(rows_of(store)))
    heard = filter(None, map(state.viewer.entry, entries))
    return "\n".join([*(r.model_dump_json() for r in records if r), *(e.text for e in heard)])


def _nothing_hidden_is_named(
    made: Made, before: MemoryStore, after: MemoryStore, entries: Sequence[Entry]
) -> None:
    whole = State(made.game, after, FIRST_GM)
    pages = (whole.find(Subject, id) for id in rows_of(after))
    hidden = [page for page in pages if page and page.audience is not None]
    typed = [text for texts in made.tap.inputs.values() for text in texts]
    # To show a page is to tell whatever its own words say.
    chosen = filter(None, (whole.find(Subject, id) for id in typed))
    typed += [links.as_words(comments.without(one.notes)) for one in chosen if one.audience is None]
    # To roll on a table in the open is to tell a row, even one that a hidden page was made from.
    tables = [made.game.tables[key] for key in typed if key in made.game.tables]
    is_a_roll = made.tap.move is own_tables.roll_on_table
    typed += [row.text for table in tables if is_a_roll for row in whole.table(table).rows]
    for seat in (BYSTANDER, TV, *made.players[:4]) if hidden else ():
        state = State(made.game, after, seat)
        unknown = {page.name for page in hidden if not state.find(Subject, page.id)}
        # A name that someone they know also has, or that they had heard already, is no news.
        said = [entry for entry, _ in before.entries.values() if entry.is_notable]
        old_news = " ".join([known_to(made.game, before, seat, said), *typed])
        old_news += " ".join(
            [*(page.name for page in state.pages.listed()), *map(str, state.all(Seat))]
        )
        # A record spells a quotation mark as JSON does, and an entry as it was typed.
        old_news = old_news.replace('\\"', '"')
        known = known_to(made.game, after, seat, entries)
        leaked = [name for name in unknown if name in known and name not in old_news]
        assert not leaked, f"{seat} can read {leaked}, who they have not met"


def _answer_what_it_left(
    table: MemoryTable, outcome: Outcome, *, unless_aloud: bool = False
) -> list[Entry]:
    """A prompt is left aloud by what everyone sees, such as a death or the clock moving on."""
    entries: list[Entry] = []
    left = [(id, outcome.entry) for id, before, _ in outcome.changes if not before]
    for id, entry in left:
        prompt = table.saga.find(Prompt, id)
        if prompt is None or len(entries) == MOST_ANSWERS:
            continue
        if unless_aloud and entry.public_title and prompt.kept_between is None:
            continue
        seat = table.seat_of(table.saga.find(Record, prompt.owner))
        for move, name in answers(table.game, type(prompt))[:1]:
            seat = seat if move.open_to(seat) else FIRST_GM
            inputs = draw_inputs(table, move, table.seen_by(seat), {name: prompt})
            with suppress(Refusal):
                entries.append(table.make(move, seat, **inputs or {name: prompt}).entry)
                left += [(id, entries[-1]) for id, before, _ in table.last.changes if not before]
    return entries


def _records(store: MemoryStore) -> dict[str, Record]:
    return {id: row.read() for id, row in rows_of(store).items()}


PROMISES: Sequence[Promise] = (
    only_the_right_seat_may_make_it,
    undo_restores_the_state_and_can_be_undone,
    given_dice_replay_to_the_same_result,
    it_depends_on_no_note_written_before_it,
    no_hidden_name_reaches_anyone_else,
    a_secret_lasts_through_its_prompts,
)
