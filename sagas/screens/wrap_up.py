"""The GM's page for wrapping up a session."""

from games.common import plans, recaps, sessions, threads
from games.common.recap_drafts import Sentence
from games.common.recaps import PrivatePart
from games.common.sessions import Session
from games.common.threads import Thread
from games.engine import (
    Button,
    Notes,
    Prompt,
    Screen,
    Seat,
    State,
    ask,
    form,
    link,
    notes,
    tap,
    ui,
    view,
)
from sagas.screens.entries import in_words
from sagas.screens.tabs import shared


def session_button(saga: Screen) -> ui.Content:
    """For the top of the GM's screen."""
    if saga.session and not sessions.current(saga).wrapped:
        return ui.go("Wrap up", link("wrap-up"))
    return ui.primary(_start(saga))


def _start(saga: Screen) -> Button | None:
    return ask(saga, sessions.start_session, f"Start {saga.wording.session} {saga.session + 1}")


@shared("wrap-up", "Wrap up", gm_only=True, listed=False, under="story")
@ui.panel
def wrap_up(saga: Screen) -> ui.Content:
    session = saga.subject if isinstance(saga.subject, Session) else sessions.current(saga)
    is_current = session.number == saga.session
    return (
        ui.heading(f"Wrap up {session.name}", "The draft holds only what every player knows."),
        ui.columns(
            ui.stack(_what_happened(saga, session), _as_it_reads(saga, session)),
            ui.stack(
                is_current and _still_open(saga),
                _private_parts(saga, session),
                is_current and _publishing(saga),
            ),
        ),
    )


@view
class RecapLine:
    words: Notes | None
    name: str
    is_in: bool
    tick: Button | None
    reword: Button | None


def _what_happened(saga: Screen, session: Session) -> ui.Content:
    lines = tuple(_line(saga, session, one) for one in recaps.draft(saga, session))
    if lines:
        title = "Since you wrote it" if session.recap else "What happened"
        return ui.card(title, ui.drawing("evening/draft.html", lines))
    return not session.recap and ui.empty(
        "Nothing stands out yet. Pin any entry of the chronicle, or write the recap yourself."
    )


def _line(saga: Screen, session: Session, sentence: Sentence) -> RecapLine:
    is_in, which = recaps.is_in(session, sentence), {"session": session, "key": sentence.key}
    return RecapLine(
        words=notes(saga, str(sentence)),
        name=plans.in_words(str(sentence)),
        is_in=is_in,
        tick=tap(saga, recaps.tick_sentence, keep=not is_in, **which),
        reword=ask(saga, recaps.reword_sentence, **which),
    )


def _as_it_reads(saga: Screen, session: Session) -> ui.Content:
    return ui.card(
        "As the players read it",
        notes(saga, recaps.recap(saga, session), session),
        ui.row(
            tap(saga, recaps.rewrite_recap, session=session),
            ui.quiet(tap(saga, recaps.redraft_recap, session=session)),
        ),
    )


def _still_open(saga: Screen) -> ui.Content:
    listed = (
        ui.item(
            ui.span(in_words(thread.name)),
            thread.audience is not None and ui.tag(saga.wording.gm_only, "odd"),
            side=ui.about(
                in_words(thread.name),
                tap(saga, threads.reveal_thread, thread=thread),
                tap(saga, threads.close_thread, "Close", thread=thread),
                css="link",
            ),
        )
        for thread in saga.all(Thread)
    )
    return ui.card(
        "Still open",
        ui.items(listed, empty="Add the questions that you want them to go home with."),
        ui.row(ask(saga, threads.open_thread, preset={"secret": False})),
    )


def _private_parts(saga: Screen, session: Session) -> ui.Content:
    listed = [_private_part(saga, session, seat) for seat in saga.players]
    return listed and ui.card("Just for each player", ui.items(listed))


def _private_part(saga: Screen, session: Session, seat: Seat) -> ui.Content:
    theirs = recaps.private_part(State(saga.game, saga.store, seat), session)
    words = "Edit" if saga.find(PrivatePart, PrivatePart.id_for(session, seat)) else "Write"
    write = ask(saga, recaps.write_private_part, words, session=session, seat=seat)
    return ui.item(seat.name, note=notes(saga, theirs), side=write)


def _publishing(saga: Screen) -> ui.Content:
    lapsing = [prompt.title for prompt in saga.all(Prompt) if prompt.lapses]
    return ui.card(
        "End the session",
        lapsing and ui.text(f"This dismisses: {'; '.join(dict.fromkeys(lapsing))}", tone="hint"),
        form(saga, recaps.publish_recap),
        ui.row(ui.quiet(_start(saga))),
        tone="accent",
    )
