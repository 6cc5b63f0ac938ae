"""Progress clocks: a threat or a project that fills a segment at a time."""

from typing import Annotated

from games.engine import GM, GM_ONLY, Ask, Fact, Hidden, Open, Play, move, odd

Segments = Annotated[int, Ask(low=2, high=12)]


class ProgressClock(Fact, kind="ProgressClock"):
    name: Open[Annotated[str, Ask(low=1)]]
    segments: Open[Segments] = 6
    filled: Open[Annotated[int, Ask(low=0, high=12)]] = 0


@move("Start a progress clock", by=GM)
def start_progress(
    play: Play,
    name: Annotated[str, Ask("What happens when it fills")],
    segments: Segments = 6,
    secret: Hidden = False,
) -> None:
    play.keep_between(GM_ONLY if secret else None)
    play.add(ProgressClock(name=name, segments=segments, audience=play.audience))
    play.title = name
    play.say(f"A clock of {segments} segments starts.")


@move("Tick", by=GM)
def tick_progress(
    play: Play, clock: ProgressClock, by: Annotated[int, Ask(low=-12, high=12)] = 1
) -> None:
    clock.filled = max(0, min(clock.segments, clock.filled + by))
    play.keep_between(clock.audience)
    play.title = clock.name
    if clock.filled == clock.segments:
        play.say(odd("The clock is full:"), clock.name, milestone=True)
    else:
        play.say(f"{clock.filled} of {clock.segments}")


@move("Put a progress clock away", by=GM)
def end_progress(play: Play, clock: ProgressClock) -> None:
    play.remove(clock)
    play.keep_between(clock.audience)
    play.title = clock.name
    play.say("The clock is put away.")
