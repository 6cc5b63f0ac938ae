"""The bestiary, foes of God's own, and chess with Death."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from games.engine import (
    GM,
    PLAYERS,
    Ask,
    Mine,
    Notation,
    Play,
    Prompt,
    State,
    Table,
    TableRow,
    aside,
    bad,
    good,
    is_living,
    move,
)
from games.southern_gothic import arms, death, fight, health, opposed
from games.southern_gothic.attacks import Target, take_turn
from games.southern_gothic.attributes import AttributeTest
from games.southern_gothic.belongings import Damage, ProtectionTier, Thing
from games.southern_gothic.manners import mind_the_hidden
from games.southern_gothic.sheet import Attribute, Sheet
from games.southern_gothic.traits import Nature

ORDINARY_SCORE = 3
DEATHS_BRAINS = 6


class Beast(TableRow):
    hp: Annotated[int, Ask(low=0, high=99)] = 5
    weapon: str = "Bare hands"
    damage: Damage = "d2"
    ranged: bool = False
    protection: ProtectionTier = 0
    wearing: str = "Protection"
    nature: Nature = Nature.HUMAN
    swarms: bool = False

    def sheet(self, name: str) -> Sheet:
        gear = [Thing(name=self.weapon, damage=self.damage, ranged=self.ranged)]
        if tier := self.protection:
            gear.append(Thing(name=self.wearing, protection=tier, protection_when_new=tier))
        sheet = Sheet(
            name=name,
            attributes=dict.fromkeys(Attribute, ORDINARY_SCORE),
            fixed_hp=max(0, min(self.hp, 99)),
            gear=gear,
            nature=self.nature,
            genteel=self.nature is Nature.VAMPIRE,
            swarms=self.swarms,
            extra=True,
        )
        sheet.hp = sheet.max_hp
        return sheet


BEASTS = Table.load(Path(__file__).parent / "tables/bestiary.toml", Beast)


def beasts(play: State) -> dict[str, Beast]:
    return {beast.text: beast for beast in play.table(BEASTS).rows}


def _loose(play: Play, beast: Beast) -> None:
    present = fight.muster(play).sheets(play)
    alike = sum(sheet.name.startswith(beast.text) for sheet in present)
    fight.bring_in(
        play, play.add(beast.sheet(f"{beast.text} {alike + 1}" if alike else beast.text))
    )


@move("From the bestiary", by=GM)
def add_beast(
    play: Play, beast: Annotated[str, Ask(options=lambda play: list(beasts(play)))]
) -> None:
    _loose(play, beasts(play)[beast])


def _protections(play: State) -> dict[int, str]:
    return {0: "none"} | {tier: arms.protection(play, tier).text for tier in (1, 2, 3)}


@move("A foe of your own", by=GM)
def add_own_foe(
    play: Play,
    name: str,
    hp: Annotated[int, Ask("HP", low=1, high=99)] = 6,
    weapon: Annotated[str, Ask(low=1)] = "Fists",
    damage: Notation = "d4",
    ranged: bool = False,
    protection: Annotated[int, Ask(options=_protections)] = 0,
) -> None:
    _loose(
        play,
        Beast(text=name, hp=hp, weapon=weapon, damage=damage, ranged=ranged, protection=protection),
    )


@move("Keep them in town", by=GM, when=lambda sheet: sheet.extra and is_living(sheet))
def keep_foe(play: Play, sheet: Sheet) -> None:
    """They join the townsfolk, and outlast the fight."""
    sheet.extra = False
    play.keep_between([])
    play.title = f"{sheet} is here to stay"


class Chess(Prompt, kind="southern_gothic.Chess"):
    pass


class Match(StrEnum):
    ROLLED = "Roll Brains against Death"
    WON = "We played, and Death lost"
    LOST = "We played, and Death won"


@move("Touch", by=GM, when=lambda sheet: is_living(sheet) and sheet.nature is Nature.REAPER)
def touch_of_death(play: Play, sheet: Mine[Sheet], target: Target) -> None:
    mind_the_hidden(play, target)
    play.title = f"Death touches {target}"
    take_turn(play, sheet)
    play.add(Chess(owner=target.id, title="Death sets out the chessboard"))


@move("Play for your life", by=PLAYERS)
def play_chess(
    play: Play, prompt: Chess, match: Annotated[Match, Ask("The match")] = Match.ROLLED
) -> None:
    sheet = play.get(Sheet, prompt.owner)
    play.title = f"{sheet} plays chess with Death"
    if match is Match.LOST or (match is Match.ROLLED and not _outwits_death(play, sheet)):
        death.die(play, sheet, "lost at chess to Death")
        return
    sheet.hp_lost = min(99, sheet.hp_lost + 1)
    play.say(good(f"{sheet} beats Death at chess,"), "and is 1 HP less for good.", milestone=True)
    health.set_hp(play, sheet, min(sheet.hp, sheet.max_hp))
    health.collapse_if_overloaded(play, sheet)


def _outwits_death(play: Play, sheet: Sheet) -> bool:
    test = AttributeTest(sheet, Attribute.BRAINS)
    odds = opposed.odds(test.bonus, DEATHS_BRAINS)
    play.foresee(f"2d6 {test.arithmetic} against Death's {DEATHS_BRAINS}", odds)
    while True:
        mine, roll = opposed.strive(play, test).standing, play.roll("Death's move", "2d6")
        play.say("Death", roll, aside(f"+{DEATHS_BRAINS} ="), bad(str(roll.total + DEATHS_BRAINS)))
        if mine != (deaths := opposed.standing(roll.total, DEATHS_BRAINS)):
            return mine > deaths
