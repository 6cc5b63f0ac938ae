"""Which scenes of a long note are drawn. Each of the rest is a link that draws it."""

from collections.abc import Container, Iterator

from games.common.plans import Section

MOST_DRAWN = 40
# Of those, so many come before the next scene to be played.
BEHIND = 10


def drawn(whole: Section, ticked: Container[str], opened: Section | None) -> set[int]:
    """The `start` of each. A scene is drawn for the sake of any inside it, too."""
    scenes = list(_within(whole))
    up_next = _next(whole, ticked)
    at = next((at for at, one in enumerate(scenes) if one is up_next), len(scenes))
    first = max(0, min(at - BEHIND, len(scenes) - MOST_DRAWN))
    wanted = {one.start for one in scenes[first : first + MOST_DRAWN]}
    wanted |= {opened.start} if opened else set()
    for scene in reversed(scenes):
        if any(inner.start in wanted for inner in scene.scenes):
            wanted.add(scene.start)
    return wanted


def holding(whole: Section, token: str) -> Section | None:
    """The scene that has this token, whose number is as an address gave it."""
    if not (token.isascii() and token.isdecimal() and len(token) < 10):
        return None
    return next((one for one in reversed(list(_within(whole))) if one.start <= int(token)), None)


def to_come(section: Section, ticked: Container[str]) -> Section | None:
    """The first of its own scenes that is not done."""
    return next((one for one in section.scenes if one.key not in ticked), None)


def _next(section: Section, ticked: Container[str]) -> Section | None:
    scene = to_come(section, ticked)
    return scene and (_next(scene, ticked) or scene)


def _within(section: Section) -> Iterator[Section]:
    for scene in section.scenes:
        yield scene
        yield from _within(scene)
