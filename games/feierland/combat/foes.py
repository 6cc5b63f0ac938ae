"""Foes from the bestiary or made up on the spot, and NPCs who last."""

from typing import Annotated

from games.common.improvising import Improviser, flesh_out
from games.engine import GM, Ask, Hidden, Play, Table, TableRow, aside, listed_in, move
from games.feierland.model.arms import UNARMOURED, Sides, Weapon
from games.feierland.model.classes import COMMON_HIT_DIE
from games.feierland.model.sheet import HitDice, Morale, Score, Sheet
from games.feierland.party import followers
from games.kit.foes import HowMany, Into, Unseen, bring


class Creature(TableRow):
    hit_dice: int = 1
    ac: int = UNARMOURED
    weapon: str = "Teeth"
    die: int = 6
    blunt: bool = False
    morale: int = 7
    # Separated by semicolons.
    abilities: str = ""
    looks: str = ""

    def as_rabble(self) -> Sheet:
        """With no HP until `roll_hit_points`."""
        # A pasted bestiary can hold any number at all.
        hit_dice, die = max(1, min(self.hit_dice, 30)), max(2, min(self.die, 20))
        sheet = Sheet(name=self.text, hit_dice=hit_dice, knack=hit_dice, max_hp=0, rabble=True)
        sheet.weapons = [Weapon(name=self.weapon, die=die, blunt=self.blunt)]
        sheet.base_ac, sheet.morale = self.ac, self.morale
        sheet.abilities, sheet.look = listed_in(self.abilities), self.looks
        return sheet


BESTIARY = Table.load(__file__, "bestiary", Creature)


def roll_hit_points(play: Play) -> None:
    """For the foes that this move made. It comes last: no real dice can follow a secret roll."""
    for sheet, _ in play.added:
        if isinstance(sheet, Sheet) and not sheet.max_hp:
            roll = play.roll("foe HP", f"{sheet.hit_dice}d{COMMON_HIT_DIE}", secret=True)
            sheet.hp = sheet.max_hp = roll.total


@move("Make up a foe", by=GM)
def make_foes(
    play: Play,
    name: Annotated[str, Ask(low=1)] = "Horror",
    count: HowMany = 1,
    hit_dice: HitDice = 1,
    ac: Annotated[Score, Ask("AC")] = UNARMOURED,
    die: Annotated[Sides, Ask(step=2)] = 6,
    morale: Morale = 7,
    blunt: Annotated[bool, Ask("Bludgeoning")] = False,
    abilities: Annotated[str, Ask("Special abilities", help="Put a ; between them.")] = "",
    into: Into = None,
    hidden: Unseen = False,
) -> None:
    kind = Creature(text=name, hit_dice=hit_dice, ac=ac, weapon="Attack", die=die, blunt=blunt)
    kind = kind.model_copy(update={"morale": morale, "abilities": abilities})
    bring(play, kind.as_rabble, count, into, hidden)


class Colonists(Improviser):
    def person(self, play: Play, name: str, hit_dice: int = 1, ac: int = UNARMOURED) -> Sheet:
        _, work = play.draw(followers.TRADES, secret=True)
        kind = Creature(text=name, hit_dice=hit_dice, ac=ac, weapon=work.weapon, blunt=work.blunt)
        return kind.as_rabble().model_copy(update={"rabble": False, "trade": work.text})


@move("Add an NPC", by=GM, stands_alone=True)
def make_npc(
    play: Play,
    name: followers.Name = "",
    trade: Annotated[str, Ask("Trade, or leave it to Haint")] = "",
    hit_dice: HitDice = 1,
    ac: Annotated[Score, Ask("AC")] = UNARMOURED,
    hidden: Hidden = True,
) -> None:
    """Someone who lasts beyond one fight. Their page has the rest."""
    colonists = Colonists()
    npc = play.add(colonists.person(play, name or colonists.name(play), hit_dice, ac))
    npc.trade, npc.audience = trade or npc.trade, [] if hidden else None
    flesh_out(play, npc)
    play.keep_between(npc.audience)
    play.title = f"{npc} turns up"
    play.say(npc.trade, aside(npc.look))
    play.turn_to("about", npc)
