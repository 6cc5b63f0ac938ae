"""Situations for the shared moves that random play seldom reaches."""

from games.common import clock, clocks, editing, own_tables, pages, safety, seats, talk
from games.records import Character, Prompt, Seat
from games.tables import OwnTable
from games.undo import undo


def the_door(table):
    table.game.demo(table)
    table.make(seats.add_seat, name="No Phone")
    [seat] = table.made(Seat)
    table.make(seats.knock, seat=seat, device="a phone")
    table.make(seats.let_in, prompt=table.made(seats.Knock)[0])
    table.make(seats.admit, seat=seat, device="a tablet")
    table.make(editing.hand_over, character=table.saga.party(Character)[0], seat=seat)
    table.make(seats.remove_seat, seat=seat)


def a_jump_that_waits(table):
    table.begin("A quiet Saga")
    for way_on in "noted", "dismissed", "resumed", "stopped":
        table.make(clock.remind, title="The levee breaks")
        table.make(clock.jump_ahead, amount=3, unit="days")
        prompt = table.made(Prompt)[0]
        if way_on == "noted":
            table.make(clock.note_reminder, prompt=prompt)
        elif way_on == "dismissed":
            table.make(talk.dismiss, prompt=prompt)
        else:
            table.make(clock.resume_jump if way_on == "resumed" else clock.stop_jump)
    table.make(clock.go_to_date)
    table.make(clock.remind, title="The fair")
    table.make(clock.call_off, event=table.made(clock.Reminder)[0])
    table.make(clocks.start_progress, name="The posse")
    [posse] = table.made(clocks.ProgressClock)
    table.make(clocks.tick_progress, clock=posse)
    table.make(clocks.end_progress, clock=posse)
    table.make(undo, entry=table.last.entry)


def remembering(table):
    table.game.demo(table)
    player, character = table.saga.players[0], table.saga.party(Character)[0]
    table.make(seats.add_display)
    table.make(safety.pause, player)
    table.make(safety.play_on)
    table.make(safety.add_boundary, player, name="Spiders")
    table.make(safety.remove_boundary, boundary=table.made(safety.Boundary)[0])
    table.make(pages.add_page, sort="person", name="The stranger")
    [stranger] = table.made(Character)
    table.make(pages.add_tie, first=stranger, second=character, text="Father", kin="parent")
    table.make(pages.cut_tie, tie=table.made(pages.Tie)[0])
    table.make(pages.reveal_page, subject=stranger)
    table.make(pages.hide_page, subject=stranger)
    table.make(pages.hand_out_page, subject=stranger, to=[player])
    table.make(pages.read_handout, player, prompt=table.made(Prompt)[0])
    table.make(pages.delete_page, subject=stranger)
    table.make(own_tables.add_tables, text="d2 Omens\n1 A crow\n2 [[1d4]] crows")
    [omens] = table.made(OwnTable)
    table.make(own_tables.save_table, table=omens.id)
    table.make(own_tables.drop_table, table=omens.id)


SITUATIONS = [the_door, a_jump_that_waits, remembering]
