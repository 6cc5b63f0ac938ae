"""For a game's demo: an evening prepared from one Markdown file, and a session wrapped up.

Each `# Heading` of the file starts a page, and the first is tonight's plan. A heading may open with
`Person:`, `Place:`, `Faction:` or `Handout:`. Some lines under it set more than its text:

    Look: ...           and Manner:, Want: and Secret:, for a person
    Picture: map.png    a file beside this one
    Pin: 30 45 Name     pins that page on the picture, so many percent across and down

A person whom the demo has made already keeps their numbers.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from games.common import (
    editing,
    handouts,
    openings,
    pages,
    pictures,
    plans,
    recaps,
    sessions,
    talk,
    threads,
    tonight,
)
from games.common.group import Group
from games.engine import Character, Move, Notice, Subject
from games.kit import foes

PAGE = re.compile(r"^# (?:(Person|Place|Faction|Handout): )?(.+)\n", re.MULTILINE)
DETAIL = re.compile(r"^(Look|Manner|Want|Secret): (.+)\n", re.MULTILINE)
PICTURE = re.compile(r"^Picture: (.+)\n", re.MULTILINE)
PIN = re.compile(r"^Pin: (\d+) (\d+) (.+)\n", re.MULTILINE)
SORTS = {"Person": "person", "Place": "place", "Faction": "faction"}


def prepare(group: Group, path: Path) -> dict[str, Subject]:
    """Make its pages, all hidden, and pin the first. Gives them by name."""
    parts = PAGE.split(path.read_text(encoding="utf-8"))[1:]
    headed = list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
    made = {name: _page(group, SORTS.get(sort, "note"), name, text) for sort, name, text in headed}
    for _, name, text in headed:
        _illustrate(group, made, name, text, path.parent)
    group.make(tonight.pin_note, subject=next(iter(made.values())))
    return made


def prepare_fight(
    group: Group, name: str, counts: Mapping[str, int], adding: Move[...] = foes.add_foes
) -> foes.PreparedFight:
    """With so many of each foe. `adding` is for a game that has its own `add_foes`."""
    group.make(foes.prepare_fight, name=name)
    [prepared] = group.made(foes.PreparedFight)
    for foe, count in counts.items():
        group.make(adding, foe=foe, count=count, into=prepared)
    return group.fresh(prepared)


def tick(group: Group, *openers: str) -> None:
    """Tell each clue, end each scene and read each quotation that opens with these words."""
    moves = {"clue": tonight.tick_clue, "scene": tonight.tick_scene, "quotation": tonight.read_out}
    for words in openers:
        note, cue = line(group, words)
        group.make(moves[cue.sort], note=note.id, key=cue.key)
        if cue.sort == "quotation":
            group.make(tonight.take_down)


def line(group: Group, words: str) -> tuple[Subject, plans.Cue]:
    """Tonight's note, and its line that opens with these words."""
    note = tonight.pinned(group.saga)
    for cue in tonight.plan_of(note).cues.values() if note else ():
        if note and cue.words.startswith(words):
            return note, cue
    raise LookupError(f"No line of tonight's note opens with “{words}”.")


def reveal(group: Group, made: Mapping[str, Subject], *names: str) -> None:
    for name in names:
        group.make(pages.reveal_page, subject=made[name])


def hand_out(group: Group, page: Subject) -> None:
    """Everyone reads it, so that it is left open on no phone."""
    group.make(handouts.hand_out_page, subject=page)
    for prompt in group.made(handouts.Handout):
        group.make(handouts.read_handout, prompt, prompt=prompt)


def wrap_up(
    group: Group,
    left_off: str,
    still_open: Sequence[str] = (),
    private: Mapping[str, str] = {},
) -> None:
    """Publish the recap and start the next session afresh. `private` is by the players' names."""
    session = sessions.current(group.saga)
    for name in still_open:
        group.make(threads.open_thread, name=name, secret=False)
    seats = {seat.name: seat for seat in group.saga.players}
    for name, text in private.items():
        group.make(recaps.write_private_part, session=session, seat=seats[name], text=text)
    group.make(recaps.publish_recap, left_off=left_off)
    group.make(sessions.start_session)
    for seat in None, *seats.values():
        group.make(openings.carry_on, seat, key=sessions.current(group.saga).id)
    put_notices_away(group)


def put_notices_away(group: Group) -> None:
    while notices := group.saga.all(Notice):
        group.make(talk.put_away, notices[-1], notice=notices[-1])


def _page(group: Group, sort: str, name: str, text: str) -> Subject:
    npcs = group.saga.npcs(Character) if sort == "person" else []
    page: Subject | None = next((one for one in npcs if one.name == name), None)
    if page is None:
        group.make(pages.add_page, sort=sort, name=name)
        [page] = group.made(Subject)
    fields = {detail.lower(): value for detail, value in DETAIL.findall(text)}
    fields["notes"] = PIN.sub("", PICTURE.sub("", DETAIL.sub("", text))).strip()
    for field, value in fields.items():
        if value:
            group.make(editing.edit, record=page, field=field, value=value)
    return group.fresh(page)


def _illustrate(
    group: Group, made: Mapping[str, Subject], name: str, text: str, folder: Path
) -> None:
    file = PICTURE.search(text)
    if ref := file and group.picture(folder / file[1]):
        group.make(pictures.set_portrait, subject=made[name], portrait=ref)
        for across, down, page in PIN.findall(text):
            x, y = (int(percent) * pictures.PARTS // 100 for percent in (across, down))
            group.make(pictures.add_pin, subject=made[name], page=made[page], x=x, y=y)
