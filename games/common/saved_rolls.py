"""Rolls that someone has kept as buttons of their own."""

from typing import Annotated

from games.common import rolls
from games.common.rolls import Whose
from games.engine import (
    PLAYERS,
    Ask,
    Character,
    Fact,
    Locked,
    Mine,
    Own,
    Play,
    Refusal,
    Screen,
    State,
    ask,
    beside,
    move,
    tap,
    ui,
)

MOST_SAVED = 30
LONGEST_NAME = 40


class SavedRoll(Fact, kind="SavedRoll"):
    """Its owner is a seat, so it outlasts a character."""

    is_private = True

    name: Own[Locked[str]] = ""
    text: Own[Locked[str]] = ""


def saved_by(play: State) -> list[SavedRoll]:
    return play.all(SavedRoll, owner=play.seat.id)


@move("Save a roll", by=PLAYERS)
def save_roll(
    play: Play,
    text: Annotated[str, Ask("Roll", help="Such as d20+5 to hit, 2d6+3 damage")],
    name: Annotated[str, Ask("Call it")] = "",
    sheet: Whose = None,
) -> None:
    """It becomes a button for you alone. A number from your sheet is read afresh at each roll."""
    with beside("text"):
        typed = rolls.only_rolls(rolls.read(play, text, sheet))
    for roll in typed:
        play.foresee(rolls.reading(roll, with_odds=False).text)
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Keep it to {LONGEST_NAME} characters.", field="name")
    name, saved = name or text[:LONGEST_NAME], saved_by(play)
    if same := next((one for one in saved if one.name == name), None):
        same.text = text
    elif len(saved) >= MOST_SAVED:
        raise Refusal(f"You can keep {MOST_SAVED} rolls. Remove one first.")
    else:
        play.add(SavedRoll(owner=play.seat.id, name=name, text=text))
    play.button = "Replace it" if same else "Save it"
    play.keep_between(play.seat)
    play.title = f"Saved: {name}"


@move("Roll", by=PLAYERS)
def roll_saved(
    play: Play, saved: Annotated[Mine[SavedRoll], Ask(options=saved_by)], sheet: Whose = None
) -> None:
    play.title = f"{sheet or play.seat.name} · {saved.name}"
    rolls.roll_all(play, rolls.only_rolls(rolls.read(play, saved.text, sheet)))


@move("Remove", by=PLAYERS)
def forget_roll(play: Play, saved: Annotated[Mine[SavedRoll], Ask(options=saved_by)]) -> None:
    play.remove(saved)
    play.keep_between(play.seat)
    play.title = f"No longer saved: {saved.name}"


def buttons(saga: Screen, sheet: Character | None = None) -> ui.Content:
    saved = saved_by(saga)
    listed = (
        ui.item(one.name, note=one.text, side=tap(saga, forget_roll, saved=one)) for one in saved
    )
    return (
        ui.row(tap(saga, roll_saved, one.name, saved=one, sheet=sheet) for one in saved),
        bool(saved) and ui.folded("Remove one", ui.items(listed)),
    )


@ui.panel
def saved_rolls(saga: Screen) -> ui.Content:
    """For any sheet."""
    sheet = saga.character
    if not (sheet and saga.viewer.acts_for(sheet)):
        return None
    hint = ui.text("Keep any roll that you make often as a button.", tone="muted")
    return ui.on_screen(
        ui.card(
            "Your own rolls",
            buttons(saga, sheet) if saved_by(saga) else hint,
            side=ui.quiet(ask(saga, save_roll, sheet=sheet)),
        )
    )
