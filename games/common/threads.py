"""Open threads: the questions that a Saga has not answered yet."""

from typing import Annotated

from games.engine import GM, GM_ONLY, Ask, Fact, Hidden, Open, Play, Refusal, move

MOST_THREADS = 100


class Thread(Fact, kind="OpenThread"):
    name: Open[Annotated[str, Ask("What is still open", low=1)]]


@move("Add an open thread", by=GM, stands_alone=True)
def open_thread(
    play: Play, name: Annotated[str, Ask("What is still open")], secret: Hidden = True
) -> None:
    """It stays beside the Table until you close it. One that the players know is in Previously."""
    if len(play.all(Thread)) >= MOST_THREADS:
        raise Refusal(f"A Saga holds {MOST_THREADS} open threads at most. Close one first.")
    play.keep_between(GM_ONLY if secret else None)
    play.add(Thread(name=name, audience=play.audience))
    play.title = "Still open"
    play.say(name)


@move("Tell the players", by=GM, when=lambda thread: thread.audience is not None)
def reveal_thread(play: Play, thread: Thread) -> None:
    play.show(thread, None)
    play.title = "Still open"
    play.say(thread.name)


@move("Close a thread", by=GM)
def close_thread(play: Play, thread: Thread) -> None:
    play.remove(thread)
    play.keep_between(thread.audience)
    play.title = "Settled"
    play.say(thread.name)
