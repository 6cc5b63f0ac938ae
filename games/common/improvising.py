"""What the GM needs right now: someone, a name, a place or a twist. All of it starts hidden."""

from collections.abc import Collection
from datetime import date
from typing import Annotated, ClassVar, Literal

from games.common.voice import draw
from games.engine import (
    GM,
    GM_ONLY,
    LONGEST_LINE,
    Ask,
    Character,
    Fact,
    KitPart,
    Locked,
    Person,
    Place,
    Play,
    State,
    Subject,
    aside,
    calendar,
    move,
)

__all__ = ["Improviser", "birthday", "draw", "flesh_out"]

Detail = Literal["look", "manner", "want", "secret"]
# The key of the table that each is drawn from.
DETAILS: dict[Detail, str] = {
    "look": "looks",
    "manner": "manners",
    "want": "wants",
    "secret": "secrets",
}
Sort = Literal["someone", "name", "place", "twist"]


class Improviser(KitPart):
    """Subclass this for a game's own kind of NPC, and give one to `Game(kit=...)`."""

    # The keys of the tables that it has no use for, so that the GM is not shown them.
    unused_tables: ClassVar[Collection[str]] = ()

    def name(self, play: Play) -> str:
        """One that is taken already gets the last word of another."""
        taken = {one.name for one in (*play.party(Character), *play.newest(Character))}
        name = _line(play, "names", unlike=taken)
        if name in taken:
            first = name.rsplit(" ", 1)[0]
            rows = play.table(play.game.tables["names"]).rows
            mixed = [f"{first} {row.text.rpartition(' ')[2]}"[:LONGEST_LINE] for row in rows]
            return play.pick("Names", [one for one in mixed if one not in taken] or [name])
        return name

    def person(self, play: Play, name: str) -> Character:
        """Someone new. Haint adds them if this has not, hides them, and fills in any detail."""
        return Person(name=name)


def improviser_of(play: State) -> Improviser:
    return next(iter(play.game.using(Improviser)), Improviser())


class Improvised(Fact, kind="Improvised"):
    """Something improvised. The newest stays beside the Table until it is put away."""

    sort: Locked[Sort] = "name"
    text: Locked[str] = ""
    # The page that was made for it.
    subject: Locked[str] = ""


def flesh_out(play: Play, person: Character) -> None:
    """Roll whichever of a look, a manner, a want and a secret they lack."""
    for detail, key in DETAILS.items():
        if not getattr(person, detail):
            setattr(person, detail, _line(play, key))


def birthday(play: Play, age: int) -> date:
    """Some day on which they would be this old now."""
    latest = calendar.later(play.now, -age, "years")
    return calendar.later(latest, -play.pick("Birthday", range(364)), "days").date()


@move("Someone", by=GM, stands_alone=True)
def improvise_person(
    play: Play, name: Annotated[str, Ask(help="Leave it empty to roll one.")] = ""
) -> None:
    """With a look, a manner, a want and a secret. They are hidden until the players meet them."""
    improviser = improviser_of(play)
    person = improviser.person(play, name or improviser.name(play))
    person.audience = []
    if not person.id:
        play.add(person)
    flesh_out(play, person)
    _offer(play, "someone", person.name, person)
    _describe(play, person)


@move("A name", by=GM, stands_alone=True)
def improvise_name(play: Play) -> None:
    name = improviser_of(play).name(play)
    _offer(play, "name", name)
    play.say(name)


@move("A place", by=GM, stands_alone=True)
def improvise_place(play: Play) -> None:
    """It gets a page, which is hidden until the players come to it."""
    row = draw(play, play.game.tables["places"])
    place = play.add(Place(name=row.text[:LONGEST_LINE], notes=row.detail, audience=[]))
    _offer(play, "place", place.name, place)
    play.say(place.notes)


@move("A twist", by=GM, stands_alone=True)
def improvise_twist(play: Play) -> None:
    twist = draw(play, play.game.tables["twists"]).text
    _offer(play, "twist", twist)
    play.say(twist)


@move("Put away", by=GM, when=lambda play: play.all(Improvised, last=1))
def put_ideas_away(play: Play) -> None:
    """The people and places keep their pages."""
    play.remove_all(Improvised)
    play.keep_between(GM_ONLY)
    play.quiet = True


Npc = Annotated[Character, Ask("Who", only=lambda one: not one.owner)]


@move("Reroll a detail", by=GM, stands_alone=True)
def reroll_detail(play: Play, person: Npc, detail: Detail) -> None:
    text = _line(play, DETAILS[detail], unlike=[getattr(person, detail)])
    setattr(person, detail, text)
    play.keep_between(GM_ONLY)
    play.title = f"{person} · {detail}"
    play.say(text)


@move("Another name", by=GM, when=lambda person: person.audience == [], stands_alone=True)
def reroll_name(play: Play, person: Npc) -> None:
    before, person.name = person.name, improviser_of(play).name(play)
    play.edited(person, "name", before)
    play.keep_between(GM_ONLY)
    play.title = f"{before} is now {person}"


def _lacks_a_detail(person: Character) -> bool:
    return not all(getattr(person, detail) for detail in DETAILS)


@move("Roll the rest", by=GM, when=_lacks_a_detail, stands_alone=True)
def roll_details(play: Play, person: Npc) -> None:
    """Whichever of a look, a manner, a want and a secret they lack."""
    flesh_out(play, person)
    play.keep_between(GM_ONLY)
    play.title = person.name
    _describe(play, person)


def _line(play: Play, key: str, unlike: Collection[str] = ()) -> str:
    text: str = draw(play, play.game.tables[key], unlike=unlike).text
    return text[:LONGEST_LINE]


def _offer(play: Play, sort: Sort, text: str, page: Subject | None = None) -> None:
    play.add(Improvised(sort=sort, text=text, subject=page.id if page else "", audience=[]))
    play.keep_between(GM_ONLY)
    play.title = page.name if page else f"A {sort}"


def _describe(play: Play, person: Character) -> None:
    play.say(person.look, person.manner)
    play.say(aside("Wants:"), person.want, aside("Secret:"), person.secret)
