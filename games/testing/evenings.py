"""Situations for the moves of the GM's evening."""

from games.common import demos, editing, improvising, openings, recaps, sessions, threads, tonight
from games.common.ticks import Tick
from games.engine import Character, Move, Note
from games.testing.table import MemoryTable

PICTURE = "picture-" + "0" * 24
MORE = f"\n\n| d2 | Omen |\n|---|---|\n| 1 | A crow |\n| 2 | Rain |\n\n![]({PICTURE})"


def making_things_up(table: MemoryTable) -> None:
    table.game.demo(table)
    table.make(improvising.improvise_person)
    person = table.saga.get(Character, table.made(improvising.Improvised)[0].subject)
    table.make(improvising.reroll_name, person=person)
    table.make(improvising.reroll_detail, person=person, detail="want")
    table.make(editing.edit, record=person, field="look", value="")
    table.make(improvising.roll_details, person=person)
    for move in (
        improvising.improvise_name,
        improvising.improvise_place,
        improvising.improvise_twist,
    ):
        table.make(move)
    table.make(improvising.put_ideas_away)


def a_whole_evening(table: MemoryTable) -> None:
    def tap(move: Move[...], words: str) -> None:
        note, cue = demos.line(table, words)
        table.make(move, note=note.id, key=cue.key)

    table.game.demo(table)
    if tonight.pinned(table.saga):
        table.make(tonight.unpin_note)
    table.make(tonight.start_plan)
    [note] = table.made(Note)
    table.make(editing.edit, record=note, field="notes", value=note.notes + MORE)
    table.make(tonight.unpin_note)
    table.make(tonight.pin_note, subject=note)
    demos.tick(table, "The door is open", "Two cups", "Arriving")
    table.make(tonight.untick, tick=table.made(Tick)[0])
    tap(tonight.roll_in_note, "| d2")
    table.make(tonight.hand_out_picture, picture=PICTURE, name="The gate")
    table.make(threads.open_thread, name="Who forced it?")
    [thread] = table.made(threads.Thread)
    table.make(threads.reveal_thread, thread=thread)
    table.make(threads.close_thread, thread=thread)
    _wrapping_up(table)


def _wrapping_up(table: MemoryTable) -> None:
    session, player = sessions.current(table.saga), table.saga.players[0]
    key = recaps.draft(table.saga, session)[0].key
    table.make(recaps.tick_sentence, session=session, key=key, keep=False)
    table.make(recaps.reword_sentence, session=session, key=key, text="It was a long night.")
    table.make(recaps.rewrite_recap, session=session)
    table.make(recaps.redraft_recap, session=session)
    table.make(recaps.write_private_part, session=session, seat=player, text="You dreamed of it.")
    table.make(recaps.publish_recap, left_off="At the gate")
    table.make(sessions.start_session)
    table.make(openings.carry_on, player, key=sessions.current(table.saga).id)


SITUATIONS = [making_things_up, a_whole_evening]
