"""The Cult: its name, price, hangout and cash, and who holds which rank."""

from pathlib import Path
from typing import Annotated

from games.asking import Ask, Locked, Mine
from games.chronicle import aside, odd
from games.documents import Item, Open
from games.moves import GM, PLAYERS, move
from games.play import GM_ONLY, Play
from games.records import Fact, Faction, Prompt
from games.refusals import Refusal
from games.southern_gothic import birthright, three_dice, townsfolk
from games.southern_gothic.roots import Rank
from games.southern_gothic.sheet import Grace, Sheet, is_living
from games.state import State
from games.tables import Table, TableRow

HIERARCHY = [Rank.LEADER, Rank.SECOND, *[Rank.OFFICER] * 2, *[Rank.MEMBER] * 4]
MOST_MEMBERS = 60


class CultName(TableRow):
    second: str = ""
    third: str = ""


TABLES = Path(__file__).parent / "tables"
CULT_NAMES = Table.load(TABLES / "cult_name.toml", CultName)
REQUIREMENTS = Table.load(TABLES / "cult_requirement.toml", TableRow)
HANGOUTS = Table.load(TABLES / "cult_hangout.toml", TableRow)


class Cult(Faction):
    """Known to its members, until God reveals it."""

    requirement: Open[Annotated[str, Ask("Price of joining")]] = ""
    hangout: Open[str] = ""

    @property
    def summary(self) -> str:
        return "The Cult"


class Post(Item):
    rank: Rank = Rank.MEMBER
    # Empty until that member is needed.
    holder: str = ""


class Roster(Fact):
    """What only members know, even of a Cult that the town has heard of."""

    posts: Open[Locked[list[Post]]] = []
    wealth: Open[Annotated[int, Ask("The Cult's Wealth", low=0)]] = 0
    name_dice: Open[Locked[list[int]]] = []


class Calling(Prompt):
    """The Anti-Christ makes the Cult's rolls."""


def _is_founded(play: State) -> bool:
    return bool(play.find(Roster))


def _could_join(sheet: Sheet) -> bool:
    return is_living(sheet) and not sheet.extra


def _anyone(play: State) -> list[Sheet]:
    return [*play.party(Sheet), *townsfolk.listed(play)]


@move("Roll up the Cult", by=GM, when=lambda play: not (_is_founded(play) or play.all(Calling)))
def raise_cult(play: Play) -> None:
    leader = birthright.anti_christ(play)
    if leader and leader.owner and not play.is_absent(leader):
        play.keep_between(leader)
        play.title = "Your followers are gathering"
        play.add(Calling(owner=leader.id, title=play.title))
    else:
        _found(play, leader)


@move("Roll up your Cult", by=PLAYERS)
def answer_calling(play: Play, prompt: Calling) -> None:
    _found(play, play.get(Sheet, prompt.owner))


def _names(play: State) -> list[str]:
    orders = three_dice.orders(play.table(CULT_NAMES), play.the(Roster).name_dice)
    return [f"{a.text} {b.second} {c.third}".strip() for a, b, c in filter(None, orders)]


def leads(state: State) -> bool:
    return state.is_gm or state.viewer.is_one_of(p.holder for p in state.the(Roster).posts[:1])


def _names_to_choose(play: State) -> list[str]:
    return _names(play) if leads(play) else []


@move("Rearrange the name", by=PLAYERS, when=lambda play: _is_founded(play) and leads(play))
def rename_cult(play: Play, name: Annotated[str, Ask(options=_names_to_choose)]) -> None:
    """The same three dice, in any order."""
    cult = play.get(Cult)
    cult.name = name
    play.keep_between(cult.audience)
    play.title = f"The Cult is {name}"


@move("Recruit", by=GM, when=_is_founded)
def join_cult(
    play: Play, sheet: Annotated[Sheet, Ask("Who", options=_anyone, only=_could_join)]
) -> None:
    """They start as a Regular Member."""
    roster = play.get(Roster)
    if sheet.roots.cult_rank:
        raise Refusal(f"{sheet} belongs already.", field="sheet")
    if len(roster.posts) >= MOST_MEMBERS:
        raise Refusal(f"The Cult is full, at {MOST_MEMBERS}.")
    play.foresee(f"The price: {play.get(Cult).requirement}")
    play.require(sheet.grace is not Grace.PROTESTANT, "No Protestant may join.", rule="The Cult")
    roster.posts.append(Post())
    _appoint(play, roster.posts[-1], sheet)
    play.say(aside(f"The price: {play.get(Cult).requirement}"))


def _posts(play: State) -> dict[int, str]:
    return {at: post.rank for at, post in enumerate(play.the(Roster).posts)}


@move("Fill the post", by=GM, when=_is_founded)
def fill_post(
    play: Play,
    post: Annotated[int, Ask(options=_posts)],
    sheet: Annotated[Sheet | None, Ask("Who", options=_anyone, only=_could_join)] = None,
) -> None:
    """With nobody chosen, a new townsperson turns out to have held it all along."""
    chosen, due = play.get(Roster).posts[post], birthright.anti_christ(play)
    if due and (chosen.rank is Rank.LEADER) != (sheet is due):
        play.require(False, "The Anti-Christ leads the Cult.", rule="The Cult")
    if sheet and sheet.owner and not sheet.roots.cult_rank:
        play.require(
            sheet.grace is not Grace.PROTESTANT, "No Protestant may join.", rule="The Cult"
        )
    _appoint(play, chosen, sheet or townsfolk.make_one(play))


@move("Leave the Cult", by=PLAYERS, when=lambda sheet: sheet.roots.cult_rank)
def leave_cult(play: Play, sheet: Mine[Sheet]) -> None:
    """The others will hear of it."""
    roster = play.get(Roster)
    play.keep_between(roster.audience)
    play.title = f"{sheet} leaves the Cult"
    for post in roster.posts:
        if post.holder == sheet.id:
            post.holder = ""
    sheet.roots.cult_rank, sheet.roots.known_cultist = None, False
    _tell_members(play)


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


def heed_anti_christ(play: Play, sheet: Sheet) -> None:
    """Whoever leads the Cult gives way."""
    birthright.mark_anti_christ(play, sheet)
    if (roster := play.find(Roster)) and roster.posts[0].holder != sheet.id:
        _seat(play, roster.posts[0], sheet)
        play.say(f"{sheet} now leads {play.get(Cult)}.", to=roster.audience)


def _found(play: Play, leader: Sheet | None) -> None:
    if _is_founded(play):
        raise Refusal("There is a Cult already.")
    play.keep_between(leader or GM_ONLY)
    rolls = [play.draw(CULT_NAMES)[0] for _ in range(3)]
    roster = play.begin(Roster(name_dice=[roll.total for roll in rolls]))
    cult = play.begin(Cult(name=_names(play)[0], audience=[]))
    play.title = cult.name
    play.say(*rolls, cult.name)
    roll, row = play.draw(REQUIREMENTS)
    cult.requirement = row.text
    play.say(roll, aside("To join"), row.text)
    roll, row = play.draw(HANGOUTS)
    cult.hangout = row.text
    play.say(roll, aside("They meet"), row.text)
    roll = play.roll("The Cult's Wealth", "d10+10")
    roster.wealth, roster.posts = roll.total, [Post(rank=rank) for rank in HIERARCHY]
    play.say(roll, aside("+10 ="), f"{roll.total} Wealth")
    leader = leader or townsfolk.make_one(play)
    _seat(play, roster.posts[0], leader)
    play.say(f"{leader} leads it.")


def _appoint(play: Play, post: Post, sheet: Sheet) -> None:
    _seat(play, post, sheet)
    play.keep_between(play.get(Roster).audience if sheet.audience is None else GM_ONLY)
    play.title = f"{sheet}: {post.rank} of {play.get(Cult)}"


def _seat(play: Play, post: Post, sheet: Sheet) -> None:
    """Whoever held the post takes the newcomer's old one, or else falls to Regular Member."""
    roster, ousted = play.get(Roster), play.find(Sheet, post.holder)
    old = next((one for one in roster.posts if one.holder == sheet.id), None)
    if ousted and not old:
        roster.posts.append(old := Post())
    if old:
        old.holder = post.holder
        if ousted:
            ousted.roots.cult_rank = old.rank
    post.holder, sheet.roots.cult_rank = sheet.id, post.rank
    if sheet.is_npc and sheet.grace is Grace.PROTESTANT:
        sheet.grace = Grace.LAPSED
    _tell_members(play)


def _tell_members(play: Play) -> None:
    roster, cult = play.get(Roster), play.get(Cult)
    roster.audience = [post.holder for post in roster.posts if post.holder]
    if cult.audience is not None:
        cult.audience = list(roster.audience)
