"""What each settlement and people thinks of the posse."""

from typing import Annotated, Literal

from games.common import memories
from games.engine import (
    GM,
    Ask,
    Fact,
    Faction,
    Hidden,
    Locked,
    Open,
    Place,
    Play,
    State,
    Subject,
    bad,
    good,
    move,
    quote,
)

REGARD = {
    -3: "Hunted",
    -2: "Hated",
    -1: "Mistrusted",
    0: "Strangers",
    1: "Welcome",
    2: "Trusted",
    3: "Beloved",
}
# From this far either side of 0, standing adds or takes a die of Charm.
TELLING = 2
FIRST_SETTLEMENT = "New Bethlehem"
PEOPLES = (
    "Union settlers",
    "Company men and ranchers",
    "Cheroquois",
    "Achatache",
    "Afro Americans",
    "Eurasian immigrants",
)

Sort = Literal["settlement", "people"]


class Community(Subject, kind="frontier.Community"):
    """A settlement or a people, with an opinion of the posse."""

    family = "place"

    standing: Open[Annotated[int, Ask(low=min(REGARD), high=max(REGARD))]] = 0

    @property
    def summary(self) -> str:
        return f"Standing: {self.regard}"

    @property
    def regard(self) -> str:
        return REGARD[self.standing]

    @property
    def dice(self) -> int:
        return (self.standing >= TELLING) - (self.standing <= -TELLING)


class Settlement(Community, Place, kind="frontier.Settlement"):
    pass


class People(Community, Faction, kind="frontier.People"):
    pass


class Company(Fact, kind="frontier.Company"):
    """Whom the posse is among."""

    community: Open[Locked[str]] = ""


def among(state: State) -> Community | None:
    community = state.find(Community, state.the(Company).community)
    return community if community and community.audience is None else None


def settle_the_frontier(play: Play) -> None:
    play.keep(Company).community = play.add(Settlement(name=FIRST_SETTLEMENT)).id
    for name in PEOPLES:
        play.add(People(name=name))


@move("Add a settlement or people", by=GM, small=True)
def add_community(
    play: Play, name: str, sort: Annotated[Sort, Ask("Kind")] = "settlement", hidden: Hidden = True
) -> None:
    """The players learn of it when the posse goes there, or when you reveal its page."""
    kind = People if sort == "people" else Settlement
    play.add(kind(name=name, audience=[] if hidden else None))
    play.title = f"Word comes of {name}"


@move("Go among", by=GM)
def go_among(play: Play, community: Community | None = None) -> None:
    """Their opinion of the posse then counts on Charm checks."""
    play.keep(Company).community = community.id if community else ""
    play.title = f"The posse comes to {community}" if community else "The posse takes to the trail"
    if community:
        if community.audience is not None:
            memories.remember(play, community)
        play.show(community, None)
        play.say(f"Standing here: {community.regard}.")


@move("Change standing", by=GM)
def change_standing(
    play: Play,
    community: Community,
    by: Annotated[int, Ask(low=-6, high=6)] = 1,
    why: Annotated[str, Ask("For what")] = "",
) -> None:
    before = community.standing
    community.standing = max(min(REGARD), min(before + by, max(REGARD)))
    play.keep_between(community.audience)
    play.title = "Word gets around"
    tone = bad if community.standing < before else good
    goes = f"The posse's standing with {community} goes from {REGARD[before]} to"
    if community.standing == before:
        play.say(f"Standing with {community} stays at {community.regard}.")
    else:
        play.say(goes, tone(f"{community.regard}."), milestone=True)
    if why:
        play.say(quote(why))
