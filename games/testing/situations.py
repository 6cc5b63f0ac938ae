"""Situations for the shared moves that random play seldom reaches."""

from collections.abc import Callable

from games.common import (
    editing,
    handouts,
    looking_around,
    own_tables,
    pages,
    progress,
    safety,
    seats,
    talk,
    ties,
    timekeeping,
)
from games.engine import Character, Game, OwnTable, Prompt, Seat, Whisper
from games.engine.moves.undo import undo
from games.kit import FightRules, conditions, fight_moves, foes
from games.kit.fight_rules import rules_of
from games.testing import evenings, far_away, picture_situations
from games.testing.moving_in import from_paper
from games.testing.note_situations import taking_notes
from games.testing.roll_situations import a_saved_roll
from games.testing.table import MemoryTable
from games.testing.vaults import notes_arrive


def the_door(table: MemoryTable) -> None:
    table.game.demo(table)
    table.make(seats.add_seat, name="No Phone")
    [seat] = table.made(Seat)
    table.make(seats.knock, seat=seat, device="a phone")
    table.make(seats.let_in, prompt=table.made(seats.Knock)[0])
    table.make(seats.knock, seat=seat, device="a laptop")
    table.make(seats.let_in_as_well, prompt=table.made(seats.Knock)[0])
    table.make(seats.admit, seat=seat, device="a tablet")
    table.make(seats.shut_out, seat=seat, device=table.fresh(seat).devices[0])
    table.make(editing.hand_over, character=table.saga.party(Character)[0], seat=seat)
    table.make(seats.remove_seat, seat=seat)


def a_jump_that_waits(table: MemoryTable) -> None:
    table.begin("A quiet Saga")
    for way_on in "noted", "dismissed", "resumed", "stopped":
        table.make(timekeeping.remind, title="The levee breaks")
        table.make(timekeeping.jump_ahead, amount=3, unit="days")
        prompt = table.made(Prompt)[0]
        if way_on == "noted":
            table.make(timekeeping.note_reminder, prompt=prompt)
        elif way_on == "dismissed":
            table.make(talk.dismiss, prompt=prompt)
        else:
            table.make(timekeeping.resume_jump if way_on == "resumed" else timekeeping.stop_jump)
    table.make(timekeeping.go_to_date)
    table.make(timekeeping.remind, title="The fair")
    table.make(timekeeping.call_off, event=table.made(timekeeping.Reminder)[0])
    table.make(progress.start_progress, name="The posse")
    [posse] = table.made(progress.ProgressClock)
    table.make(progress.tick_progress, clock=posse)
    table.make(progress.end_progress, clock=posse)
    table.make(undo, entry=table.last.entry)


def remembering(table: MemoryTable) -> None:
    table.game.demo(table)
    player, character = table.saga.players[0], table.saga.party(Character)[0]
    table.make(seats.add_display)
    table.make(safety.pause, player)
    table.make(safety.play_on)
    table.make(safety.add_boundary, player, name="Spiders")
    table.make(safety.remove_boundary, boundary=table.made(safety.Boundary)[0])
    table.make(pages.add_page, sort="person", name="The stranger")
    [stranger] = table.made(Character)
    table.make(ties.add_tie, first=stranger, second=character, text="Father", kin="parent")
    table.make(ties.cut_tie, tie=table.made(ties.Tie)[0])
    table.make(pages.reveal_page, subject=stranger)
    table.make(pages.hide_page, subject=stranger)
    table.make(handouts.hand_out_page, subject=stranger, to=[player])
    table.make(handouts.read_handout, player, prompt=table.made(Prompt)[0])
    table.make(handouts.hand_out_page, subject=stranger, to=[player])
    table.make(handouts.put_handout_away, subject=stranger)
    table.make(pages.delete_page, subject=stranger)
    table.make(own_tables.add_tables, text="d2 Omens\n1 A crow\n2 [[1d4]] crows")
    [omens] = table.made(OwnTable)
    table.make(own_tables.save_table, table=omens.id)
    table.make(own_tables.rename_table, table=omens, name="Signs")
    table.make(own_tables.drop_table, table=omens.id)


def whispering(table: MemoryTable) -> None:
    table.begin("A hushed Saga")
    player = table.seat("Ana")
    table.make(talk.whisper, to=player, text="You know that voice.")
    table.make(talk.reply, player, heard=table.made(Whisper)[0], text="Whose?")
    table.make(talk.put_away, notice=table.made(Whisper)[0])
    table.make(talk.whisper, to=player, text="Your mother's.")
    table.make(talk.keep_whisper, player, heard=table.made(Whisper)[0])


def a_prepared_fight(table: MemoryTable) -> None:
    table.game.demo(table)
    kit = rules_of(table.saga)
    for name in "Dropped", "The ambush":
        table.make(foes.prepare_fight, name=name)
    dropped, ambush = table.saga.all(foes.PreparedFight)[-2:]
    table.make(foes.drop_prepared, prepared=dropped)
    for foe, _ in [*kit.bestiary(table.saga)][:1]:
        table.make(table.game.moves["add_foes"], foe=foe, count=3, into=ambush)
        table.make(foes.unprepare_foe, prepared=ambush, sheet=table.made(Character)[-1])
        table.make(table.game.moves["add_foes"], foe=foe, into=ambush, hidden=True)
        [lurker] = table.made(Character)
        table.make(foes.start_prepared, prepared=ambush)
        table.make(fight_moves.reveal_fighter, sheet=lurker)
        table.make(conditions.add_condition, sheet=lurker, text="dazed, -1, 2 rounds")
        [dazed] = conditions.on(table.saga, lurker)
        table.make(conditions.lift_condition, sheet=lurker, condition=dazed)
        table.make(fight_moves.hide_fighter, sheet=lurker)


def keeping_a_demo(table: MemoryTable) -> None:
    table.begin("A demo")
    table.make(looking_around.look_around)
    table.make(looking_around.keep_demo)


def for_game(game: Game) -> list[Callable[[MemoryTable], None]]:
    fights = [a_prepared_fight] if game.using(FightRules) else []
    shared = (
        whispering,
        keeping_a_demo,
        taking_notes,
        notes_arrive,
        *evenings.SITUATIONS,
        *far_away.SITUATIONS,
        *picture_situations.SITUATIONS,
    )
    return [the_door, a_saved_roll, a_jump_that_waits, remembering, from_paper, *shared, *fights]
