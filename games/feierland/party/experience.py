"""Every way of earning XP."""

from enum import StrEnum
from typing import Annotated

from games.engine import GM, Ask, Locked, Open, Place, Play, State, good, move
from games.feierland.model import company
from games.feierland.model.company import Adventurers
from games.feierland.model.purse import add_coins
from games.feierland.model.sheet import HitDice, Sheet
from games.feierland.party import levels

WELL_ARMOURED = 18
MAGIC_SHARE = 5

Amount = Annotated[int, Ask(low=1, high=10_000_000)]


class Deed(StrEnum):
    TERRIBLE_PLAN = "A terrible plan"
    CUNNING_PLAN = "A cunning plan"
    TEAMWORK = "Teamwork"
    RUMOUR = "A new plot or rumour"
    REPORT = "A session report"


class ThingOfInterest(Place, kind="feierland.ThingOfInterest"):
    visitors: Open[Locked[list[str]]] = []

    @property
    def summary(self) -> str:
        return "A Thing of Interest"

    def is_known_to(self, party: list[Sheet]) -> bool:
        return 2 * sum(sheet.id in self.visitors for sheet in party) >= max(1, len(party))


def foe_xp(hit_dice: int, ac: int, abilities: int) -> int:
    return 10 * (hit_dice + (ac >= WELL_ARMOURED) + abilities) ** 2


def worth(foe: Sheet) -> int:
    return foe_xp(foe.level, foe.ac - foe.ac_from_conditions, len(foe.abilities))


def grant(play: Play, sheet: Sheet, xp: int) -> None:
    was_ready = levels.has_earned_a_level(sheet)
    sheet.xp += xp
    if levels.has_earned_a_level(sheet) and not was_ready:
        play.say(good(f"{sheet} has earned a level."))


def share(play: Play, xp: int, sheets: list[Sheet], reason: str) -> None:
    each = xp // len(sheets)
    play.foresee(f"{xp:,} XP, {each:,} each.")
    play.say(good(f"{xp:,} XP"), f"{reason}: {each:,} each to {', '.join(map(str, sheets))}.")
    for sheet in sheets:
        grant(play, sheet, each)


@move("Reward a deed", by=GM)
def reward_deed(
    play: Play,
    sheets: Adventurers,
    deed: Deed,
    rate: Annotated[int, Ask("XP a level", low=10, high=100, step=10)] = 100,
) -> None:
    play.title = deed
    for sheet in sheets:
        play.foresee(f"{sheet}: {rate * sheet.level} XP")
        play.say(sheet.name, good(f"+{rate * sheet.level} XP"))
        grant(play, sheet, rate * sheet.level)


@move("Treasure brought home", by=GM)
def reward_treasure(
    play: Play,
    sheets: Adventurers,
    value: Annotated[Amount, Ask("Worth in coins")] = 100,
    magical: Annotated[bool, Ask("Magic treasure, for a fifth of the XP")] = False,
    sold: Annotated[bool, Ask("Share out the coins too")] = True,
) -> None:
    """It counts once it reaches civilisation."""
    play.title = "Treasure"
    play.say(f"The party brings home treasure worth {value:,} coins.", milestone=True)
    share(play, value // MAGIC_SHARE if magical else value, sheets, "for treasure")
    if sold:
        play.say(f"Each pockets {value // len(sheets):,} coins.")
        for sheet in sheets:
            add_coins(play, sheet, value // len(sheets), "A share of treasure")


@move("Foes outwitted", by=GM)
def reward_foes(
    play: Play,
    sheets: Adventurers,
    hit_dice: HitDice = 1,
    count: Annotated[int, Ask("How many", low=1, high=100)] = 1,
    abilities: Annotated[int, Ask("Special abilities", low=0, high=10)] = 0,
    armoured: Annotated[bool, Ask("AC 18 or more")] = False,
) -> None:
    """For foes who were recruited, bargained with or subverted without a fight."""
    play.title = "Foes are dealt with"
    share(play, count * foe_xp(hit_dice, WELL_ARMOURED * armoured, abilities), sheets, "for foes")


@move("Find a Thing of Interest", by=GM)
def discover(
    play: Play,
    name: Annotated[str, Ask("What they found")],
    sheets: Adventurers,
    xp: Annotated[int, Ask("XP each", low=0, high=100_000)] = 100,
) -> None:
    play.title = "A Thing of Interest"
    share(play, xp * len(sheets), sheets, "for getting there first")
    play.add(ThingOfInterest(name=name, visitors=[sheet.id for sheet in sheets]))
    play.say(f"The party is the first to find {name}.", milestone=True)


def _visit(play: Play, thing: ThingOfInterest, title: str) -> None:
    thing.visitors = list(dict.fromkeys([*thing.visitors, *(s.id for s in company.present(play))]))
    play.title = title


@move("Visit", by=GM)
def visit(play: Play, thing: ThingOfInterest) -> None:
    """Everyone here now counts as having been."""
    _visit(play, thing, f"The party reaches {thing}")


def may_start_at(play: State, thing: ThingOfInterest) -> bool:
    return thing.is_known_to(company.present(play))


@move("Start here", by=GM)
def start_at(play: Play, thing: ThingOfInterest) -> None:
    play.require(may_start_at(play, thing), "Under half the party has been.", rule="Exploration")
    _visit(play, thing, f"The session starts at {thing}")
