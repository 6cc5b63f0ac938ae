"""Running the evening from a note: pinning it, ticking its lines, and reading from it."""

from pathlib import Path
from typing import Annotated

from games.common import handouts, plans, table_rolls, ticks
from games.common.memories import Memory
from games.common.openings import ReadOut
from games.common.plans import Cue, Plan, Sort
from games.common.ticks import Tick
from games.common.written_rolls import WrittenRoll
from games.engine import (
    GM,
    GM_ONLY,
    LONGEST_PROSE,
    PICTURE,
    Ask,
    Character,
    Fact,
    Locked,
    Note,
    Play,
    Refusal,
    State,
    Subject,
    digest,
    move,
    quote,
    table_files,
)

EXAMPLE = Path(__file__).parent / "example_evening.md"
MOST_OFFERED = 40

# A button fixes these as it is drawn.
Fixed = Annotated[str, Ask(hidden=True)]


class Tonight(Fact, kind="Tonight"):
    note: Locked[str] = ""


def pinned(state: State) -> Subject | None:
    return state.find(Subject, state.the(Tonight).note)


def text_of(note: Subject) -> str:
    return "\n\n".join(filter(None, [note.notes, note.gm_notes]))


def plan_of(note: Subject) -> Plan:
    return plans.read(text_of(note), note.name)


def _newest_notes(play: State) -> list[Note]:
    return [play.get(Note, one.id) for one in play.pages.listed("note", last=MOST_OFFERED)]


def _can_be_pinned(page: Subject) -> bool:
    return not page.owner and not isinstance(page, Character)


@move("Pin as Tonight", by=GM, when=lambda play, subject: play.the(Tonight).note != subject.id)
def pin_note(
    play: Play,
    subject: Annotated[
        Subject, Ask("Note", options=_newest_notes, suggests=True, only=_can_be_pinned)
    ],
) -> None:
    """It stays beside the Table. Any older note can be pinned from its own page."""
    tonight = play.keep(Tonight)
    tonight.note, tonight.audience = subject.id, []
    play.keep_between(GM_ONLY)
    play.title = f"Tonight: {subject}"


@move("Unpin", by=GM, when=lambda play: play.the(Tonight).note)
def unpin_note(play: Play) -> None:
    play.remove(play.get(Tonight))
    play.keep_between(GM_ONLY)
    play.title = "Tonight's note is unpinned"


@move("Start from an example", by=GM)
def start_plan(play: Play) -> None:
    """A short note to write over, pinned beside the Table."""
    rolls = [roll.example_for(play) for roll in play.game.using(WrittenRoll)]
    text = EXAMPLE.read_text(encoding="utf-8").replace("{roll}", rolls[0] if rolls else "2d6")
    name = f"Plan for {play.wording.session} {play.session or 1}"
    namesakes = len(play.pages.named(name))
    name = f"{name} ({namesakes + 1})" if namesakes else name
    pin_note(play, play.add(Note(name=name, notes=text, audience=[])))


def _line(play: Play, note: str, key: str, *sorts: Sort) -> tuple[Plan, Cue]:
    # Read from outside the move, or words that hold the note's name would be as hidden as it is.
    plan = plan_of(State(play.game, play.store, play.seat).get(Subject, note))
    cue = plan.find(key)
    if cue is None or cue.sort not in sorts:
        raise Refusal("That line has just been changed. Look again, then tap once more.")
    if len(cue.words) > LONGEST_PROSE and cue.sort != "table":
        raise Refusal(f"That is over {LONGEST_PROSE:,} characters. Make it a handout instead.")
    return plan, cue


def _tick(play: Play, note: str, key: str, sort: Sort) -> Tick:
    plan, cue = _line(play, note, key, sort)
    if key in ticks.of_note(play, note, plan):
        raise Refusal("That is ticked already.")
    alike = ticks.lookalikes(cue, plan)
    return play.add(Tick(owner=note, sort=sort, words=cue.words, lookalikes=alike, audience=[]))


@move("Tell the players a clue", by=GM, stands_alone=True)
def tick_clue(play: Play, note: Fixed, key: Fixed) -> None:
    tick = _tick(play, note, key, "clue")
    clue = Memory(sort="clue", session=play.session, text=tick.words, audience=play.secret_among)
    tick.memory = play.add(clue).id
    play.title = "A clue"
    play.say(tick.words)


@move("Mark a scene as done", by=GM, final=True)
def tick_scene(play: Play, note: Fixed, key: Fixed) -> None:
    _tick(play, note, key, "scene")
    play.keep_between(GM_ONLY)
    play.quiet = True


@move("Untick", by=GM)
def untick(play: Play, tick: Tick) -> None:
    """A clue leaves the recap. To take it out of the chronicle too, undo it there."""
    play.remove(tick)
    if memory := play.find(Memory, tick.memory):
        play.remove(memory)
    play.keep_between(GM_ONLY)
    play.title, play.quiet = "Unticked", tick.sort == "scene"
    play.say(tick.words)


@move("Read out", by=GM)
def read_out(play: Play, note: Fixed, key: Fixed) -> None:
    _, cue = _line(play, note, key, "quotation")
    play.begin(
        ReadOut(text=cue.words, key=play.new_id(), session=play.session, audience=play.secret_among)
    )
    play.title = f"{play.wording.gm_title} reads"
    for paragraph in cue.words.split("\n\n"):
        play.say(quote(paragraph))


@move("Take it down", by=GM, when=lambda play: play.find(ReadOut), final=True)
def take_down(play: Play) -> None:
    """The quotation leaves the phones and the TV, and stays in the chronicle."""
    play.remove(play.get(ReadOut))
    play.keep_between(GM_ONLY)
    play.quiet = True


@move("Roll on it", by=GM)
def roll_in_note(play: Play, note: Fixed, key: Fixed) -> None:
    _, cue = _line(play, note, key, "table")
    table = table_rolls.as_table(table_files.read(cue.words).tables[0])
    play.keep_between(GM_ONLY)
    play.title = "A table in tonight's note"
    table_rolls.roll(play, table)


@move("Hand out a picture", by=GM)
def hand_out_picture(
    play: Play, picture: Fixed, name: Annotated[str, Ask("Call it", low=1)] = "A picture"
) -> None:
    """It gets a page of its own, which opens on their phones."""
    if not PICTURE.fullmatch(picture):
        raise Refusal("That picture is not here.")
    id = f"{Note.family}-{digest(picture, name)}"
    page = play.find(Note, id) or play.add(Note(id=id, name=name, portrait=picture, audience=[]))
    handouts.hand_out_page(play, page, play.players)
    play.button = "Hand out"
