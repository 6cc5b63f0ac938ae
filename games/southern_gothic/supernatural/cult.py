"""The Cult: its name, price, hangout and cash, and who holds which rank."""

from typing import Annotated

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Fact,
    Faction,
    Item,
    Locked,
    Open,
    Play,
    Prompt,
    Seat,
    State,
    Table,
    TableRow,
    aside,
    move,
)
from games.southern_gothic.model import dice_pool
from games.southern_gothic.model.roots import Rank
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Grace
from games.southern_gothic.town import starting_rolls, townsfolk

HIERARCHY = [Rank.LEADER, Rank.SECOND, *[Rank.OFFICER] * 2, *[Rank.MEMBER] * 4]


class CultName(TableRow):
    second: str = ""
    third: str = ""


CULT_NAMES = Table.load(__file__, "cult_name", CultName)
REQUIREMENTS = Table.load(__file__, "cult_requirement", TableRow)
HANGOUTS = Table.load(__file__, "cult_hangout", TableRow)


class Cult(Faction, kind="southern_gothic.Cult"):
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


class Roster(Fact, kind="southern_gothic.Roster"):
    """What only members know, even of a Cult that the town has heard of."""

    posts: Open[Locked[list[Post]]] = []
    wealth: Open[Annotated[int, Ask("The Cult's Wealth", low=0)]] = 0
    name_dice: Open[Locked[list[int]]] = []


class CultSummons(Prompt, kind="southern_gothic.Calling"):
    """The Anti-Christ makes the Cult's rolls."""

    def applies(self, play: Play) -> bool:
        leader = starting_rolls.anti_christ(play)
        return bool(leader and leader.id == self.owner) and not is_founded(play)


def is_founded(play: State) -> bool:
    return bool(play.find(Roster))


@move("Roll up the Cult", by=GM, when=lambda play: not (is_founded(play) or play.all(CultSummons)))
def raise_cult(play: Play) -> None:
    leader = starting_rolls.anti_christ(play)
    if leader and leader.owner and not play.is_absent(leader):
        play.keep_between(leader)
        play.title = "Your followers are gathering"
        play.add(CultSummons(owner=leader.id, title=play.title))
    else:
        _found(play, leader)


@move("Roll up your Cult", by=PLAYERS)
def answer_calling(play: Play, prompt: CultSummons) -> None:
    _found(play, play.get(Sheet, prompt.owner))


def _names(play: State) -> list[str]:
    orders = dice_pool.orders(play.table(CULT_NAMES), play.the(Roster).name_dice)
    return [f"{a.text} {b.second} {c.third}".strip() for a, b, c in filter(None, orders)]


def leads(state: State) -> bool:
    return state.is_gm or state.viewer.is_one_of(p.holder for p in state.the(Roster).posts[:1])


def _names_to_choose(play: State) -> list[str]:
    return _names(play) if leads(play) else []


@move("Rearrange the name", by=PLAYERS, when=lambda play: is_founded(play) and leads(play))
def rename_cult(play: Play, name: Annotated[str, Ask(options=_names_to_choose)]) -> None:
    """The same three dice, in any order."""
    cult = play.get(Cult)
    cult.name = name
    play.keep_between(cult.audience)
    play.title = f"The Cult is {name}"


def heed_anti_christ(play: Play, sheet: Sheet) -> None:
    """Whoever leads the Cult gives way."""
    starting_rolls.mark_anti_christ(play, sheet)
    if (roster := play.find(Roster)) and roster.posts[0].holder != sheet.id:
        install(play, roster.posts[0], sheet)
        told = roster.audience if sheet.audience is None else GM_ONLY
        play.say(f"{sheet} now leads {play.get(Cult)}.", to=told)


def _found(play: Play, leader: Sheet | None) -> None:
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
    install(play, roster.posts[0], leader)
    play.say(f"{leader} leads it.")


def install(play: Play, post: Post, sheet: Sheet) -> None:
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
    tell_members(play)


def tell_members(play: Play) -> None:
    roster, cult = play.get(Roster), play.get(Cult)
    roster.audience = [post.holder for post in roster.posts if post.holder]
    if cult.audience is not None:
        handed_to = [id for id in cult.audience if id.startswith(Seat.family)]
        cult.audience = handed_to + roster.audience
