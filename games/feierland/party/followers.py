"""Henchmen, a Rogue's contacts, reactions and morale."""

from typing import Annotated

from games.common.improvising import flesh_out, improviser_of
from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Mine,
    Play,
    State,
    Table,
    TableRow,
    Words,
    aside,
    bad,
    chance,
    good,
    move,
    odd,
    total,
)
from games.feierland.harm import adversity, graveyard
from games.feierland.model import company
from games.feierland.model.arms import Weapon
from games.feierland.model.classes import COMMON_HIT_DIE, Attribute, Calling
from games.feierland.model.fight import note_leader, place_of
from games.feierland.model.sheet import Sheet, is_ashore
from games.feierland.model.terms import Modifier, spell_out
from games.feierland.model.visibility import roll_for
from games.kit import fights

HENCHMEN_WITHOUT_CHARM = 2
HENCHMAN_RATIONS = 7
OPEN_TO_TALK = 9

Name = Annotated[str, Ask("Name, or leave it to Haint")]


class Trade(TableRow):
    weapon: str = "Cudgel"
    blunt: bool = False
    # Separated by semicolons.
    stuff: str = ""


TRADES = Table.load(__file__, "trades", Trade)


def most_henchmen(sheet: Sheet) -> int:
    return HENCHMEN_WITHOUT_CHARM + sheet.modifier(Attribute.CHA)


def contacts_left(sheet: Sheet) -> int:
    return max(0, sheet.levels[Calling.ROGUE] - sheet.contacts_used)


def morale_of(play: State, sheet: Sheet) -> int:
    leader = play.find(Sheet, sheet.owner)
    return sheet.morale + (leader.presence if leader else 0)


def reaction(score: int) -> Words:
    for highest, words in (2, bad("Attacks")), (5, bad("Hostile")), (8, odd("Uncertain")):
        if score <= highest:
            return words
    return good("Open to talk" if score <= 11 else "Friendly")


def _leads(sheet: Sheet) -> bool:
    return is_ashore(sheet) and sheet.is_adventurer


def _require_room(play: Play, leader: Sheet) -> None:
    room = len(company.with_henchmen(play, [leader])) - 1 < most_henchmen(leader)
    play.require(room, f"No more henchmen will follow {leader}.", rule="Henchmen")


def _follower(play: Play, leader: Sheet, name: str, hit_dice: int) -> Sheet:
    """HP come first, since no real dice can follow the secret roll for a name."""
    hp = play.roll("the follower's HP", f"{hit_dice}d{COMMON_HIT_DIE}").total
    name = name or improviser_of(play).name(play)
    follower = play.add(Sheet(name=name, owner=leader.id, hit_dice=hit_dice, hp=hp, max_hp=hp))
    flesh_out(play, follower)
    return follower


def add_henchman(play: Play, leader: Sheet, name: str = "") -> None:
    henchman = _follower(play, leader, name, 1)
    _, trade = play.draw(TRADES, secret=True)
    henchman.role, henchman.trade, henchman.rations = "henchman", trade.text, HENCHMAN_RATIONS
    henchman.weapons = [Weapon(name=trade.weapon, blunt=trade.blunt)]
    play.say(f"{henchman} ({henchman.trade}) follows {leader}.", aside(henchman.look))


@move("Hire a henchman", by=PLAYERS, when=_leads)
def hire_henchman(play: Play, sheet: Mine[Sheet], name: Name = "") -> None:
    _require_room(play, sheet)
    add_henchman(play, sheet, name)


@move("Recruit", by=GM, when=lambda sheet: is_ashore(sheet) and not sheet.owner)
def recruit(
    play: Play,
    sheet: Annotated[Sheet, Ask("Who")],
    leader: Annotated[Sheet, Ask("To follow", options=company.adventurers)],
) -> None:
    _require_room(play, leader)
    sheet.owner, sheet.role, sheet.rabble = leader.id, "henchman", False
    play.show(sheet, None)
    note_leader(play, sheet)
    if (place := place_of(play, sheet)) and place.side == "foes":
        fights.leave(play, sheet)
    adversity.keep_calendar(play, sheet)
    play.title = "A recruit"
    play.say(f"{sheet} now follows {leader}.", milestone=True)


@move("Call on a contact", by=PLAYERS, when=lambda sheet: _leads(sheet) and contacts_left(sheet))
def call_contact(
    play: Play,
    sheet: Mine[Sheet],
    trade: Annotated[str, Ask("What they are", help="A fence, a ferryman, a vulture.")],
    name: Name = "",
    haunt: Annotated[str, Ask("Where they live")] = "",
) -> None:
    """A friendly local specialist of your Rogue level. You get one for each such level."""
    level = sheet.levels[Calling.ROGUE]
    contact = _follower(play, sheet, name, level)
    contact.role, contact.trade = "contact", f"{trade}, of {haunt}" if haunt else trade
    contact.knack = Calling.ROGUE.attack_bonus(level)
    sheet.contacts_used += 1
    play.say(f"{sheet} turns out to know {contact} ({contact.trade}).", milestone=True)


@move("Part ways", by=PLAYERS, when=lambda sheet: sheet.shelf == "npcs" and sheet.owner)
def part_ways(play: Play, sheet: Mine[Sheet]) -> None:
    graveyard.set_free(play, sheet)
    play.title = f"{sheet} goes their own way"


@move("Reaction roll", by=PLAYERS, when=is_ashore)
def reaction_roll(
    play: Play, sheet: Annotated[Mine[Sheet], Ask("Who speaks")], modifier: Modifier = 0
) -> None:
    play.title = f"{sheet} makes an impression"
    bonus = sheet.presence + modifier
    sums = spell_out([(sheet.presence, "presence"), (modifier, "modifier")])
    talks = chance("2d6", lambda dice: dice + bonus >= OPEN_TO_TALK)
    play.foresee(f"2d6 {sums}: open to talk, or better", talks)
    roll = roll_for(play, sheet, "reaction", "2d6")
    play.say(roll, aside(f"{sums} ="), total(roll.total + bonus), reaction(roll.total + bonus))


def _has_nerves(sheet: Sheet) -> bool:
    return sheet.shelf == "npcs" and not sheet.down


@move("Morale", by=GM, when=_has_nerves)
def morale_check(play: Play, sheet: Annotated[Sheet, Ask("Whose")], modifier: Modifier = 0) -> None:
    """It breaks on 2d6 above the score, and whoever breaks is out of the fight."""
    play.title = f"{sheet}'s morale"
    score = morale_of(play, sheet) + modifier
    play.foresee(f"Holds on {score} or less", chance("2d6", lambda dice: dice <= score))
    roll = play.roll(f"morale for {sheet}", "2d6")
    knowing = [sheet.owner] if sheet.owner else GM_ONLY
    play.say(roll, aside("="), total(roll.total), aside(f"vs {score}"), to=knowing)
    play.say(bad("Breaks and runs") if roll.total > score else good("Holds"))
    if roll.total > score and place_of(play, sheet):
        fights.leave(play, sheet)
