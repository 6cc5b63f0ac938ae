"""The card that shows a roll. A screen asks for it, so it costs the stream's path nothing."""

from collections.abc import Iterator

from markupsafe import Markup

from games.engine import (
    Button,
    Die,
    Entry,
    Move,
    Prompt,
    Rehearsal,
    Words,
    link,
    percent,
    referee,
    view,
)
from games.engine.chronicle.entries import Reveal
from games.engine.chronicle.results import result_of
from games.engine.moves.inputs import Raw
from games.engine.state import rewinding
from sagas.screens import entries, jinja
from sagas.screens.screen import SeatScreen

LARGE_DICE = 3


@view
class Card:
    entry: str
    label: str
    odds: str
    outcome: Words
    reveal: Reveal
    dice: tuple[Die, ...]
    has_many_dice: bool
    sum: Markup
    lines: Markup
    waiting: tuple[str, ...]
    # Nothing on a screen that cannot be tapped.
    rerolls: str
    offers: Markup


def card(saga: SeatScreen, entry: Entry) -> Markup:
    """`entry` is what the seat's viewer left of it."""
    result = result_of(entry)
    if result is None or entry.undone:
        return Markup()
    is_the_tv = saga.viewer.role == "display"
    title = entries.in_words(entry.title)
    for sheet in saga.mine(saga.game.sheet):
        title = title.removeprefix(f"{sheet} · ")
    # A sum that is only its total, which is the outcome, is not worth saying twice.
    working = [result.sum] if set(result.sum) - {result.outcome} else []
    shown = Card(
        entry=entry.id,
        label=title,
        odds=_odds(saga, entry),
        outcome=result.outcome._replace(text=entries.in_words(result.outcome.text)),
        reveal="one by one" if entry.reveal and is_the_tv else entry.reveal,
        dice=result.dice,
        has_many_dice=len(result.dice) > LARGE_DICE,
        sum=entries.lines_html(working),
        lines=entries.lines_html(result.rest),
        waiting=_left_waiting(saga, entry),
        rerolls="" if is_the_tv else link("rerolls", entry.id),
        offers=rerolls(saga, entry),
    )
    return jinja.render("screen/roll_card.html", {"view": shown})


def rerolls(saga: SeatScreen, entry: Entry) -> Markup:
    """Only those that would go through."""
    offers = [one for one in entries.rerolls(saga, entry) if _would_be_allowed(saga, one)]
    return jinja.render("screen/rerolls.html", {"offers": offers})


def _would_be_allowed(saga: SeatScreen, offer: Button) -> bool:
    ways = _ways_to_fill_in(saga, offer.move, {name: [text] for name, text in offer.fixed})
    return any(referee.allows(saga.game, saga.store, saga.seat, offer.move, way) for way in ways)


def _ways_to_fill_in(saga: SeatScreen, move: Move[...], fixed: Raw) -> Iterator[Raw]:
    """Such as each die that could be chosen."""
    yield fixed
    known, missing = move.read(saga, fixed)
    for name in missing.keys() - fixed.keys():
        yield from ({**fixed, name: [text]} for text in move.inputs[name].choices(known))


def _odds(saga: SeatScreen, entry: Entry) -> str:
    """As this seat's own form would have shown them just before, so that they tell no secret."""
    is_own_first_try = entry.seat == saga.seat.id and entry.move == entry.repeats
    history = saga.store.since(entry.id) if is_own_first_try else []
    if not history or entry.move not in saga.game.moves:
        return ""
    _, rows = rewinding.rewind(saga.store, history)
    before = rewinding.Supposed(saga.store, rows, rewinding.TakenBack())
    move, inputs = saga.game.moves[entry.move], history[0][1].attempt.inputs
    forecasts = Rehearsal(saga.game, before, saga.seat, move, inputs).forecasts
    return next((percent(one.chance) for one in forecasts if one.chance is not None), "")


def _left_waiting(saga: SeatScreen, entry: Entry) -> tuple[str, ...]:
    trace = saga.store.trace(entry.id)
    left = (saga.find(Prompt, one.id) for one in (trace.reversals if trace else ()))
    own = (prompt.title for prompt in left if prompt and saga.viewer.acts_for(prompt))
    return tuple(title for title in own if title not in entry.said)
