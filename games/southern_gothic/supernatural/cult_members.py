"""Joining the Cult, rising in it, leaving it and being found out."""

from typing import Annotated

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Mine,
    Play,
    Refusal,
    State,
    aside,
    is_living,
    move,
    odd,
)
from games.southern_gothic.model.roots import Rank
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Grace
from games.southern_gothic.supernatural.cult import (
    Cult,
    Post,
    Roster,
    install,
    is_founded,
    tell_members,
)
from games.southern_gothic.town import starting_rolls, townsfolk

MOST_MEMBERS = 60


def _could_join(sheet: Sheet) -> bool:
    return is_living(sheet) and not sheet.extra


WHO = Ask("Who", options=townsfolk.everyone, suggests=True, only=_could_join)


def _likeliest_recruit(play: State) -> Sheet | None:
    outsiders = (one for one in townsfolk.everyone(play) if not one.roots.cult_rank)
    fallen = (one for one in outsiders if _could_join(one) and one.grace is not Grace.PROTESTANT)
    return next(fallen, None)


@move("Recruit", by=GM, when=is_founded)
def join_cult(play: Play, sheet: Annotated[Sheet, WHO, Ask(initial=_likeliest_recruit)]) -> None:
    """They start as a Regular Member."""
    roster = play.get(Roster)
    if sheet.roots.cult_rank:
        raise Refusal(f"{sheet} belongs already.", field="sheet")
    if len(roster.posts) >= MOST_MEMBERS:
        raise Refusal(f"The Cult is full, at {MOST_MEMBERS}.")
    play.foresee(f"The price: {play.get(Cult).requirement}")
    _require_a_fall_from_grace(play, sheet)
    roster.posts.append(Post())
    _appoint(play, roster.posts[-1], sheet)
    play.say(aside(f"The price: {play.get(Cult).requirement}"))


def _posts(play: State) -> dict[int, str]:
    return {at: post.rank for at, post in enumerate(play.the(Roster).posts)}


@move("Fill the post", by=GM, when=is_founded)
def fill_post(
    play: Play,
    post: Annotated[int, Ask(options=_posts)],
    sheet: Annotated[Sheet | None, WHO] = None,
) -> None:
    """With nobody chosen, a new townsperson turns out to have held it all along."""
    chosen, due = play.get(Roster).posts[post], starting_rolls.anti_christ(play)
    rightful = not due or (chosen.rank is Rank.LEADER) == (sheet is due)
    play.require(rightful, "The Anti-Christ leads the Cult.", rule="The Cult")
    if sheet and sheet.owner and not sheet.roots.cult_rank:
        _require_a_fall_from_grace(play, sheet)
    _appoint(play, chosen, sheet or townsfolk.make_one(play))


@move("Leave the Cult", by=PLAYERS, when=lambda sheet: sheet.roots.cult_rank)
def leave_cult(play: Play, sheet: Mine[Sheet]) -> None:
    """The others will hear of it."""
    roster = play.get(Roster)
    play.keep_between(roster.audience if sheet.audience is None else GM_ONLY)
    play.title = f"{sheet} leaves the Cult"
    strike_off(play, sheet)


def strike_off(play: Play, sheet: Sheet) -> None:
    for post in play.get(Roster).posts:
        if post.holder == sheet.id:
            post.holder = ""
    sheet.roots.cult_rank, sheet.roots.known_cultist = None, False
    tell_members(play)


@move(
    "Let it be known",
    by=PLAYERS,
    when=lambda sheet: sheet.roots.cult_rank and not sheet.roots.known_cultist,
)
def expose_cultist(play: Play, sheet: Mine[Sheet]) -> None:
    """Everyone learns that the Cult exists, and of this one member."""
    cult = play.get(Cult)
    sheet.roots.known_cultist = True
    if sheet.audience is None:
        cult.audience = None
    play.title = f"{sheet} is found out"
    play.say(f"{sheet} belongs to {cult}, as", odd(f"{sheet.roots.cult_rank}."), milestone=True)


def _require_a_fall_from_grace(play: Play, sheet: Sheet) -> None:
    play.require(sheet.grace is not Grace.PROTESTANT, "No Protestant may join.", rule="The Cult")


def _appoint(play: Play, post: Post, sheet: Sheet) -> None:
    install(play, post, sheet)
    play.keep_between(play.get(Roster).audience if sheet.audience is None else GM_ONLY)
    play.title = f"{sheet}: {post.rank} of {play.get(Cult)}"
