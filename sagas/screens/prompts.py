"""What waits for this seat. A player gets the first few as forms, the GM a line for each."""

from collections.abc import Iterator

from games.common import handouts, talk, timekeeping
from games.engine import (
    Button,
    Form,
    Jump,
    KitPart,
    Prompt,
    Record,
    Subject,
    answers,
    ask,
    calendar,
    form,
    in_a_list,
    link,
    on_offer,
    panel,
    tap,
    view,
)
from sagas.screens.screen import SeatScreen

MOST_SHOWN = 8
MOST_OPEN = 2


@view
class Waiting:
    id: str
    title: str
    whose: str
    form: Form | None
    buttons: tuple[Button, ...]
    dismiss: Button | None


@view
class Prompts:
    # Those in one group ask the same of different people.
    groups: tuple[tuple[Waiting, ...], ...]
    # The GM's are mostly other people's, and so are not announced.
    are_own: bool
    more: int
    all_of_them: str
    jump_to: str
    jump_buttons: tuple[Button, ...]


@panel("screen/prompts.html")
def prompts(saga: SeatScreen) -> Prompts:
    mine = [p for p in saga.all(Prompt) if saga.viewer.acts_for(p) and not _is_on_the_tab(saga, p)]
    unread = [one for one in mine if isinstance(one, handouts.Handout) and saga.is_gm]
    mine = [one for one in mine if not (isinstance(one, handouts.Handout) and saga.is_gm)]
    # The GM's own come first, then what time waits for.
    mine.sort(key=lambda prompt: (bool(prompt.owner), not prompt.holds_time))
    shown = mine if "waiting" in saga.query else mine[:MOST_SHOWN]
    jump = saga.find(Jump) if saga.is_gm else None
    asked = (
        _waiting(saga, prompt, is_open=not saga.is_gm and at < MOST_OPEN)
        for at, prompt in enumerate(shown)
    )
    return Prompts(
        groups=_grouped([*asked, *_handed_out(saga, unread)]),
        are_own=not saga.is_gm,
        more=len(mine) - len(shown),
        all_of_them=link(*saga.address, waiting="all") if len(mine) > len(shown) else "",
        jump_to=calendar.spell_from(saga.now, jump.target) if jump else "",
        jump_buttons=on_offer(tap(saga, timekeeping.resume_jump), tap(saga, timekeeping.stop_jump)),
    )


def _grouped(lines: list[Waiting]) -> tuple[tuple[Waiting, ...], ...]:
    groups: dict[str, list[Waiting]] = {}
    for line in lines:
        is_shareable = line.whose and line.dismiss and line.buttons
        groups.setdefault(line.title if is_shareable else line.id, []).append(line)
    return tuple(map(tuple, groups.values()))


def _is_on_the_tab(saga: SeatScreen, prompt: Prompt) -> bool:
    if isinstance(prompt, handouts.Handout):
        return saga.address == ("view", prompt.subject)
    return any(part.shows(saga, saga.tab.name, prompt) for part in saga.game.using(KitPart))


def _handed_out(saga: SeatScreen, unread: list[handouts.Handout]) -> Iterator[Waiting]:
    """One line for each page, however many phones it is still open on."""
    for subject in [*dict.fromkeys(one.subject for one in unread)][:MOST_SHOWN]:
        copies = [one for one in unread if one.subject == subject]
        readers = filter(None, (saga.find(Record, one.owner) for one in copies))
        page = saga.find(Subject, subject)
        put_away = tap(saga, handouts.put_handout_away, subject=page) if page else None
        whose = in_a_list([str(one) for one in readers])
        yield Waiting(f"unread-{subject}", copies[0].title, whose, None, (), put_away)


def _waiting(saga: SeatScreen, prompt: Prompt, *, is_open: bool) -> Waiting:
    ways = [(move, {name: prompt}) for move, name in answers(saga.game, type(prompt))]
    first = form(saga, ways[0][0], **ways[0][1]) if is_open and ways else None
    at_once = saga.is_gm or is_open
    buttons = [
        (tap if at_once and len(move.inputs) == 1 else ask)(saga, move, **inputs)
        for move, inputs in ways[is_open:]
    ]
    owner = saga.find(Record, prompt.owner)
    is_plain = owner is None or owner.id == saga.seat.id
    is_plain |= not saga.is_gm and len(saga.mine(saga.game.sheet)) < 2
    dismiss = tap(saga, talk.dismiss, prompt=prompt)
    whose = "" if is_plain else str(owner)
    return Waiting(prompt.id, prompt.title, whose, first, on_offer(*buttons), dismiss)
