"""The bestiary, and foes of God's own."""

from typing import Annotated

from games.common import improvising
from games.engine import GM, Ask, Notation, Play, State, Table, TableRow, is_living, move
from games.kit import foes
from games.southern_gothic.model import arms
from games.southern_gothic.model.belongings import Damage, ProtectionTier, Thing
from games.southern_gothic.model.sheet import Sheet
from games.southern_gothic.model.traits import Attribute, Nature
from games.southern_gothic.town import townsfolk

ORDINARY_SCORE = 3


class Beast(TableRow):
    hp: Annotated[int, Ask(low=0, high=99)] = 5
    weapon: str = "Bare hands"
    damage: Damage = "d2"
    ranged: bool = False
    protection: ProtectionTier = 0
    wearing: str = "Protection"
    nature: Nature = Nature.HUMAN
    swarms: bool = False

    def sheet(self) -> Sheet:
        gear = [Thing(name=self.weapon, damage=self.damage, ranged=self.ranged)]
        if tier := self.protection:
            gear.append(Thing(name=self.wearing, protection=tier, protection_when_new=tier))
        sheet = Sheet(
            name=self.text,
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


BEASTS = Table.load(__file__, "bestiary", Beast)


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
    count: foes.HowMany = 1,
    into: foes.Into = None,
    hidden: foes.Unseen = False,
) -> None:
    beast = Beast(
        text=name, hp=hp, weapon=weapon, damage=damage, ranged=ranged, protection=protection
    )
    foes.bring(play, beast.sheet, count, into, hidden)


@move("Keep them in town", by=GM, when=lambda sheet: sheet.extra and is_living(sheet))
def keep_foe(play: Play, sheet: Sheet) -> None:
    """They join the townsfolk, and outlast the fight."""
    twin = townsfolk.is_in_town(play, sheet.name)
    play.require(not twin, f"There is a {sheet} in town already. Rename this one.", rule="Names")
    sheet.extra = False
    if sheet.nature is not Nature.ANIMAL:
        improvising.flesh_out(play, sheet)
    play.keep_between([])
    play.title = f"{sheet} is here to stay"
