"""Quick foes, and the other folks that the Raconteur plays."""

from datetime import date
from typing import Annotated

from games.common import improvising, memories
from games.engine import GM, Ask, Hidden, Play, State, Table, TableRow, move
from games.frontier import creation
from games.frontier.model.belongings import Garment
from games.frontier.model.devotions import DEVOTIONS
from games.frontier.model.sheet import Sheet
from games.frontier.model.traits import Attribute, Skill
from games.frontier.model.weapons import Arm, Weapon


class Foe(TableRow):
    smarts: int = 1
    charm: int = 1
    quickness: int = 1
    dexterity: int = 1
    toughness: int = 1
    luck: int = 1
    # With none given, the Saga's Body HP.
    hp: int = 0
    weapon: Arm | None = None
    weapon_name: str = ""
    # Whether the weapon is teeth or claws.
    natural: bool = False
    lightiron: int = 0
    skill: Skill | None = None
    # A boss gets a Luck check at 0 HP, as the posse does.
    boss: bool = False

    def body_hp(self, state: State) -> int:
        return self.hp if self.hp > 0 else state.the(creation.HouseRules).body_hp

    def sheet(self, state: State, name: str) -> Sheet:
        hp = self.body_hp(state)
        weapon = self.weapon and Weapon(name=self.weapon_name or self.weapon, arm=self.weapon)
        if weapon:
            weapon.natural = weapon.drawn = self.natural
        coat = Garment(name="Lightiron coat", lightiron=self.lightiron)
        return Sheet(
            name=name,
            devotion=self.text,
            attributes={one: max(1, getattr(self, one.lower())) for one in Attribute},
            skills=[self.skill] if self.skill else [],
            hp=hp,
            max_hp=hp,
            nameless=not self.boss,
            weapons=[weapon] if weapon else [],
            clothes=[coat] if self.lightiron > 0 else [],
        )


FOES = Table.load(__file__, "foes", Foe)


def quick_foe(play: State, kind: str) -> Sheet:
    return play.table(FOES).row(kind).sheet(play, kind)


def _callings(play: State) -> dict[str, str]:
    return {name: name for name in (*DEVOTIONS, *play.table(FOES).texts)}


Calling = Annotated[str, Ask("Built as", options=_callings)]


def named_npc(play: Play, calling: str, name: str) -> Sheet:
    name = name or creation.pick_name(play)
    row = play.table(FOES).named(calling)
    sheet = row.sheet(play, name) if row else creation.outfitted(play, name, calling)
    sheet.nameless = False
    improvising.flesh_out(play, sheet)
    return sheet


class Improvising(improvising.Improviser):
    def person(self, play: Play, name: str) -> Sheet:
        return named_npc(play, play.pick("Devotion", list(DEVOTIONS)), name)


@move("Add someone", by=GM)
def make_npc(
    play: Play,
    calling: Calling,
    name: creation.Name = "",
    hidden: Hidden = True,
    born: Annotated[date | None, Ask(hidden=True)] = None,
) -> None:
    sheet = play.add(named_npc(play, calling, name))
    sheet.audience, sheet.born = [] if hidden else None, born
    play.title = f"Enter {sheet}, {calling}"
    if not hidden:
        memories.meet(play, sheet)
