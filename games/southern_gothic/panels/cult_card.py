"""The Cult, as far as a seat knows it."""

from games.common import editing
from games.common.editing import opener
from games.engine import Button, Named, Screen, Steps, ask, link, on_offer, panel, tap, view
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.panels.town_views import is_stand_in
from games.southern_gothic.supernatural import cult, cult_members
from games.southern_gothic.supernatural.cult import Cult, Roster


@view
class PostLine:
    rank: str
    holder: str
    fate: str
    expose: Button | None
    leave: Button | None
    roll: Button | None
    choose: Button | None


@view
class RosterView:
    wealth: int
    steps: Steps
    posts: tuple[PostLine, ...]
    buttons: tuple[Button, ...]
    is_stand_in: bool


@view
class CultCard:
    name: Named
    is_members_only: bool
    # Each with what opens its editor.
    facts: tuple[tuple[str, str, Button | None], ...]
    roster: RosterView | None


@panel("southern_gothic/cult.html")
def cult_card(saga: Screen) -> CultCard | None:
    found, roster = saga.find(Cult), saga.find(Roster)
    if found is None:
        return None
    return CultCard(
        name=Named(found.name, link("about", found)),
        is_members_only=saga.is_gm and found.audience is not None,
        facts=(
            ("To join", found.requirement, opener(saga, found, "requirement")),
            ("They meet", found.hangout, opener(saga, found, "hangout")),
        ),
        roster=_roster(saga, roster) if roster else None,
    )


def _roster(saga: Screen, roster: Roster) -> RosterView:
    lines = []
    for at, post in enumerate(roster.posts):
        holder = saga.find(Sheet, post.holder)
        unfilled = [one for one in roster.posts if one.rank is post.rank and not one.holder]
        if not post.holder and post is not unfilled[0]:
            continue
        unmet = (
            "Not met yet" if post.holder or len(unfilled) == 1 else f"{len(unfilled)} not met yet"
        )
        line = PostLine(
            rank=post.rank,
            holder=holder.name if holder else unmet,
            fate=holder.fate if holder else "",
            expose=ask(saga, cult_members.expose_cultist, sheet=holder) if holder else None,
            leave=ask(saga, cult_members.leave_cult, sheet=holder) if holder else None,
            roll=None if holder else tap(saga, cult_members.fill_post, post=at),
            choose=ask(saga, cult_members.fill_post, post=at),
        )
        lines.append(line)
    return RosterView(
        wealth=roster.wealth,
        steps=editing.steps(saga, roster, "wealth"),
        posts=tuple(lines),
        buttons=on_offer(ask(saga, cult_members.join_cult), ask(saga, cult.rename_cult)),
        is_stand_in=is_stand_in(saga, cult.CULT_NAMES),
    )
