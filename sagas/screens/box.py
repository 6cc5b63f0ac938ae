"""The chronicle's box: how it reads what is being typed, before that is sent."""

from games.common import rolls, saved_rolls, talk
from games.engine import Button, Refusal, Screen, Slot, ask, link, panel, ui, view


@view
class Box:
    send: str
    read: str
    # What the choice that keeps an entry from the others is called.
    secret: str
    whisper: Button | None


def box(saga: Screen) -> Box | None:
    if not rolls.say.offered(saga, {}):
        return None
    return Box(
        send=link("moves", rolls.say.name),
        read=link("reading"),
        secret="Only me" if saga.is_gm else f"To {saga.wording.gm}",
        whisper=ask(saga, talk.whisper),
    )


@view
class AsRead:
    readings: tuple[rolls.RollPreview, ...] = ()
    problem: str = ""
    save: Button | None = None
    # For an empty box.
    saved: Slot | None = None


@panel("screen/reading.html")
def reading(saga: Screen, name: str, text: str) -> AsRead:
    if not text.strip():
        return AsRead(saved=own_buttons())
    try:
        readings = rolls.readings(saga, text)
        is_a_roll = all(not isinstance(part, str) for part in rolls.read(saga, text))
    except Refusal as refusal:
        return AsRead(problem=refusal.reason)
    save = ask(saga, saved_rolls.save_roll, "Save as a button", preset={"text": text})
    return AsRead(tuple(readings), save=save if is_a_roll else None)


@ui.panel
def own_buttons(saga: Screen) -> ui.Content:
    return saved_rolls.buttons(saga)
