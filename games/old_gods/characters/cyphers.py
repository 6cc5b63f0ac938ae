"""Cyphers: handing them out, carrying them, and what each does."""

from typing import Annotated

from games.engine import (
    GM,
    GM_ONLY,
    PLAYERS,
    Ask,
    Mine,
    Notation,
    Play,
    Prose,
    Refusal,
    Table,
    TableRow,
    aside,
    calendar,
    good,
    is_living,
    move,
    odd,
    one_of,
    quote,
    total,
)
from games.kit import companions, the_party
from games.old_gods.health import recovery
from games.old_gods.model import actions
from games.old_gods.model.belongings import TOP_LEVEL, Cypher, Minutes, Power
from games.old_gods.model.creatures import Creature, defeat
from games.old_gods.model.fight import Foe
from games.old_gods.model.sheet import Sheet
from games.old_gods.model.workings import Working
from games.old_gods.rolls import roller

SPIRIT_LEVEL = 2
HEX_DAMAGE = 2


class Recipe(TableRow):
    level: str = "1d6"
    effect: str = ""
    power: Power = "story"
    minutes: int = 0
    minutes_a_level: int = 0

    def at_level(self, level: int) -> Cypher:
        level = max(1, min(level, TOP_LEVEL))
        minutes = max(0, self.minutes + self.minutes_a_level * level)
        return Cypher(
            name=self.text, level=level, text=self.effect, power=self.power, minutes=minutes
        )


CYPHERS = Table.load(__file__, "cyphers", Recipe)


To = Annotated[Sheet, Ask("To", options=the_party)]
TO_HEAL = Ask(when=lambda cypher: cypher.power == "heal")
Unidentified = Annotated[bool, Ask("They do not know what it is")]


@move("Hand out a cypher", by=GM, when=is_living)
def hand_out(
    play: Play,
    sheet: To,
    name: Annotated[str | None, Ask("Which", "With none, it is drawn."), one_of(CYPHERS)] = None,
    unidentified: Unidentified = False,
) -> None:
    _require_room(play, sheet)
    recipe = play.table(CYPHERS).named(name or "") or play.draw(CYPHERS, secret=True)[1]
    _find(play, sheet, recipe, unidentified=unidentified)


@move("Make your own cypher", by=GM, when=is_living)
def invent_cypher(
    play: Play,
    sheet: To,
    name: str,
    level: Annotated[Notation, Ask(help="A number, or dice such as 1d6+2.")] = "1d6",
    effect: Prose = "",
    minutes: Annotated[Minutes, Ask("Minutes that it lasts")] = 0,
    unidentified: Unidentified = False,
) -> None:
    _require_room(play, sheet)
    recipe = Recipe(text=name, level=level, effect=effect, minutes=minutes)
    _find(play, sheet, recipe, unidentified=unidentified)


@move("Identify", by=GM, when=lambda cypher: not cypher.identified)
def identify(play: Play, sheet: Sheet, cypher: Cypher) -> None:
    cypher.identified = True
    play.title = f"{sheet} learns what they carry"
    play.say(f"{cypher}, level {cypher.level}")


@move("Give", by=PLAYERS, small=True)
def pass_cypher(
    play: Play, sheet: Mine[Sheet], cypher: Cypher, to: Annotated[Sheet, Ask(options=companions)]
) -> None:
    _require_room(play, to)
    sheet.cyphers.remove(cypher)
    to.cyphers.append(cypher)
    play.title = f"{sheet} gives {to} a cypher"
    play.say(str(cypher))


@move("Use", by=PLAYERS, when=is_living)
def use_cypher(
    play: Play,
    sheet: Mine[Sheet],
    cypher: Cypher,
    patient: Annotated[
        Sheet, Ask("Pass it over", options=the_party, initial=lambda sheet: sheet), TO_HEAL
    ],
    witch: Annotated[bool, Ask("A witch did the harm"), TO_HEAL] = False,
    foe: Annotated[Foe, Ask(when=lambda cypher: cypher.power == "bind")] = None,
) -> None:
    play.require(cypher.identified, "Nobody knows how to work it yet.", rule="Carrying cyphers")
    roller.require_able(play, sheet)
    actions.spend(play, sheet)
    cypher.identified = True
    sheet.cyphers.remove(cypher)
    play.title = f"{sheet} uses {cypher}, level {cypher.level}"
    if cypher.text:
        play.foresee(cypher.text)
        play.say(quote(cypher.text))
    match cypher.power:
        case "heal":
            points = patient.missing if witch else cypher.level
            play.say(f"{patient} gets back", good("everything" if witch else f"{points} points"))
            recovery.mend(play, patient, points)
        case "bind":
            _bind(play, foe, cypher.level)
        case "luck":
            sheet.luck += 1
        case "summon":
            play.add(Creature.of_level(SPIRIT_LEVEL, f"The spirit that {sheet} called"))
    if cypher.minutes:
        _set_working(play, sheet, cypher)


def _require_room(play: Play, sheet: Sheet) -> None:
    full = f"{sheet} can carry {sheet.cypher_limit}, and has no room for another."
    play.require(len(sheet.cyphers) < sheet.cypher_limit, full, rule="Carrying cyphers")


def _find(play: Play, sheet: Sheet, recipe: Recipe, *, unidentified: bool) -> None:
    roll = play.roll("its level", recipe.level, secret=unidentified)
    cypher = recipe.at_level(roll.total)
    cypher.identified = not unidentified
    sheet.cyphers.append(cypher)
    play.title = f"{sheet} comes by a cypher"
    told = GM_ONLY if unidentified else None
    play.say(cypher.name, roll, aside(f"{recipe.level} = level"), total(cypher.level), to=told)


def _bind(play: Play, foe: Creature | None, level: int) -> None:
    if foe is None:
        raise Refusal("Choose a foe in the fight to touch it to.", field="foe")
    if not foe.vessel:
        play.say(odd("Nothing happens."), f"{foe.called} is no empty vessel.")
    elif foe.level <= level:
        defeat(play, foe, "turned to ash")
    else:
        foe.bound = level
        play.say(f"{foe.called} is", good(f"bound for {level} rounds."))


def _set_working(play: Play, sheet: Sheet, cypher: Cypher) -> None:
    level = cypher.level
    shock = 3 if level >= 6 else 2 if level >= 4 else 1
    amounts = {"damage": HEX_DAMAGE, "armor": level, "shock": shock, "asset": 1}
    working = Working(
        owner=sheet.id,
        title=f"{sheet}'s {cypher} wears off",
        due=calendar.later(play.now, cypher.minutes, "minutes"),
        name=cypher.name,
        power=cypher.power,
        amount=amounts.get(cypher.power, 0),
    )
    play.add(working)
    play.say(good(working.gist or "At work"), f"until {calendar.spell_from(play.now, working.due)}")
