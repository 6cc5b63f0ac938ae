"""Fights played as real tables play them: out of order, and with prompts left open."""

from collections.abc import Collection

from games.engine import Character, Move, Prompt, State
from games.kit import Defence, Encounter, Fighter, fight_moves, foes, turns
from games.kit.fight_rules import rules_of
from games.testing.table import MemoryTable, copy_of
from games.testing.wandering import wander

ALSO = {"dismiss", "hide_page", "reveal_page", "mark_presence", "add_condition", "lift_condition"}


def play_out_of_order(
    table: MemoryTable,
    steps: int,
    *,
    actions: Collection[Move[...]],
    taking_a_turn: Collection[Move[...]] = (),
    others: Collection[Move[...]] = (),
) -> int:
    """Fails if anyone is skipped, acts twice or acts after dying. Gives how many rounds passed.

    `actions` are what only a fighter who can act may do, `taking_a_turn` those of them that need
    the turn, and `others` whatever else should be tried. The kit's moves and every answer to a
    prompt are tried too.
    """
    kits = {name for module in (fight_moves, foes) for name in vars(module)}
    tried = {move.name for move in (*actions, *taking_a_turn, *others)} | kits | ALSO
    tried |= {
        m.name for m in table.game.moves.values() if any(s.is_a(Prompt) for s in m.inputs.values())
    }
    before, rounds = State(table.game, copy_of(table.memory), table.seat_of(None)), 0

    def check(table: MemoryTable) -> None:
        nonlocal before, rounds
        entry, after = table.last.entry, table.saga
        actor = before.find(Character, entry.actor)
        if actor and entry.move in {move.name for move in (*actions, *taking_a_turn)}:
            assert not actor.fate, f"{actor} made {entry.move} after dying"
        was, now = before.find(Encounter), after.find(Encounter)
        if (
            actor
            and was
            and (place := was.of(actor))
            and entry.move in {m.name for m in taking_a_turn}
        ):
            assert was.is_turn_of(actor) or (place.is_hidden and not place.done), (
                f"{actor} acted out of turn"
            )
        if was and now:
            named = {text for texts in table.last.trace.attempt.inputs.values() for text in texts}
            _nobody_is_skipped_or_goes_twice(before, after, was, now, named)
            rounds += now.round - was.round
        _nothing_hangs(after, ended=bool(was and not now))
        before = State(table.game, copy_of(table.memory), table.seat_of(None))

    leaving_out = table.game.moves.keys() - tried
    wander(
        table, steps, leaving_out=leaving_out, after_each=check, rarely={"end_fight", "leave_fight"}
    )
    return rounds


def _nobody_is_skipped_or_goes_twice(
    before: State, after: State, was: Encounter, now: Encounter, acted: Collection[str]
) -> None:
    ids = [one.id for one in now.fighters]
    assert len(set(ids)) == len(ids), "someone is on the roster twice"
    assert now.round - was.round in {0, 1}, "a round was skipped"
    for old in was.fighters:
        new: Fighter | None = now.of(old.id)
        if new is None or not (turns.is_able(before, old) and turns.is_able(after, new)):
            continue
        name = after.get(Character, old.id)
        if now.round == was.round:
            assert new.done or not old.done, f"{name} is given a second turn"
        else:
            could_go = old.done or old.turn == was.turn or old.id in acted
            assert could_go, f"{name} was skipped"
    if now.in_turns and any(turns.waiting(after, now)):
        has_it = any(turns.waiting(after, now, now.turn))
        assert has_it or rules_of(after).turn_waits_for(after, now), "nobody has the turn"


def _nothing_hangs(saga: State, *, ended: bool) -> None:
    for blow in saga.all(Defence):
        assert not saga.get(Character, blow.owner).fate, "a blow waits for the dead"
        attacker = saga.find(Character, blow.attacker)
        assert not (attacker and attacker.fate), "a blow is on its way from the dead"
        assert not (ended and blow.is_urgent), "a blow outlasted the fight"
